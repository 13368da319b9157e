"""Tags, tracks, track actions, Failed Actions and the global parameters."""

import pytest

from rywal.marsbot.rules.projects import play_project
from rywal.marsbot.rules.tracks import icon_at, perform, tracks
from tests.marsbot.scripted import OCEAN, all_tracks, land_full, table


def test_mb_tag_1_4_example_an_event_with_a_space_tag():
    t = table()
    play_project(t, "009")  # Asteroid, whose own effect would raise the temperature.
    assert [(facts["track"], facts["space"]) for facts in t.told("advance")] == [
        ("space", 1), ("space", 2), ("event", 1), ("event", 2),
    ]  # fmt: skip
    assert (t.state.temperature, t.state.mc) == (-30, 0)


def test_mb_diff_2_example_on_easy_both_stop_at_1_but_tag_spaces_work():
    assert table(level="easy").project("space", "event").tracks == {"space": 1, "event": 1}
    assert table(level="easy", tracks={"building": 10}).project("building").tracks == {"building": 11, "space": 1}


def test_mb_tag_2_one_tag_is_finished_before_the_next_and_reads_as_cause_and_effect():
    t = table(tracks={"space": 2})
    t.project("space", "plant")
    assert [(event.kind.removeprefix("mars."), event.depth) for event in t.events] == [
        ("project", 0), ("tag", 1), ("advance", 2), ("temperature", 3), ("tr_gained", 4), ("tag", 1), ("advance", 2),
    ]  # fmt: skip


def test_mb_tag_3_repeats_and_tags_that_share_a_track_each_count():
    assert table().project("animal", "microbe", "microbe").position("plant") == 3


def test_mb_tag_5_8_a_card_without_tags_fails_once_and_is_played():
    t = table()
    play_project(t, "004")
    assert (t.failures, t.state.mc, t.state.played) == (["no_tags"], 5, ["004"])


def test_mb_tag_6_a_wild_tag_takes_the_lowest_track_and_then_the_topmost():
    t = table(tracks=all_tracks(4, earth=1, plant=1))
    assert t.project("wild").tracks == all_tracks(4, earth=2, plant=1)
    assert t.why("advance") == ["MB-TAG-6", "MB-TAG-6-topmost"]


def test_mb_tag_7_a_tag_without_a_track_is_skipped():
    t = table()
    assert (t.project("venus").tracks, t.failures) == ({}, [])


def test_mb_trk_1_the_tharsis_board():
    printed = """
        building - ocean - - tr:2 temperature:1 milestone greenery award city tag:space ocean - greenery city
                 temperature:1 - tr:5
        space    advance - temperature:1 - ocean city venus:1 milestone temperature:1 - tr:3 ocean - temperature:1 -
                 tr:4 - tr:6
        event    advance - ocean greenery advance floater:2 advance ocean tr:3 award - tr:4 temperature:1 greenery
                 advance temperature:2 - tr:5
        science  advance - advance city - greenery - tr:2 milestone temperature:1 ocean tr:3 temperature:1 tr:4
                 advance - temperature:1 tr:7
        power    advance floater:1 tr:3 floater:2 temperature:1 advance milestone - temperature:1 greenery advance
                 ocean - city greenery - temperature:1 tr:8
        earth    city - - tr:3 city - advance city award advance city greenery tr:4 greenery advance - city tr:7
        plant    - - greenery - greenery greenery advance - ocean award temperature:1 tr:3 greenery greenery ocean
                 greenery - tr:6
    """
    state = table().state
    ours = [[track, *(icon_at(state, track, space) or "-" for space in range(1, 19))] for track in tracks(state)]
    assert [word for row in ours for word in row] == printed.split()


def test_mb_trk_2_mb_fail_3_example_science_at_17_and_two_science_tags():
    t = table(tracks={"science": 17})
    state = t.project("science", "science", "plant")
    assert (state.tracks, state.tr, state.mc, t.failures) == ({"science": 18, "plant": 1}, 27, 5, ["track_end"])


def test_mb_act_1_advance_moves_the_same_track_again():
    assert table(tracks={"power": 10}).project("power").position("power") == 12


def test_mb_act_2_mb_par_3_example_building_10_space_2_at_minus_26():
    state = table(tracks={"building": 10, "space": 2}, temperature=-26).project("building")
    assert (state.tracks, state.temperature, state.tr, state.mc) == ({"building": 11, "space": 3}, -24, 21, 2)


def test_mb_act_2_fails_when_the_other_track_is_at_its_end():
    assert table(tracks={"building": 10, "space": 18}).project("building").mc == 5


def test_mb_act_3_tr():
    assert table(tracks={"earth": 3}).project("earth").tr == 23


@pytest.mark.parametrize(
    ("start", "end", "tr", "mc"), [(-10, -6, 22, 0), (6, 8, 21, 0), (8, 8, 20, 5), (-22, -18, 22, 2)]
)
def test_mb_act_4_mb_fail_4_mb_par_1_2_two_temperature_steps(start, end, tr, mc):
    t = table(temperature=start)
    perform(t, "temperature:2")
    assert (t.state.temperature, t.state.tr, t.state.mc) == (end, tr, mc)


def test_mb_act_5_mb_tile_7_example_an_ocean_on_the_empty_map_with_cost_31():
    t = table(cost=31)
    perform(t, "ocean")
    assert (t.placed, t.why("tile")) == ([("ocean", 26)], ["MB-TILE-6", "MB-TILE-7"])
    assert (t.state.oceans, t.state.tr, t.state.mc) == (1, 21, 2)


def test_mb_act_6_a_greenery_raises_oxygen_and_does_not_fail_at_14():
    low, full = table(), table(oxygen=14)
    perform(low, "greenery")
    perform(full, "greenery")
    assert (low.state.oxygen, low.state.tr) == (1, 21)
    assert (full.placed, full.state.tr, full.failures) == ([("greenery", 1)], 20, [])


def test_mb_act_7_a_city_moves_no_track():
    t = table()
    perform(t, "city")
    assert (t.placed, t.state.tracks, t.state.tr) == ([("city", 1)], {}, 20)


@pytest.mark.parametrize(
    ("icon", "values"),
    [
        ("ocean", {"oceans": 9}),
        ("ocean", {"tiles": dict.fromkeys([2, 4, 5, 11, 26, 30, 31, 32, 41, 42, 43, 61], OCEAN)}),
        ("greenery", {"tiles": land_full()}),
        ("city", {"tiles": land_full()}),
        ("milestone", {}),
        ("award", {"funded": dict.fromkeys(["tharsis.banker", "tharsis.landlord", "tharsis.scientist"], "player")}),
    ],
)
@pytest.mark.parametrize(("level", "mc"), [("normal", 5), ("easy", 3)])
def test_mb_act_5_to_9_mb_fail_1_2_mb_diff_3_what_cannot_be_done_pays_and_does_nothing_else(icon, values, level, mc):
    t = table(level=level, **values)
    before = t.state.to_json()
    perform(t, icon)
    assert t.state.to_json() == before | {"mc": mc}


@pytest.mark.parametrize("icon", ["venus:1", "floater:2", "colony", "tag:venus"])
def test_mb_act_10_mx_gen_2_mx_map_3_an_absent_expansions_icon_is_blank(icon):
    t = table()
    perform(t, icon)
    assert t.events == []


def test_mb_par_4_zero_degrees_places_an_ocean():
    t = table(temperature=-2)
    perform(t, "temperature:1")
    assert (t.placed, t.state.tr, t.state.mc) == ([("ocean", 2)], 22, 2)


def test_mb_par_5_example_oxygen_7_at_minus_2_with_no_ocean_left():
    t = table(oxygen=7, temperature=-2, oceans=9)
    perform(t, "greenery")
    assert (t.state.oxygen, t.state.temperature, t.state.tr, t.state.mc, t.failures) == (8, 0, 22, 2 + 5, ["ocean"])


def test_mb_par_5_6_a_bonus_cards_oxygen_step_fails_at_the_highest_temperature():
    t = table(oxygen=7, temperature=8)
    assert (t.bonus("B06").oxygen, t.failures) == (9, ["temperature"])


def test_mb_par_6_the_players_bonus_step_gives_the_bot_nothing():
    t = table(temperature=-26)
    state = t.do("raise", parameter="temperature")
    assert (state.tr, state.mc) == (20, 0)
    assert t.told("player_gains") == [{"resource": "tr", "n": 1}, {"resource": "heat_production", "n": 1}]


def test_an_adjustment_can_be_had_singly():
    state = table(adjustments=["cheap_failure"])
    assert (state.project().mc, state.project("space").position("space")) == (3, 2)
