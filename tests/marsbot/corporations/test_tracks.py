import pytest

from rywal.marsbot.rules.tracks import marks
from tests.marsbot.corporations.tables import founded, running, stepped, store_of
from tests.marsbot.scripted import all_tracks


def cubes_of(mars):
    found = {}
    for mark in marks(mars.state):
        if mark.kind.endswith("_cube"):
            found.setdefault(f"{mark.kind.removesuffix('_cube')} {mark.track}", []).append(mark.space)
    return found


CUBES = {
    "helion": {
        "white building": [6],
        "white space": [9],
        "white science": [10],
        "white power": [5, 9],
        "white plant": [11],
        "black earth": [3, 6, 9, 12, 13, 14],
    },
    "phobolog": {"white space": [7, 10, 13, 15]},
    "thorgate": {"white power": [4, 6, 8, 10]},
    "cheung_shing": {"silver building": [4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]},
    "point_luna": {"white earth": [1, 5, 9, 13, 17], "black earth": [3, 7, 11, 15]},
    "valley_trust": {"white science": [8, 16]},
    "astro_drill": {"white space": [2, 4, 7, 10, 13], "black space": [5, 11, 16]},
    "recyclon": {"white building": [3, 6, 9, 12, 15, 18]},
    "morning_star": {"silver venus": [5, 6, 7, 8, 9, 11, 12]},
    "aridor": {
        "white building": [3],
        "white space": [3],
        "white science": [3],
        "white power": [3, 6],
        "black earth": [3, 6],
        "black plant": [3, 6],
    },
    "kuiper": {"white space": [4, 8, 12], "black space": [7, 10, 14]},
    "palladin": {"white space": [3, 4, 6, 8, 10, 11], "black event": [3, 4, 6, 8, 10, 11]},
}


@pytest.mark.parametrize("name", CUBES)
def test_where_the_cubes_lie(name):
    assert cubes_of(running(name)) == CUBES[name]


def test_aridors_jovian_and_city_cubes_follow_those_tags_to_another_board():
    cubes = cubes_of(running("aridor", map="terra_cimmeria"))
    assert (cubes["white earth"], cubes["black science"], cubes["white power"]) == ([6], [6], [3])


def test_a_cube_works_once_even_if_the_track_climbs_again():
    mars = stepped("cheung_shing", "building", 4)
    mars.do("lower_production", production="steel")
    assert cubes_of(mars)["silver building"][0] == 5
    assert mars.project("building").mc == 5


def test_a_silver_cube_pays_5_and_the_icon_works_too():
    state = stepped("cheung_shing", "building", 5).state
    assert (state.mc, state.tr) == (5, 22)
    assert stepped("morning_star", "venus", 6).state.mc == 5


def test_helions_white_cube_plays_a_card_in_place_of_the_temperature_step():
    state = stepped("helion", "building", 6, flips=[["plant"]]).state
    assert (state.tracks, state.temperature) == ({"building": 6, "plant": 1}, -30)


def test_helions_white_cube_leaves_any_other_icon_alone():
    mars = stepped("helion", "science", 10, map="terra_cimmeria", flips=[[]])
    assert (mars.failures, [tile for tile, _ in mars.placed]) == (["no_tags"], ["city"])


@pytest.mark.parametrize(("before", "after", "tr"), [(-30, -28, 21), (8, 8, 20)])
def test_helions_black_cube_raises_the_temperature_and_never_fails(before, after, tr):
    state = stepped("helion", "earth", 3, temperature=before).state
    assert (state.temperature, state.tr, state.mc) == (after, tr, 0)


def test_phobolog_shuffles_two_space_cards_into_the_bonus_deck():
    state = founded("phobolog", cards="app").state
    seeded = [card for card in state.bonus_deck + state.action_deck if state.knows_card(card)]
    assert ["space" in state.card(card).tags for card in seeded] == [True, True]
    assert (state.tracks, set(seeded) & set(state.discards)) == ({"space": 2}, set())


def test_phobologs_cube_plays_a_bonus_card():
    state = stepped("phobolog", "space", 10, bonus_deck=["B02"]).state
    assert (state.mc, state.bonus_discards) == (5, ["B02"])


def test_thorgates_cube_resolves_a_first_tag_and_raises_the_temperature():
    state = stepped("thorgate", "power", 8, flips=[["plant", "building"]]).state
    assert (state.tracks, state.temperature, len(state.played)) == ({"power": 8, "plant": 1}, -28, 1)


def test_point_lunas_white_cube_advances_the_lowest_track_before_the_icon():
    mars = stepped("point_luna", "earth", 1)
    kinds = [event.kind for event in mars.events if event.kind in ("mars.advance", "mars.tile")]
    assert (mars.state.tracks, kinds) == ({"earth": 1, "building": 1}, ["mars.advance", "mars.advance", "mars.tile"])


def test_point_lunas_black_cube_advances_space():
    assert stepped("point_luna", "earth", 3, tracks={"space": 3}).state.tracks == {"earth": 3, "space": 4}


def test_valley_trust_starts_with_an_extra_card_and_its_cube_plays_one():
    assert founded("valley_trust").state.action_deck.count("?") == 3 + 3 + 1
    state = stepped("valley_trust", "science", 8, flips=[["plant"]]).state
    assert (state.tracks, state.tr) == ({"science": 8, "plant": 1}, 22)


def test_astro_drill_advances_the_lowest_track_for_white_and_space_for_black():
    assert stepped("astro_drill", "space", 2).state.tracks == {"space": 2, "building": 1}
    mars = stepped("astro_drill", "space", 5)
    assert (mars.state.tracks, [tile for tile, _ in mars.placed]) == ({"space": 6}, ["city", "ocean"])


def test_recyclons_cube_advances_plant():
    assert stepped("recyclon", "building", 3).state.tracks == {"building": 3, "plant": 1}


@pytest.mark.parametrize("track", ["building", "earth"])
def test_aridors_cube_of_either_colour_advances_event(track):
    assert stepped("aridor", track, 3, tracks={"event": 10}).state.position("event") == 11


def test_kuiper_raises_the_temperature_for_white_and_places_an_ocean_for_black():
    assert stepped("kuiper", "space", 4).state.temperature == -28
    assert stepped("kuiper", "space", 10).state.oceans == 1
    assert stepped("kuiper", "space", 10, oceans=9).state.mc == 0


def test_palladin_raises_the_temperature_for_a_pair_of_cubes():
    mars = stepped("palladin", "space", 4, stored={"white": 1}, tracks={"event": 10})
    assert (store_of(mars), mars.state.temperature) == ({"white": 2}, -30)
    assert (mars.project("event").temperature, store_of(mars)) == (-28, {"white": 1})


@pytest.mark.parametrize(("track", "space", "reached"), [("building", 5, 6), ("building", 12, 13), ("building", 4, 4)])
def test_manutech_advances_once_more_from_spaces_5_and_12(track, space, reached):
    assert stepped("manutech", track, space).state.position(track) == reached


def test_manutech_does_not_repeat_after_a_push_back_or_fail_at_the_end_of_venus():
    assert stepped("manutech", "building", 5, peaks={"building": 6}).state.position("building") == 5
    state = stepped("manutech", "venus", 12, "venus").state
    assert (state.tr, state.mc) == (25, 0)


@pytest.mark.parametrize(("before", "after"), [(10, 6), (4, 0), (3, 3)])
def test_b28_advances_the_lowest_track_and_costs_4_if_it_has_them(before, after):
    state = running("robinson", mc=before, tracks=all_tracks(4, plant=1)).bonus("B28")
    assert (state.position("plant"), state.mc) == (2, after)


def test_b32_pays_the_lowest_position_in_an_odd_generation():
    assert running("utopia", generation=3, tracks=all_tracks(6, earth=4)).bonus("B32").mc == 4


def test_b32_evens_out_the_tracks_in_an_even_generation():
    mars = running("utopia", generation=2, tracks=all_tracks(4, plant=1, building=5))
    assert mars.bonus("B32").tracks == all_tracks(4, plant=2)
    assert mars.project("building").tr == 20  # Building 5 does not give its 2 TR again.
