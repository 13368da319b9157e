"""Where MarsBot puts a tile on Tharsis, and what it is paid."""

import pytest

from rywal.core.errors import RywalError
from rywal.marsbot.decide import decide
from rywal.marsbot.printed.maps import EDGE, NEIGHBOURS, ROW_AND_COLUMN, printed_hexes
from rywal.marsbot.rules.surface import legal_hexes
from rywal.marsbot.rules.tracks import perform
from tests.marsbot.scripted import CITY, GREENERY, MY_CITY, MY_GREENERY, NEURAL, OCEAN, land_full, table


def chosen(icon, **values):
    t = table(**values)
    perform(t, icon)
    return t.placed[0][1], t.why("tile")


def test_the_grid():
    assert (sum(map(len, NEIGHBOURS.values())) // 2, len(EDGE)) == (156, 24)
    assert (NEIGHBOURS[1], NEIGHBOURS[31]) == ((2, 6, 7), (22, 23, 30, 32, 39, 40))


@pytest.mark.parametrize("kind", ["city", "greenery"])
def test_mb_tile_1_no_tile_claim_ocean_space_or_noctis(kind):
    state = table(tiles=land_full(but=[1, 57]), markers={1: "player"}).state
    assert legal_hexes(state, kind) == [57]


def test_mb_tile_2_an_ocean_goes_on_a_free_ocean_space():
    assert legal_hexes(table(tiles={2: OCEAN}).state, "ocean") == [4, 5, 11, 26, 30, 31, 32, 41, 42, 43, 61]


def test_mb_tile_3_a_greenery_touches_an_own_tile_if_it_can():
    assert legal_hexes(table(tiles={14: NEURAL}).state, "greenery") == [7, 8, 13, 15, 21, 22]
    boxed_in = land_full(but=[57]) | {1: CITY}
    assert legal_hexes(table(tiles=boxed_in).state, "greenery") == [57]


def test_mb_tile_3_the_difference_in_cities_counts_not_the_bots_alone():
    # Hex 14 touches two cities of the bot's and two of the player's; hex 58 touches one of the bot's.
    tiles = land_full(but=[14, 58]) | {7: CITY, 15: CITY, 21: MY_CITY, 22: MY_CITY, 57: CITY}
    assert chosen("greenery", tiles=tiles) == (58, ["MB-TILE-3"])


def test_mb_tile_3_a_greenery_is_placed_even_where_it_only_helps_the_player():
    assert chosen("greenery", tiles=land_full(but=[14]) | {7: MY_CITY})[0] == 14


def test_mb_tile_4_a_city_seeks_anyones_greeneries_and_keeps_away_from_cities():
    tiles = {7: MY_GREENERY, 15: GREENERY, 21: MY_GREENERY, 30: OCEAN, 31: OCEAN}
    assert chosen("city", tiles=tiles) == (14, ["MB-TILE-4"])
    assert 14 not in legal_hexes(table(tiles={8: MY_CITY}).state, "city")


def test_mb_tile_5_oceans_outrank_icons():
    assert chosen("city", tiles={4: OCEAN, 11: OCEAN}) == (10, ["MB-TILE-5"])


def test_mb_tile_6_icons_break_the_tie():
    assert chosen("city", tiles={61: OCEAN}) == (56, ["MB-TILE-5", "MB-TILE-6"])


@pytest.mark.parametrize(("cost", "hex_id"), [(0, 61), (1, 2), (7, 61), (8, 2), (31, 26)])
def test_mb_tile_7_mx_gen_5_the_count_off_among_seven(cost, hex_id):
    assert chosen("ocean", cost=cost)[0] == hex_id


def test_mb_tile_7_the_apps_count_off_card_is_discarded_and_not_resolved():
    t = table(cards="app")
    perform(t, "ocean")
    (flipped,) = t.state.discards
    assert t.placed[0][1] == [2, 11, 26, 30, 31, 32, 61][(t.state.card(flipped).cost - 1) % 7]
    assert (t.state.played, t.state.tracks) == ([], {})


def test_mb_tile_8_9_icons_pay_1_and_adjacent_oceans_2():
    t = table(tiles={30: OCEAN, 32: OCEAN})
    perform(t, "ocean")
    assert (t.placed, t.told("mc_gained")) == (
        [("ocean", 31)],
        [{"n": 2, "source": "icons"}, {"n": 4, "source": "oceans"}],
    )


def test_mb_tile_10_the_tharsis_map():
    printed = """L2 O2 L0 O1 O0 / L0 L1 L0 L0 L0 O2 / L1 L0 L0 L0 L0 L0 L1 / L2 L1 L1 L1 L2 L1 L1 O2 /
        L2 L2 R2 O2 O2 O2 L2 L2 L2 / L1 L2 L1 L1 L1 O1 O1 O1 / L0 L0 L0 L0 L0 L1 L0 /
        L2 L0 L1 L1 L0 L1 / L1 L2 L0 L0 O2"""
    rows = [[] for _ in range(9)]
    for at, ground in printed_hexes("tharsis").items():
        rows[ROW_AND_COLUMN[at][0] - 1].append(f"{ground.type[0].upper()}{len(ground.bonus)}")
    assert rows == [row.split() for row in printed.split("/")]


def test_decide_names_the_hex_and_the_rules():
    position = {"place": "ocean", "cost": 31, "tiles": [{"hex": 54, "type": "special", "owner": "player"}]}
    assert decide(position) == {"hex": 26, "why": ["MB-TILE-6", "MB-TILE-7"]}


def test_decide_has_no_hex_once_nine_oceans_are_out():
    oceans = [{"hex": at, "type": "ocean", "owner": None} for at in (2, 4, 5, 11, 26, 30, 31, 32, 41)]
    assert decide({"place": "ocean", "tiles": oceans}) == {"hex": None, "why": []}


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ({}, "cost"),
        ({"cost": 1, "tiles": [{"hex": 1, "type": "city"}] * 2}, "hex 1"),
        ({"cost": 1, "tiles": [{"hex": 62, "type": "city"}]}, "hex"),
        ({"cost": 1, "temperature": -29}, "temperature"),
        ({"cost": 1, "mc": -1}, "mc"),
        ({"cost": 1, "map": "amazonis"}, "map"),
    ],
)
def test_decide_names_what_is_wrong(position, cause):
    with pytest.raises((RywalError, ValueError), match=cause):
        decide({"place": "ocean"} | position)
