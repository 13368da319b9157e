"""B17 to B20."""

import pytest

from tests.marsbot.colonies.builder import BOT, ME, ROW, built, facts, holding, reasons, traded, turn, with_colonies
from tests.marsbot.scripted import MY_GREENERY, OCEAN

# Hex 40 touches three oceans, and hex 15 two greeneries.
SITES = {31: OCEAN, 32: OCEAN, 41: OCEAN, 8: MY_GREENERY, 9: MY_GREENERY}


@pytest.mark.parametrize(("later", "hexes"), [(False, {40}), (True, {3, 15})])
def test_mx_b17_1_a_city_comes_first_and_destroys_the_card(later, hexes):
    t = with_colonies(tiles=SITES, oceans=3, later_rulings=later)
    turn(t, "B17")
    assert (t.placed[0][0], t.placed[0][1] in hexes, built(t), t.state.destroyed) == ("city", True, [], ["B17"])


@pytest.mark.parametrize(("owned", "builds"), [(0, ["luna"]), (1, ["ceres"]), (2, [])])
def test_mx_b17_1_otherwise_a_first_or_second_colony(owned, builds):
    t = with_colonies(on={name: holding(BOT) for name in ROW[:owned]})
    turn(t, "B17")
    assert (built(t), t.state.bonus_discards, t.failures) == (builds, ["B17"], [])


def test_mx_b18_1_builds_however_many_it_has():
    t = with_colonies(on={name: holding(BOT) for name in ROW[:4]})
    assert turn(t, "B18").count(BOT) == 5


def test_mx_b18_2_discards_a_bonus_card_unresolved_even_with_no_colony():
    t = with_colonies(bonus_deck=["B04"], on={name: holding(BOT) for name in ROW})
    turn(t, "B18")
    assert (t.state.bonus_deck, t.state.bonus_discards, t.state.mc, built(t)) == ([], ["B04", "B18"], 0, [])


def test_mx_b18_2_reshuffles_without_itself_and_leaves_the_action_deck():
    t = with_colonies(bonus_deck=[], bonus_discards=["B01", "B02"], action_deck=["B03"])
    state = t.bonus("B18")
    discarded = facts(t, "colonies.bonus_discarded")[0]["bonus"]
    assert (state.bonus_discards, state.action_deck) == ([discarded, "B18"], ["B03"])
    assert sorted([*state.bonus_deck, discarded]) == ["B01", "B02"]


def test_mx_b19_1_the_marker_outranks_a_colony_and_the_printed_income():
    t = with_colonies(mc=1, on={"luna": holding(BOT, marker=4), "ganymede": {"marker": 5}})
    turn(t, "B19")
    assert reasons(t, "colonies.traded") == [("MX-B19-1", ["ganymede"])]


def test_mx_b19_1_a_tile_with_a_fleet_is_out_and_a_tie_goes_to_its_own_colony():
    t = with_colonies(mc=1, on={"luna": {"marker": 6, "fleet": ME}, "ceres": holding(ME), "io": holding(BOT)})
    turn(t, "B19")
    assert reasons(t, "colonies.traded") == [("MX-B19-1-free", list(ROW[1:])), ("MX-B19-1-own", ["io"])]


@pytest.mark.parametrize(("cost", "name"), [(0, "triton"), (1, "luna"), (5, "triton"), (6, "luna"), (8, "io")])
def test_mx_b19_1_then_it_counts_off(cost, name):
    t = with_colonies(mc=1, cost=cost)
    turn(t, "B19")
    assert traded(t) == [name]


def test_mx_b19_2_each_card_costs_1_mc_and_sends_a_fleet():
    t = with_colonies(generation=5, second_fleet=4, mc=5)
    turn(t, "B19")
    part = turn(t, "B20")
    assert ([tile.fleet for tile in part.tiles], t.state.mc) == ([BOT, BOT, None, None, None], 3)


@pytest.mark.parametrize("values", [{"mc": 0}, {"mc": 1, "row": ["io"], "on": {"io": {"fleet": ME}}}])
def test_mx_b19_3_no_money_or_no_free_tile_does_nothing(values):
    t = with_colonies(**values)
    turn(t, "B19")
    assert (traded(t), t.failures, t.state.mc) == ([], [], values["mc"])


@pytest.mark.parametrize("card", ["B19", "B20"])
@pytest.mark.parametrize("generation", [1, 2])
def test_mx_gen_6_shipping_cards_never_reach_the_discards_even_after_a_correction(card, generation):
    t = with_colonies(generation=generation, mc=1)
    turn(t, card)
    assert card not in t.state.bonus_discards + t.state.bonus_deck + t.state.destroyed
