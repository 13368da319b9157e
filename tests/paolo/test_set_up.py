"""Setting up, and the three ways to play."""

import pytest

from rywal.core.errors import Refused
from rywal.paolo.actions import SetUp
from rywal.paolo.components import Components
from tests.paolo.builder import laid_out, started

ROW = ["gangster_3", "cop_1", "smuggler_2", "cop_1", "gangster_boss"]


def test_sz_setup_and_pa_setup_you_draw_3_and_paolo_5():
    state = started(mode="no_box").state

    assert (len(state.player.hand), len(state.player.bag)) == (3, 19)
    assert (len(state.paolo.hand), len(state.paolo.bag)) == (5, 17)
    assert (state.paolo.wealth, state.player.wealth, state.pile) == (0, 0, 16)


def test_pa_sides_paolo_is_orange_and_starts():
    components = Components().with_tokens("orange", ["cop_2"] * 22).with_tokens("blue", ["cop_1"] * 22)
    state = started(components, mode="no_box").state

    assert (state.turn, state.paolo.hand, state.player.hand) == ("paolo", ["cop_2"] * 5, ["cop_1"] * 3)


@pytest.mark.parametrize(
    ("level", "rolls", "markers"),
    [
        ("easy", "123", {"manhattan": 1, "staten_island": 1, "bronx": 1}),
        ("medium", "454", {"queens": 4, "brooklyn": 2}),
        ("hard", "1115", {"manhattan": 6, "brooklyn": 2}),
    ],
)
def test_pa_level_each_roll_moves_a_marker_and_repeats_add_up(level, rolls, markers):
    game = started(mode="real_bags", level=level).answer(*rolls, *ROW)

    assert (game.markers, game.question) == (markers, None)


def test_op_six_the_player_chooses_the_district():
    game = started(mode="real_bags").answer("6")

    assert (game.question.topic, len(game.question.options)) == ("paolo.six", 5)
    assert game.answer("queens", "6", "bronx", "4", *ROW).markers == {"queens": 2, "bronx": 1}


def test_pa_harder_gives_wealth_and_a_head_start_on_every_track():
    game = started(mode="real_bags", extra_wealth=4, head_start=2).answer(*"333", *ROW)

    assert game.wealth == {"paolo": 4, "player": 0}
    assert game.markers == {"bronx": 5, "manhattan": 2, "queens": 2, "staten_island": 2, "brooklyn": 2}


def test_op_harder_markers_stay_short_of_the_end():
    assert started(mode="real_bags", head_start=10).answer(*"444", *ROW).markers["queens"] == 10


def test_pa_row_keeps_the_order_of_drawing():
    assert started(mode="real_bags").answer(*"111", *ROW).state.paolo.hand == ROW


def test_a_game_is_set_up_once():
    with pytest.raises(Refused, match="already_set_up"):
        laid_out().act(SetUp())


def test_app_draws_deals_for_paolo_and_leaves_your_hand_to_you():
    game = laid_out(mode="app_draws", row="cop_1 cop_2", turn="paolo", solo_tokens=True).paolo()
    assert (game.question, len(game.state.paolo.hand) >= 2) == (None, True)

    game.place("gangster_1", "bronx 1.1")
    assert (game.told("you_draw"), game.state.player.hand) == ([{"n": 1}], [])


def test_pa_turn_real_bags_ask_for_the_solo_token_then_the_die_then_the_draw():
    game = laid_out(mode="real_bags", row="cop_1 cop_2", turn="paolo", solo_tokens=True).paolo()

    for topic, value in [("paolo.cup", "hold_position"), ("paolo.die", "2"), ("paolo.bag", "smuggler_3")]:
        assert (game.question.kind, game.question.topic) == ("draw", topic)
        game.answer(value)
    assert (game.state.paolo.hand, game.state.turn) == (["cop_1", "smuggler_3"], "player")


def test_no_box_deals_your_hand_too():
    game = laid_out(hand="gangster_1").place("gangster_1", "bronx 1.1")

    assert game.told("drew") == [{"side": "player", "token": game.state.player.hand[0]}]


@pytest.mark.parametrize(("mode", "pile"), [("app_draws", 18), ("real_bags", 18), ("no_box", 16)])
def test_sz_tk_missing_a_real_pile_has_two_more_than_we_know(mode, pile):
    assert started(mode=mode).state.pile == pile
