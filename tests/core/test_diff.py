"""Reversible differences."""

import json
from copy import deepcopy

from hypothesis import given, settings
from hypothesis import strategies as st

from rywal.core import diff

keys = st.sampled_from("abc")
values = st.recursive(
    st.none() | st.integers(0, 2) | keys,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(keys, inner),
    max_leaves=8,
)
documents = st.dictionaries(keys, values)


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(documents, documents)
def test_stored_changes_lead_there_and_back_and_leave_the_original_alone(before, after):
    original = deepcopy(before)
    changes = json.loads(json.dumps(diff.compare(before, after)))

    assert diff.apply(before, changes) == after
    assert diff.apply(after, diff.reverse(changes)) == before == original


def test_equal_documents_have_no_changes():
    assert diff.compare({"row": [1, {"a": None}]}, {"row": [1, {"a": None}]}) == []


def test_a_change_holds_only_what_changed():
    before = {"log": list(range(100)), "rows": [{"marker": 0, "name": "a"}]}
    after = {"log": list(range(101)), "rows": [{"marker": 2, "name": "a"}]}

    assert diff.compare(before, after) == [(["log", 100], [], [100]), (["rows", 0, "marker"], [0], [2])]


def test_null_is_not_an_absent_key():
    assert diff.compare({}, {"solo": None}) == [(["solo"], [], [None])]
