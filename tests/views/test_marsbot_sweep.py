"""Whole games on the screen. A missing sentence, name or icon raises or shows here."""

import json
import re
from html import unescape
from unittest.mock import Mock

import pytest

from rywal.app.place import with_values
from rywal.core.records import Record
from rywal.core.saves import Save
from rywal.core.simulation import play_out
from rywal.core.storage import MemoryStorage
from rywal.locales import LANGUAGES
from rywal.marsbot.game import GAME
from rywal.marsbot.printed.goals import goal, goals_of
from rywal.marsbot.printed.maps import MAP_IDS
from rywal.marsbot.setup import SWITCHES, Setup
from rywal.marsbot.stand_in import Player
from rywal.views import icons
from rywal.views.marsbot.view import MarsBotView
from rywal.views.pages import render
from rywal.views.scene import Scene
from rywal.views.words import Words

RAW = re.compile(r">[^<]*?(\b[a-z]+_[a-z_]+\b|\bNone\b|[{}]|&lt;)")
"""An id, a gap or escaped markup in the text."""
GAMES = {
    "tharsis": Setup(),
    "hellas": Setup(map="hellas", cards="real", draft=True, real_count_off=True, level="hard"),
    "elysium": Setup(map="elysium", level="easy", modules=["prelude2", "venus"], leftover_vp=True),
    "terra_cimmeria": Setup(map="terra_cimmeria", level="brutal", promos=True),
    "utopia_planitia": Setup(map="utopia_planitia", level="brutal", modules=["milestones_awards"]),
    "vastitas_borealis": Setup(
        map="vastitas_borealis",
        level="brutal",
        cards="real",
        modules=list(SWITCHES),
    ),
}
ICON_SHAPES = re.compile(
    "|".join(re.escape(each.shapes) for name in icons.SETS for each in icons._drawings(name).values() if each.shapes)
)


def elements_in(html):
    return html.count("<") - html.count("</")


def scene(position, language, ui):
    save = Save.of(MemoryStorage(), "sweep", GAME, Record(game=GAME.id, position=position.to_json()))
    return Scene(Words(language), "play", ui, "", game=GAME, save=save, setup=Setup(), components=GAME.components())


def draw(position, language, ui):
    html = render(scene(position, language, ui))
    assert set(re.findall(r'href="#([^"]+)"', html)) <= set(re.findall(r' id="([^"]+)"', html))
    assert not RAW.findall(html)
    return html


def look_everywhere(position, language, seen):
    """Open every sort of tab, sheet and form that the screen offers and that is not in `seen` yet."""
    waiting = [{}]
    while waiting:
        ui = waiting.pop()
        html = draw(position, language, ui).rpartition('<div class="veil"')[2]
        for command in map(json.loads, map(unescape, re.findall(r'data-do="([^"]*)"', html))):
            changes = command.get("set", {})
            opened = with_values(ui, changes) if command["do"] == "ui" else ui
            sort = (language, opened.get("sheet"), *changes, changes.get("tab"), changes.get("value"))
            if opened != ui and sort not in seen and opened.get("sheet") != "share":
                seen.add(sort)
                waiting.append(opened)


def wording_of(position, language):
    """Every sentence of the latest action, with the sorts of thing that it has on the screen."""
    view = MarsBotView(Scene(Words(language), "play", {}, "", game=GAME, save=Mock(position=position)))
    events, question = view.fresh, position.question
    words = [view.line(event).text for event in events] + ([view.ask(question)] if question else [])
    words += ["".join(view.explain(reason, event)[1:3]) for event in events for reason in event.why]
    return "".join(words), {position.state.phase, question and question.topic, *(event.kind for event in events)}


@pytest.mark.parametrize("name", GAMES)
def test_every_step_of_a_game_is_worded_and_every_sort_of_step_is_drawn(name):
    drawn = set()
    for played in play_out(GAME, GAMES[name], Player, seed=3):
        for language in LANGUAGES:
            words, sorts = wording_of(played.position, language)
            assert not RAW.findall(f">{words}<")
        if not sorts <= drawn:
            drawn |= sorts
            html = draw(played.position, LANGUAGES[played.position.step % 2], {})
            assert elements_in(ICON_SHAPES.sub("", html)) < 1500
            assert elements_in(html) < 2000
    assert 'data-testid="result"' in html
    assert 'data-testid="score-lines"' in draw(played.position, "pl", {"sheet": "score"})


@pytest.mark.parametrize(("name", "language"), [("hellas", "en"), ("vastitas_borealis", "pl")])
def test_every_sheet_opens_in_the_middle_of_a_game(name, language):
    seen = set()
    *_, played = play_out(GAME, GAMES[name], Player, seed=3, stop_after=12)

    look_everywhere(played.position, language, seen)

    assert {sheet for _, sheet, *_ in seen} >= {"hex", "track", "goal", "card", "bonus", "moves", "legend", "log"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_milestone_and_award_says_what_it_counts(language):
    position = next(play_out(GAME, Setup(), Player, seed=1)).position
    goals = MarsBotView(scene(position, language, {})).goals
    ids = [
        name
        for origin in (*MAP_IDS, "venus", "module")
        for kind in ("milestone", "award")
        for name in goals_of(origin, kind)
    ]
    tiles = [tile for tile in map(goal, ids) if tile.supported]

    words = [(goals.how(tile), goals.players_count(tile), goals.players_count(tile, final=True)) for tile in tiles]
    words += [(goals.helper(tile.helper),) for tile in tiles if tile.helper]

    assert len(tiles) == 131
    assert [text for texts in words for text in texts if not text or "_" in text] == []
