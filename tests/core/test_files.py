"""The export file, as editors and mail programs pass it on."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rywal.core.errors import Refused
from rywal.core.files import read_anything, write_file
from rywal.core.links import from_link, to_link
from rywal.core.records import Parcel
from rywal.games import find_game
from tests.fixtures.played import EVERYTHING, played, position_of


@pytest.fixture
def parcel():
    return Parcel(games=[played("paolo", 12).model_copy(update={"name": 'Żubr {"🦬"'})])


def reason(brought):
    with pytest.raises(Refused) as refusal:
        read_anything(brought, find_game)
    return refusal.value.reason


@settings(derandomize=True, deadline=None, database=None, max_examples=12)
@given(
    st.sampled_from([("paolo", ""), ("marsbot", ""), ("marsbot", EVERYTHING)]),
    st.integers(0, 2**32),
    st.integers(0, 90),
    st.booleans(),
)
def test_any_reachable_position_survives_link_and_file(kind, seed, steps, asking):
    record = played(kind[0], steps, seed, kind[1], asking=asking)
    game, position = find_game(record.game), position_of(record)

    assert from_link(to_link(game, position), find_game) == (game, position)
    assert read_anything(write_file(Parcel(games=[record])).encode(), find_game).games == [record]


def unescaped(text, **layout):
    return json.dumps(json.loads(text), ensure_ascii=False, **layout)


SAVED_AGAIN = {
    "BOM": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "UTF-16": lambda text: unescaped(text).encode("utf-16"),
    "UTF-16 BE, no mark": lambda text: text.encode("utf-16-be"),
    "tabs, sorted": lambda text: unescaped(text, indent="\t", sort_keys=True).encode(),
    "one line": lambda text: unescaped(text, separators=(",", ":")),
    "in a message": lambda text: f"Here it is:\n```json\n{text}```\nBye",
}


@pytest.mark.parametrize("form", SAVED_AGAIN)
def test_a_file_opens_however_it_was_saved_again(parcel, form):
    assert read_anything(SAVED_AGAIN[form](write_file(parcel)), find_game) == parcel


def test_each_fault_has_its_reason(parcel):
    text = write_file(parcel)

    assert {reason(text[:length]) for length in range(30, len(text) - 1, 499)} == {"file_cut_off"}
    assert reason(text.replace('"step": 12', '"step": 13')) == "altered"
    assert reason(text.replace('"version": 1', '"version": 999')) == "newer_version"
    assert reason('{"format": "other"}') == "not_ours"
    assert reason(b"\xef\xbb\xbf \n") == "empty"
    assert reason('{"format": "rywal", "games": ' + "[" * 100_000 + "}") == "too_deep"
    assert reason(write_file(Parcel(unreadable={"game:a": "?"}))) == "nothing_inside"


@pytest.mark.parametrize(
    "step", [{"changes": [[["state", "nowhere", 1], [], [1]]]}, {"events": [{"facts": {}}]}, {"role": "dealer"}]
)
def test_a_history_that_does_not_fit_is_refused(parcel, step):
    record = parcel.games[0]
    record.steps = [*record.steps[:5], record.steps[5] | step, *record.steps[6:]]

    assert reason(write_file(parcel)) == "impossible_position"
