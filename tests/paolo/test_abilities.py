"""What tokens can do."""

import pytest

from rywal.paolo.actions import SkipSupport
from tests.paolo.builder import laid_out, paolo_plays, plan


def test_sz_tk_fast_places_one_more_in_the_same_district_and_draws_once():
    game = laid_out(hand="cop_0_fast cop_2").place("cop_0_fast", "brooklyn 1.1")
    assert (game.state.turn, game.told("drew")) == ("player", [])
    assert game.place("cop_2", "bronx 1.1").question.topic == "paolo.other_district"

    game.cancel().place("cop_2", "brooklyn 1.2")
    assert (game.wealth["player"], len(game.state.player.hand), game.state.turn) == (3, 1, "paolo")


def test_sz_tk_fast_is_optional_for_you():
    game = laid_out(hand="cop_0_fast cop_2").place("cop_0_fast", "brooklyn 1.1").act(SkipSupport())

    assert (len(game.state.player.hand), game.state.turn) == (2, "paolo")


def test_sz_tk_fast_scores_a_full_row_first_and_chains():
    game = laid_out(plan("here", "none", "none none none"), hand="r_gangster_1_fast cop_0_fast cop_2")

    assert game.place("r_gangster_1_fast", "here 1.1").wealth["player"] == 2
    assert game.place("cop_0_fast", "here 2.1").state.turn == "player"
    assert game.place("cop_2", "here 2.2").state.turn == "paolo"


@pytest.mark.parametrize("mode", ["no_box", "app_draws"])
def test_sz_tk_fast_ends_with_the_district(mode):
    game = laid_out(plan("here", "none"), plan("there"), hand="cop_0_fast cop_2", mode=mode)

    assert game.place("cop_0_fast", "here 1.1").state.turn == "paolo"


@pytest.mark.parametrize(("boss", "strength"), [("gangster_boss", 4), ("smuggler_boss", 3)])
def test_sz_tk_boss_counts_own_tokens_of_his_kind_and_cops_but_no_reinforcements(boss, strength):
    yours = ["gangster_3", "gangster_1", "smuggler_2", "cop_0_fast", "r_cop_3"]
    game = laid_out(
        plan("here", "none none none none none", "none none none"),
        plan("there"),
        hand=boss,
        yours={f"here 1.{n}": token for n, token in enumerate(yours, 1)} | {"there 1.1": "cop_1"},
        paolos={"here 2.1": "cop_2"},
    )

    assert game.place(boss, "here 2.2").markers == {"here": -strength}


@pytest.mark.parametrize(("space", "left"), [("none", 2), ("shot", 1)])
def test_sz_tk_shot_shoots_and_twice_on_a_shot_space(space, left):
    game = laid_out(plan("here", f"{space} none"), hand="r_cop_1_shot", row="cop_1 cop_1 cop_1")

    assert len(game.place("r_cop_1_shot", "here 1.1").state.paolo.hand) == left


@pytest.mark.parametrize("where", ["queens 1.2", "queens 1.4"])
def test_sz_tk_heavy_ignores_the_space(where):
    game = laid_out(hand="r_cop_4_no_effect").place("r_cop_4_no_effect", where)

    assert (game.markers, game.wealth["player"]) == ({"queens": -4}, 0)


def test_sz_tk_bomb_pushes_7_and_gives_the_opponent_2_in_every_other_open_district():
    game = laid_out(hand="r_bomb", markers={"queens": 9, "manhattan": -1, "brooklyn": -11}).place("r_bomb", "bronx 1.2")

    assert game.markers == {"bronx": -7, "manhattan": 1, "queens": 10, "staten_island": 2, "brooklyn": -11}


def test_sz_tk_informant_takes_any_free_space_for_its_effect():
    game = laid_out(hand="r_informant").place("r_informant", "bronx 3.4")

    assert (game.question, game.markers, game.wealth["player"]) == (None, {}, 2)


def test_pa_fx_informant_and_op_informant_his_is_a_cop_3_in_an_active_row():
    game = paolo_plays(plan("here", "none:1:sea none:1:land", "money:2"), row="r_informant")

    assert (game.placements, game.markers) == ([("r_informant", "here 1.1")], {"here": 3})


def test_sz_tk_impostor_takes_the_kind_strength_and_ability_of_his_last_token():
    game = laid_out(hand="r_impostor", paolos={"bronx 1.1": "cop_1", "queens 1.2": "r_smuggler_2_shot"})
    assert game.place("r_impostor", "bronx 1.2").question.topic == "paolo.terrain"

    game.cancel().place("r_impostor", "brooklyn 1.1")
    assert (game.markers, game.state.paolo.hand) == ({"brooklyn": -2}, [])


def test_sz_tk_impostor_as_a_boss_counts_your_own_tokens():
    game = laid_out(hand="r_impostor", yours={"queens 1.2": "cop_1"}, paolos={"bronx 1.1": "gangster_boss"})

    assert game.place("r_impostor", "queens 1.4").markers == {"queens": -2}


def test_sz_tk_impostor_needs_something_to_copy():
    assert laid_out(hand="r_impostor").place("r_impostor", "queens 1.4").question.topic == "paolo.nothing_to_copy"
    assert paolo_plays(row="r_impostor").state.ending == "paolo_stuck"


@pytest.mark.parametrize(("last", "marker"), [("gangster_2", 2), ("r_informant", 3)])
def test_op_informant_his_impostor_copies_your_last_token(last, marker):
    assert paolo_plays(plan("here"), row="r_impostor", yours={"here 1.1": last}).markers == {"here": marker}


def test_pa_fx_fast_and_op_fast_he_goes_on_in_that_district_with_the_same_solo_token():
    plans = plan("here", "none none none"), plan("there", "none none none")
    game = paolo_plays(*plans, row="r_gangster_1_fast cop_1 cop_2", solo="fast_transport", die=2, priorities="english")

    assert game.placements == [("r_gangster_1_fast", "here 1.1"), ("cop_1", "here 1.2")]
    assert (len(game.told("solo_drawn")), len(game.told("drew"))) == (1, 1)


def test_op_fast_with_no_legal_move_there_he_skips_it_and_does_not_lose():
    plans = plan("here", "none:1:land none:1:land none:1:land"), plan("there", "none none")
    game = paolo_plays(*plans, row="r_gangster_1_fast smuggler_1")

    assert (game.placements, game.state.ending) == ([("r_gangster_1_fast", "here 1.1")], None)
