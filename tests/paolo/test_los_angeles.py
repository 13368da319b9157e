"""Los Angeles, and a board that is taught to the app."""

import pytest

from rywal.core.errors import Refused
from rywal.paolo.actions import OpenDistrict
from rywal.paolo.components import Components, our_plans, our_tokens
from rywal.paolo.corrections import UseComponents
from rywal.paolo.opening import needs_box
from tests.paolo.builder import laid_out, plan, started

HERE = plan("here", "none", barrels=[2, 4, 7])
THERE, NEXT, LATER = plan("there", height=3), plan("next", height=2), plan("later", height=4)
GREY = ["cop_1", "cop_2", "cop_1", "gangster_6_by_hand", "smuggler_2"]
KNOWN = Components().with_plans("los_angeles", [HERE, THERE, NEXT, LATER]).with_tokens("grey", ["cop_1"] * 22)


def closing(turn, marker=0, **layout):
    """A cop 1 takes the last space of `here`."""
    layout |= {"board": "los_angeles", "components": KNOWN, "mode": "app_draws", "markers": {"here": marker}}
    game = laid_out(HERE, turn=turn, **layout)
    return game.paolo() if turn == "paolo" else game.place("cop_1", "here 1.1")


def first_game():
    return started(board="los_angeles").answer(THERE.to_json(), HERE.to_json(), *GREY)


def test_pa_la_sides_and_sz_la_gangs_you_are_orange_and_grey_paolo_starts():
    components = KNOWN.with_tokens("orange", ["cop_2"] * 22).with_plans("los_angeles", our_plans("practice_city"))
    state = started(components, board="los_angeles", mode="no_box").state

    assert (state.turn, state.paolo.hand, state.player.hand) == ("paolo", ["cop_1"] * 5, ["cop_2"] * 3)
    assert not needs_box(components, "los_angeles")


def test_pa_la_setup_two_random_start_districts_move_2_cells_and_op_harder_no_level_applies():
    games = [started(board="practice_city", level="hard", seed=seed) for seed in range(12)]

    assert all(list(game.markers.values()) == [2, 2] and len(game.state.districts) == 2 for game in games)
    assert {name for game in games for name in game.markers} == {"alameda", "darsena", "jardin", "olivar"}


def test_pa_la_you_and_sz_la_next_you_choose_among_those_never_opened():
    game = closing("player")
    assert game.question.options == ["next", "there", "later", "new"]
    assert game.answer("later").question.default == 0

    assert [district.id for district in game.answer(0).state.open_districts] == ["later"]


def test_pa_la_paolo_you_still_choose_and_it_moves_1_more_cell():
    game = closing("paolo")

    assert (game.question.topic, game.answer("next").question.default) == ("paolo.next_district", 1)


@pytest.mark.parametrize(
    ("turn", "marker", "expected"),
    [("paolo", 1, 2), ("paolo", 3, 3), ("paolo", 6, 4), ("player", -3, -2), ("player", 1, 0)],
)
def test_sz_la_barrels_move_the_new_marker_towards_the_winner(turn, marker, expected):
    assert closing(turn, marker).answer("next").question.default == expected


@pytest.mark.parametrize(("turn", "marker", "expected"), [("paolo", -5, -2 + 1), ("player", 5, 2)])
def test_op_la_closer_is_who_placed_the_token_not_who_won(turn, marker, expected):
    assert closing(turn, marker).answer("next").question.default == expected


def test_op_harder_the_head_start_applies_to_every_district():
    assert list(started(board="practice_city", head_start=3).markers.values()) == [5, 5]
    assert closing("player", head_start=3).answer("next").question.default == 3


def test_you_have_the_last_word_on_the_new_marker():
    assert closing("paolo").answer("next", -4).markers["next"] == -4


def test_nothing_opens_once_the_game_is_over():
    game = closing("player", wealth=(0, 23))

    assert (game.question, game.state.winner) == (None, "player")


def test_another_district_can_be_opened_at_any_time_and_lies_at_its_height():
    game = laid_out(HERE, THERE, board="los_angeles", components=KNOWN).act(OpenDistrict()).answer("next", 0)

    assert ([district.id for district in game.state.districts], game.state.turn) == (
        ["here", "next", "there"],
        "player",
    )
    with pytest.raises(Refused, match="none_to_open"):
        laid_out().act(OpenDistrict())


def test_a_first_game_learns_its_start_districts_and_grey_tokens():
    game = first_game()

    assert (game.question, game.markers, game.state.paolo.hand) == (None, {"here": 2, "there": 2}, GREY)
    assert [(each.id, each.start) for each in game.components.plans("los_angeles")] == [("here", True), ("there", True)]
    assert game.components.tokens("grey") == sorted(GREY)


def test_a_second_game_asks_for_none_of_them_again():
    components = first_game().components
    game = started(components, board="los_angeles")
    assert (game.question.topic, game.question.options) == ("paolo.start_district", ["here", "there"])

    game.answer("here", "there")
    assert set(GREY) < set(game.question.options)
    assert (game.answer(*GREY).question, game.components) == (None, components)


def test_the_app_draws_for_grey_only_once_all_22_are_known():
    city = Components().with_plans("los_angeles", our_plans("practice_city"))

    assert started(city.with_tokens("grey", our_tokens("blue")[1:]), board="los_angeles").question.topic == "paolo.bag"
    assert started(city.with_tokens("grey", our_tokens("blue")), board="los_angeles").question is None


def test_a_district_copied_during_play_is_learnt():
    venice = plan("venice", "money shot", height=9)
    game = closing("paolo").answer("new", venice.to_json(), 1)

    assert (game.state.district("venice").plan, game.components.plans("los_angeles")[-1]) == (venice, venice)


@pytest.mark.parametrize(
    ("entry", "reason"),
    [
        ({"id": "next"}, "district_known"),
        ({"name": " NEXT "}, "district_known"),
        ({"end": 0}, "answer_does_not_fit"),
    ],
)
def test_an_impossible_district_is_refused_and_the_question_stays(entry, reason):
    game = closing("player").answer("new")

    with pytest.raises(Refused, match=reason):
        game.answer(plan("venice").to_json() | entry)
    assert game.question.topic == "paolo.district"


def test_a_turn_that_runs_again_offers_the_district_that_it_taught():
    game = closing("paolo").answer("new", plan("venice").to_json(), 1).forget()

    game.act(UseComponents(components=game.components)).paolo()

    assert "venice" in game.question.options
