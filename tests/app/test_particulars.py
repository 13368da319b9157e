"""A game's identity, notes, date and playing time."""

import time
from unittest.mock import patch

import pytest

from rywal.core.particulars import LONGEST_NOTE
from tests.app.driver import Driver, started
from tests.app.keeping import HOME, downloaded, holding, move
from tests.fixtures.played import played


@pytest.fixture
def clock():
    with patch("time.time", return_value=time.time()) as now:
        yield now


def summary(driver):
    return driver.app.library.summary(driver.app.save.id)


def test_notes_and_identity_outlast_a_move_and_a_backup():
    driver = started("paolo", "No box")
    save_id, identity = driver.app.save.id, summary(driver).identity
    driver.do({"do": "note", "save": save_id, "field": "note", "text": " Close\ngame\ud83c"})
    driver.do({"do": "note", "save": save_id, "field": "packing_note", "text": "x" * 9_000})
    move(driver)
    driver.do({"do": "export"})

    other = Driver()
    other.do({"do": "open_file", "content": downloaded(driver)})

    moved = summary(other)
    assert (moved.note, moved.packing_note, moved.identity) == ("Close\ngame", "x" * LONGEST_NOTE, identity)


def test_two_plays_of_one_deal_have_two_identities():
    first, second = (summary(started("paolo", seed=7)) for _ in range(2))
    assert first.seed == second.seed
    assert first.identity != second.identity


def test_breaks_the_home_screen_and_a_closed_app_are_no_playing_time(clock):
    def move_after(driver, seconds):
        clock.return_value += seconds
        move(driver)

    driver = started("paolo", "No box")
    move_after(driver, 40)
    move_after(driver, 3_600)
    driver.do(HOME)
    clock.return_value += 100
    driver.tap(testid="resume")
    move_after(driver, 20)
    clock.return_value += 100
    driver = Driver(driver.storage)
    move_after(driver, 5)

    assert summary(driver).seconds == 1 + 40 + 20 + 5


def test_a_game_of_the_first_release_gets_no_time_and_its_result_keeps_its_date(clock):
    driver = holding(played("paolo").model_copy(update={"played": 1_700_000_000}))
    for way in ("undo", "undo", "redo", "redo"):
        clock.return_value += 30
        driver.tap(testid=way)

    assert (summary(driver).played, summary(driver).seconds) == (1_700_000_000, 0)
