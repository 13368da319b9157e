"""Full storage, unreadable saves, a second tab and bugs lose nothing."""

import json
from unittest.mock import Mock, patch

import pytest

from rywal.app.guard import Guard
from rywal.app.recovery import SafeApp
from rywal.core.links import from_link
from rywal.games import find_game
from rywal.paolo.game import Paolo
from rywal.views.controls import answer, pick
from rywal.views.paolo.view import PaoloView
from tests.app.driver import Driver
from tests.app.keeping import HOME, exported, holding, kept, move
from tests.fixtures.played import played, position_of
from tests.fixtures.storages import Tight


def safe(storage):
    """The app as the browser runs it."""
    driver = Driver()
    driver.storage, driver.log = storage, Mock()
    driver.app = SafeApp(storage, driver.device, driver.log)
    driver._look()
    return driver


def step_of(driver):
    return driver.app.save.position.step


def spoil(storage, prefix):
    key = storage.keys(prefix)[0]
    storage.values[key] = storage.values[key][:-30]
    return storage.values[key]


def test_with_full_storage_play_goes_on_and_saving_catches_up_later():
    driver = holding(played("paolo", 6), storage=Tight())
    driver.storage.limit = driver.storage.used
    for _ in range(12):
        move(driver)

    assert "Not saved" in driver.text("storage-warning")
    assert step_of(Driver(driver.storage)) < step_of(driver) == 18
    driver.tap("Get the link")
    assert from_link(driver.text("link"), find_game)[1] == driver.app.save.position

    driver.storage.limit = None
    driver.do({"do": "back"})
    assert driver.text("storage-warning") is None
    assert exported(Driver(driver.storage))["games"][0]["done"] == 19


def test_with_blocked_storage_games_are_still_listed_and_exported():
    driver = holding(played("paolo", 12), storage=Tight(limit=0))
    driver.do(HOME)
    assert driver.text("storage-warning")
    assert exported(driver)["games"][0]["position"] == played("paolo", 12).position

    driver.tap(testid="resume")
    driver.tap(testid="undo")
    assert step_of(driver) == 11


def test_emptying_the_bin_makes_room_in_a_full_storage():
    driver = holding(played("paolo", 13), played("paolo", 12), storage=Tight())
    driver.storage.limit = driver.storage.used
    for testid in ("game-options", "delete", "bin", "empty-bin", "for-good", "resume"):
        driver.tap(testid=testid)
    move(driver)

    assert driver.text("storage-warning") is None
    assert len(driver.storage.keys("game:")) == 1


def test_an_unreadable_save_is_reported_kept_and_exported():
    storage = holding(played("paolo", 12)).storage
    text = spoil(storage, "game:")

    driver = Driver(storage)
    assert "cannot be read" in driver.text("error")
    assert "Cannot be read" in driver.text("resume")
    assert driver.text("unreadable")
    driver.tap(testid="resume")
    assert "cannot be read" in driver.text("error")
    driver.tap(testid="new-paolo")
    driver.tap(testid="start")

    assert text in storage.values.values()
    assert text in exported(driver)["unreadable"].values()


def test_a_save_from_a_newer_version_is_left_alone():
    driver = holding(played("paolo", 12))
    key = driver.storage.keys("game:")[0]
    driver.storage.values[key] = "r99" + driver.storage.values[key][2:]
    before = kept(driver)

    move(driver)

    assert "newer version" in driver.text("error")
    assert kept(driver) == before


def test_unreadable_steps_stop_undo_and_the_log_but_not_the_game():
    storage = holding(played("paolo", 9)).storage
    text = spoil(storage, "steps:")

    driver = Driver(storage)
    assert "earlier steps" in driver.text("error")
    for _ in range(3):
        driver.tap(testid="undo")
    assert (step_of(driver), "earlier steps" in driver.text("error")) == (7, True)
    move(driver)
    driver.tap(testid="log")

    file = exported(driver)
    assert (file["games"][0]["position"]["step"], text in file["unreadable"].values()) == (8, True)
    assert text in storage.values.values()


@pytest.mark.parametrize("prefix", ["card:", "components:", "setup:"])
def test_other_unreadable_text_is_reported_and_outlasts_its_replacement(prefix):
    def change_everything(driver, level):
        driver.do({"do": "new", "game": "paolo"})
        driver.do({"do": "setup", "set": {"level": level}})
        driver.do({"do": "keep_components", "components": {"token_sets": {"grey": ["cop_1"]}}, "ui": {}})
        driver.do(HOME)
        driver.tap(testid="resume")
        move(driver)
        driver.do(HOME)

    first = holding(played("paolo", 3))
    change_everything(first, "hard")
    text = spoil(first.storage, prefix)

    driver = Driver(first.storage)
    assert driver.text("unreadable")
    assert text in exported(driver)["unreadable"].values()
    change_everything(driver, "medium")
    assert text in exported(driver)["unreadable"].values()

    driver.tap("Discard")
    driver.tap(testid="for-good")
    assert driver.text("unreadable") is None
    driver.tap(testid="resume")
    assert step_of(driver) == 5


def test_a_tap_in_an_outdated_tab_shows_the_newer_game_and_changes_nothing():
    first = holding(played("paolo", 6))
    second = Driver(first.storage)
    move(first)
    move(first)
    before = kept(first)

    second.tap(testid="undo")

    assert "another tab" in second.text("notice")
    assert (second.app.save.position, kept(second)) == (first.app.save.position, before)


def test_a_tab_sees_components_taught_in_another():
    first = Driver()
    first.tap(testid="new-paolo")
    second = Driver(first.storage)
    for driver, button in [(first, "Gangster 1: less"), (second, "Gangster 3: more")]:
        for label in ("My boards and tokens", "Blue gang", button):
            driver.tap(label)

    blue = first.app.preferences.components(first.app.game).tokens("blue")
    assert (blue.count("gangster_1"), blue.count("gangster_3")) == (2, 3)


def test_a_game_deleted_in_another_tab_closes():
    first = holding(played("paolo", 6))
    second = Driver(first.storage)
    second.do(HOME)
    second.tap(testid="game-options")
    second.tap(testid="delete")

    move(first)

    assert "another tab" in first.text("notice")
    assert first.text("bin") == "Bin1"


def test_a_game_whose_storage_is_wiped_is_saved_again():
    driver = holding(played("paolo", 6))
    driver.storage.values.clear()

    move(driver)

    assert Driver(driver.storage).app.save.position == position_of(played("paolo", 6))


@pytest.mark.parametrize("broken", [(Paolo, "play"), (Paolo, "learn"), (PaoloView, "line")], ids=str)
def test_a_bug_leaves_the_last_good_position_with_a_link_to_report(broken):
    good, works = position_of(played("paolo", 6)), getattr(*broken)
    driver = safe(holding(played("paolo", 6)).storage)

    def fails(self, *arguments):
        if isinstance(self, PaoloView) and self.position.step == good.step:
            return works(self, *arguments)
        raise ZeroDivisionError("<b>oops")

    with patch.object(*broken, fails):
        move(driver)

    assert driver.app.save.position == Driver(driver.storage).app.save.position == good
    assert "went wrong" in driver.text("error")
    driver.tap("Bug report")
    assert from_link(driver.text("link"), find_game)[1] == good
    assert "ZeroDivisionError: <b>oops" in driver.text("fault")
    driver.log.assert_called_once()


@pytest.mark.parametrize(
    ("change", "step"),
    [
        ({"ui": {"sheet": "gone"}}, 6),
        ({"ui": {"sheet": "district", "district": "atlantis"}, "beneath": {"spot": 7, "held": 7}}, 6),
        ({"pages": ["play", "components"], "ui": {"tab": 7}}, 6),
        ({"game": "chess"}, None),
        ({"save": None}, None),
        ({"pages": ["attic"]}, None),
    ],
)
def test_a_stored_place_that_cannot_be_drawn_gives_way(change, step):
    storage = holding(played("paolo", 6)).storage
    storage.set("place", json.dumps(json.loads(storage.get("place")) | change))

    driver = safe(storage)

    assert (driver.app.save and step_of(driver)) == step
    assert driver.controls
    assert safe(storage).text("error") is None


def test_back_from_a_sheet_returns_to_the_page_as_it_was():
    driver = holding(played("paolo", 6))
    driver.do({"do": "edit_components", "ui": {"tab": "blue"}})
    driver.tap(testid="share-components")
    driver.do({"do": "back"})
    assert driver.app.place.ui == {"tab": "blue"}

    driver.tap(testid="use-components")
    assert (driver.app.place.page, driver.app.place.ui, step_of(driver)) == ("play", {}, 7)


def test_after_a_step_even_an_unchanged_answer_waits_but_a_stepper_does_not():
    guard = Guard()
    buttons = [answer(True).__html__(), str(answer(2).instant), pick(sheet="log").__html__()]
    page = "\n".join(buttons)
    guard.mark(page, hold=False)

    assert ["aria-disabled" in button for button in guard.mark(page, hold=True).split("\n")] == [True, False, False]
