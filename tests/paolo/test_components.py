"""The printed components, and the player's own."""

from collections import Counter

import pytest
from pydantic import ValidationError

from rywal.paolo.components import Components, our_plans, our_tokens
from rywal.paolo.opening import needs_box
from rywal.paolo.tokens import is_token, token
from tests.paolo.builder import plan

NEW_YORK = our_plans("new_york")


def test_sz_board_check_sums():
    rows = [row for district in NEW_YORK for row in district.rows]
    spaces = [space for row in rows for space in row.spaces]

    assert (len(NEW_YORK), len(rows), len(spaces)) == (5, 13, 41)
    assert sum(row.wealth for row in rows) == 45
    assert sum(space.amount for space in spaces if space.effect == "money") == 12
    assert sum(space.amount for space in spaces if space.effect in ("call_reinforcement", "reinforce_gang")) == 8


def test_sz_track_op_map_and_op_height():
    assert [(each.id, each.die, each.bonuses, each.end) for each in Components().plans("new_york")] == [
        ("bronx", 3, [5, 10], 14),
        ("manhattan", 1, [5, 10], 14),
        ("queens", 4, [4, 8], 11),
        ("staten_island", 2, [5, 10], 14),
        ("brooklyn", 5, [4, 8], 11),
    ]


@pytest.mark.parametrize("colour", ["blue", "orange"])
def test_a_gang_has_its_22_tokens(colour):
    plain = {"gangster": "1112233", "smuggler": "1112233", "cop": "11122"}
    expected = [f"{kind}_{strength}" for kind, strengths in plain.items() for strength in strengths]

    assert Counter(our_tokens(colour)) == Counter([*expected, "cop_0_fast", "gangster_boss", "smuggler_boss"])


def test_sz_tk_missing_16_reinforcements_are_known():
    known = [token(each) for each in our_tokens("reinforcements")]

    assert all(each.reinforcement for each in known)
    assert sorted(each.strength for each in known) == [0, 0, 1, 1, 1, 2, 3, 3, 4, 4, 4, 4, 4, 5, 5, 7]


def test_sz_la_unknown_nothing_of_los_angeles_is_made_up():
    assert (our_plans("los_angeles"), our_tokens("grey")) == ([], [])
    assert needs_box(Components(), "los_angeles")


def test_sz_la_board_the_practice_city_has_15_districts_and_4_to_start():
    city = our_plans("practice_city")

    assert (len(city), sum(each.start for each in city)) == (15, 4)
    assert not needs_box(Components(), "practice_city")


@pytest.mark.parametrize("name", ["", "cop", "cop_13", "cop_01", "cop_1_wings", "gangster_1_boss", "r_r_cop_1"])
def test_a_token_has_one_spelling(name):
    assert not is_token(name)


def test_components_keep_only_what_differs_from_our_data():
    edited = Components().with_tokens("blue", ["cop_1"])

    assert edited.tokens("blue") == ["cop_1"]
    assert edited.with_tokens("blue", our_tokens("blue")).with_plans("new_york", NEW_YORK) == Components()


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Components(boards={"new_york": NEW_YORK[1:]}), "five districts"),
        (lambda: Components(boards={"los_angeles": [plan("twin"), plan("twin")]}), "same id"),
        (lambda: Components(token_sets={"grey": ["r_bomb"]}), "mixed"),
        (lambda: plan("short", end=4, bonuses=[5]), "on the track"),
        (lambda: plan("new"), "cannot be a district's id"),
    ],
)
def test_impossible_components_are_refused(make, cause):
    with pytest.raises(ValidationError, match=cause):
        make()
