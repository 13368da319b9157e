"""The player's moves, and how their cards meet MarsBot."""

import pytest

from rywal.core.errors import Refused
from rywal.marsbot.game import GAME
from rywal.marsbot.reading import audience
from rywal.marsbot.rules.moves import card_counts
from rywal.marsbot.rules.tracks import marks, tag_count
from tests.marsbot.scripted import CITY, GREENERY, MY_CITY, MY_GREENERY, OCEAN, all_tracks, table


def test_a_greenery_brings_its_oxygen_step_and_every_bonus_step():
    t = table(oxygen=7, temperature=-2, says={"ocean_hex": "61"})
    state = t.do("place_tile", tile="greenery", hex=1)
    assert (state.oxygen, state.temperature, state.oceans, state.tr, state.mc) == (8, 0, 1, 20, 0)
    assert t.placed == [("greenery", 1), ("ocean", 61)]
    gains = [(facts["resource"], facts["n"]) for facts in t.told("player_gains")]
    assert gains == [("steel", 2), ("tr", 1), ("tr", 1), ("titanium", 2), ("tr", 1)]


@pytest.mark.parametrize(("tile", "hex_id"), [("greenery", 1), ("ocean", 2)])
def test_the_step_can_be_left_out(tile, hex_id):
    state = table().do("place_tile", tile=tile, hex=hex_id, step=False)
    assert (state.tiles[hex_id].type, state.oxygen, state.oceans) == (tile, 0, 0)


@pytest.mark.parametrize(
    ("tile", "hex_id", "doubts"),
    [
        ("city", 1, ["hex_taken"]),
        ("city", 6, ["next_to_city"]),
        ("city", 29, []),
        ("special", 29, ["hex_reserved"]),
        ("greenery", 30, ["hex_reserved"]),
        ("greenery", 57, ["away_from_own_tiles"]),
        ("greenery", 6, []),
        ("ocean", 57, ["not_ocean_hex"]),
        ("special", 44, ["hex_marked"]),
    ],
)
def test_a_tile_that_looks_illegal_is_doubted_and_then_placed(tile, hex_id, doubts):
    t = table(tiles={1: MY_CITY}, markers={44: "marsbot"})
    assert (t.do("place_tile", tile=tile, hex=hex_id).tiles[hex_id].type, t.asked) == (tile, doubts)


def test_a_tenth_ocean_is_doubted_and_not_counted():
    t = table(oceans=9)
    assert (t.do("place_tile", tile="ocean", hex=2).oceans, t.state.tiles, t.asked) == (
        9,
        {2: OCEAN},
        ["no_ocean_left"],
    )


def test_a_land_claim_holds_its_hex_until_the_player_builds_there():
    t = table()
    assert t.do("claim_land", hex=1).markers == {1: "player"}
    assert (t.do("place_tile", tile="city", hex=1).markers, t.asked) == ({}, [])


def test_a_parameter_cannot_pass_its_maximum():
    with pytest.raises(Refused, match="at_maximum"):
        table(oxygen=14).do("raise", parameter="oxygen")


@pytest.mark.parametrize(("mc", "taken"), [(5, 3), (2, 2), (0, 0)])
@pytest.mark.parametrize("steal", [False, True])
def test_mb_int_1_2_mb_set_2_mc_stand_in_for_resources_and_never_go_below_0(mc, taken, steal):
    t = table(mc=mc)
    assert (t.do("take_resources", n=3, steal=steal).mc, t.told("taken")) == (
        mc - taken,
        [{"n": taken, "steal": steal}],
    )


@pytest.mark.parametrize(
    ("production", "track"),
    [("steel", "building"), ("titanium", "space"), ("megacredits", "event"), ("energy", "power"), ("heat", "earth"),
     ("plants", "plant")],
)  # fmt: skip
def test_mb_int_3_lowering_production_moves_a_track_back(production, track):
    state = table(tracks=all_tracks(5)).do("lower_production", production=production, n=2)
    assert (state.tracks, state.tr, state.mc) == (all_tracks(5, **{track: 3}), 20, 0)


def test_mb_int_3_a_track_that_is_too_low_is_doubted():
    t = table(tracks={"power": 1})
    assert (t.do("lower_production", production="energy", n=2).position("power"), t.asked) == (0, ["track_too_low"])


def test_mb_int_4_example_plant_at_6_lowered_by_2_then_three_plant_tags():
    t = table(tracks={"plant": 6})
    state = t.do("lower_production", production="plants", n=2)
    assert (state.position("plant"), [mark.space for mark in marks(state)]) == (4, [5, 6])
    t.project("plant", "plant", "plant")
    assert (state.position("plant"), state.tiles, state.mc, marks(state)) == (8, {}, 0, [])


def test_mb_int_4_a_marked_advance_is_skipped():
    assert table(peaks={"space": 2}).project("space").position("space") == 1


def test_mb_int_5_6_10_what_the_players_cards_count():
    tiles = {1: CITY, 3: CITY, 57: GREENERY, 58: MY_GREENERY}
    state = table(tracks={"space": 4, "event": 6, "power": 7, "earth": 9}, played=["009"], tiles=tiles).state
    assert [tag_count(state, tag) for tag in ("power", "jovian", "city", "venus")] == [7, 7, 9, 0]
    assert card_counts(state) == {
        "toll_station": 4, "media_archives": 6, "galilean_waystation": 3, "cities": 2, "greeneries": 1,
    }  # fmt: skip


def test_mb_int_7_8_tiles_and_tags_are_shown_and_bookkeeping_is_not():
    t = table(tracks={"building": 10, "space": 5})
    t.project("building")
    shown = [(event.kind, event.facts.get("tag"), audience(t.state, event)) for event in t.events]
    assert [event for event in shown if event[2] != "screen"] == [
        ("mars.tag", "building", "player"), ("mars.named_advance", "space", "player"), ("mars.tile", None, "table"),
    ]  # fmt: skip


def test_mb_int_9_mx_gen_3_the_player_picks_among_their_own_cubes():
    t = table()
    t.bonus("B02")
    assert [event.kind for event in t.events if audience(t.state, event) == "player"] == ["mars.lose_cube"]


def test_mb_int_10_sponsored_academies():
    assert table().do("play_card", card="sponsored_academies").mc == 1


def test_mb_int_10_law_suit_goes_unresolved_to_the_played_pile_and_costs_no_vp():
    state = table(mc=4, level="hard").do("play_card", card="law_suit")
    assert (state.mc, state.card(state.played[0]).name_en, state.tracks) == (1, "Law Suit", {})
    assert GAME.standing(state).bot_score == 20


@pytest.mark.parametrize(("mc", "left", "building"), [(2, 0, 1), (1, 1, 0)])
def test_mb_int_10_st_joseph(mc, left, building):
    state = table(mc=mc).do("play_card", card="st_joseph")
    assert (state.mc, state.position("building")) == (left, building)


def test_mb_int_10_vermin():
    assert GAME.standing(table(tiles={1: CITY, 3: CITY}).do("play_card", card="vermin")).bot_score == 18
