"""The Milestones & Awards module."""

from itertools import combinations

import pytest

from rywal.core.engine import new_game
from rywal.marsbot.game import GAME
from rywal.marsbot.milestones_awards import measures, misfit
from rywal.marsbot.printed.goals import goal
from rywal.marsbot.rules.measures import goal_ids, goals
from rywal.marsbot.rules.tracks import perform, track_of
from rywal.marsbot.setup import Setup
from tests.marsbot.scripted import MY_SPECIAL, OCEAN, table
from tests.marsbot.test_maps import NO_PLACEMENT_EFFECT, THARSIS_CARD, greenery


def including(*names):
    tiles = {kind: list(ids) for kind, ids in NO_PLACEMENT_EFFECT.items()}
    for place, name in enumerate(names):
        tiles[f"{goal(f'module.{name}').kind}s"][place] = f"module.{name}"
    return {"options": {"milestones_awards": tiles}}


def test_mx_mod_1_2_the_tharsis_board_b14_and_the_players_order():
    state = table(map="hellas", **THARSIS_CARD).state
    assert (track_of(state, "jovian"), state.bonus_deck[-1], len(state.bonus_deck)) == ("power", "B14", 8)
    assert goal_ids(state, "milestone") == NO_PLACEMENT_EFFECT["milestones"]


def test_mx_mod_1_special_hexes_still_work():
    assert greenery("hellas", [58, 59], mc=6, **THARSIS_CARD).placed[0] == ("greenery", 59)


@pytest.mark.parametrize("ids", [["module.terraformer"], ["module.mayor"] * 2, ["module.banker"], ["tharsis.mayor"]])
def test_mx_mod_3_terraformer_repeats_and_strangers_are_refused(ids):
    with pytest.raises(ValueError, match=r"Terraformer|different tile"):
        Setup(modules=["milestones_awards"], options={"milestones_awards": {"milestones": ids}})


@pytest.mark.parametrize("seed", range(25))
def test_mx_mod_3_4_the_app_draws_ten_tiles_that_fit_and_differ(seed):
    setup = Setup(map="hellas", modules=["milestones_awards"])
    drawn = goals(new_game(GAME, setup, GAME.components(), seed).position.state)
    senseless = "terraformer pioneer constructor lobbyist politician planetologist trader geologist"
    assert [tile.kind for tile in drawn] == ["milestone"] * 5 + ["award"] * 5
    assert not any(tile.id.removeprefix("module.") in senseless.split() for tile in drawn)
    assert all(measures(one).isdisjoint(measures(other)) for one, other in combinations(drawn, 2))


@pytest.mark.parametrize(
    ("one", "other", "alike"),
    [("builder", "banker", True), ("ecologist", "zoologist", True), ("mayor", "constructor", True),
     ("briber", "excentric", True), ("planner", "collector", True), ("builder", "scientist", False)],
)  # fmt: skip
def test_mx_mod_4_tiles_that_measure_the_bot_alike(one, other, alike):
    assert bool(measures(goal(f"module.{one}")) & measures(goal(f"module.{other}"))) == alike


def test_trader_is_flagged_at_set_up_without_venus():
    trader = goal("utopia_planitia.trader")
    assert [misfit(Setup(modules=modules), trader) for modules in ([], ["venus"])] == ["out_of_reach", None]


@pytest.mark.parametrize(
    ("names", "free", "others", "usual", "changed"),
    [
        (["geologist"], [18, 20], {}, 18, 20),
        (["founder"], [18, 54], {55: MY_SPECIAL}, 18, 54),
        (["suburbian"], [21, 57], {}, 21, 57),
        (["highlander"], [10, 58], {4: OCEAN}, 10, 58),
        (["geologist", "suburbian"], [23, 36], {}, 23, 36),
    ],
)
def test_mx_mod_5_four_tiles_change_placement_and_add_up(names, free, others, usual, changed):
    assert greenery("tharsis", free, others, **THARSIS_CARD).placed == [("greenery", usual)]
    t = greenery("tharsis", free, others, modules=["milestones_awards"], **including(*names))
    assert t.placed == [("greenery", changed)]


def test_mx_mod_7_each_side_has_its_own_tallies_and_b16_counts_for_the_bot():
    t = table("venus", generation=2)
    t.do("raise", parameter="temperature")
    t.do("place_tile", tile="ocean", hex=2)
    perform(t, "ocean")
    perform(t, "temperature:1")
    t.bonus("B16")
    assert t.state.tallies == {
        "player_temperature": 1,
        "player_oceans": 1,
        "marsbot_oceans": 1,
        "marsbot_temperature": 2,
    }


def test_mx_mod_8_briber_costs_12():
    t = table(mc=20, **THARSIS_CARD)
    perform(t, "milestone")
    assert (t.state.claimed, t.state.mc) == ({"module.briber": "marsbot"}, 8)


def test_a_wrongly_named_tile_can_be_swapped_and_keeps_its_owner():
    t = table(claimed={"module.mayor": "player"}, **THARSIS_CARD)
    t.do("milestones_awards.swap", goal="module.mayor", to="module.gardener")
    state = t.do("milestones_awards.swap", goal="module.gardener", to="module.builder")
    assert goal_ids(state, "milestone")[:2] == ["module.builder", "module.gardener"]
    assert state.claimed == {"module.gardener": "player"}
