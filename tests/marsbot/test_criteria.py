"""Every milestone and award (MB-MIL-1, MB-AWD-1, MX-MA-1, MX-MA-2), with the numbers of the booklet."""

import pytest

from rywal.marsbot.printed import read
from rywal.marsbot.printed.goals import goal
from rywal.marsbot.rules.awards import award_value
from rywal.marsbot.rules.measures import seen_value
from rywal.marsbot.rules.milestones import meets
from tests.marsbot.scripted import (
    CITY,
    GREENERY,
    MY_CITY,
    MY_GREENERY,
    MY_SPECIAL,
    NEURAL,
    OCEAN,
    all_tracks,
    table,
    with_goal,
)

ASTEROID, GREEN, BLUE = "009", "003", "007"
COSTS_20_EVENT, COSTS_19, COSTS_10_EVENT, COSTS_11 = "costs20", "costs19", "costs10", "costs11"
CARDS = {
    COSTS_20_EVENT: {"tags": ["event"], "cost": 20, "colour": "red"},
    COSTS_19: {"tags": ["plant"], "cost": 19, "colour": "green"},
    COSTS_10_EVENT: {"tags": ["event"], "cost": 10, "colour": "red"},
    COSTS_11: {"tags": [], "cost": 11, "colour": "blue"},
}


def track(name, **others):
    return lambda n: {"tracks": others | {name: n}}


def every_track(**others):
    """Six tracks are far enough, and the last is on n."""
    return lambda n: {"tracks": all_tracks(9, plant=n, **others)}


def number(field):
    return lambda n: {field: n}


def tiles(tile, hexes, others):
    return lambda n: {"tiles": others | dict.fromkeys(hexes[:n], tile)}


def cards(counted, *others):
    return lambda n: {"played": [*others, *(counted * n)[:n]], "components": {"cards": CARDS}}


def tally(name, other):
    return lambda n: {"tallies": {name: n, other: 9}}


CITIES = tiles(CITY, [1, 3, 10], {57: GREENERY, 59: MY_CITY})
GREENERIES = tiles(GREENERY, [1, 3, 10], {57: CITY, 59: MY_GREENERY})
COAST = tiles(GREENERY, [22, 23, 39, 40], {31: OCEAN, 57: CITY, 30: MY_CITY})

MILESTONES = {
    "tharsis.terraformer": (35, number("tr")),
    "tharsis.mayor": (3, CITIES),
    "tharsis.gardener": (3, GREENERIES),
    "tharsis.builder": (8, track("building")),
    "tharsis.planner": (4, every_track()),
    "hellas.diversifier": (3, every_track()),
    "hellas.tactician": (35, number("mc")),
    "hellas.polar_explorer": (3, tiles(GREENERY, [51, 56, 61], {50: CITY, 57: MY_CITY})),
    "hellas.energizer": (6, track("power")),
    "hellas.rim_settler": (6, track("science", power=9)),
    "elysium.generalist": (2, every_track()),
    "elysium.specialist": (10, track("earth", space=9)),
    "elysium.ecologist": (4, track("plant")),
    "elysium.tycoon": (15, cards([GREEN, BLUE], ASTEROID)),
    "elysium.legend": (5, cards([ASTEROID], GREEN, BLUE)),
    "terra_cimmeria.planetologist": (5, lambda n: {"tracks": {"earth": 3, "venus": n - 3}}),
    "terra_cimmeria.architect": (6, track("science", earth=9)),
    "terra_cimmeria.coastguard": (3, COAST),
    "terra_cimmeria.forester": (10, track("plant")),
    "terra_cimmeria.fundraiser": (10, track("event")),
    "utopia_planitia.manager": (3, lambda n: {"destroyed": [GREEN, "B01", "B04", "B05"][: n + 1], "bonus_deck": []}),
    "utopia_planitia.trader": (2, track("venus", power=2, earth=2, plant=9)),
    "utopia_planitia.metallurgist": (7, lambda n: {"tracks": {"building": 3, "space": n - 3}}),
    "utopia_planitia.researcher": (4, track("science")),
    "vastitas_borealis.agronomist": (4, track("plant")),
    "vastitas_borealis.spacefarer": (5, track("space")),
    "vastitas_borealis.geologist": (3, tiles(GREENERY, [3, 4, 20], {61: CITY})),
    "vastitas_borealis.engineer": (10, lambda n: {"tracks": {"earth": 4, "power": n - 4}}),
    "vastitas_borealis.farmer": (6, track("science", plant=5)),
    "venus.hoverlord": (7, number("floaters")),
    "module.briber": (20, number("mc")),
    "module.builder": (7, track("building")),
    "module.coastguard": (4, COAST),
    "module.diversifier": (3, track("venus", **all_tracks(3, plant=0))),
    "module.ecologist": (4, track("plant")),
    "module.energizer": (6, track("power")),
    "module.engineer": (10, lambda n: {"tracks": {"earth": 4, "power": n - 4}}),
    "module.farmer": (7, track("plant")),
    "module.philanthropist": (5, cards(["001", "052"], GREEN, "112")),
    "module.forester": (6, track("plant")),
    "module.fundraiser": (8, track("event")),
    "module.gardener": (3, GREENERIES),
    "module.generalist": (2, every_track(venus=9)),
    "module.geologist": (3, tiles(GREENERY, [7, 8, 20], {57: CITY})),
    "module.hydrologist": (4, tally("marsbot_oceans", "player_oceans")),
    "module.landshaper": (5, lambda n: {"tracks": {"building": n}, "tiles": {1: CITY, 57: GREENERY}}),
    "module.legend": (4, cards([ASTEROID], GREEN, BLUE)),
    "module.mayor": (3, CITIES),
    "module.merchant": (2, every_track(venus=9)),
    "module.metallurgist": (9, lambda n: {"tracks": {"building": 3, "space": n - 3}}),
    "module.planetologist": (3, track("venus", power=3, earth=2, plant=9)),
    "module.planner": (4, every_track(venus=9)),
    "module.producer": (16, lambda n: {"tracks": {"event": 6, "plant": 6, "space": n - 12, "earth": 2, "venus": 9}}),
    "module.researcher": (4, track("science")),
    "module.rim_settler": (5, track("power")),
    "module.spacefarer": (4, track("space")),
    "module.sponsor": (3, cards([COSTS_20_EVENT], COSTS_19)),
    "module.tactician": (30, number("mc")),
    "module.terran": (5, track("earth")),
    "module.thawer": (5, tally("marsbot_temperature", "player_temperature")),
    "module.trader": (2, track("plant", earth=2, venus=2, power=9)),
    "module.tycoon": (10, cards([GREEN, BLUE], ASTEROID)),
}

# One position for all awards, in which no two tracks are equal.
POSITION = {
    "tracks": {"building": 2, "space": 7, "event": 11, "science": 4, "power": 13, "earth": 6, "plant": 9, "venus": 1},
    "tr": 32,
    "mc": 41,
    "tiles": {
        1: CITY,
        6: GREENERY,
        7: GREENERY,
        13: GREENERY,
        14: NEURAL,
        39: CITY,
        40: GREENERY,
        57: GREENERY,
        59: CITY,
        31: OCEAN,
        58: MY_SPECIAL,
        46: MY_CITY,
        45: MY_GREENERY,
    },
    "played": [COSTS_20_EVENT, COSTS_20_EVENT, COSTS_19, COSTS_19, COSTS_19, COSTS_10_EVENT, *[COSTS_11] * 4],
    "components": {"cards": CARDS},
}
AWARDS = {
    "tharsis": {"landlord": 9, "banker": 2 + 11, "scientist": 4, "thermalist": 13 + 5, "miner": 7 + 5},
    "hellas": {"cultivator": 5, "magnate": 3, "space_baron": 7, "excentric": 8, "contractor": 2},
    "elysium": {"celebrity": 2, "industrialist": 13 + 5, "desert_settler": 4, "estate_dealer": 2, "benefactor": 17},
    "terra_cimmeria": {"electrician": 13, "founder": 4, "mogul": 26, "zoologist": 9 + 5, "forecaster": 5},
    "utopia_planitia": {"suburbian": 4, "investor": 6, "botanist": 9 - 2, "incorporator": 1, "metropolist": 3},
    "vastitas_borealis": {"traveller": 6 + 5, "landscaper": 5, "highlander": 7, "promoter": 11, "blacksmith": 7},
    "venus": {"venuphile": 1},
    "module": {
        "administrator": 4 + 2, "banker": 2 + 11, "benefactor": 17, "biologist": 9 + 5, "botanist": 9 - 2,
        "celebrity": 2, "collector": 6, "constructor": 3, "contractor": 2, "cultivator": 5, "electrician": 13,
        "estate_dealer": 2, "excentric": 8, "forecaster": 5, "founder": 4, "highlander": 7, "incorporator": 1,
        "investor": 6, "landlord": 9, "landscaper": 5, "magnate": 3, "manufacturer": 2 + 13, "metropolist": 3,
        "miner": 7 + 5, "mogul": 26, "politician": 5, "promoter": 11, "scientist": 4, "space_baron": 7,
        "suburbian": 4, "industrialist": 13 + 5, "thermalist": 13 + 5, "traveller": 13 + 5, "visionary": 2 * 2,
        "zoologist": 9 + 5,
    },
}  # fmt: skip
AWARD_VALUES = {f"{origin}.{name}": value for origin, values in AWARDS.items() for name, value in values.items()}
NEED_ANOTHER_EXPANSION = {"utopia_planitia.pioneer", "module.pioneer", "module.lobbyist"}
"""Tested in test_meeting_points.py."""


def test_no_goal_is_left_out():
    tested = {*MILESTONES, *AWARD_VALUES, *NEED_ANOTHER_EXPANSION}
    assert (len(tested), set(read("goals")["goals"]) - tested) == (131, {"module.terraformer"})


@pytest.mark.parametrize("milestone", MILESTONES)
def test_mb_mil_1_mx_ma_1_2_a_milestone_is_met_at_its_threshold_and_not_just_below(milestone):
    threshold, position = MILESTONES[milestone]
    states = [with_goal(milestone, "venus", **position(n)).state for n in (threshold - 1, threshold)]
    assert [meets(state, goal(milestone)) for state in states] == [False, True]


@pytest.mark.parametrize("award", AWARD_VALUES)
def test_mb_awd_1_mx_ma_1_2_an_awards_value(award):
    assert award_value(with_goal(award, "venus", **POSITION).state, goal(award)) == AWARD_VALUES[award]


@pytest.mark.parametrize("owned", [{1: CITY}, {1: GREENERY}])
def test_landshaper_needs_both_tiles(owned):
    assert not meets(table(tiles=owned, tracks={"building": 5}).state, goal("module.landshaper"))


def test_without_venus_visionary_reads_the_lowest_track_and_trader_is_out_of_reach():
    state = table(tracks=all_tracks(5, event=3)).state
    assert (award_value(state, goal("module.visionary")), meets(state, goal("module.trader"))) == (6, False)


def test_an_awards_value_may_be_negative():
    assert award_value(table(level="easy").state, goal("module.botanist")) == -7


@pytest.mark.parametrize(
    ("name", "value"),
    [("module.founder", 1), ("utopia_planitia.manager", 2), ("module.landshaper", 3), ("module.landlord", 5),
     ("module.landscaper", 2), ("module.banker", None), ("module.benefactor", None)],
)  # fmt: skip
def test_mx_ma_4_the_players_value_is_seen_on_the_map_where_the_neural_instance_is_not_special(name, value):
    capital = MY_CITY.model_copy(update={"capital": True})
    owned = {14: NEURAL, 7: MY_GREENERY, 57: MY_SPECIAL, 58: MY_GREENERY, 35: capital}
    assert seen_value(table(tiles=owned, off_map_cities=1).state, goal(name)) == value


def test_mx_ma_3_only_these_awards_rate_the_player_by_another_count_during_the_game():
    estimated = {award.partition(".")[2] for award in AWARD_VALUES if goal(award).estimated}
    assert estimated == {"thermalist", "miner", "industrialist"}
