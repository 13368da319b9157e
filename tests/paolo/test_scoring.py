"""Skirmishes, districts and the end of the game."""

import pytest

from rywal.core.errors import Refused
from rywal.paolo.actions import CannotMove
from tests.paolo.builder import laid_out, paolo_plays, plan


def fill_row(marker):
    """Your cop 1 fills the first row of Queens, worth 3, on a space that neither pays nor pushes."""
    others = {"queens 1.1": "cop_1", "queens 1.2": "cop_1", "queens 1.4": "cop_1"}
    return laid_out(markers={"queens": marker}, paolos=others).place("cop_1", "queens 1.3")


def test_sz_row_pays_the_leader_whoever_placed_and_sz_track_keeps_the_marker():
    game = fill_row(3)

    assert game.wealth == {"paolo": 3, "player": 0}
    assert (game.state.district("queens").active, game.markers) == (1, {"queens": 2})


def test_sz_row_the_last_row_closes_the_district():
    game = laid_out(plan("here", "none"), plan("there")).place("cop_1", "here 1.1")

    assert (game.told("closed"), game.state.district("here").is_open) == ([{"district": "here"}], False)


@pytest.mark.parametrize(("lead", "wealth"), [(3, 3), (4, 4), (7, 4), (8, 5), (10, 5)])
def test_sz_bonus_adds_1_or_2(lead, wealth):
    assert fill_row(1 - lead).wealth == {"paolo": 0, "player": wealth}


def test_sz_bonus_reaching_the_cell_pays_nothing():
    assert laid_out(markers={"queens": -3}).place("cop_1", "queens 1.3").wealth["player"] == 0


def test_sz_tie_pays_both():
    assert fill_row(1).wealth == {"paolo": 3, "player": 3}


def test_sz_close_pays_the_unscored_rows_and_free_spaces_and_loses_the_excess():
    here = plan("here", "money:5", "none money:1 smuggle_here:2", "money:2 recruit", wealth=3, bonuses=[4, 8])
    game = laid_out(here, plan("there"), hand="gangster_3", markers={"here": -9}, paolos={"here 1.1": "cop_1"})

    game.place("gangster_3", "here 2.1")

    assert (game.markers, game.state.district("here").is_open) == ({"here": -10}, False)
    assert (game.wealth["player"], len(game.state.player.hand)) == (3 + 3 + 2 + 1 + 2, 2)


@pytest.mark.parametrize(("calls_first", "order"), [(True, ["called", "drew"]), (False, ["drew", "called"])])
def test_sz_close_you_choose_the_order_where_it_matters(calls_first, order):
    game = laid_out(plan("here", "none recruit call_reinforcement"), markers={"here": -9}).place("cop_1", "here 1.1")

    kinds = [event.kind.removeprefix("paolo.") for event in game.answer(calls_first).events]
    assert [kind for kind in kinds if kind in order] == order


def test_op_bonus_is_paid_once_when_the_closing_token_also_fills_a_row():
    game = laid_out(plan("here", "none", "none", bonuses=[4, 8]), markers={"here": -9}).place("cop_1", "here 1.1")

    assert game.wealth["player"] == 2 + 2 + 2


def test_pa_sweep_goes_top_to_bottom_and_left_to_right():
    here = plan("here", "none:1:land shot:1:sea recruit:1:sea", "call_reinforcement")
    game = paolo_plays(here, row="gangster_1", markers={"here": 9})

    assert [event.kind for event in game.events if event.depth == 2] == [
        "paolo.wealth",
        "paolo.you_are_shot",
        "paolo.drew",
        "paolo.called",
    ]


@pytest.mark.parametrize(
    ("token", "markers", "wealth"),
    [("gangster_1", {}, {"paolo": 2, "player": 2}), ("gangster_3", {"bronx": 2}, {"paolo": 2, "player": 0})],
)
def test_worked_example_1_filling_the_first_row_of_the_bronx(token, markers, wealth):
    game = paolo_plays(row=token, markers={"bronx": -2}, yours={"bronx 1.2": "gangster_2"}, solo="counterattack")

    assert (game.placements, game.markers, game.wealth) == ([(token, "bronx 1.1")], markers, wealth)


def test_worked_example_2_money_then_the_row_with_its_bonus():
    others = {"queens 1.1": "cop_1", "queens 1.2": "cop_1", "queens 1.3": "cop_1"}
    game = laid_out(markers={"queens": -3}, paolos=others).place("cop_1", "queens 1.4")

    assert [(gain["source"], gain["n"]) for gain in game.told("wealth")] == [("money", 1), ("row", 4)]


def test_worked_example_3_closing_brooklyn_pays_13():
    game = paolo_plays(row="smuggler_3", markers={"brooklyn": 8}, solo="for_glory")

    assert (game.placements, game.wealth["paolo"]) == ([("smuggler_3", "brooklyn 1.1")], 13)
    assert (game.told("you_are_shot"), sorted(game.markers.values())) == ([{}], [1, 11])


def test_sz_end_you_still_have_your_turn_after_paolo_reaches_25():
    game = laid_out(plan("here", "money:2 money:1 none"), wealth=(24, 0), turn="paolo").paolo()
    assert (game.wealth["paolo"], game.state.ending) == (26, None)

    game.place("cop_1", "here 1.3")
    assert (game.state.ending, game.state.winner) == ("wealth", "paolo")
    with pytest.raises(Refused, match="game_over"):
        game.paolo()


@pytest.mark.parametrize(
    ("wealth", "winner"), [((24, 22), None), ((24, 23), "player"), ((25, 23), "player"), ((32, 29), "paolo")]
)
def test_sz_end_more_wealth_wins_you_win_a_tie_and_nothing_is_capped(wealth, winner):
    assert laid_out(wealth=wealth).place("cop_1", "brooklyn 1.1").state.winner == winner


@pytest.mark.parametrize("row", ["", "smuggler_3"])
def test_sz_stuck_and_op_stuck_paolo_loses_whatever_the_score(row):
    state = paolo_plays(plan("here", "none:1:land"), row=row, wealth=(24, 0)).state

    assert (state.ending, state.winner) == ("paolo_stuck", "player")


def test_sz_stuck_without_a_box_the_app_sees_that_you_cannot_move():
    game = laid_out(plan("here", "none:1:land none:1:land"), hand="smuggler_1", wealth=(0, 24), turn="paolo").paolo()

    assert (game.state.ending, game.state.winner) == ("player_stuck", "paolo")


def test_sz_stuck_with_a_box_you_say_so_and_confirm():
    game = laid_out(mode="app_draws", wealth=(0, 24)).act(CannotMove())

    assert (game.question.kind, game.state.winner) == ("doubt", None)
    assert game.answer(True).state.winner == "paolo"


@pytest.mark.parametrize(("wealth", "winner"), [((3, 0), "paolo"), ((2, 0), "player")])
def test_sz_stuck_with_no_open_district_wealth_decides(wealth, winner):
    state = laid_out(plan("here", "none"), wealth=wealth).place("cop_1", "here 1.1").state

    assert (state.ending, state.winner) == ("no_district", winner)
