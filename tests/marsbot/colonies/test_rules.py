"""Colonies, rule by rule."""

import pytest

from rywal.marsbot.colonies.state import colonies
from rywal.marsbot.rules.scoring import score_lines
from rywal.marsbot.rules.tracks import Mark, marks, perform
from tests.marsbot.colonies.builder import (
    BOT,
    ME,
    ROW,
    answered,
    built,
    facts,
    gains,
    holding,
    reasons,
    started,
    traded,
    turn,
    with_colonies,
)
from tests.marsbot.scripted import all_tracks

PLAYERS_TABLE = {
    "callisto": ((1, "energy_production"), [0, 2, 3, 5, 7, 10, 13], "energy", (3, "energy")),
    "ceres": ((1, "steel_production"), [1, 2, 3, 4, 6, 8, 10], "steel", (2, "steel")),
    "enceladus": ((3, "microbe"), [0, 1, 2, 3, 4, 4, 5], "microbe", (1, "microbe")),
    "ganymede": ((1, "plant_production"), [0, 1, 2, 3, 4, 5, 6], "plant", (1, "plant")),
    "io": ((1, "heat_production"), [2, 3, 4, 6, 8, 10, 13], "heat", (2, "heat")),
    "luna": ((2, "mc_production"), [1, 2, 4, 7, 10, 13, 17], "mc", (2, "mc")),
    "miranda": ((1, "animal"), [0, 1, 1, 2, 2, 3, 3], "animal", (1, "card")),
    "pluto": ((2, "card"), [0, 1, 2, 2, 3, 3, 4], "card", (1, "card_swap")),
    "titan": ((3, "floater"), [0, 1, 1, 2, 3, 3, 4], "floater", (1, "floater")),
    "triton": ((3, "titanium"), [0, 1, 1, 2, 3, 4, 5], "titanium", (1, "titanium")),
}


def test_mx_colt_1_mx_col_1_five_random_tiles_with_every_marker_on_space_1():
    rows = [colonies(started("colonies", seed=seed).state).tiles for seed in range(12)]
    assert {len({tile.name for tile in row}) for row in rows} == {5}
    assert len({tile.name for row in rows for tile in row}) == 11
    assert {tile.marker for row in rows for tile in row} == {1}


def test_mx_colt_1_the_player_may_name_the_tiles_in_table_order():
    named = ["titan", "miranda", "enceladus", "luna", "ceres"]
    position = answered(started("colonies", options={"colonies": {"tiles": "table"}}), *named)
    assert ([tile.name for tile in colonies(position.state).tiles], position.state.phase) == (named, "action")


@pytest.mark.parametrize("name", PLAYERS_TABLE)
def test_mx_colt_2_the_players_reward_income_and_bonus(name):
    reward, incomes, resource, bonus = PLAYERS_TABLE[name]
    for space, n in enumerate(incomes):
        t = with_colonies(row=[name], on={name: {"marker": space}})
        t.do("colonies.trade", tile=name)
        assert gains(t) == ([("income", n, resource)] if n else [])
    t = with_colonies(row=[name])
    t.do("colonies.build", tile=name)
    t.do("colonies.trade", tile=name)
    assert gains(t) == [("reward", *reward), ("income", incomes[1], resource), ("bonus", *bonus)]


@pytest.mark.parametrize(("space", "kind"), list(enumerate(["mc", "mc", "energy", "energy", *["plant"] * 3])))
def test_mx_colt_2_europa_pays_the_player_in_production(space, kind):
    t = with_colonies(row=["europa"], on={"europa": {"marker": space}})
    t.do("colonies.trade", tile="europa")
    assert gains(t) == [("income", 1, f"{kind}_production")]


def test_mx_colt_2_the_players_colony_on_europa_is_an_ocean():
    t = with_colonies(row=["europa"], says={"ocean_hex": "2"})
    state = t.do("colonies.build", tile="europa")
    assert (t.placed, state.oceans, state.tr) == ([("ocean", 2)], 1, 20)
    assert {"resource": "tr", "n": 1} in t.told("player_gains")


@pytest.mark.parametrize(("marker", "after"), [(1, 2), (5, 5)])
def test_mx_colt_3_a_colony_takes_the_leftmost_free_slot_and_pushes_the_marker(marker, after):
    io = colonies(with_colonies(on={"io": holding(BOT, marker=marker)}).do("colonies.build", tile="io")).tile("io")
    assert (io.colonies, io.marker) == ([BOT, ME], after)


def test_mx_colt_4_trading_parks_a_fleet_and_resets_the_marker_to_the_colonies():
    t = with_colonies(on={"io": holding(ME, BOT, ME, marker=6)})
    io = colonies(t.do("colonies.trade", tile="io")).tile("io")
    assert (io.fleet, io.marker, gains(t)) == (ME, 3, [("income", 13, "heat"), ("bonus", 4, "heat")])


def test_mx_colt_5_fleets_come_home_and_markers_step_right_up_to_6():
    t = with_colonies(on={"luna": {"marker": 0, "fleet": ME}, "io": {"marker": 6, "fleet": BOT}})
    tiles = colonies(t.next_generation()).tiles
    assert [(tile.marker, tile.fleet) for tile in tiles] == [(1, None), (2, None), (6, None), (2, None), (2, None)]


def test_mx_col_2_b17_replaces_b05_b18_joins_and_b19_and_b20_wait():
    state = started("colonies").state
    cards = sorted(card for card in state.bonus_deck + state.action_deck if card != "?")
    assert cards == ["B01", "B02", "B03", "B04", "B06", "B07", "B08", "B17", "B18"]


def test_mx_col_3_one_fleet_each_and_a_spare_on_power_9():
    state = with_colonies().state
    assert (colonies(state).fleets(ME), colonies(state).fleets(BOT)) == (1, 1)
    assert marks(state) == [Mark("power", 9, "fleet")]


def test_mx_col_4_b19_recurs_from_generation_2():
    t = with_colonies()
    for _ in range(2):
        assert [card for card in t.next_generation().action_deck if card in ("B19", "B20")] == ["B19"]


@pytest.mark.parametrize(("map_id", "tag"), [("tharsis", "jovian"), ("vastitas_borealis", "city")])
def test_mx_col_5_power_9_resolves_and_gives_the_second_fleet_for_good(map_id, tag):
    t = with_colonies(map=map_id, generation=4, tracks={"power": 8})
    state = t.project(tag)
    assert (colonies(state).fleets(BOT), marks(state), state.action_deck) == (2, [], [])
    assert state.temperature == -28 or t.placed[0][0] == "city"
    t.do("lower_production", production="energy", n=2)
    assert {"B19", "B20"} <= set(t.next_generation().action_deck)


def test_mx_col_5_power_8_is_not_enough():
    t = with_colonies(generation=4, tracks={"power": 7})
    t.project("power")
    assert "B20" not in t.next_generation().action_deck


@pytest.mark.parametrize(("cost", "name"), [(0, "triton"), (1, "ceres"), (2, "ganymede"), (3, "triton"), (4, "ceres")])
def test_mx_col_6_counts_off_among_tiles_with_room_and_no_colony_of_its_own(cost, name):
    t = with_colonies(cost=cost, on={"luna": holding(BOT), "io": holding(ME, ME, ME), "ganymede": holding(ME)})
    part = turn(t, "B18")
    assert (part.tile(name).colonies[-1], part.stores, gains(t)) == (BOT, {name: 2}, [])
    assert reasons(t, "colonies.built") == [("MX-COL-6", ["ceres", "ganymede", "triton"]), ("MX-COL-6-count", [name])]


@pytest.mark.parametrize(
    ("sides", "stored", "bonus"),
    [([], 2, []), ([BOT], 3, []), ([ME], 2, [("bonus", 2, "steel")]), ([ME, BOT, ME], 3, [("bonus", 4, "steel")])],
)
def test_mx_col_7_marsbot_trades(sides, stored, bonus):
    t = with_colonies(mc=1, on={"ceres": holding(*sides, marker=5)})
    part = turn(t, "B19")
    assert (part.stores, gains(t), part.tile("ceres").marker) == ({"ceres": stored}, bonus, len(sides))


@pytest.mark.parametrize(("sides", "stores"), [([], {}), ([ME], {}), ([BOT], {"io": 1})])
def test_mx_col_8_the_players_trade_stores_1_for_marsbots_colony(sides, stores):
    assert colonies(with_colonies(on={"io": holding(*sides)}).do("colonies.trade", tile="io")).stores == stores


@pytest.mark.parametrize(
    ("name", "track"),
    {
        "callisto": "power",
        "ceres": "building",
        "enceladus": "plant",
        "ganymede": "plant",
        "io": "earth",
        "luna": "event",
        "miranda": "plant",
        "pluto": "science",
        "triton": "space",
    }.items(),
)
def test_mx_col_9_mx_col_15_five_stored_advance_the_areas_track_without_a_tag(name, track):
    t = with_colonies(level="easy", row=[name], mc=1, stores={name: 4})
    assert turn(t, "B19").stores == {name: 1}
    assert (t.state.tracks, t.told("tag"), t.told("named_advance"), t.told("project")) == ({track: 1}, [], [], [])


def test_mx_col_9_repeats_while_5_remain_and_resolves_each_space():
    t = with_colonies(row=["ceres"], mc=1, stores={"ceres": 11})
    assert (turn(t, "B19").stores, t.state.position("building"), t.state.oceans) == ({"ceres": 3}, 2, 1)


def test_mx_col_9_on_vastitas_borealis_enceladus_feeds_science():
    t = with_colonies(map="vastitas_borealis", level="easy", row=["enceladus"], stores={"enceladus": 3})
    turn(t, "B18")
    assert t.state.tracks == {"science": 1}


def test_mx_col_9_a_fifth_resource_on_the_players_turn_waits_for_marsbots_even_a_pass():
    t = with_colonies(stores={"ceres": 4}, on={"ceres": holding(BOT)})
    assert (colonies(t.do("colonies.trade", tile="ceres")).stores, t.state.tracks) == ({"ceres": 5}, {})
    state = t.do("bot_turn")
    assert (colonies(state).stores, state.tracks, state.bot_passed) == ({}, {"building": 1}, True)


def test_mx_col_10_the_venus_icon_is_ignored_without_venus_next():
    t = with_colonies(tracks={"space": 6})
    state = t.project("space")
    assert (state.position("space"), state.tr, state.mc, t.failures) == (7, 20, 0, [])


@pytest.mark.parametrize(
    ("row", "later", "floaters"), [(ROW, False, 2), (ROW, True, 0), (["titan"], True, 2), (["titan"], False, 2)]
)
def test_mx_col_11_floater_icons_fill_titans_area(row, later, floaters):
    t = with_colonies(row=row, later_rulings=later)
    perform(t, "floater:2")
    assert (t.state.floaters, t.failures) == (floaters, [])


def test_mx_col_13_floaters_buy_a_card_without_venus_next():
    state = with_colonies(floaters=7).next_generation()
    assert (state.floaters, state.action_deck.count("?")) == (2, 4)


def test_mx_col_14_building_on_europa_places_an_ocean_for_1_tr():
    t = with_colonies(row=["europa"])
    assert (turn(t, "B18").stores, t.state.oceans, t.state.tr) == ({}, 1, 21)


def test_mx_col_14_mx_col_17_no_ocean_left_fails_into_the_supply_and_the_colony_stays():
    t = with_colonies(row=["europa", "luna"], oceans=9)
    part = turn(t, "B18")
    assert (part.tile("europa").colonies, t.failures, t.state.mc, part.stores) == ([BOT], ["ocean"], 5, {})


@pytest.mark.parametrize(("sides", "mc"), [([], 2), ([BOT], 3)])
def test_mx_col_14_trading_with_europa_is_1_tr(sides, mc):
    t = with_colonies(row=["europa"], mc=3, on={"europa": holding(*sides)})
    assert (turn(t, "B19").stores, t.state.tr, t.state.mc) == ({}, 21, mc)


def test_mx_col_14_europas_colony_bonus_is_1_mc():
    state = with_colonies(row=["europa"], on={"europa": holding(BOT)}).do("colonies.trade", tile="europa")
    assert (colonies(state).stores, state.tr, state.mc) == ({}, 20, 1)


@pytest.mark.parametrize(("n", "taken", "left"), [(2, 2, {"ganymede": 1}), (5, 3, {})])
def test_mx_col_16_the_player_takes_from_an_area(n, taken, left):
    t = with_colonies(mc=4, stores={"ganymede": 3})
    state = t.do("colonies.take", tile="ganymede", n=n, steal=True)
    assert (colonies(state).stores, state.mc, facts(t, "colonies.taken")[0]["n"], t.asked) == (left, 4, taken, [])


def test_mx_col_16_plutos_science_is_not_on_the_list():
    t = with_colonies(stores={"pluto": 3})
    t.do("colonies.take", tile="pluto", n=1)
    assert t.asked == ["colonies.out_of_reach"]


def test_mx_col_17_lunas_store_cannot_be_spent():
    t = with_colonies(stores={"luna": 4})
    assert (turn(t, "B19").stores, traded(t)) == ({"luna": 4}, [])


@pytest.mark.parametrize(("option", "score"), [(False, 20), (True, 20 + (4 + 4 + 3) // 2)])
def test_mx_col_17_18_leftovers_score_only_with_the_option(option, score):
    state = with_colonies(stores={"luna": 4, "io": 4}, floaters=3, mc=4, leftover_vp=option).state
    assert sum(line.bot or 0 for line in score_lines(state)) == score


def test_mx_col_9_a_track_at_its_end_fails():
    t = with_colonies(tracks=all_tracks(18), stores={"luna": 3})
    assert (turn(t, "B18").stores, built(t), t.failures) == ({}, ["luna"], ["track_end"])
