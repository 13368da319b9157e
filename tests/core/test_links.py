"""Links: whatever arrives is the very position, or is refused."""

import textwrap
from contextlib import suppress
from functools import cache
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rywal.core.envelope import seal
from rywal.core.errors import Refused
from rywal.core.files import read_anything
from rywal.core.links import components_link, from_link, read_link, to_link
from rywal.games import find_game
from tests.fixtures.played import EVERYTHING, played, playing, position_of

seeded = settings(derandomize=True, deadline=None, database=None)
SITE = "https://example.org/rywal/"


@cache
def sample():
    position = position_of(played("paolo", 12, asking=True))
    return to_link(find_game("paolo"), position), position


def reason(text):
    with pytest.raises(Refused) as refusal:
        from_link(text, find_game)
    return refusal.value.reason


BROUGHT = {
    "fragment": lambda link: link,
    "no hash sign": lambda link: link[1:],
    "message": lambda link: f"Try ver1.2.3 (#r1.5.x is old): {SITE}{link} See you on #Sunday!",
    "trailing punctuation": lambda link: f'("{SITE}{link}").',
    "wrapped": lambda link: "\r\n".join(textwrap.wrap(SITE + link, 50)),
    "quoted reply": lambda link: "\n> > ".join(textwrap.wrap(SITE + link, 50)),
    "soft line breaks": lambda link: "=\r\n".join(textwrap.wrap(SITE + link, 75)),
    "HTML mail": lambda link: "&shy;<br>\n&gt; &amp;gt;&nbsp;".join(textwrap.wrap(SITE + link, 50)),
    "capitalised": lambda link: "R" + link[2:],
    "capitalised in an address": lambda link: f"{SITE}#R{link[2:]}",
    "invisible breaks": lambda link: "\u200b".join(SITE + link),
    "markdown": lambda link: f"[game]({SITE}{link})".replace("_", "\\_"),
    "percent-encoded": lambda link: SITE + "".join(f"%{ord(letter):02X}" for letter in link),
    "tracking": lambda link: f"{SITE}?fbclid=a1{link}?utm_source=chat&x=1#top",
    "redirect": lambda link: f"https://l.example.com/l.php?u={quote(SITE + link, safe='')}&h=AT0",
    "two redirects": lambda link: "https://a.example/?q=" + quote(f"https://b.example/?u={quote(SITE + link)}"),
    "cut preview, then whole": lambda link: f"{SITE}{link[:40]}... {SITE}{link}",
}


@pytest.mark.parametrize("form", BROUGHT)
def test_a_link_opens_as_people_bring_it(form):
    link, position = sample()
    assert from_link(BROUGHT[form](link), find_game)[1] == position


def test_every_truncation_is_called_cut_off():
    link, _ = sample()
    assert {reason(SITE + link[:length]) for length in range(2, len(link))} == {"cut_off"}


@settings(seeded, max_examples=250)
@given(place=st.integers(0, 5000), letter=st.text(max_size=1) | st.sampled_from("Ar0129.-_%#"), cut=st.integers(0, 1))
def test_a_changed_added_or_lost_character_is_refused_or_changes_nothing(place, letter, cut):
    link, position = sample()
    place %= len(link)
    with suppress(Refused):
        assert from_link(link[:place] + letter + link[place + cut :], find_game)[1] == position


@settings(seeded, max_examples=300)
@given(st.sampled_from([b"", b"#r1.", b"#r1.4.", b"\xff\xfe", b'{"format":"rywal",']), st.binary())
def test_arbitrary_bytes_are_refused(start, noise):
    with pytest.raises(Refused):
        read_anything(start + noise, find_game)


@pytest.mark.parametrize(
    "change",
    [
        {"step": -1},
        {"state": {}},
        {"surprise": 1},
        {"retake": {"action": {"kind": "dance"}}},
        {"retake": {"action": {"kind": "paolos_turn"}, "rewind": [[["state", "nowhere", 3], [], [1]]]}},
        {"retake": {"action": {"kind": "paolos_turn"}, "rewind": [[["state", "turn"], ["paolo"], ["nobody"]]]}},
        {"retake": {"action": {"kind": "paolos_turn"}, "rewind": [[["draws"], [{}], ["many"]]]}},
    ],
)
def test_an_impossible_position_is_refused(change):
    assert reason(seal({"game": "paolo", "position": sample()[1].to_json() | change})) == "impossible_position"


def test_other_contents_have_their_own_reasons():
    paolo = find_game("paolo")

    assert reason(seal({"game": "chess", "position": {}})) == "unknown_game"
    assert reason(seal({"hello": 1})) == reason("https://example.org/#recipes") == "not_ours"
    assert reason(components_link(paolo, paolo.components())) == "no_game"
    assert reason(seal({"components": {"paolo": {"boards": {"new_york": []}}}})) == "impossible_components"
    assert reason("x" * 2_000_000) == "too_large"


def test_components_survive_a_link():
    paolo = find_game("paolo")
    own = paolo.components().with_tokens("grey", ["cop_1"])

    assert read_link(components_link(paolo, own), find_game).components == {"paolo": own.to_json()}


def test_every_link_of_a_marsbot_game_with_everything_on_opens_and_is_short_enough():
    two_rewinds = 0
    for save in playing("marsbot", 0, EVERYTHING):
        link = SITE + to_link(save.game, save.position)
        assert len(link) < 2_000
        assert from_link(link, find_game)[1] == save.position
        two_rewinds += bool(save.position.pending and save.position.retake)
    assert two_rewinds
