"""Games and components on their way in and out."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rywal.core.envelope import seal
from rywal.games import find_game
from rywal.views.sharing import LONGEST_QR, QUIET_ZONE, qr_code
from tests.app.driver import Driver
from tests.app.keeping import HOME, bring, downloaded, exported, holding, kept, move
from tests.fixtures.played import EVERYTHING, played, position_of

GREY = {"token_sets": {"grey": ["cop_1"]}}
OTHER_GREY = {"token_sets": {"grey": ["cop_2", "cop_2"]}}
CELL = {"cells": {"tharsis:space:3": "ocean"}}


def shared_link(driver):
    driver.tap(testid="menu")
    driver.tap(testid="share")
    return driver.text("link")


def paste(driver, text):
    driver.tap(testid="paste")
    driver.type("pasted", text)
    driver.tap(testid="open-pasted")


def own(driver, game_id="paolo"):
    return Driver(driver.storage).app.preferences.components(find_game(game_id)).to_json()


@pytest.mark.parametrize("game", [("paolo", 12, 0, ""), ("marsbot", 40, 0, EVERYTHING)])
def test_a_pasted_link_gives_the_same_question_and_the_same_draws(game):
    mine, theirs = holding(played(*game, asking=True)), Driver(language="pl")

    paste(theirs, f"Twoja kolej: {shared_link(mine)}.")

    assert theirs.question == mine.question is not None
    for _ in range(6):
        move(mine)
        move(theirs)
    assert theirs.app.save.position == mine.app.save.position


def test_a_link_adds_a_game_and_leaves_the_one_it_came_from():
    driver = holding(played("paolo", 12))
    link, before = shared_link(driver), kept(driver)

    driver.do({"do": "open_link", "link": link})
    move(driver)

    assert len(driver.app.library.cards("card")) == 2
    assert before.items() < kept(driver).items()


def test_the_qr_code_draws_segnos_modules_or_is_left_out():
    import segno

    link = shared_link(holding(played("paolo", 12)))
    dark, x, y = set(), 0, 0
    for start, run, gap in re.findall(r"M\d+ (\d+)|h(\d+)|m(\d+) 0", qr_code(link).path):
        if start:
            x, y = 0, int(start) - QUIET_ZONE
        dark |= {(x + n, y) for n in range(int(run or 0))}
        x += int(gap or 0)

    matrix = segno.make_qr(link, error="L", mask=0).matrix
    assert dark == {(x, y) for y, row in enumerate(matrix) for x, module in enumerate(row) if module}
    assert qr_code("x" * (LONGEST_QR + 1)) is None


@pytest.mark.parametrize(
    "event",
    [
        {"kind": "paolo.danced"},
        {"kind": "paolo.placed", "facts": {"district": "atlantis"}},
        {"kind": "taken_back", "why": [{"rule": "no-such-rule"}]},
    ],
)
def test_a_position_that_cannot_be_drawn_is_refused_before_anything_is_stored(event):
    driver = holding(played("paolo", 3))
    before, position = kept(driver), played("paolo", 2).position | {"recent": [{"role": "bot", "events": [event]}]}

    driver.do({"do": "open_link", "link": seal({"game": "paolo", "position": position})})

    assert "cannot occur" in driver.text("error")
    assert (kept(driver), driver.app.save.position.step) == (before, 3)


def places(node, path=()):
    yield path
    if isinstance(node, dict | list):
        for key in node if isinstance(node, dict) else range(len(node)):
            yield from places(node[key], (*path, key))


def with_value(node, path, value):
    if not path:
        return value
    changed = node.copy()
    changed[path[0]] = with_value(node[path[0]], path[1:], value)
    return changed


@settings(derandomize=True, deadline=None, database=None, max_examples=120)
@given(
    st.sampled_from([("paolo", 12, 0, ""), ("marsbot", 40, 0, EVERYTHING)]),
    st.integers(0, 10**6),
    st.sampled_from([None, -1, 10**9, 10**400, 1.5, True, "", "\ud800", '"><script>', ['"><script>'], {"a": []}]),
)
def test_a_well_sealed_link_with_any_wrong_value_opens_as_text_or_is_refused(game, place, value):
    record, driver = played(*game, asking=True), Driver()
    paths = list(places(record.position))
    position = with_value(record.position, paths[place % len(paths)], value)

    driver.do({"do": "open_link", "link": seal({"game": record.game, "position": position})})

    assert "<script" not in driver.html
    assert bool(driver.text("error")) != bool(kept(driver))


def test_export_everything_carries_games_names_history_and_components():
    games = [played("paolo", 12).model_copy(update={"name": "Sunday"}), played("marsbot", 20), played("paolo")]
    old = holding(*games, paolo=GREY, marsbot=CELL)
    old.tap(testid="use-shared")
    old.tap(testid="use-shared")
    old.do({"do": "export"})

    new = Driver()
    new.do({"do": "open_file", "content": downloaded(old)})
    assert "Added 3 games" in new.text("notice")
    new.tap(testid="use-shared")
    new.tap(testid="use-shared")

    assert (own(new), own(new, "marsbot")) == (GREY, CELL)
    assert sorted(map(str, exported(new)["games"])) == sorted(str(game.to_json()) for game in games)


def test_import_skips_a_game_that_is_here_and_adds_one_that_differs():
    record = played("paolo", 12)
    driver = holding(record)
    before = kept(driver)

    bring(driver, record)
    assert "already here" in driver.text("notice")
    assert kept(driver) == before

    driver.tap(testid="resume")
    move(driver)
    for _ in range(2):
        bring(driver, record)
    assert sorted(game["position"]["step"] for game in exported(driver)["games"]) == [12, 13]


def test_one_bad_game_in_a_file_stops_the_whole_import():
    good = played("paolo", 12)
    undrawable = good.position | {"recent": [{"role": "bot", "events": [{"kind": "nothing"}]}]}

    driver = holding(good, good.model_copy(update={"position": undrawable, "steps": [], "done": 1}), paolo=GREY)

    assert driver.text("error")
    assert kept(driver) == {}


def test_an_exported_game_keeps_what_can_be_redone():
    driver = holding(played("paolo", 12))
    driver.tap(testid="undo")
    shared_link(driver)
    driver.tap(testid="export")

    other = Driver()
    other.do({"do": "open_file", "content": downloaded(driver)})
    other.tap(testid="redo")

    assert other.app.save.position == position_of(played("paolo", 12))


def test_shared_components_are_shown_and_replace_the_players_only_when_asked_and_reversibly():
    friend, driver = holding(paolo=OTHER_GREY), holding(paolo=GREY)
    for each in (friend, driver):
        each.tap(testid="use-shared")
    friend.tap(testid="share-components")
    offer = {"do": "open_link", "link": friend.text("link")}

    driver.do(offer)
    assert re.search("tokens: 2.*Yours now.*tokens: 1", driver.html, re.DOTALL)
    driver.tap(testid="keep-own")
    assert own(driver) == GREY

    driver.do(offer)
    driver.tap("Replace mine with these")
    assert own(driver) == OTHER_GREY
    driver.tap("Undo")
    assert own(driver) == GREY

    driver = Driver(driver.storage)
    driver.tap(testid="share-components")
    driver.tap(testid="swap-back")
    assert own(driver) == OTHER_GREY
    driver.do(offer)
    assert "already have" in driver.text("notice")


def test_bad_text_keeps_the_sheet_and_what_was_pasted():
    driver = holding(played("paolo", 2))
    driver.do(HOME)

    paste(driver, "</textarea><b>hello")

    assert driver.text("error") == "This is not a Rywal link or file."
    assert driver.text("pasted") == "</textarea><b>hello"
