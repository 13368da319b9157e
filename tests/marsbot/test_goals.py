"""Which milestone or award MarsBot takes, and what it asks the player on the way."""

import pytest

from rywal.marsbot.rules.tracks import perform
from tests.marsbot.scripted import CITY, GREENERY, MY_CITY, MY_GREENERY, all_tracks, table

CITIES = {1: CITY, 3: CITY, 10: CITY}
GREENERIES = {57: GREENERY, 58: GREENERY, 59: GREENERY}


def tharsis(**by_name):
    return {f"tharsis.{name}": value for name, value in by_name.items()}


def claims(**values):
    t = table(**values)
    perform(t, "milestone")
    return t


def funds(**values):
    t = table(**values)
    perform(t, "award")
    return t


def test_mb_mil_2_3_mb_act_8_a_single_milestone_is_claimed_for_free_and_without_a_question():
    t = table(tr=35, tracks={"building": 5})
    assert t.project("building").claimed == {}
    state = t.project("building")
    assert (state.claimed, state.mc, t.asked) == (tharsis(terraformer="marsbot"), 0, [])


def test_mb_mil_2_it_takes_one_that_the_player_meets_and_asks_no_further():
    t = claims(tr=35, tracks=all_tracks(8), says=tharsis(terraformer=34, builder=9))
    assert (t.state.claimed, t.why("milestone")) == (tharsis(builder="marsbot"), ["MB-MIL-2"])
    assert t.asked == ["tharsis.terraformer", "tharsis.builder"]


def test_mb_mil_2_closest_is_the_smallest_amount_missing_not_the_largest_share():
    t = claims(tr=35, tracks={"building": 8}, says=tharsis(terraformer=31, builder=5))
    assert (t.state.claimed, t.why("milestone")) == (tharsis(builder="marsbot"), ["MB-MIL-2-closest"])


def test_mb_mil_2_what_the_map_shows_is_not_asked():
    t = claims(tiles=CITIES | GREENERIES | {44: MY_GREENERY})
    assert (t.state.claimed, t.asked) == (tharsis(gardener="marsbot"), [])


def test_mb_mil_2_the_leftmost_breaks_a_tie_and_off_map_cities_count():
    t = claims(tiles=CITIES | GREENERIES | {44: MY_GREENERY}, off_map_cities=1)
    assert (t.state.claimed, t.why("milestone")) == (tharsis(mayor="marsbot"), ["MB-MIL-2-leftmost"])


def test_mb_act_8_the_three_slots_are_shared():
    assert claims(tr=35, claimed=tharsis(mayor="player", builder="player", planner="marsbot")).failures == ["milestone"]


def test_mb_mil_1_a_regression_lowers_the_value():
    t = table(tracks={"building": 8})
    t.do("lower_production", production="steel")
    perform(t, "milestone")
    assert t.failures == ["milestone"]


def test_mb_awd_2_3_mb_act_9_the_largest_lead_is_funded_for_free():
    t = funds(tracks={"science": 9}, says=tharsis(scientist=7, banker=0, thermalist=4, miner=2))
    assert (t.state.funded, t.state.mc, t.why("award")) == (tharsis(miner="marsbot"), 0, ["MB-AWD-3"])


def test_mb_awd_3_an_award_that_cannot_win_is_not_asked_about():
    t = funds(tracks={"science": 12}, says=tharsis(scientist=2))
    assert (t.state.funded, t.asked) == (tharsis(scientist="marsbot"), ["tharsis.scientist"])


def test_mb_awd_3_nothing_is_asked_when_the_map_settles_it():
    t = funds(tiles=CITIES | GREENERIES)
    assert (t.state.funded, t.asked) == (tharsis(landlord="marsbot"), [])


def test_mb_awd_3_a_tie_goes_to_the_leftmost():
    t = funds(tracks={"science": 8, "building": 3}, says=tharsis(scientist=2, banker=-3))
    assert (t.state.funded, t.why("award")) == (tharsis(banker="marsbot"), ["MB-AWD-3", "MB-AWD-3-leftmost"])


def test_mb_awd_3_level_is_not_enough():
    assert funds(says=tharsis(banker=0, thermalist=5, miner=5)).failures == ["award"]


def test_mb_diff_4_on_easy_every_value_is_5_lower():
    assert funds(level="easy", tracks={"science": 8}, says=tharsis(scientist=3)).failures == ["award"]
    assert funds(level="easy", tracks={"science": 8}, says=tharsis(scientist=2)).failures == []


@pytest.mark.parametrize(("earlier", "price"), [([], 8), (["banker"], 14), (["banker", "miner"], 20)])
def test_mb_awd_4_the_bots_awards_use_up_price_slots(earlier, price):
    t = table(funded=tharsis(**dict.fromkeys(earlier, "marsbot")))
    t.do("fund_award", award="tharsis.landlord")
    assert t.told("player_pays") == [{"n": price}]


@pytest.mark.parametrize(
    ("values", "buys"),
    [
        ({"tiles": CITIES | GREENERIES, "tr": 35}, True),
        ({"tiles": CITIES | GREENERIES}, False),
        ({"tiles": CITIES | GREENERIES, "claimed": tharsis(builder="player")}, True),
        ({"tiles": CITIES | GREENERIES, "claimed": tharsis(mayor="player")}, False),
        ({"tr": 35, "claimed": tharsis(builder="player", mayor="player")}, True),
        ({"tr": 35, "claimed": tharsis(builder="player", mayor="player"), "mc": 7}, False),
        ({"tr": 35, "claimed": tharsis(builder="player", mayor="player"), "bot_started": True}, False),
        ({"tr": 35, "claimed": tharsis(builder="player", mayor="player"), "level": "normal"}, False),
        ({"tr": 35, "claimed": tharsis(builder="player", mayor="player", planner="player")}, False),
    ],
)
def test_mb_diff_6_mb_turn_1_it_buys_a_milestone_before_its_first_card(values, buys):
    values = {"level": "hard", "mc": 8} | values
    t = table(action_deck=["?"], flips=[["plant"]], says=tharsis(terraformer=20), **values)
    state = t.do("bot_turn")
    assert (len(t.told("milestone")), state.mc, state.position("plant")) == (buys, values["mc"] - 8 * buys, 1)


def test_the_player_is_warned_of_a_milestone_that_the_map_denies():
    t = table(tiles={1: MY_CITY})
    assert (t.do("claim_milestone", milestone="tharsis.mayor").claimed, t.asked) == (
        tharsis(mayor="player"),
        ["milestone_not_met"],
    )
