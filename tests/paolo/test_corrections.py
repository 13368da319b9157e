"""Corrections, and turns that run again."""

import pytest

from rywal.core.engine import step
from rywal.core.errors import Refused
from rywal.core.inputs import Act
from rywal.paolo.actions import CannotMove, PaolosTurn
from rywal.paolo.components import Components, our_plans, our_tokens
from rywal.paolo.corrections import (
    SetCalled,
    SetHand,
    SetMarker,
    SetPile,
    SetSolo,
    SetSpace,
    SetTurn,
    SetWealth,
    UseComponents,
    Withdraw,
)
from rywal.paolo.game import GAME
from rywal.paolo.state import MOST_WEALTH
from rywal.paolo.tokens import FACE_DOWN, UNKNOWN
from tests.paolo.builder import at, chose, laid_out, plan, started

CITY = our_plans("practice_city")


def with_bronx(**changes):
    bronx, *others = our_plans("new_york")
    return Components().with_plans("new_york", [bronx.model_copy(update=changes), *others])


@pytest.mark.parametrize(
    ("correction", "read", "value"),
    [
        (SetWealth(side="player", value=30), lambda state: state.player.wealth, 30),
        (SetMarker(district="queens", value=11), lambda state: state.district("queens").marker, 11),
        (SetSpace(**at("bronx 1.2"), token="cop_2"), lambda state: state.district("bronx").active, 1),
        (SetSpace(**at("bronx 1.1"), token="r_bomb"), lambda state: state.district("bronx").at(0, 0).token, "r_bomb"),
        (SetSpace(**at("bronx 1.1")), lambda state: state.paolo.bag.count("gangster_3"), 2),
        (SetHand(side="paolo", tokens=["r_bomb", "cop_2"]), lambda state: state.paolo.hand, ["r_bomb", "cop_2"]),
        (SetHand(side="player", tokens=[]), lambda state: len(state.player.bag), 22),
        (SetCalled(side="paolo", value=2), lambda state: state.paolo.bag.count(FACE_DOWN), 2),
        (SetSolo(solo="no_mercy"), lambda state: (state.solo, state.solo_rule), ("no_mercy", "no_mercy")),
        (SetTurn(side="paolo"), lambda state: state.turn, "paolo"),
        (UseComponents(components=with_bronx(end=9, bonuses=[])), lambda state: state.district("bronx").plan.end, 9),
    ],
)
def test_a_correction_sets_its_value_sets_off_no_rule_and_keeps_every_token(correction, read, value):
    game = laid_out(paolos={"bronx 1.1": "gangster_3"}, markers={"bronx": 3})
    pieces = game.pieces

    game.act(correction)

    assert read(game.state) == value
    assert (len(game.events), game.question, game.state.ending) == (1, None, None)
    assert (game.pieces, game.wealth["paolo"], game.markers["bronx"]) == (pieces, 0, 3)


@pytest.mark.parametrize(
    ("mode", "correction", "reason"),
    [
        ("no_box", SetWealth(side="paolo", value=-1), "bad_input"),
        ("no_box", SetMarker(district="queens", value=12), "off its track"),
        ("no_box", SetMarker(district="harlem", value=1), "no_such_district"),
        ("no_box", SetSpace(**at("queens 3.1")), "no_such_space"),
        ("app_draws", SetHand(side="player", tokens=[]), "hand_is_real"),
        ("no_box", SetCalled(side="paolo", value=17), "pile_empty"),
        ("no_box", SetPile(value=17), "pile_full"),
        ("no_box", Withdraw(district="queens"), "cannot_withdraw"),
        ("no_box", UseComponents(components=with_bronx(end=2, bonuses=[])), "board_does_not_fit"),
    ],
)
def test_an_impossible_correction_is_refused(mode, correction, reason):
    with pytest.raises(Refused, match=reason):
        laid_out(mode=mode, markers={"bronx": 3}).act(correction)


def test_the_pile_can_be_recounted():
    assert laid_out(mode="app_draws").act(SetPile(value=12)).state.pile == 12


@pytest.mark.parametrize(
    ("layout", "correction"),
    [
        ({"row": "r_cop_3"}, SetHand(side="paolo", tokens=["r_bomb"])),
        ({"paolos": {"bronx 1.1": "r_cop_3"}}, SetSpace(**at("bronx 1.1"), owner="paolo", token="r_bomb")),
    ],
)
def test_a_misread_reinforcement_does_not_end_up_in_the_bag(layout, correction):
    state = laid_out(mode="app_draws", **layout).act(correction).state

    assert ("r_cop_3" in state.paolo.bag, state.unseen.count("r_cop_3"), state.pile) == (False, 2, 17)


def test_with_an_empty_pile_a_reinforcement_comes_from_the_other_bag():
    game = laid_out().act(SetCalled(side="paolo", value=16)).act(SetHand(side="player", tokens=["r_bomb"]))

    assert game.state.paolo.bag.count(FACE_DOWN) == len(game.state.unseen) == 15


def test_the_impostor_copies_a_token_that_was_corrected():
    game = laid_out(plan("here"), hand="r_impostor", paolos={"here 1.1": "cop_1"})

    game.act(SetSpace(**at("here 1.1"), owner="paolo", token="gangster_3")).place("r_impostor", "here 1.2")

    assert game.markers == {"here": -3}


def test_the_greatest_wealth_does_not_stop_the_game():
    game = laid_out().act(SetWealth(side="player", value=MOST_WEALTH)).place("cop_1", "brooklyn 1.1")

    assert game.state.winner == "player"


def test_a_game_that_ended_by_mistake_goes_on():
    game = laid_out().act(CannotMove()).answer(True).act(SetTurn(side="player"))

    assert game.place("cop_1", "bronx 1.1").placements == [("cop_1", "bronx 1.1")]


def test_a_withdrawn_district_can_be_opened_later():
    state = laid_out(*CITY[:2], board="practice_city").act(Withdraw(district="alameda")).state

    assert ([district.id for district in state.districts], state.unopened[0].id) == (["bahia"], "alameda")


def test_a_correction_during_a_question_runs_the_step_again_with_its_answers():
    game = laid_out(turn="paolo", mode="real_bags", solo_tokens=True).paolo().answer("hold_position")
    assert game.state.district("queens").placed

    game.act(SetMarker(district="brooklyn", value=1)).answer("cop_2")

    assert chose(game) == ("cop_1", "brooklyn 1.3", ["PA-D3", "PA-S4"])
    assert game.state.district("queens").placed == []


@pytest.mark.parametrize("seed", range(5))
def test_a_forgotten_move_is_entered_and_his_turn_runs_again_with_the_same_draws(seed):
    game = laid_out(plan("here", "none none none none"), turn="paolo", solo_tokens=True, seed=seed).paolo()
    draws = game.told("solo_drawn"), game.told("drew")

    game.forget().place("cop_1", "here 1.1").answer(True).paolo()

    assert (game.placements, game.told("solo_drawn"), game.told("drew")) == ([("cop_1", "here 1.2")], *draws)


def test_real_draws_are_not_asked_for_again():
    game = laid_out(turn="paolo", mode="real_bags").paolo().answer("smuggler_3").forget().paolo()

    assert (game.question, game.state.paolo.hand) == (None, ["smuggler_3"])


def test_the_same_input_gives_the_same_draws_and_stale_input_is_dropped():
    start = laid_out(turn="paolo", solo_tokens=True, row="cop_1 cop_2").position
    tap = Act.of(start.step, PaolosTurn())
    first = step(GAME, start, tap)

    assert step(GAME, start, tap) == first
    assert step(GAME, first.position, tap) == (first.position, [], None)


def test_edited_components_reach_a_game_only_when_asked():
    game = laid_out(plan("bronx"), yours={"bronx 1.1": "cop_1"}, hand="cop_1")
    game.components = with_bronx(name="The Bronx").with_tokens("blue", ["cop_1"] * 3 + ["cop_7"])
    assert game.act(SetTurn(side="player")).state.district("bronx").plan.name == "Bronx"

    state = game.act(UseComponents(components=game.components)).state
    assert (state.district("bronx").plan.name, sorted(state.player.bag)) == ("The Bronx", ["cop_1", "cop_7"])
    assert state.unopened == []


def test_a_new_order_of_districts_changes_which_is_highest():
    closed = {"queens": 11, "manhattan": 14, "brooklyn": 11}
    game = laid_out(turn="paolo", markers=closed).act(UseComponents(components=with_bronx(height=9))).paolo()

    assert game.told("placed")[0]["district"] == "staten_island"


def test_someone_elses_board_is_matched_by_name():
    mine = plan("mine").model_copy(update={"name": "alameda"})
    theirs = Components().with_plans("los_angeles", CITY)
    state = laid_out(mine, board="los_angeles", mode="app_draws").act(UseComponents(components=theirs)).state

    assert (state.district("mine").plan.rows, len(state.plans)) == (CITY[0].rows, 15)


def test_forgetting_the_grey_tokens_still_leaves_22():
    city = Components().with_plans("los_angeles", CITY)
    game = started(city.with_tokens("grey", our_tokens("blue")), board="los_angeles")

    assert game.act(UseComponents(components=city)).state.paolo.bag == [UNKNOWN] * 17
