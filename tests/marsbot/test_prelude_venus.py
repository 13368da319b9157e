"""Prelude, Prelude 2, Venus Next and the rules that hold for every expansion."""

import pytest

from rywal.core.engine import new_game
from rywal.marsbot.game import GAME
from rywal.marsbot.printed.goals import goal
from rywal.marsbot.rules.measures import goal_ids
from rywal.marsbot.rules.milestones import meets
from rywal.marsbot.rules.projects import project_deck
from rywal.marsbot.rules.scoring import mc_per_vp
from rywal.marsbot.rules.tracks import perform, tracks
from rywal.marsbot.venus import venus_scale
from tests.marsbot.scripted import OCEAN, TERRAFORMED, all_tracks, land_full, table

HOVERLORD_TAKEN = {"venus.hoverlord": "player"}


def started(*modules, **choices):
    return new_game(GAME, GAME.setup(modules=modules, **choices), GAME.components(), 1)


def venus(scale=0, *modules, **values):
    return table("venus", *modules, parts={"venus": {"scale": scale}}, **values)


@pytest.mark.parametrize(("modules", "told"), [(["prelude"], False), (["prelude", "prelude2"], True)])
def test_mx_prel_1_recession_is_removed_with_prelude_2(modules, told):
    assert ("mars.remove_recession" in [event.kind for event in started(*modules).events]) == told


@pytest.mark.parametrize("modules", [["prelude"], ["prelude2"], ["prelude", "prelude2"]])
def test_mx_prel_2_three_more_cards_in_generation_1_only(modules):
    assert started(*modules).position.state.action_deck.count("?") == 6
    assert table(*modules).next_generation().action_deck.count("?") == 3


def test_mx_prel_3_a_wild_tag_counts_venus_as_the_bottom_track_and_waits_for_earlier_tags():
    assert venus(0, "prelude", tracks=all_tracks(1)).project("wild").position("venus") == 1
    tied = venus(0, "prelude", tracks=all_tracks(1, plant=0))
    assert tied.project("wild").tracks == all_tracks(1)
    later = venus(0, "prelude", tracks=all_tracks(1, plant=0))
    assert (later.project("plant", "wild").tracks, later.failures) == (all_tracks(1, venus=1), [])


def test_mx_prel_4_the_player_loses_as_generation_18_begins():
    t = table("prelude", generation=16)
    assert [t.next_generation().phase for _ in range(2)] == ["action", "lost"]


def test_mx_prel_5_the_earlier_table():
    assert [mc_per_vp(table("prelude", generation=n).state) for n in range(9, 18)] == [8, 8, 7, 6, 5, 4, 3, 2, 1]


def test_mx_gen_1_each_set_brings_its_cards():
    sizes = [len(project_deck(table(*sets).state)) for sets in (["prelude"], ["venus"], ["prelude", "venus"])]
    assert sizes == [208 + 7, 208 + 49, 208 + 7 + 49]


def test_mx_gen_6_mx_venus_2_b16_recurs_and_never_joins_the_bonus_cards():
    assert "B16" in started("venus").position.state.action_deck
    t = venus(action_deck=["B16"])
    state = t.do("bot_turn")
    assert "B16" not in state.action_deck + state.bonus_deck + state.bonus_discards + state.destroyed
    assert t.next_generation().action_deck.count("B16") == 1


def test_mx_gen_7_mx_venus_10_mx_vent_1_no_world_government_step_and_venus_does_not_hold_up_the_end():
    state = venus().next_generation()
    assert (venus_scale(state), state.temperature, state.oxygen, state.oceans) == (0, -30, 0, 0)
    assert venus(**TERRAFORMED).next_generation().phase == "final"


def test_mx_gen_8_the_first_action_deck_on_brutal():
    deck = started("prelude", "venus", level="brutal").position.state.action_deck
    assert (deck.count("?"), len(deck)) == (4 + 3, 4 + 3 + 1 + 1)


def test_mx_gen_9_invasive_species_pays_partly_in_floaters():
    state = venus().bonus("B02")
    assert (state.mc, state.floaters) == (2, 1)


@pytest.mark.parametrize(("scale", "gains"), [(0, ["tr"]), (6, ["tr", "card"]), (14, ["tr", "tr"])])
def test_mx_vent_1_2_the_players_venus_steps(scale, gains):
    t = venus(scale)
    state = t.do("venus.raise")
    assert (venus_scale(state), state.tr, [facts["resource"] for facts in t.told("player_gains")]) == (
        scale + 2,
        20,
        gains,
    )


def test_mx_vent_3_mx_venus_1_the_set_up():
    state = venus().state
    assert (goal_ids(state, "milestone")[5:], goal_ids(state, "award")[5:]) == (
        ["venus.hoverlord"],
        ["venus.venuphile"],
    )
    assert (list(tracks(state))[7:], "B15" in state.bonus_deck, "B06" in state.bonus_deck) == (["venus"], True, False)


def test_mx_venus_3_6_each_tag_advances_the_track_which_ends_at_12():
    state = venus().project("venus", "venus")
    assert (state.position("venus"), state.floaters) == (2, 1 + 2)
    t = venus(tracks={"venus": 11})
    assert (t.project("venus", "venus").tr, t.failures) == (25, ["track_end"])


@pytest.mark.parametrize(("map_id", "track"), [("tharsis", "plant"), ("vastitas_borealis", "science")])
def test_mx_venus_3_space_9_advances_microbe(map_id, track):
    assert venus(map=map_id, level="easy", tracks={"venus": 8}).project("venus").tracks == {"venus": 9, track: 1}


@pytest.mark.parametrize(
    ("scale", "after", "tr", "mc"), [(0, 2, 21, 0), (6, 8, 21, 2), (14, 16, 22, 0), (30, 30, 20, 5)]
)
def test_mx_venus_4_5_raising_venus(scale, after, tr, mc):
    t = venus(scale)
    perform(t, "venus:1")
    assert (venus_scale(t.state), t.state.tr, t.state.mc) == (after, tr, mc)


@pytest.mark.parametrize(
    ("values", "drafted", "dealt"),
    [({}, 0, 4), ({"draft": True}, 4, 0), ({"level": "brutal"}, 0, 5), ({"draft": True, "level": "brutal"}, 4, 1)],
)
def test_mx_venus_7_five_floaters_buy_one_card_once_a_generation(values, drafted, dealt):
    t = venus(floaters=11, claimed=HOVERLORD_TAKEN, **values)
    state = t.next_generation()
    assert (state.floaters, state.action_deck.count("?")) == (6, drafted + dealt)
    assert [sum(facts["n"] for facts in t.told(kind)) for kind in ("draft", "set_aside")] == [drafted, dealt]


@pytest.mark.parametrize(
    ("floaters", "claimed", "cards"),
    [(5, [], 3), (4, ["venus.hoverlord"], 3), (5, ["tharsis.mayor", "tharsis.builder", "tharsis.planner"], 4)],
)
def test_mx_venus_7_only_when_hoverlord_is_out_of_reach(floaters, claimed, cards):
    t = venus(floaters=floaters, claimed=dict.fromkeys(claimed, "player"))
    assert t.next_generation().action_deck.count("?") == cards


def test_mx_venus_8_hoverlord_and_venuphile_come_last_and_floaters_are_not_spent():
    t = venus(floaters=7, tr=35, says={"tharsis.terraformer": 33, "venus.hoverlord": 5})
    perform(t, "milestone")
    perform(t, "milestone")
    assert (list(t.state.claimed), t.state.floaters) == (["tharsis.terraformer", "venus.hoverlord"], 7)
    t = venus(tracks={"venus": 9, "science": 9}, says={"tharsis.scientist": 1, "venus.venuphile": 1})
    perform(t, "award")
    assert list(t.state.funded) == ["tharsis.scientist"]


@pytest.mark.parametrize(
    ("milestone", "positions", "met"),
    [
        ("tharsis.planner", all_tracks(4), True),
        ("tharsis.planner", all_tracks(4, plant=3, venus=4), False),
        ("elysium.generalist", all_tracks(2), True),
        ("elysium.generalist", all_tracks(2, plant=1, venus=2), False),
        ("hellas.diversifier", all_tracks(3), True),
        ("hellas.diversifier", all_tracks(3, plant=2, venus=3), True),
        ("hellas.diversifier", all_tracks(3, plant=2, venus=2), False),
    ],
)
def test_mx_venus_9_milestones_that_read_every_track(milestone, positions, met):
    assert meets(venus(map=milestone.partition(".")[0], tracks=positions).state, goal(milestone)) == met


@pytest.mark.parametrize(("modules", "card"), [([], "B08"), (["milestones_awards"], "B14")])
def test_mx_venus_11_every_corporate_competition_helps_venuphile(modules, card):
    assert venus(0, *modules, mc=5, funded={"venus.venuphile": "player"}).bonus(card).tracks == {"venus": 1}


@pytest.mark.parametrize(("values", "after"), [({"temperature": -22}, (-18, 0)), ({"oxygen": 12}, (-30, 14))])
def test_mx_b15_1_mars_comes_before_venus_and_destroys_the_card(values, after):
    state = venus(4, **values).bonus("B15")
    assert ((state.temperature, state.oxygen), venus_scale(state), state.destroyed) == (after, 4, ["B15"])


@pytest.mark.parametrize("scale", range(0, 32, 2))
def test_mx_b15_1_3_venus_when_near_and_otherwise_the_lagging_parameter(scale):
    t = venus(scale)
    state = t.bonus("B15")
    expected = (min(30, scale + 4), -30) if scale in (4, 6, 12, 14, 26, 28) else (scale, -28)
    assert ((venus_scale(state), state.temperature), state.bonus_discards, t.failures) == (expected, ["B15"], [])


def test_mx_b15_3_no_greenery_passes_option_b_over_and_there_is_no_ocean_option():
    t = venus(oxygen=6, oceans=2, tiles=land_full() | {30: OCEAN, 32: OCEAN})
    assert (t.bonus("B15").temperature, t.state.oxygen, t.placed) == (-28, 6, [])


@pytest.mark.parametrize(
    ("generation", "scale", "values", "after"),
    [
        (1, 0, {}, (2, -30)),
        (2, 0, {}, (0, -28)),
        (3, 30, {}, (30, -28)),
        (2, 0, TERRAFORMED, (2, 8)),
        (2, 30, TERRAFORMED, (30, 8)),
    ],
)
def test_mx_b16_1_venus_in_odd_generations_and_mars_in_even_ones(generation, scale, values, after):
    state = venus(scale, generation=generation, **values).bonus("B16")
    assert ((venus_scale(state), state.temperature), state.tr, state.mc) == (after, 20, 0)


@pytest.mark.parametrize(("scale", "values"), [(6, {}), (14, {}), (30, {"temperature": -26})])
def test_mx_b16_2_bonus_steps_pay_nothing(scale, values):
    state = venus(scale, **values).bonus("B16")
    assert (state.tr, state.mc) == (20, 0)


@pytest.mark.parametrize(("oceans", "placed"), [(3, [("ocean", 31)]), (9, [])])
def test_mx_b16_3_knock_on_raises_happen_and_pay_nothing(oceans, placed):
    t = venus(generation=2, oxygen=7, temperature=-2, oceans=oceans, tiles={30: OCEAN})
    state = t.bonus("B16")
    assert (state.oxygen, state.temperature, t.placed, state.tr, state.mc) == (8, 0, placed, 20, 0)


@pytest.mark.parametrize(("option", "score"), [(False, 20), (True, 22)])
def test_mx_col_18_leftover_floaters_score_only_with_the_option(option, score):
    assert GAME.standing(venus(floaters=5, leftover_vp=option).state).bot_score == score
