"""B01 to B08 and their fates."""

import pytest

from rywal.marsbot.rules.surface import legal_hexes
from tests.marsbot.scripted import GREENERY, MY_GREENERY, MY_SPECIAL, OCEAN, TERRAFORMED, land_full, table
from tests.marsbot.test_goals import tharsis


@pytest.mark.parametrize(("answer", "pile"), [(True, "destroyed"), (False, "bonus_discards")])
def test_mb_b01_asks_because_the_answer_decides_its_fate(answer, pile):
    t = table(says={"meteor_shower": answer})
    state = t.bonus("B01")
    assert (getattr(state, pile), state.mc, t.told("lose_plants")) == (["B01"], 0, [{"n": 5}])


def test_mb_b02_mb_bon_2_pays_5_even_on_easy_and_asks_nothing():
    t = table(level="easy")
    state = t.bonus("B02")
    assert (state.mc, state.bonus_discards, t.told("lose_cube"), t.failures) == (5, ["B02"], [{}], [])


def test_mb_b03_mb_fail_5_resolves_a_project_card_which_may_fail():
    t = table(flips=["004"])
    state = t.bonus("B03")
    assert (state.played, state.bonus_discards, t.failures) == (["004"], ["B03"], ["no_tags"])


def test_mb_b04_mb_bon_1_a_milestone_comes_first_and_alone():
    state = table(tr=35, generation=6).bonus("B04")
    assert (state.claimed, state.funded, state.mc, state.destroyed) == (tharsis(terraformer="marsbot"), {}, 0, ["B04"])


def test_mb_b04_an_award_only_from_generation_6():
    early, late = (table(generation=n, tracks={"science": 9}, says=tharsis(scientist=0)).bonus("B04") for n in (5, 6))
    assert (early.funded, early.mc, early.bonus_discards) == ({}, 5, ["B04"])
    assert (late.funded, late.mc, late.destroyed) == (tharsis(scientist="marsbot"), 0, ["B04"])


@pytest.mark.parametrize(("later_rulings", "hex_id"), [(False, 40), (True, 58)])
def test_mb_b05_three_oceans_beat_two_greeneries_unless_the_later_ruling_holds(later_rulings, hex_id):
    tiles = {31: OCEAN, 32: OCEAN, 41: OCEAN, 57: GREENERY, 59: MY_GREENERY}
    t = table(tiles=tiles, later_rulings=later_rulings)
    assert (t.bonus("B05").destroyed, t.placed) == (["B05"], [("city", hex_id)])


def test_mb_b05_mb_fail_5_mx_gen_4_without_such_a_hex_nothing_happens():
    t = table(tiles={31: OCEAN})
    assert (t.bonus("B05").bonus_discards, t.placed, t.state.mc) == (["B05"], [], 0)


@pytest.mark.parametrize("temperature", range(-30, 10, 2))
def test_mb_b06_a_two_temperature_steps_when_near_a_bonus(temperature):
    t = table(temperature=temperature)
    state = t.bonus("B06")
    if temperature in (-28, -26, -24, -22, -4, -2, 4, 6):
        assert (state.temperature, state.destroyed, t.failures) == (min(8, temperature + 4), ["B06"], [])
    else:
        assert state.bonus_discards == ["B06"]


@pytest.mark.parametrize(("oxygen", "after", "tr"), [(6, 8, 23), (7, 9, 23), (12, 14, 22), (13, 14, 21)])
def test_mb_b06_b_a_greenery_and_one_more_oxygen_step(oxygen, after, tr):
    t = table(oxygen=oxygen)
    state = t.bonus("B06")
    assert (state.oxygen, state.tr, t.placed, state.destroyed, t.failures) == (
        after,
        tr,
        [("greenery", 1)],
        ["B06"],
        [],
    )


def test_mb_b06_c_an_ocean_between_two_when_no_greenery_fits():
    t = table(oxygen=6, oceans=2, tiles=land_full() | {30: OCEAN, 32: OCEAN})
    assert (t.bonus("B06").destroyed, t.placed, t.state.oxygen) == (["B06"], [("ocean", 31)], 6)


@pytest.mark.parametrize(
    ("before", "after"),
    [((-30, 0, 0), (-28, 0, 0)), ((-10, 5, 0), (-10, 6, 0)), ((-10, 8, 0), (-10, 8, 1)), ((8, 14, 9), (8, 14, 9))],
)
def test_mb_b06_d_mx_b15_2_the_parameter_with_most_steps_left(before, after):
    t = table(**dict(zip(TERRAFORMED, before, strict=True)))
    state = t.bonus("B06")
    assert ((state.temperature, state.oxygen, state.oceans), state.bonus_discards) == (after, ["B06"])
    assert (len(state.tiles), t.failures) == (after[2] - before[2], [])


def test_mb_b07_ten_hexes_are_legal_on_the_empty_map():
    assert legal_hexes(table().state, "neural_instance") == [13, 14, 15, 16, 45, 46, 47, 52, 53, 54]


def test_mb_b07_a_tile_blocks_its_neighbours_and_a_land_claim_only_itself():
    state = table(tiles={14: MY_SPECIAL}, markers={46: "player"}).state
    assert legal_hexes(state, "neural_instance") == [16, 45, 47, 52, 53, 54]


def test_mb_b07_places_the_tile_and_is_destroyed():
    t = table(cost=2)
    assert (t.bonus("B07").destroyed, t.placed, t.state.mc) == (["B07"], [("neural_instance", 54)], 1)


def test_mb_b07_without_a_hex_it_plays_a_project_and_is_discarded():
    state = table(tiles=land_full(), flips=[["plant"]]).bonus("B07")
    assert (state.tracks, state.bonus_discards) == ({"plant": 1}, ["B07"])


FUNDED = tharsis(scientist="player", thermalist="marsbot", miner="player")


@pytest.mark.parametrize(
    ("scientist", "thermalist", "miner", "award"),
    [
        (3, 11, 9, "miner"),
        (2, 3, 4, "miner"),
        (6, 7, 7, "scientist"),
        (3, 5, None, "thermalist"),
        (4, None, None, "scientist"),
    ],
)
def test_mb_b08_asks_for_the_closest_award_and_prefers_one_it_does_not_lead(scientist, thermalist, miner, award):
    said = tharsis(scientist=scientist, thermalist=thermalist, miner=miner)
    says = {name: value for name, value in said.items() if value is not None}
    t = table(mc=5, tracks={"science": 4}, funded=FUNDED, says=says)  # MarsBot has 4, 5 and 5.
    state = t.bonus("B08")
    assert (t.told("helper"), t.asked) == ([{"award": f"tharsis.{award}"}], list(says))
    assert (state.mc, state.bonus_discards) == (0, ["B08"])


def test_mb_b08_asks_nothing_when_one_boost_is_possible_and_performs_the_space():
    t = table(mc=5, tracks={"science": 18, "power": 18, "space": 2}, funded=FUNDED)
    assert (t.bonus("B08").temperature, t.asked, t.failures) == (-28, [], [])


@pytest.mark.parametrize(
    "values",
    [{"mc": 4, "funded": FUNDED}, {"mc": 5}, {"mc": 5, "funded": tharsis(miner="player"), "tracks": {"space": 18}}],
)
def test_mb_b08_without_a_boost_another_card_meets_its_own_fate(values):
    state = table(bonus_deck=["B01"], says={"meteor_shower": True}, **values).bonus("B08")
    assert (state.mc, state.destroyed, state.bonus_discards) == (values["mc"], ["B01"], ["B08"])


def test_mb_b08_mb_res_4_it_is_not_shuffled_into_its_own_draw():
    state = table(bonus_deck=[], bonus_discards=["B02"]).bonus("B08")
    assert (state.bonus_deck, state.bonus_discards, state.mc) == ([], ["B02", "B08"], 5)
