"""A position, or a player's components, as the fragment of a URL."""

import re
from itertools import islice
from typing import Any
from urllib.parse import unquote

from rywal.core.envelope import HEADER, Unsealed, seal, seal_in_shorthand, unseal
from rywal.core.errors import Refused
from rywal.core.game import AnyGame
from rywal.core.limits import MOST_MESSAGE
from rywal.core.model import Json, Model
from rywal.core.position import Position
from rywal.core.records import FindGame, Parcel, read_components, read_record
from rywal.core.rewinds import with_whole_start

TIGHTEST = 9
"""zlib's level. Saves take the quicker default, as every tap writes one."""
SHORT_ENOUGH = 1_000
"""A longer link is written in shorthand."""
MOST_CANDIDATES = 20
MOST_REDIRECTS = 3
"""Each site that wraps a link in its own address percent-encodes it once more."""

# What mail and chat programs put inside a long link: breaks, quote marks, escapes and invisible characters.
_PADDING = re.compile(r"</?(?:wbr|br|div|p|span) ?/?>|[\s>\\=\u00ad\u200b-\u200f\u2060\ufeff]")
# A keyboard or an editor may capitalise the first letter, as it would a sentence's.
_ANYWHERE = re.compile(HEADER.pattern, re.ASCII | re.IGNORECASE)
_IN_FRAGMENT = re.compile(rf"(?:^|(?<=#)){HEADER.pattern}", _ANYWHERE.flags)
_CUT_IN_HEADER = re.compile(r"#r[\d.]*$", _ANYWHERE.flags)
_CARRIED = {"game", "position", "name", "play", "is_replay", "hints", "played", "seconds"}


def to_link(game: AnyGame, position: Position[Any], particulars: Json | None = None) -> str:
    forms = [position, with_whole_start(position)] if position.since else [position]
    contents = [{"game": game.id, "position": form.to_json(), **(particulars or {})} for form in forms]
    sealed = [seal(content, TIGHTEST) for content in contents]
    if min(map(len, sealed)) > SHORT_ENOUGH:
        sealed += filter(None, map(seal_in_shorthand, contents))
    return "#" + min(sealed, key=len)


def components_link(game: AnyGame, components: Model) -> str:
    return "#" + seal({"components": {game.id: components.to_json()}})


def from_link(text: str, find_game: FindGame) -> tuple[AnyGame, Position[Any]]:
    games = read_link(text, find_game).games
    if not games:
        raise Refused("no_game")
    game = find_game(games[0].game)
    return game, game.position.from_json(games[0].position)


def read_link(text: str, find_game: FindGame) -> Parcel:
    """Open the first whole link in the text: a fragment, a URL or a message."""
    content, version = _find(text)
    if content.keys() == {"components"}:
        return Parcel(components=read_components(content["components"], version, find_game))
    if not {"game", "position"} <= content.keys() <= _CARRIED:
        raise Refused("not_ours")
    return Parcel(games=[read_record(content, version, find_game)], is_shared=True)


def _find(text: str) -> Unsealed:
    if len(text) > MOST_MESSAGE:
        raise Refused("too_large")
    for _ in range(MOST_REDIRECTS):
        text = _without_entities(unquote(_PADDING.sub("", text)))
    text = _PADDING.sub("", text)
    refusals = []
    # Without a `#` in front, only a right checksum tells a link from words like "ver1.2.3".
    for pattern in (_IN_FRAGMENT, _ANYWHERE):
        for header in islice(pattern.finditer(text), MOST_CANDIDATES):
            try:
                return unseal("r" + text[header.start() + 1 :])
            except Refused as refused:
                if pattern is _IN_FRAGMENT:
                    refusals.append(refused)
    raise refusals[0] if refusals else Refused("cut_off" if _CUT_IN_HEADER.search(text[-20:]) else "not_ours")


def _without_entities(text: str) -> str:
    """Those of HTML mail, such as `&gt;` and `&shy;`."""
    if "&" not in text:
        return text
    import html  # Its table of entities is slow to import.

    try:
        return html.unescape(text)
    except ValueError:  # A character's number with thousands of digits.
        return text
