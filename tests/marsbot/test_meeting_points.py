"""Where the maps, the Milestones & Awards module and the end of the game meet other modules."""

import pytest

from rywal.marsbot.colonies.state import colonies
from rywal.marsbot.printed.goals import goal
from rywal.marsbot.rules.awards import award_value
from rywal.marsbot.rules.measures import seen_value
from rywal.marsbot.rules.milestones import meets, players_target
from rywal.marsbot.rules.tracks import marks, perform
from tests.marsbot.corporations.tables import running
from tests.marsbot.scripted import CITY, MY_CITY, TERRAFORMED, table, with_goal
from tests.marsbot.test_maps import greenery
from tests.marsbot.test_module import including


def built(n, side="marsbot"):
    """Five colony tiles, with a colony on the first n."""
    names = ["luna", "io", "ceres", "triton", "pluto"]
    tiles = [{"name": name, "colonies": [side] * (place < n)} for place, name in enumerate(names)]
    return {"parts": {"colonies": {"tiles": tiles}}}


def with_colonies(goal_id, n, side="marsbot", **values):
    t = with_goal(goal_id, "colonies", **values)
    for place, tile in enumerate(colonies(t.state).tiles):
        tile.colonies = [side] * (place < n)
    return t.state


def seats(leaders, chairman, side="marsbot"):
    parties = {name: {} for name in ("mars_first", "kelvinists", "reds", "greens", "unity", "scientists")}
    parties |= {name: {side: 1, "leader": side} for name in ["reds", "unity"][:leaders]}
    return {"parts": {"turmoil": {"parties": parties, "dominant": "reds", "chairman": chairman}}}


@pytest.mark.parametrize(("milestone", "threshold"), [("utopia_planitia.pioneer", 3), ("module.pioneer", 4)])
def test_pioneer_is_met_at_its_threshold_and_not_just_below(milestone, threshold):
    assert [meets(with_colonies(milestone, n), goal(milestone)) for n in (threshold - 1, threshold)] == [False, True]


def test_constructor_counts_colonies_and_cities_for_both_sides():
    award, tiles = goal("module.constructor"), {1: CITY, 57: MY_CITY, 59: MY_CITY}
    assert award_value(with_colonies(award.id, 2, tiles=tiles), award) == 3
    assert seen_value(with_colonies(award.id, 2, "player", tiles=tiles), award) == 4


@pytest.mark.parametrize(
    ("leaders", "chairman", "met"), [(2, "marsbot", True), (1, "marsbot", False), (2, "player", False)]
)
def test_lobbyist_needs_two_leaders_and_the_chair(leaders, chairman, met):
    assert meets(table("turmoil", **seats(leaders, chairman)).state, goal("module.lobbyist")) == met


def test_the_players_seats_are_seen_for_lobbyist_and_politician():
    state = table("turmoil", **seats(2, "player", "player")).state
    assert [seen_value(state, goal(name)) for name in ("module.lobbyist", "module.politician")] == [3, 2 + 2]


def test_mx_turt_2_terraformer_needs_26_on_both_sides_with_turmoil():
    milestone = goal("tharsis.terraformer")
    assert [meets(table("turmoil", tr=tr).state, milestone) for tr in (25, 26)] == [False, True]
    assert players_target(table("turmoil").state, milestone) == 26


@pytest.mark.parametrize(("had", "has", "failures"), [(0, 1, []), (5, 5, ["colony"])])
def test_mx_map_3_utopias_colony_icon_is_free(had, has, failures):
    t = table("colonies", map="utopia_planitia", tracks={"space": 4}, mc=9, **built(had))
    assert (colonies(t.project("space")).count("marsbot"), t.failures, t.told("mc_lost")) == (has, failures, [])


@pytest.mark.parametrize(
    ("rival", "mc", "had", "chosen", "left", "has"),
    [(10, 5, 0, 14, 0, 1), (38, 5, 0, 38, 8, 0), (17, 4, 0, 17, 5, 0), (17, 5, 5, 17, 6, 5)],
)
def test_mx_map_6_7_8_curiosity_ranks_between_two_and_three_icons_when_usable(rival, mc, had, chosen, left, has):
    t = greenery("terra_cimmeria", [14, rival], modules=["colonies"], mc=mc, **built(had))
    assert (t.placed, t.state.mc, colonies(t.state).count("marsbot")) == ([("greenery", chosen)], left, has)


def test_mx_map_6_curiosity_builds_a_colony_for_the_player():
    t = table("colonies", map="terra_cimmeria", says={"colonies.where": "io"}, **built(0))
    state = t.do("place_tile", tile="city", hex=14)
    assert (colonies(state).tile("io").colonies, t.told("player_pays")) == (["player"], [{"n": 5}])


def test_mx_map_10_a_viking_hex_is_one_icon_for_the_bot_and_a_delegate_for_the_player():
    t = greenery("vastitas_borealis", [57, 58], modules=["turmoil"], cost=2)
    assert (t.placed, t.state.mc, t.state.parts["turmoil"].placed("marsbot")) == ([("greenery", 57)], 1, 0)
    t = table("turmoil", map="vastitas_borealis", says={"turmoil.party": "reds"})
    assert t.do("place_tile", tile="city", hex=57).parts["turmoil"].parties["reds"].player == 1


def colony_markers(state):
    return [(mark.track, mark.space) for mark in marks(state) if mark.kind == "colony"]


@pytest.mark.parametrize("names", [["pioneer"], ["constructor"], ["pioneer", "constructor"]])
@pytest.mark.parametrize(("mc", "left"), [(7, 2), (3, 0)])
def test_mx_mod_6_a_colony_marker_costs_5_and_works_once(names, mc, left):
    t = table("colonies", "milestones_awards", tracks={"space": 9}, mc=mc, **including(*names))
    assert colony_markers(t.state) == [("power", 8), ("space", 10)]
    t.project("space")
    t.do("lower_production", production="titanium")
    state = t.project("space")
    assert (state.mc, colonies(state).count("marsbot"), colony_markers(state)) == (left, 1, [("power", 8)])


def test_mx_mod_6_the_spaces_own_action_happens_too():
    t = table("colonies", "milestones_awards", "venus", tracks={"space": 6}, **including("pioneer"))
    perform(t, "tag:space")
    assert (colonies(t.state).count("marsbot"), t.told("venus")) == (1, [{"value": 2, "side": "marsbot"}])


def test_mb_end_3_a_track_that_an_earlier_final_greenery_moved_on_gets_none():
    # The first greenery's M€ empty Mining Guild's store; building 4 then advances power onto its greenery.
    positions = {"building": 3, "event": 3, "power": 9}
    t = running("mining_guild", map="terra_cimmeria", stored={"mc": 1}, phase="final", tracks=positions, **TERRAFORMED)
    assert (t.do("bot_turn").position("power"), len(t.placed)) == (10, 2)
