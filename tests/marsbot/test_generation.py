"""Set-up, generations, research and the bot's turn."""

import pytest

from rywal.core.engine import new_game
from rywal.core.errors import Refused
from rywal.marsbot.components import Components
from rywal.marsbot.game import GAME
from rywal.marsbot.rules.decks import draw_bonus
from rywal.marsbot.rules.generation import next_action
from rywal.marsbot.rules.projects import draw_project, project_deck
from rywal.marsbot.rules.tracks import tracks
from rywal.marsbot.setup import Setup
from tests.marsbot.scripted import TERRAFORMED, table


def started(**choices):
    return new_game(GAME, Setup(**choices), Components(), 1).position.state


def test_mb_set_1_2_4_8_the_start_is_an_empty_two_player_game():
    state = started()
    assert (state.tiles, state.tr, state.mc) == ({}, 20, 0)
    assert [state.position(track) for track in tracks(state)] == [0] * 7
    assert (state.generation, state.phase, state.first_player) == (1, "action", "player")


@pytest.mark.parametrize(("corporate_era", "cards"), [(True, 208), (False, 137)])
def test_mb_set_3_corporate_era_changes_only_the_deck(corporate_era, cards):
    state = started(corporate_era=corporate_era)
    assert (len(project_deck(state)), state.mc, state.tr) == (cards, 0, 20)


@pytest.mark.parametrize(("level", "projects"), [("easy", 3), ("normal", 3), ("hard", 3), ("brutal", 4)])
def test_mb_set_5_7_mb_diff_1_7_the_first_decks(level, projects):
    state = started(level=level)
    bonus = [card for card in state.action_deck if card != "?"]
    assert (state.action_deck.count("?"), len(bonus)) == (projects, 1)
    assert sorted(state.bonus_deck + bonus) == ["B01", "B02", "B03", "B04", "B05", "B06", "B07", "B08"]


def test_mb_set_6_the_players_opening_moves_come_before_the_bots_first_turn():
    t = table(action_deck=["?"])
    state = t.do("place_tile", tile="city", hex=23)
    assert (state.bot_started, state.action_deck, state.tiles[23].owner) == (False, ["?"], "player")


def test_mb_gen_1_generation_1_has_no_research():
    events = new_game(GAME, Setup(cards="real", draft=True), Components(), 1).events
    assert [(event.kind, event.facts["n"]) for event in events] == [("mars.generation", 1), ("mars.set_aside", 3)]


def test_mb_gen_2_first_player_changes_sides():
    t = table()
    assert [(t.next_generation().generation, t.state.first_player) for _ in range(2)] == [(2, "marsbot"), (3, "player")]


def test_mb_gen_3_4_mb_turn_2_3_the_big_button_plays_one_card_a_tap_and_then_ends_the_generation():
    t = table(action_deck=["?", "?"], flips=[["plant"], ["plant"]])
    seen = []
    for _ in range(5):
        kind = next_action(t.state).kind
        seen.append((kind, len(t.do(kind).played)))
    assert seen == [("bot_turn", 1), ("bot_turn", 2), ("bot_turn", 2), ("pass", 2), ("end_generation", 2)]


def test_mb_gen_4_the_bot_goes_on_alone_and_the_generation_waits_for_it():
    t = table(action_deck=["?"], flips=[["plant"]])
    t.do("pass")
    with pytest.raises(Refused, match="both_must_pass"):
        t.do("end_generation")
    assert t.do("bot_turn").position("plant") == 1
    assert next_action(t.state).kind == "end_generation"
    with pytest.raises(Refused, match="bot_has_passed"):
        t.do("bot_turn")


def test_mb_turn_2_with_no_cards_left_the_bot_passes_straight_after_the_player():
    t = table()
    t.do("pass")
    assert (t.told("passes"), next_action(t.state).kind) == (
        [{"side": "player"}, {"side": "marsbot"}],
        "end_generation",
    )


def test_mb_gen_5_mb_res_3_the_bot_has_no_income_and_pays_nothing_for_cards():
    state = table(mc=7, tr=30, tracks={"event": 9}, played=["001"]).next_generation()
    assert (state.mc, state.tr, state.tracks, state.played) == (7, 30, {"event": 9}, ["001"])


@pytest.mark.parametrize(("level", "n"), [("normal", 3), ("brutal", 4)])
@pytest.mark.parametrize(("draft", "event"), [(False, "set_aside"), (True, "draft")])
def test_mb_res_1_2_research_with_and_without_the_draft(level, n, draft, event):
    t = table(level=level, draft=draft)
    deck = t.next_generation().action_deck
    assert (deck.count("?"), len(deck), t.told(event)) == (n, n + 1, [{"n": n}])


def test_mb_res_4_the_bonus_discards_are_reshuffled_only_when_a_card_is_needed():
    t = table(bonus_deck=["B01"], bonus_discards=["B02"], destroyed=["B03"])
    assert (draw_bonus(t), t.state.bonus_discards) == ("B01", ["B02"])
    assert (draw_bonus(t), draw_bonus(t), t.state.destroyed) == ("B02", None, ["B03"])


def test_mb_res_5_discards_come_back_and_played_cards_never_do():
    t = table(cards="app")
    *t.state.played, last = sorted(project_deck(t.state))
    t.state.discards = [last]
    assert draw_project(t) == last


def test_mb_end_1_the_last_generation_is_played_out():
    t = table(**TERRAFORMED, generation=12, action_deck=["?"], flips=[["plant"]])
    assert t.do("bot_turn").phase == "action"
    assert (t.next_generation().phase, t.state.generation, t.told("production")) == ("final", 12, [{}])


@pytest.mark.parametrize("short", [{"temperature": 6}, {"oxygen": 13}, {"oceans": 8}])
def test_mb_end_1_all_three_parameters_are_needed(short):
    assert table(**TERRAFORMED | short).next_generation().generation == 2


def test_mb_end_2_the_player_loses_as_generation_20_begins():
    t = table(generation=18)
    assert GAME.standing(t.next_generation()).winner is None
    assert GAME.standing(t.next_generation()).winner == "bot"
    with pytest.raises(Refused, match="game_over"):
        t.do("raise", parameter="oxygen")
    assert table(generation=19, **TERRAFORMED).next_generation().phase == "final"
