"""History's page, and results as CSV."""

import csv
import io
import json
from pathlib import Path

import pytest

from rywal.core.storage import MemoryStorage
from rywal.views.home import HANDICAP, HINT
from tests.app.driver import Driver
from tests.app.keeping import HOME, downloaded, holding, kept
from tests.app.results import result, shelved
from tests.fixtures.played import played

NORMAL = ("map.tharsis", "level.normal")


def history(*results, language="en"):
    driver = Driver(shelved(results), language)
    driver.tap(testid="history")
    return driver


def figures(driver):
    return [driver.text(name) for name in ("played", "won", "streak", "best")]


def rows(driver):
    return [row.label for row in driver.find(testid="finished")]


def test_with_no_games_the_page_says_what_will_appear():
    driver = history()

    assert "wins, streak, best score and margin" in driver.text("nothing-yet")
    assert not driver.find(testid="csv")


def test_the_figures_count_only_the_players_own_games_against_one_bot():
    scores = [(90, 80), (95, 70), (81, 80), (70, 70), (None, 120), (88, 60)]
    friends, other_bot = result(150, 10, *NORMAL, is_friends=True), result(30, 3, game="paolo", played=5)
    driver = history(*(result(*pair, *NORMAL) for pair in scores), friends, other_bot)

    assert figures(driver) == ["Games 6", "Wins 4 67%", "Streak 1 win record: 3 wins", "Best score 95"]
    assert next(each.label for each in driver.elements if each.has(testid="margins")).endswith(": 10, 25, 1, 0, 28")
    assert "Lost without a count" in driver.text("results")
    assert ["A friend's game" in row for row in rows(driver)].count(True) == 1


def test_filters_combine_and_a_second_map_replaces_the_first():
    driver = history(
        result(1, 0, "map.hellas", "level.hard", "set.venus", "set.colonies"),
        result(2, 0, "map.hellas", "level.hard", "set.venus"),
        result(3, 0, "map.elysium", "level.hard"),
        result(4, 0, "map.hellas", "level.easy", "set.venus"),
    )
    driver.tap(testid="filter")

    for choice, games, best in [("Hard", 3, 3), ("Elysium", 1, 3), ("Hellas", 2, 2), ("Venus Next", 2, 2)]:
        driver.tap(choice)
        assert figures(driver)[::3] == [f"Games {games}", f"Best score {best}"]
    driver.tap("Colonies")
    assert driver.text("best") == "Best score 1"
    driver.tap("None")
    assert driver.text("nothing-yet") == "No game fits all these filters."
    driver.tap(testid="unfilter")
    assert len(rows(driver)) == 4


def test_editions_and_minds_can_be_told_apart_and_what_is_special_is_marked():
    driver = history(
        result(25, 1, "board.new_york", HINT, game="paolo"),
        result(26, 1, "board.new_york", "mind.thinking", game="paolo", is_replay=True),
        result(27, 1, "blitzkrieg.new_york", game="paolo", edition="blitzkrieg"),
    )
    driver.tap(testid="filter")

    assert ["With hints" in row for row in rows(driver)] == [False, False, True]
    assert ["Replayed deal" in row for row in rows(driver)] == [False, True, False]
    driver.tap("Syndykat Zbrodni", inside="filters")
    assert figures(driver)[::3] == ["Games 2", "Best score 26"]


@pytest.mark.parametrize("handicap", [{"extra_wealth": 3}, {"head_start": 1}])
def test_a_handicap_is_not_filed_under_the_plain_level(handicap):
    driver = holding(played("paolo"), played("paolo", seed=1, **handicap))
    driver.tap(testid="history")
    driver.tap(testid="filter")

    for level, is_marked in [("Easy", False), ("Easy + Handicap", True)]:
        driver.tap(level)
        assert ["Handicap" in row for row in rows(driver)] == [is_marked]


@pytest.mark.parametrize(
    ("level", "margins", "words"),
    [
        (
            "normal",
            [-50, 12, 10, -2, 20, 10],
            "Hard You won 4 of your last 5 games on Normal. Your average margin was +10",
        ),
        ("normal", [9, 9, 9], "Normal You won 3 of your last 3"),
        ("normal", [60, -5, -5], "Normal You won 1 of your last 3"),
        ("normal", [-20, -15, 5], "Easy You won 1 of your last 3"),
        ("normal", [None, None, 5], "Easy You won 1 of your last 3"),
        ("brutal", [30, 30, 30], "There is no harder level"),
        ("easy", [-30, -30, -30], "There is no easier level"),
        ("normal", [30, 30], "Finish 1 more game on Normal"),
    ],
)
def test_a_level_is_suggested_from_the_latest_plain_games(level, margins, words):
    plain = [result(margin and 80 + margin, 80, f"level.{level}") for margin in margins]
    apart = [result(0, 200, f"level.{level}", *marks, is_replay=not marks) for marks in ([], [HANDICAP], [HINT])]
    driver = history(*plain, *apart)

    driver.tap(testid="tab-next")

    assert words in driver.text("advice")


def test_the_grids_show_what_is_beaten_lost_to_and_unplayed_and_set_it_up():
    driver = history(
        result(9, 1, "map.hellas", bot_played_as="Helion"),
        result(1, 9, "map.hellas", bot_played_as="Saturn Systems"),
        result(1, 9, "map.elysium"),
    )
    driver.tap(testid="tab-next")

    assert "Beaten: 1 Lost to: 1 Unplayed: 4" in driver.text("grid-map")
    assert "Beaten: 1 Lost to: 1 Unplayed: 44" in driver.text("grid-corporation")
    assert driver.find(choice="hellas")[0].label == "Hellas Won 1 of 2"
    driver.tap(choice="utopia_planitia")
    driver.do(HOME)
    driver.tap(choice="poseidon")
    driver.tap(testid="start")
    setup = driver.state.setup
    assert (setup.map, setup.modules) == ("utopia_planitia", ["colonies", "corporations"])
    assert setup.options == {"corporations": {"chosen": "poseidon"}}


def test_a_board_of_the_other_box_sets_that_box_up():
    driver = history(result(27, 1, "blitzkrieg.new_york", game="paolo", edition="blitzkrieg"))
    driver.tap(testid="tab-next")

    assert "Beaten: 1 Lost to: 0 Unplayed: 2" in driver.text("grid-board")
    driver.tap(choice="blitzkrieg:practice_city")
    driver.tap(testid="start")
    assert (driver.state.setup.edition, driver.state.setup.board) == ("blitzkrieg", "practice_city")


@pytest.mark.parametrize("game", ["marsbot", "paolo"])
def test_a_result_of_the_release_is_completed_from_its_position_and_nothing_is_made_up(game):
    storage = MemoryStorage()
    storage.values = json.loads((Path(__file__).parents[1] / f"fixtures/v1/{game}-finished.storage.json").read_text())
    driver = Driver(storage)
    [before], stored = driver.app.library.summaries("result"), kept(driver)

    driver.do({"do": "history"})
    driver.tap(testid="finished")

    assert "min" not in driver.text("facts")
    assert "Your own course was not recorded" in driver.html
    [after] = Driver(storage).app.library.summaries("result")
    assert (after.particulars, after.standing, before.rounds) == (before.particulars, before.standing, None)
    assert after.rounds > 1
    assert [key for key, text in kept(driver).items() if text != stored[key]] == [f"result:{before.id}"]


def test_a_handicap_that_the_release_did_not_list_is_read_after_history_has_opened():
    driver = holding(played("paolo", extra_wealth=3), storage=shelved([result(5, 3, game="paolo", rounds=None)]))
    library, waiting = driver.app.library, driver.app.waiting
    as_released = {"labels": ["paolo.board.new_york", "paolo.level.easy"], "rounds": None}
    library.shelve(library.summary(driver.app.save.id).model_copy(update=as_released))
    waiting.is_on = True
    driver.do({"do": "history"})
    assert ("Handicap" in rows(driver)[0], "version: 2." in driver.text("incomplete")) == (False, True)

    waiting.thought.finish()
    driver._look()

    # The other has no position to read, and is not tried again.
    assert ("Handicap" in rows(driver)[0], "version: 1." in driver.text("incomplete")) == (True, True)
    assert waiting.thought is None


def test_a_result_that_the_release_stored_twice_counts_once():
    first, copy, other_end = (result(player, 70, *NORMAL, seed=7) for player in (80, 80, 60))
    driver = history(first, copy, other_end)
    driver.tap(testid="csv")

    assert figures(driver)[:2] == ["Games 2", "Wins 1 50%"]
    assert ["not counted" in row for row in rows(driver)] == [False, True, False]
    assert len(downloaded(driver).splitlines()) == 1 + 2


@pytest.mark.parametrize(("language", "separator", "lost"), [("en", ",", "Lost"), ("pl", ";", "Przegrana")])
def test_the_csv_keeps_letters_text_and_numbers_as_they_are(language, separator, lost):
    notes = ['Żółć; "gęś", <b>\nnew line', "=1+1", "+48", "-5", "@home", "\t=1"]
    driver = history(*(result(70, 82, *NORMAL, note=note, name="=A1") for note in notes), language=language)

    driver.tap(testid="csv")

    text = downloaded(driver)
    assert text[0] == "\ufeff"
    heads, *lines = csv.reader(io.StringIO(text[1:]), delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    assert {len(line) for line in lines} == {len(heads)}
    assert [line[-1] for line in lines] == [notes[0], *(f"'{note}" for note in notes[1:])]
    assert (lines[0][2], *lines[0][4:8]) == ("'=A1", lost, 70, 82, -12)
