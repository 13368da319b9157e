"""The text form: each kind of damage has its own reason, and limits hold."""

import base64
import tracemalloc
import zlib

import pytest

from rywal.core.envelope import checksum, seal, unseal
from rywal.core.errors import Refused
from rywal.core.limits import MOST_NESTING, MOST_PACKED, MOST_UNPACKED

SEALED = seal({"name": "Żółć <b>", "numbers": list(range(40))})


def sealed_bytes(raw):
    body = base64.urlsafe_b64encode(zlib.compress(raw, wbits=-15)).decode().rstrip("=")
    text = f"r1.{len(body)}.{body}"
    return text + checksum(text)


def reason(text):
    with pytest.raises(Refused) as refusal:
        unseal(text)
    return refusal.value.reason


def test_what_follows_the_checksum_is_ignored():
    assert unseal(SEALED + "abc).").content == {"name": "Żółć <b>", "numbers": list(range(40))}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (SEALED[:-1], "cut_off"),
        (SEALED[:30] + "…,andtherestofthemessage." * 20, "cut_off"),
        (SEALED[:20] + ("A" if SEALED[20] != "A" else "B") + SEALED[21:], "altered"),
        ("r999" + SEALED[2:], "newer_version"),
        ("r0" + SEALED[2:], "not_ours"),
        ("hello", "not_ours"),
        (sealed_bytes(b"[1]"), "not_ours"),
        (sealed_bytes(b"\xff"), "altered"),
        (sealed_bytes(b'{"a":NaN}'), "altered"),
        (sealed_bytes(b'{"a":' + b"9" * 5000 + b"}"), "altered"),
        (sealed_bytes(b"[" * 500_000), "too_deep"),
        (f"r1.{MOST_PACKED + 1}.", "too_large"),
    ],
    ids=lambda value: value[:16],
)
def test_each_fault_has_its_reason(text, expected):
    assert reason(text) == expected


def test_nesting_up_to_the_limit_is_read():
    def nested(depth):
        return sealed_bytes(b'{"a":' * depth + b"1" + b"}" * depth)

    assert "a" in unseal(nested(MOST_NESTING)).content
    assert reason(nested(MOST_NESTING + 1)) == "too_deep"


def test_unpacking_stops_at_the_limit():
    bomb = sealed_bytes(b" " * 20 * MOST_UNPACKED)
    tracemalloc.start()
    try:
        assert reason(bomb) == "too_large"
        assert tracemalloc.get_traced_memory()[1] < 5 * MOST_UNPACKED
    finally:
        tracemalloc.stop()
