"""Several games at once, the bin and the history."""

import subprocess
import sys
from pathlib import Path
from unittest.mock import patch

import rywal
from rywal.core.storage import MemoryStorage
from tests.app.driver import Driver
from tests.app.keeping import HOME, bring, holding, kept, move
from tests.fixtures.played import EVERYTHING, played, position_of
from tests.fixtures.storages import Tight

MARKUP = "<img src=x onerror=alert(1)>"


def finished(count, **setup):
    """Copies of one game, each a day older than the last."""
    record = played("paolo", **setup)
    return [record.model_copy(update={"played": record.played - 86_400 * n, "name": f"{n}"}) for n in range(count)]


def test_games_are_listed_latest_first_with_set_up_and_score_and_resume():
    paolo = played("paolo", 12)
    driver = holding(paolo.model_copy(update={"played": paolo.played - 5}), played("marsbot", 5))
    state = position_of(paolo).state

    mars_card, paolo_card = (control.label for control in driver.find(testid="resume"))
    assert mars_card.startswith("MarsBot Tharsis")
    assert paolo_card.startswith("Paolo New York · Easy")
    assert paolo_card.endswith(f"{state.player.wealth}You {state.paolo.wealth}Paolo")
    driver.tap(paolo_card)
    move(driver)
    driver.do(HOME)
    assert driver.text("resume").startswith("Paolo")


def test_a_name_stays_text_and_outlasts_play_and_a_reload():
    driver = holding(played("paolo", 3))
    driver.do(HOME)
    driver.tap(testid="game-options")
    driver.type("name", f" {MARKUP}\ud83e ")
    driver.tap(testid="rename")
    driver.tap(testid="resume")
    move(driver)
    driver.do(HOME)

    again = Driver(driver.storage)
    assert again.text("resume").startswith(f"{MARKUP} Paolo")
    assert "<img" not in again.html


def delete(driver):
    driver.tap(testid="game-options")
    driver.tap(testid="delete")


def test_deleting_is_undone_at_once_or_from_the_bin_after_a_reload():
    driver = holding(played("paolo", 12))
    driver.do(HOME)
    before = kept(driver)

    delete(driver)
    assert not driver.find(testid="resume")
    driver.tap("Undo")
    assert kept(driver) == before

    delete(driver)
    driver = Driver(driver.storage)
    driver.tap(testid="bin")
    driver.tap(testid="restore")
    assert kept(driver) == before


def test_the_bin_holds_ten_games_and_emptying_it_leaves_nothing():
    driver = holding(*[played("paolo", 9)] * 11)
    for _ in range(11):
        delete(driver)
    driver.tap(testid="bin")
    assert len(driver.find(testid="restore")) == 10

    driver.tap(testid="empty-bin")
    driver.tap(testid="for-good")
    assert kept(driver) == {}


def test_a_game_joins_the_history_when_it_ends_and_leaves_it_on_undo():
    driver = holding(played("paolo"))
    driver.tap(testid="undo")
    assert (len(driver.app.library.cards("card")), len(driver.app.library.cards("result"))) == (1, 0)

    driver.tap(testid="redo")
    assert (len(driver.app.library.cards("card")), len(driver.app.library.cards("result"))) == (0, 1)


def test_only_the_latest_ten_finished_games_keep_their_log_and_the_app_says_so():
    last = played("paolo", seed=1)
    driver = holding(*finished(10))
    bring(driver, last.model_copy(update={"played": last.played + 30}))
    library = driver.app.library
    cards = library.cards("result")

    assert [library.open(card.id).history.can_undo for card in cards] == [True] * 10 + [False]
    assert library.open(cards[-1].id).position == position_of(played("paolo"))
    assert cards[-1].scores == played("paolo").position["scores"]
    assert not driver.storage.keys(f"steps:{cards[-1].id}")
    driver.do({"do": "history"})
    assert "latest 10 also keep their log" in driver.html


def test_the_file_of_an_old_game_gives_its_log_back_without_a_second_result():
    oldest = played("paolo", seed=1).model_copy(update={"played": 1})
    driver = holding(*finished(10), oldest)
    assert not driver.app.library.cards("result")[-1].has_log

    bring(driver, oldest)

    assert len(driver.app.library.cards("result")) == 11
    driver.tap(testid="undo")
    assert (driver.app.save.position.step, driver.app.notice) == (oldest.position["step"] - 1, None)


def test_finishing_an_eleventh_game_drops_the_oldest_log():
    driver = holding(*finished(10), played("paolo", played("paolo", seed=1).position["step"] - 1, seed=1))
    driver.tap(testid="resume")
    while not driver.state.ending or driver.question:
        move(driver)

    assert [card.has_log for card in driver.app.library.cards("result")] == [True] * 10 + [False]


def test_200_finished_and_5_long_games_fit_in_half_the_storage_and_home_reads_none_of_the_200():
    longest = played("marsbot", modules=EVERYTHING)
    driver = holding(longest, storage=Tight())
    library, save = driver.app.library, driver.app.save
    card = library.card(save.id)
    for number in range(204):
        # The 190 that will lose their log are stored without it, which is quicker.
        whole = number < 14
        copy = library.draft(longest if whole else longest.model_copy(update={"steps": [], "done": 1}))
        library.store(copy, card.model_copy(update={"id": copy.id, "has_log": whole}))
        if number < 5:
            copy.undo()
            library.keep(copy)
    driver.do(HOME)

    assert (len(library.cards("result")), len(library.cards("card"))) == (200, 5)
    assert driver.storage.used < 5_000_000 / 2
    with patch.object(Tight, "get", autospec=True, side_effect=MemoryStorage.get) as get:
        driver.app.render()
    assert get.call_count < 30


def test_the_home_screen_and_the_history_load_no_rules_and_no_file_code():
    script = f"""
import sys
from unittest.mock import Mock
from rywal.app.app import App
from rywal.core.storage import MemoryStorage
storage = MemoryStorage()
storage.values = {kept(holding(played("paolo"), played("marsbot", 2)))!r}
app = App(storage, Mock(languages=[]))
assert "Tharsis" in app.render()
assert "rywal.views.history" not in sys.modules
app.handle({{"do": "history"}})
assert "New York" in app.render()
print([name for name in sys.modules if name.startswith(("rywal.paolo", "rywal.marsbot", "segno", "rywal.core.files"))])
"""
    run = [sys.executable, "-"]
    done = subprocess.run(run, input=script, cwd=Path(rywal.__file__).parents[1], capture_output=True, text=True)
    assert done.stdout == "[]\n", done.stderr
