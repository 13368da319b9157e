"""Two tabs on one storage, which may fail."""

import pytest

from rywal.app.app import App
from rywal.core.storage import MemoryStorage, StorageFault
from tests.app import two_tabs
from tests.app.driver import Driver
from tests.app.keeping import HOME, bring, exported, holding, kept, move
from tests.fixtures.played import played, position_of
from tests.fixtures.storages import Tight

pytestmark = pytest.mark.usefixtures("without_trial")


def tab(storage, own):
    driver = Driver(storage)
    driver.app = App(storage, driver.device, own)
    driver._look()
    return driver


def steps_stored(storage):
    return sorted(game["position"]["step"] for game in exported(Driver(storage))["games"])


def test_each_tab_keeps_its_game_over_a_reload_and_shows_its_name():
    games = [played("paolo", steps).model_copy(update={"name": name}) for steps, name in [(3, "Ann"), (6, "Bob")]]
    storage, owns = holding(*games).storage, {"Ann": MemoryStorage(), "Bob": MemoryStorage()}
    for name, own in owns.items():
        driver = tab(storage, own)
        driver.do(HOME)
        driver.do(next(each.command for each in driver.find(testid="resume") if each.label.startswith(name)))
        move(driver)

    for name, own in [*owns.items(), ("Bob", MemoryStorage())]:
        reloaded = tab(storage, own)
        assert (reloaded.text("game-name"), reloaded.app.title) == (name, f"{name} · Rywal")


@pytest.mark.parametrize("command", ["resume", "review", "export", "delete", "restore"])
def test_a_game_that_another_tab_has_destroyed_is_no_longer_here(command):
    first = holding(played("paolo", 3))
    save_id = first.app.save.id
    first.do(HOME)
    first.tap(testid="game-options")
    second = Driver(first.storage)
    for testid in ("delete", "bin", "empty-bin", "for-good"):
        second.tap(testid=testid)

    first.do({"do": command, "save": save_id})

    assert first.text("error") == "This game is no longer here."
    assert kept(first) == {}


def test_a_sheet_tapped_on_an_outdated_screen_stays_shut():
    first = holding(played("paolo", 6))
    why = next(each.command for each in first.controls if each.command.get("set", {}).get("sheet") == "why")
    Driver(first.storage).do({"do": "go_back", "to": 1})

    first.do(why)

    assert (first.app.place.ui, first.app.save.position.step) == ({}, 0)
    assert "another tab" in first.text("notice")


def test_an_unsaved_position_that_another_tab_overtakes_becomes_a_game_of_its_own():
    first = holding(played("paolo", 6).model_copy(update={"name": "Sunday"}), storage=Tight())
    second = Driver(first.storage)
    first.storage.limit = 0
    move(first)
    first.storage.limit = None
    second.tap(testid="undo")
    second.tap(testid="undo")

    move(first)
    assert "Both are kept" in first.text("error")
    move(first)

    assert (first.text("storage-warning"), first.text("game-name")) == (None, "Sunday")
    assert steps_stored(first.storage) == [4, 8]


def test_unsaved_moves_and_another_tabs_new_name_end_up_in_one_game():
    first = holding(played("paolo", 6), storage=Tight())
    second, save_id = Driver(first.storage), first.app.save.id
    first.storage.limit = 0
    move(first)
    first.storage.limit = None
    second.do({"do": "note", "save": save_id, "field": "note", "text": "Rainy"})

    move(first)

    [game] = exported(Driver(first.storage))["games"]
    assert (game["note"], game["done"]) == ("Rainy", 9)


def test_components_changed_in_both_tabs_are_both_kept():
    first = Driver(Tight())
    first.tap(testid="new-paolo")
    second = Driver(first.storage)
    sets = [{"token_sets": {"grey": [token]}} for token in ("cop_1", "cop_2")]
    for driver, components, limit in zip((first, second), sets, (0, None), strict=True):
        first.storage.limit = limit
        driver.do({"do": "keep_components", "components": components, "ui": {}})

    first.do(HOME)

    file = exported(Driver(first.storage))
    assert [file["components"]["paolo"], *file["earlier"]["paolo"]] == sets


class BreaksDown(MemoryStorage):
    writes_left = None

    def set(self, key, value):
        if self.writes_left == 0:
            raise StorageFault
        self.writes_left = self.writes_left and self.writes_left - 1
        super().set(key, value)


@pytest.mark.parametrize("writes", range(3))
def test_writes_that_stop_in_mid_step_leave_a_whole_game_and_resume(writes):
    driver = holding(played("paolo", 7), storage=BreaksDown())
    driver.storage.writes_left = writes
    move(driver)

    assert driver.text("storage-warning")
    meanwhile = Driver(driver.storage).app.save
    meanwhile.go_to(1)
    assert meanwhile.position == position_of(played("paolo", 0))

    driver.storage.writes_left = None
    move(driver)
    assert (driver.text("storage-warning"), steps_stored(driver.storage)) == (None, [9])


def test_an_import_that_does_not_fit_adds_nothing():
    games = [played("paolo", steps) for steps in (9, 10, 11)]
    driver = Driver(Tight(limit=holding(*games[1:], storage=Tight()).storage.used + 100))

    bring(driver, *games)

    assert "Nothing was imported" in driver.text("error")
    assert (kept(driver), driver.find(testid="resume"), driver.text("storage-warning")) == ({}, [], None)


def test_with_full_storage_the_banner_leads_to_emptying_the_bin():
    driver = holding(played("paolo", 9), played("paolo", 10), storage=Tight())
    driver.storage.limit = driver.storage.used
    driver.tap(testid="game-options")
    driver.tap(testid="delete")
    assert "empty the bin" in driver.text("storage-warning")

    driver.tap(testid="make-room")
    driver.tap(testid="for-good")

    assert (driver.text("storage-warning"), len(driver.storage.keys("game:"))) == (None, 1)


def test_two_tabs_at_random_on_a_failing_storage_lose_and_mix_nothing():
    assert two_tabs.run(0, rounds=25, after_a_clash=True)["notice.forked"]


def test_a_game_that_one_tab_could_not_delete_and_the_other_has_finished_is_only_a_result():
    first = holding(played("paolo", played("paolo").position["step"] - 1), storage=BreaksDown())
    second, save_id = Driver(first.storage), first.app.save.id
    first.do(HOME)
    first.storage.writes_left = 0
    first.do({"do": "delete", "save": save_id})
    first.storage.writes_left = None
    second.do(played("paolo").steps[-1]["input"])

    first.do({"do": "ui", "set": {}})

    assert [shelf for shelf in ("card", "result", "bin") if first.storage.keys(shelf)] == ["result"]
    assert first.text("storage-warning") is None
