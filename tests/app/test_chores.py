"""A long import or export goes on in slices, as it does in the browser."""

import json

import pytest

from rywal.app import chores
from tests.app.driver import Driver
from tests.app.keeping import bring, downloaded, exported, holding, kept
from tests.fixtures.played import played

GAMES = [("paolo", 9), ("paolo", 12), ("paolo",)]


@pytest.fixture(autouse=True)
def every_chore_is_long(monkeypatch):
    monkeypatch.setattr(chores, "UNNOTICED_SECONDS", 0)


def importing():
    driver = Driver()
    driver.app.waiting.is_on = True
    bring(driver, *(played(*game) for game in GAMES))
    return driver


def work(driver, until=2):
    """Returns the progress after each pause."""
    chore, shown = driver.app.waiting.chore, []
    while not chore.is_done and chore.progress < until:
        chore.advance()
        shown.append(round(chore.progress, 6))
    if chore.is_done:
        driver.do({"do": "finish_chore"})
    return shown


def test_an_import_shows_its_progress_and_stores_nothing_before_its_end():
    driver = importing()
    shown = work(driver, until=0.99)
    assert "Checking the games" in driver.text("thinking")
    assert (shown, kept(driver)) == (sorted(shown), {})

    work(driver)

    assert (driver.text("notice"), driver.text("thinking")) == ("Added 3 games.", None)


def test_cancelling_or_reloading_ends_an_import():
    driver = importing()
    work(driver, until=0.9)
    assert Driver(driver.storage).text("thinking") is None

    driver.tap("Cancel")

    assert (driver.app.waiting.thought, kept(driver)) == (None, {})


def test_games_that_another_tab_imports_meanwhile_are_not_added_again():
    driver = importing()
    work(driver, until=0.99)
    holding(*(played(*game) for game in GAMES), storage=driver.storage)

    work(driver)

    assert len(driver.storage.keys("game:")) == 3


def test_an_export_returns_to_its_sheet_and_may_wait_for_a_fresh_tap():
    driver = holding(played("paolo", 12))
    whole = exported(driver)["games"]
    driver.app.waiting.is_on = True
    for testid in ("menu", "share", "export"):
        driver.tap(testid=testid)
    work(driver)
    assert (json.loads(downloaded(driver))["games"], bool(driver.text("link"))) == (whole, True)

    driver.do({"do": "file_ready"})
    driver.tap("Save it")
    driver.device.save_file.assert_called_once()
