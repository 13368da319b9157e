"""`rywal show`: what a link or an export file holds, as JSON."""

import json

from rywal.cli.streams import standard_input
from rywal.core.errors import Refused, RywalError
from rywal.core.files import read_anything
from rywal.core.limits import MOST_FILE
from rywal.core.model import Json
from rywal.core.records import Parcel, Record
from rywal.games import find_game


def show(source: str) -> None:
    """One game is printed as its position. Anything else is `{"games": [...], "components": {...}}`."""
    parcel = read_source(source)
    games = [_position(record) for record in parcel.games]
    alone = len(games) == 1 and not parcel.components
    print(json.dumps(games[0] if alone else {"games": games, "components": parcel.components}, indent=2))


def _position(record: Record) -> Json:
    position = find_game(record.game).position.from_json(record.position)
    return {"game": record.game, **position.model_dump(mode="json")}


def read_source(source: str) -> Parcel:
    if source == "-":
        return read_anything(standard_input().read(MOST_FILE + 1), find_game)
    try:
        with open(source, "rb") as file:
            content = file.read(MOST_FILE + 1)
    except (OSError, ValueError) as error:
        return _as_link(source, getattr(error, "strerror", None) or str(error))
    return read_anything(content, find_game)


def _as_link(source: str, why_no_file: str) -> Parcel:
    try:
        return read_anything(source, find_game)
    except Refused as refused:
        if refused.reason != "not_ours" or "#" in source:
            raise
    raise RywalError(f"{source[:80]!r} is not a Rywal link, nor a file that can be read: {why_no_file}")
