"""The page that says how playing against each bot differs from playing against people."""

import pytest

from rywal.locales import LANGUAGES
from rywal.locales.sources import read_catalogue
from rywal.marsbot.setup import SWITCHES
from rywal.views import icons
from rywal.views.registry import view_for
from tests.app.driver import Driver, started

SETUPS = [
    ("marsbot", {}),
    ("marsbot", {"map": "hellas", "level": "easy", "cards": "real", "modules": ["colonies", "corporations"]}),
    ("marsbot", {"map": "terra_cimmeria", "level": "brutal", "cards": "real", "draft": True, "promos": True}),
    ("marsbot", {"map": "vastitas_borealis", "modules": list(SWITCHES), "leftover_vp": True}),
    ("marsbot", {"modules": ["turmoil"]}),
    ("paolo", {"solo_tokens": True, "head_start": 1, "mode": "no_box"}),
    ("paolo", {"edition": "blitzkrieg", "board": "los_angeles"}),
]


def opened(game, language="en", **setup):
    """Without drawing the pages on the way."""
    driver = Driver(language=language)
    driver.app.handle({"do": "new", "game": game})
    driver.app.handle({"do": "setup", "set": setup})
    driver.app.handle({"do": "ui", "set": {"sheet": "rules"}})
    return driver


def rules(game, language="en", **setup):
    sheet = view_for(opened(game, language, **setup).app.scene()).sheet
    return [rule for chapter in sheet.chapters for rule in chapter.rules]


def page(game, **setup):
    return " ".join(" ".join(rule[1:]) for rule in rules(game, **setup)).replace("\u00a0", " ")


def test_it_opens_from_the_set_up_and_from_a_game_with_that_games_rules():
    driver = started("marsbot", "Prelude")
    driver.tap(testid="menu")
    driver.tap("Playing against MarsBot")
    assert "end of generation 17" in driver.text("rules-page")

    driver.do({"do": "new", "game": "paolo"})
    driver.tap("Solo rules")
    assert "You draw 3 tokens and Paolo 5" in driver.text("rules-page")


@pytest.mark.parametrize(
    ("setup", "said", "unsaid"),
    [
        ({}, ["3 project cards", "gets 5 M€", "generation 19.", "by generation 12,"], ["Venus", "Europa", "lobby"]),
        ({"level": "easy"}, ["gets 3 M€", "5 less", "arrows"], ["gets 5 M€"]),
        ({"level": "brutal"}, ["4 project cards", "for 8 M€", "1 VP for each played card"], ["do not score"]),
        ({"adjustments": ["card_vp"]}, ["1 VP for each played card"], ["for 8 M€"]),
        ({"modules": ["prelude2"]}, ["Recession", "generation 17.", "by generation 10,"], []),
        ({"modules": ["turmoil"], "options": {"turmoil": {"harder": "tr"}}}, ["on 13 TR", "26 TR"], ["Prelude"]),
    ],
)
def test_marsbots_page_follows_the_level_and_expansions(setup, said, unsaid):
    text = page("marsbot", **setup)

    assert [words for words in said + unsaid if words in text] == said


def test_paolos_page_follows_the_board_edition_and_mind():
    assert "4 rolls; each moves a marker 2 cells" in page("paolo", level="hard")
    assert "1 extra cell" in page("paolo", board="los_angeles")
    assert "1 extra cell" not in page("paolo")
    assert "Steamroll" in page("paolo", edition="blitzkrieg")
    assert "cup" not in page("paolo", mind="thinking", solo_tokens=True)


def test_a_reading_of_ours_stands_apart_from_the_printed_rule():
    ending = next(rule for rule in rules("paolo") if "you lose at once" in rule.text)

    assert "Paolo" in ending.ours
    assert "Paolo" not in ending.text


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_rule_is_on_some_page_with_an_icon(language):
    shown = [rule for game, setup in SETUPS for rule in rules(game, language, **setup)]
    written = [entry for entry in read_catalogue(language) if entry.msgid.startswith("rules.marsbot")]

    assert {entry.msgstr for entry in written if entry.msgid.endswith(".title")} <= {r.title.unescape() for r in shown}
    assert [rule.icon for rule in shown if not icons.drawing(rule.icon).shapes] == []
