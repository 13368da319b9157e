"""The five other maps: boards, tiebreaks and special hexes."""

import pytest

from rywal.marsbot.decide import decide
from rywal.marsbot.printed.maps import printed_hexes
from rywal.marsbot.rules.tracks import perform, track_of, tracks
from tests.marsbot.scripted import MY_GREENERY, MY_SPECIAL, NEURAL, OCEAN, land_full, table

NO_PLACEMENT_EFFECT = {
    "milestones": [f"module.{name}" for name in ("mayor", "builder", "terran", "legend", "briber")],
    "awards": [f"module.{name}" for name in ("banker", "scientist", "miner", "magnate", "mogul")],
}
THARSIS_CARD = {"modules": ["milestones_awards"], "options": {"milestones_awards": NO_PLACEMENT_EFFECT}}


def only(map_id, free, others=None):
    """Tiles that leave a greenery only these hexes, and that no preference of its own cares about."""
    return land_full(but=free, tile=MY_GREENERY, map=map_id) | (others or {})


def greenery(map_id, free, others=None, **values):
    t = table(map=map_id, tiles=only(map_id, free, others), **values)
    perform(t, "greenery")
    return t


@pytest.mark.parametrize(
    ("map_id", "card", "jovian", "city", "microbe"),
    [
        ("tharsis", "B08", "power", "earth", "plant"),
        ("hellas", "B09", "science", "earth", "plant"),
        ("elysium", "B10", "science", "earth", "plant"),
        ("utopia_planitia", "B11", "power", "earth", "plant"),
        ("terra_cimmeria", "B12", "earth", "science", "plant"),
        ("vastitas_borealis", "B13", "earth", "power", "science"),
    ],
)
def test_mx_map_1_2_each_map_has_its_card_and_its_pairings(map_id, card, jovian, city, microbe):
    state = table(map=map_id).state
    assert state.bonus_deck == ["B01", "B02", "B03", "B04", "B05", "B06", "B07", card]
    assert [track_of(state, tag) for tag in ("jovian", "city", "microbe")] == [jovian, city, microbe]
    assert sum(ground.type == "ocean" for ground in printed_hexes(map_id).values()) == 12


@pytest.mark.parametrize(
    ("map_id", "free", "others", "own", "why", "by_tharsis"),
    [
        ("hellas", [2, 57], {}, 57, ["MX-MAP-4"], 2),
        ("elysium", [11, 51], {}, 51, ["MX-MAP-4"], 11),
        ("terra_cimmeria", [7, 38], {8: MY_SPECIAL}, 7, ["MX-MAP-4"], 38),
        (
            "terra_cimmeria",
            [7, 38],
            {8: NEURAL, 39: MY_GREENERY.model_copy(update={"owner": "marsbot"})},
            7,
            ["MX-MAP-4"],
            38,
        ),
        ("utopia_planitia", [14, 26], {}, 26, ["MB-TILE-6"], 14),
        ("vastitas_borealis", [16, 20], {}, 20, ["MB-TILE-6"], 16),
        ("vastitas_borealis", [24, 54], {32: OCEAN}, 54, ["MB-TILE-6"], 24),
        ("vastitas_borealis", [24, 61], {32: OCEAN}, 61, ["MX-MAP-4"], 24),
    ],
)
def test_mx_map_4_mx_mod_1_each_order_gives_another_hex_than_tharsis(map_id, free, others, own, why, by_tharsis):
    tiles = [{"hex": at, **tile.to_json()} for at, tile in only(map_id, free, others).items()]
    assert decide({"map": map_id, "place": "greenery", "cost": 1, "tiles": tiles}) == {"hex": own, "why": why}
    assert greenery(map_id, free, others, **THARSIS_CARD).placed == [("greenery", by_tharsis)]


@pytest.mark.parametrize(
    ("map_id", "free", "others", "chosen"),
    [
        ("hellas", [7, 58], {6: OCEAN}, 7),  # Oceans before the polar region.
        ("elysium", [11, 57], {}, 11),  # Icons before the south.
        ("terra_cimmeria", [7, 38], {8: MY_SPECIAL, 13: MY_SPECIAL, 39: MY_SPECIAL}, 38),  # Yes or no, not a count.
        ("vastitas_borealis", [24, 42], {41: OCEAN}, 42),  # Oceans last.
    ],
)
def test_mx_map_4_the_rest_of_each_order(map_id, free, others, chosen):
    assert greenery(map_id, free, others).placed == [("greenery", chosen)]


def test_mx_map_5_an_extra_icon_pays_nothing():
    assert greenery("utopia_planitia", [26]).state.mc == 1


def test_mx_map_6_7_the_south_pole_beats_two_icons_costs_6_and_brings_an_ocean():
    t = greenery("hellas", [58, 59], mc=6)
    assert t.placed == [("greenery", 59), ("ocean", 33)]
    assert (t.state.tr, t.state.mc) == (20 + 2, 6 - 6 + 3)


def test_mx_map_6_7_the_north_pole_beats_two_icons_but_not_three():
    t = greenery("vastitas_borealis", [30, 31], mc=4)
    assert (t.placed, t.state.temperature, t.state.tr, t.state.mc) == ([("greenery", 31)], -28, 22, 0)
    assert greenery("vastitas_borealis", [31, 36], mc=4).placed == [("greenery", 36)]  # 2 icons next to a volcano.


@pytest.mark.parametrize(
    ("map_id", "special", "one_icon", "values"),
    [
        ("hellas", 59, 55, {"mc": 5}),
        ("hellas", 59, 55, {"mc": 6, "oceans": 9}),
        ("vastitas_borealis", 31, 24, {"mc": 3}),
        ("vastitas_borealis", 31, 24, {"mc": 4, "temperature": 8}),
        ("vastitas_borealis", 57, 61, {"mc": 0}),
        ("terra_cimmeria", 14, 17, {"mc": 5}),
    ],
)
def test_mx_map_8_9_10_an_unusable_hex_is_blank_but_legal(map_id, special, one_icon, values):
    assert greenery(map_id, [special, one_icon], **values).placed == [("greenery", one_icon)]
    t = greenery(map_id, [special], **values)
    assert (t.placed, t.state.mc, t.state.tr) == ([("greenery", special)], values["mc"], 21)


def test_mx_map_8_adjacent_oceans_pay_too_late_to_make_the_hex_usable():
    state = greenery("vastitas_borealis", [31], {32: OCEAN}, mc=3).state
    assert (state.mc, state.temperature) == (5, -30)


@pytest.mark.parametrize(
    ("map_id", "hex_id", "pays", "oceans", "temperature"),
    [
        ("hellas", 59, [{"n": 6}], 1, -30),
        ("vastitas_borealis", 31, [{"n": 4}], 0, -28),
        ("terra_cimmeria", 14, [], 0, -30),
    ],
)
def test_mx_map_6_9_the_special_hexes_work_for_the_player(map_id, hex_id, pays, oceans, temperature):
    t = table(map=map_id, says={"ocean_hex": "1"})
    state = t.do("place_tile", tile="city", hex=hex_id)
    assert (t.told("player_pays"), state.oceans, state.temperature, state.tr) == (pays, oceans, temperature, 20)


def test_what_the_sources_leave_in_doubt_is_marked():
    cells = {(track.id, space) for track in tracks(table().state).values() for space in track.doubtful}
    assert cells == {("building", 11), ("event", 6), ("power", 2), ("power", 4)}
    assert [at for at, ground in printed_hexes("terra_cimmeria").items() if ground.doubtful] == [24, 25, 52]
