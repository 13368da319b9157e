"""Final greeneries and the score."""

import pytest

from rywal.marsbot.game import GAME
from rywal.marsbot.rules.scoring import score_lines
from tests.marsbot.scripted import (
    CITY,
    GREENERY,
    MY_CITY,
    MY_GREENERY,
    NEURAL,
    OCEAN,
    TERRAFORMED,
    land_full,
    table,
)
from tests.marsbot.test_goals import tharsis


def lines(state):
    return {line.award or line.id: (line.bot, line.player) for line in score_lines(state)}


def scored(says, **values):
    t = table(phase="final", bot_passed=True, says=says, **TERRAFORMED, **values)
    t.do("score")
    return t


def test_mb_end_3_4_one_greenery_for_each_track_whose_next_space_is_one():
    t = table(
        phase="final", tracks={"plant": 4, "event": 3, "science": 5, "earth": 1}, peaks={"science": 6}, **TERRAFORMED
    )
    state = t.do("bot_turn")
    assert [(facts["track"], facts["space"]) for facts in t.told("advance")] == [("event", 4), ("plant", 5)]
    assert (t.placed, state.tr, state.mc) == ([("greenery", 1), ("greenery", 7)], 20, 3)


def test_mb_end_4_without_a_hex_it_fails_and_the_tracker_stays():
    state = table(phase="final", tracks={"plant": 4}, tiles=land_full(), **TERRAFORMED).do("bot_turn")
    assert (state.position("plant"), state.mc) == (4, 5)


@pytest.mark.parametrize(("generation", "first"), [(12, "marsbot"), (13, "player")])
def test_mb_end_3_final_greeneries_follow_the_last_turn_order(generation, first):
    t = table(generation=generation, **TERRAFORMED)
    t.next_generation()
    assert t.told("final_phase") == [{"side": first}]


def test_mb_score_1_2_both_sides_line_by_line_asking_only_for_what_the_map_lacks():
    tiles = {14: CITY, 7: GREENERY, 8: GREENERY, 15: MY_GREENERY, 16: MY_CITY}
    claimed = tharsis(mayor="marsbot", builder="marsbot", planner="player")
    t = scored(
        {"final_tr": 41, "final_cards": 17}, tr=38, tiles=tiles, claimed=claimed, funded=tharsis(landlord="player")
    )
    assert lines(t.state) == {
        "tr": (38, 41),
        "milestones": (10, 5),
        "tharsis.landlord": (5, 0),
        "greeneries": (2, 1),
        "cities": (3, 1),
        "cards": (None, 17),
        "mc": (0, None),
    }
    assert t.told("scored") == [{"bot": 58, "player": 65, "winner": "player"}]


@pytest.mark.parametrize(
    ("level", "mine", "vp"), [("normal", 6, (5, 0)), ("normal", 7, (5, 5)), ("normal", 8, (0, 5)), ("easy", 3, (0, 5))]
)
def test_mb_score_3_an_award_has_no_second_place(level, mine, vp):
    says = {"final_tr": 20, "final_cards": 0, "tharsis.scientist": mine}
    t = scored(says, level=level, tracks={"science": 7}, funded=tharsis(scientist="marsbot"))
    assert lines(t.state)["tharsis.scientist"] == vp


def test_mb_score_4_the_neural_instance_scores_each_neighbour_without_a_tile_of_the_players():
    tiles = {14: NEURAL, 7: MY_CITY, 8: MY_GREENERY, 13: OCEAN, 15: CITY}
    assert lines(table(tiles=tiles, markers={21: "player"}).state)["neural_instance"] == (4, None)


@pytest.mark.parametrize(
    ("generation", "vp"), [(9, 3), (12, 3), (13, 3), (14, 4), (15, 4), (16, 6), (17, 8), (18, 12), (19, 24)]
)
def test_mb_score_5_example_24_mc(generation, vp):
    assert lines(table(mc=24, generation=generation).state)["mc"] == (vp, None)


@pytest.mark.parametrize(("level", "score"), [("easy", 20), ("normal", 20), ("hard", 22), ("brutal", 22)])
def test_mb_score_6_mb_diff_5_cards_with_a_vp_icon(level, score):
    # Colonizer Training Camp (2 VP), Fish (variable), Deep Well Heating (none), Bribed Committee (-2).
    assert GAME.standing(table(level=level, played=["001", "052", "003", "112"]).state).bot_score == score


@pytest.mark.parametrize(("cards", "winner"), [(0, "bot"), (1, "player")])
def test_mb_score_7_a_tie_goes_to_the_bot(cards, winner):
    assert GAME.standing(scored({"final_tr": 20, "final_cards": cards}).state).winner == winner


def test_a_wrong_report_can_be_corrected_after_the_game():
    t = scored({"final_tr": 20, "final_cards": 0})
    assert GAME.standing(t.do("correct_report", line="tr", value=30)).winner == "player"
