"""The Turmoil phase and the global events."""

import pytest

from rywal.marsbot.turmoil.events import event_deck
from rywal.marsbot.turmoil.state import OWNERS, turmoil
from tests.marsbot.colonies.builder import facts
from tests.marsbot.scripted import OCEAN, TERRAFORMED
from tests.marsbot.turmoil.builder import at_step, committee, letters, sent, with_turmoil


def event(name, **values):
    return at_step("global_event", committee("reds", reds="pp", events={"current": name}), **values)


def test_mx_gen_7_four_steps_follow_production_but_not_in_the_last_generation():
    steps = ["tr_revision", "global_event", "new_government", "changing_times"]
    assert with_turmoil().next_generation().steps == [f"turmoil.{name}" for name in steps]
    last = with_turmoil(**TERRAFORMED).next_generation()
    assert (last.phase, last.steps) == ("final", [])


def test_mx_turm_8_only_the_player_loses_tr():
    t = at_step("tr_revision", {})
    assert (t.state.tr, facts(t, "turmoil.tr_revision")) == (10, [{}])


def test_mx_turt_3_generation_1_has_no_current_event():
    assert facts(at_step("global_event", {"events": {"coming": "riots"}}), "turmoil.no_event") == [{}]


@pytest.mark.parametrize(("name", "solo"), [("pandemic", 0), ("revolution", 1), ("election", 1)])
def test_mx_turm_9_the_event_is_the_players_alone(name, solo):
    t = event(name, mc=9)
    assert [(told["event"], told["influence"]) for told in facts(t, "turmoil.global_event")] == [(name, 2)]
    assert (len(facts(t, "turmoil.solo_text")), t.state.mc, t.state.tr, t.asked) == (solo, 9, 10, [])


def test_mx_turm_9_the_player_places_the_aquifers_ocean_for_nobody():
    t = event("aquifer_released", says={"ocean_hex": "2"})
    state = t.state
    assert (state.tiles, state.oceans, state.tr, state.mc, state.tallies) == ({2: OCEAN}, 1, 10, 0, {})
    assert t.told("player_gains") == []


def test_mx_turm_9_the_player_picks_the_ocean_that_dries():
    state = event("dry_deserts", tiles={2: OCEAN, 4: OCEAN}, oceans=2, says={"turmoil.ocean_hex": "4"}).state
    assert (state.tiles, state.oceans, state.tr) == ({2: OCEAN}, 1, 10)


@pytest.mark.parametrize(
    ("name", "before", "after"),
    [
        *[("snow_cover", *change) for change in [(-10, -14), (-28, -30), (-30, -30), (8, 8)]],
        *[("volcanic_eruptions", *change) for change in [(-26, -22), (6, 8), (8, 8)]],
    ],
)
def test_mx_turm_9_temperature_moves_2_steps_unless_it_is_complete(name, before, after):
    t = event(name, temperature=before)
    assert (t.state.temperature, t.state.tr, t.state.mc, t.told("player_gains")) == (after, 10, 0, [])
    assert len(facts(t, "turmoil.board_unchanged")) == (before == after)


def test_mx_turm_9_an_eruption_past_0_degrees_brings_the_ocean():
    state = event("volcanic_eruptions", temperature=-2, says={"ocean_hex": "4"}).state
    assert (state.temperature, state.tiles, state.tr) == (2, {4: OCEAN}, 10)


@pytest.mark.parametrize(("name", "oceans"), [("dry_deserts", 0), ("dry_deserts", 9), ("aquifer_released", 9)])
def test_mx_turm_9_no_ocean_to_move(name, oceans):
    t = event(name, oceans=oceans, tiles={2: OCEAN} if oceans else {})
    assert (t.state.oceans, t.failures, facts(t, "turmoil.board_unchanged")) == (oceans, [], [{}])


@pytest.mark.parametrize(
    ("change", "temperature", "oceans"),
    [("none", -10, 1), ("warmer", -8, 1), ("colder", -12, 1), ("add_ocean", -10, 2), ("remove_ocean", -10, 0)],
)
def test_an_unlisted_event_asks_what_changed(change, temperature, oceans):
    says = {"turmoil.board_change": change, "turmoil.steps": 1, "ocean_hex": "4"}
    state = event("reds+unity", says=says, temperature=-10, oceans=1, tiles={2: OCEAN}).state
    assert (state.temperature, state.oceans) == (temperature, oceans)


def test_mx_turt_8_the_dominant_party_takes_power():
    before = committee("reds", reds="ppbn", kelvinists="nn", unity="nb", greens="n", chairman="marsbot", lobby=False)
    t = at_step("new_government", before)
    part = turmoil(t.state)
    assert (part.ruling, part.chairman, letters(t.state, "reds"), part.dominant) == ("reds", "player", "", "unity")
    assert (part.lobby, [part.reserve(owner) for owner in OWNERS]) == (True, [5, 6, 10])
    assert (t.told("player_gains"), t.state.tr) == ([{"resource": "tr", "n": 1}], 10)


def test_mx_turt_8_an_empty_reserve_leaves_the_lobby_empty():
    before = committee("reds", reds="nnnnn", greens="pppp", unity="ppp", lobby=False)
    assert not turmoil(at_step("new_government", before).state).lobby


@pytest.mark.parametrize(("party", "tr"), [("bp", 11), ("nb", 10)])
def test_mx_turm_10_marsbot_gains_tr_as_chairman_and_no_ruling_bonus(party, tr):
    t = at_step("new_government", committee("mars_first", mars_first=party), tracks={"building": 5})
    assert (t.state.tr, t.state.mc, facts(t, "turmoil.ruling_bonus")) == (tr, 0, [{"party": "mars_first"}])
    assert turmoil(t.state).reserve("marsbot") == 7 - (party == "bp")


def test_mx_turm_10_the_reds_bonus_is_measured_before_the_chairmans_tr():
    t = at_step("new_government", committee("reds", reds="b"), tr=17)
    assert (facts(t, "turmoil.reds_bonus"), t.state.tr) == ([{"tr": 17}], 18)


def test_mx_turt_9_mx_turm_11_changing_times():
    shown = {"current": "pandemic", "coming": "riots", "distant": "election"}
    t = at_step("changing_times", committee("greens", greens="b", events=shown), says={"turmoil.event": "sabotage"})
    assert turmoil(t.state).events == {"current": "riots", "coming": "election", "distant": "sabotage"}
    assert sent(t) == ["reds", "unity"]


def test_mx_turt_9_no_neutral_is_added_from_an_empty_reserve():
    before = committee("greens", greens="n" * 12, events={"coming": "riots"})
    t = at_step("changing_times", before, says={"turmoil.event": "sabotage"})
    assert (sent(t), turmoil(t.state).reserve("neutral")) == (["reds"], 0)


def test_an_unlisted_event_is_entered_by_its_two_parties():
    says = {"turmoil.event": "unlisted", "turmoil.first_party": "greens", "turmoil.second_party": "unity"}
    t = at_step("changing_times", {}, says=says)
    entered = turmoil(t.state).events["distant"]
    later = at_step("changing_times", {"events": {"coming": entered}}, says={"turmoil.event": "riots"})
    assert (sent(t), sent(later)) == (["greens"], ["unity", "mars_first"])


@pytest.mark.parametrize(("modules", "n"), [([], 31), (["venus"], 32), (["colonies"], 33), (["venus", "colonies"], 36)])
def test_events_of_absent_expansions_are_not_offered(modules, n):
    assert len(event_deck(with_turmoil({}, *modules, promos=True).state)) == n
