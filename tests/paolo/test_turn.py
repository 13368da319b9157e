"""The player's turn, and the effects of spaces."""

import pytest

from rywal.core.errors import Refused
from rywal.paolo.actions import SkipSupport
from rywal.paolo.tokens import FACE_DOWN
from tests.paolo.builder import laid_out, plan


def on(space, token="cop_1", **layout):
    """You place your only token on such a space."""
    return laid_out(plan("here", f"{space} none"), hand=token, **layout).place(token, "here 1.1")


def test_sz_turn_and_sz_order_effect_marker_ability_scoring_draw():
    game = laid_out(plan("here", "money", "none"), hand="r_cop_1_shot").place("r_cop_1_shot", "here 1.1")

    kinds = [event.kind.removeprefix("paolo.") for event in game.events]
    assert kinds == ["placed", "wealth", "marker", "shot", "wealth", "drew"]
    assert game.state.turn == "paolo"


def test_sz_turn_there_is_no_passing():
    with pytest.raises(Refused, match="no_passing"):
        laid_out().act(SkipSupport())


def test_sz_turn_sides_alternate():
    with pytest.raises(Refused, match="your_turn"):
        laid_out().paolo()
    assert laid_out(turn="paolo").place("cop_1", "bronx 1.1").question.topic == "paolo.not_your_turn"


@pytest.mark.parametrize(
    ("token", "allowed"), [("gangster_1", "land both"), ("smuggler_1", "sea both"), ("cop_1", "land sea both")]
)
@pytest.mark.parametrize("terrain", ["land", "sea", "both"])
def test_sz_place_a_kind_has_its_terrains(token, allowed, terrain):
    question = on(f"none:1:{terrain}", token).question

    assert (question and question.topic) == (None if terrain in allowed else "paolo.terrain")


@pytest.mark.parametrize(("where", "reason"), [("bronx 1.1", "space_taken"), ("bronx 1.3", "no_such_space")])
def test_sz_place_the_space_must_be_there_and_free(where, reason):
    with pytest.raises(Refused, match=reason):
        laid_out(paolos={"bronx 1.1": "cop_1"}).place("cop_1", where)


def test_sz_active_is_the_topmost_row_not_scored():
    assert laid_out().place("cop_1", "bronx 2.1").question.topic == "paolo.not_active"
    assert not laid_out(paolos={"bronx 1.1": "cop_1", "bronx 1.2": "cop_1"}).place("cop_1", "bronx 2.1").question


def test_a_doubtful_move_is_taken_back_or_made_anyway():
    game = laid_out(hand="smuggler_2")
    before = game.state.to_json()

    assert game.place("smuggler_2", "bronx 1.2").cancel().state.to_json() == before
    assert game.place("smuggler_2", "bronx 1.2").answer(True).markers == {"bronx": -2}


def test_a_token_placed_anyway_in_a_closed_district_leaves_its_marker_and_rows_alone():
    game = laid_out(markers={"bronx": 14}, paolos={"bronx 1.2": "cop_1"}).place("cop_1", "bronx 1.1")

    assert game.question.topic == "paolo.closed"
    assert (game.answer(True).markers, game.wealth) == ({"bronx": 14}, {"paolo": 0, "player": 0})


def test_sz_fx_none():
    assert [event.kind for event in on("none").events] == ["paolo.placed", "paolo.marker", "paolo.drew"]


@pytest.mark.parametrize("amount", [1, 2])
def test_sz_fx_recruit_is_on_top_of_the_usual_draw(amount):
    assert len(on(f"recruit:{amount}").state.player.hand) == amount + 1


def test_sz_fx_call_goes_to_the_bag():
    state = on("call_reinforcement:2", mode="app_draws").state

    assert (state.player.bag.count(FACE_DOWN), state.pile) == (2, 16)


def test_sz_fx_reinforce_goes_to_the_hand():
    state = on("reinforce_gang").state

    assert ([held.startswith("r_") for held in state.player.hand], state.pile) == ([True, False], 15)


def test_sz_fx_shot_and_pa_fx_base_a_random_token_of_yours_goes_back_unreplaced():
    left = set()
    for seed in range(8):
        game = laid_out(plan("here", "shot none"), hand="cop_1 cop_2", turn="paolo", seed=seed).paolo()
        assert (len(game.state.player.hand), len(game.state.player.bag)) == (1, 21)
        left.update(game.state.player.hand)
    assert left == {"cop_1", "cop_2"}


def test_sz_fx_money():
    assert on("money:2").wealth == {"paolo": 0, "player": 2}


def test_sz_fx_here_adds_to_the_strength_and_can_reach_the_end():
    assert on("smuggle_here:2").markers == {"here": -3}
    assert on("smuggle_here:2", markers={"here": -7}).told("swept")


def test_sz_fx_elsewhere_moves_another_open_district_and_stops_short_of_the_end():
    game = laid_out(markers={"brooklyn": -9, "bronx": 14}).place("cop_1", "queens 1.1")
    assert game.question.options == ["manhattan", "staten_island", "brooklyn"]

    game.answer("brooklyn")
    assert (game.markers["brooklyn"], game.wealth["player"]) == (-10, 0)


def test_sz_fx_elsewhere_is_lost_with_no_other_open_district():
    game = on("smuggle_elsewhere:3")

    assert (game.markers, game.told("nowhere_else")) == ({"here": -1}, [{}])


@pytest.mark.parametrize("space", ["recruit", "call_reinforcement", "reinforce_gang", "shot"])
def test_sz_empty_and_op_bag_nothing_happens_and_nobody_loses(space):
    game = laid_out(plan("here", f"{space} none"), row="")
    game.state.player.bag, game.state.pile = [], 0

    game.place("cop_1", "here 1.1")

    assert [event.kind for event in game.events] == ["paolo.placed", "paolo.marker"]
    assert (game.state.player.hand, game.state.ending) == (["cop_1"], None)


def test_pa_fx_shot_and_op_shot_you_choose_a_gang_token_and_it_goes_to_his_bag():
    game = on("shot", row="cop_1 r_bomb gangster_boss")
    assert game.question.options == ["0", "2"]

    paolo = game.answer("2").state.paolo
    assert (paolo.hand, "gangster_boss" in paolo.bag) == (["cop_1", "r_bomb"], True)


def test_pa_fx_shot_takes_a_reinforcement_when_he_has_nothing_else():
    game = on("shot", row="r_informant r_bomb").answer("1")

    assert (game.state.paolo.hand, "r_bomb" in game.state.paolo.bag, game.state.pile) == (["r_informant"], True, 14)


def test_pa_fx_shot_does_not_ask_when_every_choice_leaves_the_same_row():
    assert on("shot", row="cop_1 cop_1 r_informant").state.paolo.hand == ["cop_1", "r_informant"]


def test_pa_fx_recruit_and_pa_row_new_tokens_join_at_the_right_and_gaps_close():
    layout = {"row": "smuggler_1 gangster_1 smuggler_2", "turn": "paolo", "mode": "real_bags"}
    game = laid_out(plan("here", "recruit:2:land none:1:land"), **layout).paolo().answer("cop_1", "cop_2", "gangster_3")

    assert game.state.paolo.hand == ["smuggler_1", "smuggler_2", "cop_1", "cop_2", "gangster_3"]


def test_pa_fx_reinforce_joins_his_row():
    game = laid_out(plan("here", "reinforce_gang none"), turn="paolo", mode="real_bags").paolo()

    assert game.answer("r_bomb", "cop_2").state.paolo.hand == ["r_bomb", "cop_2"]


def test_op_call_his_calls_go_to_his_bag():
    game = laid_out(plan("here", "call_reinforcement:2 none"), turn="paolo", mode="real_bags").paolo().answer("cop_2")

    assert (game.state.paolo.hand, game.state.paolo.bag.count(FACE_DOWN)) == (["cop_2"], 2)
