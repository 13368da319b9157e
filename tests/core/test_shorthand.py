"""Long links are written in shorthand."""

import base64
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rywal.core.envelope import LONGEST_IN_SHORTHAND, checksum, seal_in_shorthand, unseal
from rywal.core.errors import Refused
from rywal.core.links import from_link, to_link
from rywal.games import find_game
from rywal.marsbot.game import GAME
from tests.fixtures.long_links import positions

VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text() | st.sampled_from(["kind", "080", '","', "\\"]),
    lambda values: st.lists(values) | st.dictionaries(st.text(), values),
    max_leaves=12,
)


def framed(number, packed):
    body = base64.urlsafe_b64encode(zlib.compress(packed, wbits=-15)).decode().rstrip("=")
    text = f"r{number}.{len(body)}.{body}"
    return text + checksum(text)


@given(VALUES)
def test_any_content_comes_back(value):
    assert unseal(seal_in_shorthand({"value": value})) == ({"value": value}, 1)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (framed(101, b'{"a":\xf0'), "altered"),
        (framed(101, b"\x80" * (LONGEST_IN_SHORTHAND + 1)), "too_large"),
        (framed(102, b"{}"), "newer_version"),
    ],
    ids=["half a code", "too much", "newer"],
)
def test_bad_shorthand_is_refused(text, reason):
    with pytest.raises(Refused) as refusal:
        unseal(text)
    assert refusal.value.reason == reason


def test_the_longest_links_stay_short_and_open_whole():
    late = [position for position in positions(1) if position.state.generation > 7 and position.since]
    for position in late[::5]:
        link = to_link(GAME, position)
        assert len(link) < 2_000
        assert from_link(link, find_game)[1] == position
    assert link.startswith("#r101.")
