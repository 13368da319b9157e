import pytest

from rywal.marsbot.rules.supply import gain_mc
from tests.marsbot.corporations.tables import founded, running, stepped, store_of
from tests.marsbot.scripted import land_full


def test_b23_stores_a_plant_and_then_turns_it_into_a_greenery():
    mars = running("ecoline")
    assert (mars.bonus("B23").oxygen, store_of(mars)) == (0, {"plant": 1})
    assert (mars.bonus("B23").oxygen, store_of(mars), [tile for tile, _ in mars.placed]) == (1, {}, ["greenery"])


def test_b23_keeps_its_plant_if_no_hex_is_free():
    mars = running("ecoline", stored={"plant": 1}, tiles=land_full())
    assert (mars.bonus("B23").mc, store_of(mars)) == (0, {"plant": 1})


def test_an_attack_on_stored_plants_takes_no_money_for_the_excess():
    mars = running("ecotec", stored={"plant": 2}, mc=10)
    assert (mars.do("corporations.take_plants", n=5, steal=True).mc, store_of(mars)) == (10, {})
    assert mars.told("plants_taken") == [{"n": 2, "steal": True}]


def test_mining_guild_pays_the_ocean_of_its_starting_tags_out_of_the_store():
    mars = founded("mining_guild")
    assert (mars.state.tracks, mars.state.mc, store_of(mars)) == ({"building": 2}, 2, {"mc": 8})


@pytest.mark.parametrize(("gain", "left", "building"), [(2, 1, 2), (3, 10, 3), (5, 8, 3), (14, 9, 4)])
def test_mining_guild_advances_building_whenever_the_store_empties(gain, left, building):
    mars = running("mining_guild", stored={"mc": 3}, tracks={"building": 2})
    gain_mc(mars, gain, "effect")
    assert (mars.state.mc, store_of(mars), mars.state.position("building")) == (gain, {"mc": left}, building)


def test_mining_guild_stops_at_the_end_of_the_track():
    mars = running("mining_guild", stored={"mc": 3}, tracks={"building": 18})
    assert (mars.project().mc, store_of(mars)) == (5, {"mc": 3})


def test_factorum_stores_1_for_each_building_step():
    mars = stepped("factorum", "building", 3)
    assert (mars.project("building", "plant").mc, store_of(mars)) == (0, {"mc": 2})


@pytest.mark.parametrize(("held", "mc", "left", "power"), [(5, 3, {"mc": 2}, 0), (1, 1, {}, 0), (0, 0, {}, 2)])
def test_b24_takes_up_to_3_or_else_advances_power(held, mc, left, power):
    mars = running("factorum", stored={"mc": held})
    assert (mars.bonus("B24").mc, store_of(mars), mars.state.position("power")) == (mc, left, power)


def test_ecotec_stores_a_plant_for_each_living_tag():
    mars = founded("ecotec")
    assert store_of(mars) == {"plant": 3}
    mars.project("microbe", "animal", "building")
    assert store_of(mars) == {"plant": 5}


@pytest.mark.parametrize(("held", "left", "plant"), [(4, 4, 0), (11, 6, 1)])
def test_ecotec_spends_5_plants_once_a_generation(held, left, plant):
    mars = running("ecotec", stored={"plant": held}, cards="app")
    assert (mars.next_generation().position("plant"), store_of(mars)) == (plant, {"plant": left})


@pytest.mark.parametrize(("tags", "held"), [(["plant"], {}), (["plant", "wild"], {"science": 1})])
def test_spire_stores_1_for_a_card_with_several_tags(tags, held):
    mars = running("spire")
    mars.project(*tags)
    assert store_of(mars) == held


@pytest.mark.parametrize(("held", "left", "cities", "tr"), [(9, 9, 0, 20), (11, 1, 1, 21)])
def test_spire_spends_10_on_a_city_and_1_tr(held, left, cities, tr):
    mars = running("spire", stored={"science": held}, cards="app")
    assert (mars.next_generation().tr, len(mars.placed), store_of(mars)) == (tr, cities, {"science": left})
