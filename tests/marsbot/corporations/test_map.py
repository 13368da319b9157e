import pytest

from rywal.marsbot.rules.terraforming import place_city, place_greenery, place_ocean
from rywal.marsbot.turmoil.events import change_board
from rywal.marsbot.venus import venus_scale
from tests.marsbot.corporations.tables import founded, running, stepped, store_of
from tests.marsbot.scripted import CITY, GREENERY, MY_CITY, MY_GREENERY, OCEAN, TERRAFORMED, all_tracks, land_full


def test_tharsis_republic_starts_with_a_city_that_advances_event():
    mars = founded("tharsis_republic")
    assert (mars.placed, mars.state.tracks) == ([("city", 1)], {"event": 2})


@pytest.mark.parametrize(
    ("move", "mc"),
    [
        ({"kind": "place_tile", "tile": "city", "hex": 14}, 2),
        ({"kind": "place_tile", "tile": "capital", "hex": 14}, 2),
        ({"kind": "place_off_map_city"}, 2),
        ({"kind": "place_tile", "tile": "greenery", "hex": 14}, 0),
    ],
)
def test_tharsis_republic_gains_2_for_the_players_city(move, mc):
    state = running("tharsis_republic").do(**move)
    assert (state.mc, state.tracks) == (mc, {})


def test_b22_breaks_the_last_tie_by_spaces_reserved_for_oceans():
    # Of the land with 2 icons, hexes 33 and 34 touch the most: 3 each.
    mars = running("arcadian")
    assert mars.bonus("B22").markers == {33: "marsbot"}
    assert (mars.why("settlers"), mars.state.mc, mars.state.tiles) == (["MB-TILE-6", "MC-B22", "MB-TILE-7"], 0, {})


def test_arcadian_starts_with_one_marker_and_never_marks_a_hex_twice():
    mars = founded("arcadian")
    assert len(mars.state.markers) == 1
    assert len(mars.bonus("B22").markers) == 2


def test_b22_does_nothing_on_a_full_map():
    state = running("arcadian", tiles=land_full()).bonus("B22")
    assert (state.markers, state.mc) == ({}, 0)


def test_arcadian_gains_3_on_its_own_marker_and_the_player_is_warned_off():
    mars = running("arcadian", markers={1: "marsbot", 14: "marsbot"})
    place_city(mars)
    assert (mars.placed, mars.state.mc) == ([("city", 1)], 2 + 3)
    assert (mars.do("place_tile", tile="city", hex=14).mc, mars.asked) == (5, ["hex_marked"])


def test_philares_starts_with_a_greenery_and_the_neural_instance():
    mars = founded("philares")
    state = mars.state
    assert [tile for tile, _ in mars.placed] == ["greenery", "neural_instance"]
    assert (state.oxygen, store_of(mars), state.destroyed) == (1, {"science": 1}, ["B07"])
    assert "B27" in state.bonus_deck + state.action_deck


def test_philares_stores_1_for_each_new_border():
    mars = running("philares", tiles={13: CITY, 15: GREENERY, 7: MY_CITY, 8: OCEAN})
    mars.do("place_tile", tile="special", hex=14)
    assert store_of(mars) == {"science": 2}


def test_philares_counts_its_own_tile_too_and_advances_the_highest_unfinished_track_once():
    tracks = all_tracks(1, space=18, plant=16)
    mars = running("philares", stored={"science": 6}, tiles=land_full(but=[1]), tracks=tracks)
    place_city(mars)  # Hex 1 touches the player's tiles on 6 and 7.
    assert (store_of(mars), mars.state.position("plant")) == ({"science": 4}, 17)


def test_philares_waits_for_the_players_oxygen_step():
    mars = running("philares", stored={"science": 3}, tiles={13: CITY}, tracks={"plant": 2}, oxygen=7)
    mars.do("place_tile", tile="greenery", hex=14)
    assert mars.told("oxygen") == [{"value": 8, "side": "player"}, {"value": 9, "side": "marsbot"}]


def test_philares_is_idle_after_the_final_production():
    mars = running("philares", stored={"science": 3}, tiles={13: CITY}, phase="final")
    assert (mars.do("place_tile", tile="greenery", hex=14).tracks, store_of(mars)) == ({}, {"science": 3})


def test_b27_first_puts_a_city_by_the_players_greenery_for_5():
    mars = running("philares", tiles={45: MY_GREENERY}, mc=10, played=["044"])
    state = mars.bonus("B27")
    assert (mars.placed, state.mc, state.bonus_discards) == ([("city", 37)], 10 + 2 - 5, ["B27"])


def test_b27_then_puts_the_special_tile_of_its_earliest_card_by_the_players_city_for_3():
    mars = running("philares", tiles={45: MY_CITY}, mc=10, played=["008", "097", "044"])
    state = mars.bonus("B27")
    assert (mars.placed, state.tiles[37].owner, state.mc) == ([("special", 37)], "marsbot", 10 + 2 - 3)
    assert (state.played, state.destroyed) == (["008", "044"], ["097"])


def test_b27_otherwise_pays_3_and_goes_back_into_the_deck():
    state = running("philares", tiles={45: MY_CITY}).bonus("B27")
    assert (state.mc, "B27" in state.bonus_deck) == (3, True)


def test_lakefront_advances_building_on_the_first_and_third_ocean_of_anyone():
    mars = founded("lakefront", tracks={"building": 2})
    assert mars.do("place_tile", tile="ocean", hex=61).position("building") == 3
    place_ocean(mars, "marsbot", None)
    assert (mars.state.position("building"), store_of(mars)) == (3, {"white": 1})
    place_ocean(mars, "unpaid", None)
    assert (mars.state.position("building"), mars.state.tr) == (4, 21)


def test_lakefront_counts_the_ocean_of_a_global_event():
    mars = running("lakefront", "turmoil", stored={"white": 1}, says={"ocean_hex": "61"})
    change_board(mars, "aquifer_released")
    assert (mars.state.position("building"), mars.state.tr, mars.state.mc) == (1, 10, 0)


def test_lakefronts_tiles_earn_3_for_each_ocean():
    mars = running("lakefront", tiles={2: OCEAN, 4: OCEAN}, oceans=2)
    place_city(mars)
    assert (mars.placed, mars.state.mc) == ([("city", 3)], 6)


def test_pristar_takes_a_cube_each_generation_if_it_has_none():
    mars = founded("pristar")
    assert store_of(mars) == {"white": 1}
    mars.next_generation()
    assert store_of(mars) == {"white": 1}


@pytest.mark.parametrize(("track", "space"), [("building", 6), ("building", 2), ("venus", 3)])
def test_pristar_takes_1_tr_and_6_in_place_of_a_step(track, space):
    mars = stepped("pristar", track, space, "venus", stored={"white": 1})
    state = mars.state
    assert (state.temperature, state.oceans, venus_scale(state)) == (-30, 0, 0)
    assert (state.tr, state.mc, store_of(mars)) == (21, 6, {})


def test_pristar_replaces_only_the_first_step_of_two():
    state = stepped("pristar", "event", 16, stored={"white": 1}).state
    assert (state.temperature, state.tr, state.mc) == (-28, 22, 6)


def test_pristars_greenery_is_placed_without_its_oxygen():
    mars = running("pristar", stored={"white": 1})
    place_greenery(mars)
    assert (len(mars.placed), mars.state.oxygen, mars.state.tr, mars.state.mc) == (1, 0, 21, 2 + 6)


def test_pristar_spends_the_cube_at_the_maximum_and_does_not_fail():
    mars = stepped("pristar", "building", 6, stored={"white": 1}, temperature=8)
    assert (mars.state.mc, mars.failures) == (6, [])


def test_pristars_final_greenery_earns_only_its_placement_mc():
    state = running("pristar", stored={"white": 1}, phase="final", tracks={"plant": 2}, **TERRAFORMED).do("bot_turn")
    assert (state.position("plant"), state.tr, state.mc) == (3, 20, 2)


def test_pristar_ignores_government_intervention_and_the_player():
    mars = running("pristar", "venus", stored={"white": 1})
    mars.bonus("B16")
    state = mars.do("raise", parameter="temperature")
    assert (venus_scale(state), state.temperature, store_of(mars)) == (2, -28, {"white": 1})


def test_aphrodite_gains_2_for_anyones_venus_step():
    mars = stepped("aphrodite", "venus", 3)
    assert (mars.state.mc, mars.state.tr) == (2, 21)
    assert mars.do("venus.raise").mc == 4
    assert (mars.bonus("B16").mc, mars.state.tr) == (6, 21)


def test_b26_raises_venus_its_track_and_the_lagging_parameter():
    mars = founded("morning_star")
    assert "B26" in mars.state.bonus_deck + mars.state.action_deck
    state = running("morning_star").bonus("B26")
    assert (venus_scale(state), state.tracks, state.temperature, state.tr) == (2, {"venus": 1}, -28, 22)
