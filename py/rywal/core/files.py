"""The export file: readable JSON with a version and a checksum, holding whole games and components."""

import json
import re
from functools import partial

from rywal.core.envelope import checksum
from rywal.core.errors import Refused
from rywal.core.limits import MOST_FILE, parsing_json
from rywal.core.links import read_link
from rywal.core.migrations import check_version, current_version
from rywal.core.model import Json
from rywal.core.progress import at_once, between, each, each_in_parts
from rywal.core.records import FindGame, Parcel, Record, read_components, reading_record
from rywal.core.thinking import Work

FORMAT = "rywal"
GAME_LISTS = ("games", "bin")
INDENTED_LEVELS = 4
"""Deep enough for one line to each step and to each part of a position."""

_OURS = re.compile(rf'"format"\s*:\s*"{FORMAT}"')


class _LaidOut(str):
    """JSON that goes into the file as it is."""


def write_file(parcel: Parcel) -> str:
    return at_once(writing_file(parcel))


def writing_file(parcel: Parcel) -> Work[str]:
    heading = {"format": FORMAT, "version": current_version()}
    content = parcel.model_copy(update={name: [] for name in GAME_LISTS}).to_json()
    records = {name: games for name in GAME_LISTS if (games := getattr(parcel, name))}
    games = {name: list(map(_plain, games)) for name, games in records.items()}
    stated = yield from between(0, 0.4, _checksum(heading | games | content))
    laid_out = yield from between(0.4, 1, each_in_parts(partial(each, _game_text), list(games.values())))
    return _indented(heading | {"checksum": stated} | dict(zip(games, laid_out, strict=True)) | content) + "\n"


def read_anything(brought: str | bytes, find_game: FindGame) -> Parcel:
    """An export file, or any text with a link in it."""
    return at_once(reading_anything(brought, find_game))


def reading_anything(brought: str | bytes, find_game: FindGame) -> Work[Parcel]:
    if len(brought) > MOST_FILE:
        raise Refused("too_large")
    text = (brought if isinstance(brought, str) else _decode(brought)).lstrip("\ufeff")
    if not text.strip():
        raise Refused("empty")
    return (yield from _reading_file(text, find_game)) if _OURS.search(text) else read_link(text, find_game)


def _reading_file(text: str, find_game: FindGame) -> Work[Parcel]:
    # A file pasted into a message has words around it.
    document = text[max(text.find("{"), 0) : text.rfind("}") + 1]
    try:
        content = yield from between(0, 0.15, parsing_json(document))
    except ValueError:
        raise Refused("file_cut_off" if text.count("{") > text.count("}") else "altered") from None
    if not isinstance(content, dict) or content.get("format") != FORMAT:
        raise Refused("not_ours")
    if type(content.get("version")) is not int:
        raise Refused("altered")
    version, stated = check_version(content["version"]), content.pop("checksum", None)
    if stated != (yield from between(0.15, 0.25, _checksum(content))):
        raise Refused("altered")
    games, binned = (_list_of_objects(content.get(name, [])) for name in GAME_LISTS)
    read = partial(reading_record, version=version, find_game=find_game)
    records = yield from between(0.25, 1, each_in_parts(read, games + binned))
    earlier, unreadable = content.get("earlier", {}), content.get("unreadable", {})
    if not (isinstance(earlier, dict) and isinstance(unreadable, dict)):
        raise Refused("not_ours")
    parcel = Parcel(
        games=records[: len(games)],
        bin=records[len(games) :],
        components=read_components(content.get("components", {}), version, find_game),
        earlier={
            game: [read_components({game: one}, version, find_game)[game] for one in _list_of_objects(sets)]
            for game, sets in earlier.items()
        },
        is_shared=content.get("is_shared") is True,
    )
    if not (records or parcel.components or any(parcel.earlier.values())):
        raise Refused("nothing_inside")
    parcel.unreadable = {key: text for key, text in unreadable.items() if isinstance(text, str)}
    return parcel


def _list_of_objects(value: object) -> list[Json]:
    if not isinstance(value, list) or not all(isinstance(item, dict) for item in value):
        raise Refused("not_ours")
    return value


def _plain(record: Record) -> Json:
    """`to_json`, without copying the position and the steps, which are plain already."""
    large = {"position": record.position} | ({"steps": record.steps} if record.steps else {})
    return record.model_copy(update={"position": {}, "steps": []}).to_json() | large


def _game_text(game: Json) -> _LaidOut:
    return _LaidOut(_indented(game, level=2))


def _decode(data: bytes) -> str:
    """UTF-8, -16 or -32, with or without a mark. Links and our files are ASCII, so they survive any code page."""
    return data.decode(json.detect_encoding(data), errors="replace")


def _checksum(content: Json) -> Work[str]:
    """A checksum of the content alone, so that indentation, line ends, key order and encoding do not matter."""
    fields = []
    for name, value in sorted(content.items()):
        if name == "games" and isinstance(value, list):
            games = yield from each(_compact, value)
            fields.append(f'"games":[{",".join(games)}]')
        else:
            fields.append(f"{_compact(name)}:{_compact(value)}")
    return checksum("{" + ",".join(fields) + "}")


def _compact(value: object) -> str:
    return json.dumps(value, sort_keys=True, separators=(",", ":"))


def _indented(value: object, level: int = 0) -> str:
    """ASCII only, which no editor or mail program can encode wrongly."""
    if isinstance(value, _LaidOut):
        return value
    if level == INDENTED_LEVELS or not value or not isinstance(value, dict | list):
        return json.dumps(value, separators=(",", ":"))
    if isinstance(value, dict):
        brackets, lines = "{}", [f"{json.dumps(key)}: {_indented(part, level + 1)}" for key, part in value.items()]
    else:
        brackets, lines = "[]", [_indented(part, level + 1) for part in value]
    margin = "\n" + "  " * level
    return brackets[0] + ",".join(f"{margin}  {line}" for line in lines) + margin + brackets[1]
