"""What each global event, ruling bonus and policy does to the player, from the printed cards."""

import pytest

from rywal.core.events import gains_of
from rywal.marsbot.rules import unseen
from rywal.marsbot.rules.unseen import Count
from rywal.marsbot.turmoil.effects import EFFECTS, RULING_BONUSES
from rywal.marsbot.turmoil.printed import EVENTS
from rywal.marsbot.turmoil.state import MODULE
from tests.marsbot.colonies.builder import facts
from tests.marsbot.scripted import CITY, MY_CITY, MY_GREENERY, OCEAN
from tests.marsbot.turmoil.builder import at_step, committee, with_turmoil

CARDS = [
    ("aquifer_released", 2, {}, {"plant": 2, "steel": 2}),
    ("asteroid_mining", 1, {"jovian_tags": 6}, {"titanium": 6}),
    ("celebrity_leaders", 2, {"events_played": 3}, {"mc": 10}),
    ("cloud_societies", 3, {}, {"floater_each": 1, "floater": 3}),
    ("corrosive_rain", 1, {}, {"floater_or_mc": -2, "card": 1}),
    ("diversity", 2, {"different_tags": 7}, {"mc": 10}),
    ("diversity", 1, {"different_tags": 7}, {}),
    ("dry_deserts", 2, {}, {"standard_resource": 2}),
    ("eco_sabotage", 1, {"plant": 9}, {"plant": -5}),
    ("eco_sabotage", 1, {"plant": 2}, {}),
    ("election", 1, {"building_tags": 6, "cities": 2}, {"tr": 1}),
    ("election", 3, {"building_tags": 12, "cities": 2}, {"tr": 2}),
    ("generous_funding", 1, {"tr": 29}, {"mc": 6}),
    ("generous_funding", 1, {"tr": 12}, {"mc": 2}),
    ("global_dust_storm", 1, {"heat": 11, "building_tags": 8}, {"heat": -11, "mc": -8}),
    ("homeworld_support", 0, {"earth_tags": 4}, {"mc": 8}),
    ("improved_energy_templates", 2, {"power_tags": 3}, {"energy_production": 2}),
    ("interplanetary_trade", 3, {"space_tags": 9}, {"mc": 16}),
    ("jovian_tax_rights", 1, {"colonies": 6}, {"mc_production": 5, "titanium": 1}),
    ("microgravity_health_problems", 1, {"colonies": 3}, {"mc": -6}),
    ("miners_on_strike", 1, {"jovian_tags": 3}, {"titanium": -2}),
    ("mud_slides", 3, {"tiles_next_to_ocean": 2}, {}),
    ("pandemic", 0, {"building_tags": 7}, {"mc": -15}),
    ("paradigm_breakdown", 2, {}, {"card": -2, "mc": 4}),
    ("productivity", 1, {"steel_production": 6}, {"steel": 6}),
    ("red_influence", 2, {"tr": 24}, {"mc": -6, "mc_production": 2}),
    ("red_influence", 0, {"tr": 60}, {"mc": -15}),
    ("revolution", 1, {"earth_tags": 3}, {"tr": -2}),
    ("revolution", 0, {"earth_tags": 3}, {}),
    ("riots", 2, {"cities": 7}, {"mc": -12}),
    ("sabotage", 1, {}, {"steel_production": -1, "energy_production": -1, "steel": 1}),
    ("scientific_community", 2, {"cards_in_hand": 11}, {"mc": 13}),
    ("snow_cover", 2, {}, {"card": 2}),
    ("solar_flare", 1, {"space_tags": 4}, {"mc": -9}),
    ("solarnet_shutdown", 2, {"blue_cards": 6}, {"mc": -9}),
    ("spin_off_products", 1, {"science_tags": 2}, {"mc": 6}),
    ("sponsored_projects", 0, {}, {"resource_each": 1}),
    ("strong_society", 1, {"cities": 3}, {"mc": 8}),
    ("successful_organisms", 2, {"plant_production": 3}, {"plant": 5}),
    ("venus_infrastructure", 1, {"venus_tags": 5}, {"mc": 12}),
    ("volcanic_eruptions", 2, {}, {"heat_production": 2}),
    ("war_on_earth", 1, {}, {"tr": -3}),
]


def amounts(effects, counts):
    return {effect.what: n for effect in effects if (n := effect.amount(counts)) != 0}


def given(t):
    return [gains for event in t.events if (gains := gains_of(event))]


def struck(event, influence=0, tr=25, **values):
    part = {"events": {"current": event}, "card_influence": influence}
    return at_step("global_event", part, player_tr=tr, knows_tr=True, **values)


@pytest.fixture
def told_of(monkeypatch):
    """Stands in for a module that knows something of the player's."""

    def tell(hook, answer):
        monkeypatch.setitem(MODULE.wrappers, hook, [lambda rule, state, subject: answer(subject)])

    return tell


@pytest.mark.parametrize(("event", "influence", "counts", "result"), CARDS)
def test_mx_turt_10_each_card(event, influence, counts, result):
    assert amounts(EFFECTS[event], counts | {"influence": influence}) == result


def test_every_card_is_tested():
    assert {event for event, *_ in CARDS} == EFFECTS.keys() == EVENTS.keys()


@pytest.mark.parametrize(
    ("party", "mc"), [("mars_first", 1), ("kelvinists", 2), ("greens", 28), ("unity", 224), ("scientists", 256)]
)
def test_mx_turt_12_each_ruling_bonus(party, mc):
    tags = [f"{tag}_tags" for tag in ("plant", "microbe", "animal", "venus", "earth", "jovian", "science")]
    counts = {name: 2**place for place, name in enumerate(["building_tags", "heat_production", *tags])}
    assert amounts(RULING_BONUSES[party], counts | {"influence": 3}) == {"mc": mc}


def test_the_players_cities_are_counted_on_and_off_mars():
    t = struck("strong_society", 1, tiles={20: MY_CITY, 22: CITY, 21: MY_GREENERY}, off_map_cities=1)
    assert given(t) == [{"mc": 6}]


def test_a_tile_between_two_oceans_counts_once():
    t = struck("mud_slides", tiles={2: OCEAN, 4: OCEAN, 3: MY_CITY, 40: MY_GREENERY}, oceans=2)
    assert given(t) == [{"mc_at_most": -4}]


def test_only_the_players_colonies_are_counted():
    tiles = [{"name": "luna", "marker": 3, "colonies": ["player", "marsbot", "player"]}]
    t = with_turmoil({"events": {"current": "jovian_tax_rights"}}, "colonies", phase="closing")
    t.state.parts["colonies"] = type(t.state.parts["colonies"])(tiles=tiles)
    t.state.steps = ["turmoil.global_event", "turmoil.tr_revision"]
    t.do("next_step")
    assert given(t) == [{"mc_production": 2}]


def test_an_event_reads_the_tr_after_the_revision_of_the_same_tap():
    steps = ["turmoil.tr_revision", "turmoil.global_event"]
    part = {"events": {"current": "generous_funding"}}
    t = with_turmoil(part, phase="closing", steps=steps, player_tr=30, knows_tr=True, cards="app")
    t.do("upkeep")
    assert given(t)[:2] == [{"tr": -1}, {"mc": 4}]


@pytest.mark.parametrize(
    ("event", "influence", "says", "tr"),
    [
        ("election", 1, {"building_tags": "0-1"}, 25),
        ("election", 1, {"building_tags": "2-6"}, 26),
        ("election", 1, {"building_tags": "7-"}, 27),
        ("election", 8, {}, 27),
        ("revolution", 1, {"earth_tags": "0-2"}, 25),
        ("revolution", 1, {"earth_tags": "3-"}, 23),
        ("revolution", 4, {}, 23),
        ("pandemic", 1, {}, 25),
    ],
)
def test_a_count_is_asked_for_only_if_it_can_change_the_players_tr(event, influence, says, tr):
    t = struck(event, influence, says=says, off_map_cities=2)
    assert (t.state.player_tr, t.asked) == (tr, list(says))


def test_a_count_that_a_module_knows_is_not_asked_for(told_of):
    told_of(unseen.players_count, {"earth_tags": Count(4)}.get)
    assert struck("revolution").state.player_tr == 23
    assert given(struck("homeworld_support", 1)) == [{"mc": 10}]


def test_a_suggested_count_settles_nothing(told_of):
    told_of(unseen.players_count, {"earth_tags": Count(4, is_sure=False)}.get)
    assert struck("revolution", says={"earth_tags": "0-3"}).state.player_tr == 25
    assert facts(struck("homeworld_support"), "turmoil.global_event")[0]["guesses"] == [4]
    assert "mc" not in given(struck("homeworld_support"))[0]


@pytest.mark.parametrize(("own", "leader", "after"), [(17, "n", 18), (18, "b", 18), (17, "p", 19)])
def test_mx_turm_10_the_reds_bonus_reaches_the_players_tr(own, leader, after):
    t = at_step("new_government", committee("reds", reds=leader), tr=17, player_tr=own, knows_tr=True)
    assert (t.state.player_tr, facts(t, "turmoil.policy")) == (after, [])


def policy(ruling, kind, *modules, state=(), **move):
    t = with_turmoil({"ruling": ruling}, *modules, says={"ocean_hex": "2"}, **dict(state))
    t.do(kind, **move)
    return [gains_of(event) for event in t.events if event.kind == "turmoil.policy"]


@pytest.mark.parametrize(
    ("ruling", "state", "tile", "gains"),
    [
        ("reds", {}, "greenery", [{"mc": -3}]),
        ("reds", {"oxygen": 7, "temperature": -2}, "greenery", [{"mc": -9}]),
        ("reds", {"oxygen": 14}, "greenery", []),
        ("reds", {}, "city", []),
        ("greens", {"oxygen": 14}, "greenery", [{"mc": 4}]),
        ("greens", {}, "city", []),
        ("greens", {"phase": "final"}, "greenery", []),
        ("greens", {"phase": "setup"}, "greenery", []),
        ("mars_first", {}, "city", [{"steel": 1}]),
        ("mars_first", {"oxygen": 7, "temperature": -2}, "greenery", [{"steel": 2}]),
        ("unity", {}, "greenery", []),
    ],
)
def test_mx_turt_11_a_tile_meets_the_policy_with_all_that_it_sets_off(ruling, state, tile, gains):
    assert policy(ruling, "place_tile", state=state, tile=tile, hex=20) == gains


def test_mx_turt_11_the_reds_charge_for_any_tr_gained():
    assert policy("reds", "change_tr", by=2) == [{"mc": -6}]
    assert policy("reds", "turmoil.take_chair") == [{"mc": -3}]
    assert policy("reds", "change_tr", by=-1) == policy("reds", "correct_tr", value=30) == []


def test_mx_turt_11_a_whole_card_meets_the_policy_once():
    """Towing a Comet raises oxygen and places an ocean."""
    t = with_turmoil({"ruling": "reds"}, says={"player_cards.card_hex": "2"})
    t.do("player_card", card="075")
    assert facts(t, "turmoil.policy") == [{"party": "reds", "n": 6}]


def test_mx_turt_11_a_city_off_mars_gives_no_steel():
    assert policy("mars_first", "place_off_map_city") == []


def test_mx_turm_4_marsbots_tiles_meet_no_policy():
    t = with_turmoil({"ruling": "mars_first"}, action_deck=["B07"], bonus_deck=[])
    t.do("bot_turn")
    assert (len(t.placed), facts(t, "turmoil.policy")) == (1, [])


def test_mx_turt_11_a_prelude_meets_no_policy(told_of):
    greenery = {"tile": "greenery", "hex": 20}
    assert policy("greens", "place_tile", "prelude", **greenery) == [{"policy:greens:4": 1}]
    assert policy("greens", "place_tile", "prelude", state={"bot_started": True}, **greenery) == [{"mc": 4}]
    told_of(unseen.is_prelude, lambda action: True)
    assert policy("greens", "place_tile", "prelude", **greenery) == []
