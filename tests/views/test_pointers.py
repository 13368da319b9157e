"""The pointers of a first game."""

from random import Random

import pytest

from rywal.core.storage import MemoryStorage
from rywal.locales import LANGUAGES
from rywal.views import icons
from rywal.views.marsbot.pointers import POINTERS as MARSBOT
from rywal.views.paolo.pointers import POINTERS as PAOLO
from rywal.views.words import Words
from tests.app.driver import Driver, next_tap, started


def shown(driver):
    found = [each.attributes["data-pointer"] for each in driver.elements if each.has(testid="pointer")]
    assert len(found) <= 1
    return found[0] if found else None


def played_out(driver):
    """The pointer of each position that has one. It also checks that the big button is all that play needs."""
    chance, seen = Random(1), {}
    while not driver.app.save.standing.winner:
        if shown(driver):
            seen[driver.app.save.position.step] = shown(driver)
        driver.do(next_tap(driver, chance))
    return list(seen.values())


@pytest.fixture(scope="module")
def first_game():
    driver = started("paolo", "No box", seed=1)
    return driver, played_out(driver)


def test_a_first_game_against_paolo_shows_each_pointer_once(first_game):
    assert first_game[1] == [f"paolo.{name}" for name in ("opening", "moving", "mending", "row", "ending")]
    assert first_game[0].app.settings["pointers_seen"].endswith(" paolo")


def test_whoever_has_finished_a_game_gets_none_against_that_bot(first_game):
    storage = MemoryStorage()
    storage.values = {key: text for key, text in first_game[0].storage.values.items() if key.startswith("result:")}
    driver, pointers = Driver(storage), []
    for game in ("marsbot", "paolo"):
        driver.tap(testid=f"new-{game}")
        driver.tap(testid="start")
        pointers.append(shown(driver))
        driver.tap(testid="primary")
        driver.do({"do": "back"})

    assert pointers == ["marsbot.deck", None]


def test_marsbots_pointers_come_when_their_subjects_do():
    driver = started("marsbot", seed=2)
    stories = {shown(driver): None}
    driver.do({"do": "act", "action": {"kind": "claim_milestone", "milestone": "tharsis.builder"}})
    while len(stories) < len(MARSBOT):
        if shown(driver):
            assert shown(driver) not in stories
            stories[shown(driver)] = driver.text("story"), bool(driver.find(testid="forgot"))
        driver.do(next_tap(driver, Random(0)))

    assert next(iter(stories)) == "marsbot.deck"
    assert "Builder" in stories["marsbot.milestone"][0]
    assert "Failed Action" in stories["marsbot.failed"][0]
    assert stories["marsbot.mending"][1]


def test_looking_rehearsing_and_reloading_mark_nothing():
    driver = started("marsbot", seed=2)
    driver.tap(testid="menu")
    driver.do({"do": "back"})
    assert driver.app.rehearsal.try_out(driver.find(testid="primary")[0].command)

    assert driver.storage.get("settings") is None
    assert shown(Driver(driver.storage)) == "marsbot.deck"


def test_the_rehearsed_screen_is_used_and_undo_does_not_bring_a_pointer_back():
    driver = started("paolo", seed=1)
    rehearsed = driver.app.rehearsal.try_out(driver.find(testid="primary")[0].command)

    driver.tap(testid="primary")
    assert driver.html is rehearsed
    driver.tap(testid="undo")

    assert shown(Driver(driver.storage)) is None


def test_they_can_be_closed_switched_off_and_brought_back():
    driver = started("marsbot", seed=2)
    driver.tap("Close this pointer")
    assert shown(driver) is None
    driver.tap(testid="menu")

    driver.tap(testid="pointers")
    assert Driver(driver.storage).app.scene().pointers_seen is None
    driver.tap(testid="pointers")

    assert shown(driver) == "marsbot.deck"


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_is_short_and_has_an_icon(language):
    for pointer in (*MARSBOT, *PAOLO):
        assert len(Words(language)(f"pointer.{pointer.id}")) < 125
        assert Words(language).has(f"pointer.{pointer.id}.title")
        assert icons.drawing(pointer.icon).shapes
