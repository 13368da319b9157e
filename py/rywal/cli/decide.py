"""`rywal decide`: the bot's choice for each position. A game's `decide` module has `decide(position)`."""

import json
from collections.abc import Iterable
from importlib import import_module

from pydantic import ValidationError

from rywal.cli.faults import describe
from rywal.core.errors import RywalError
from rywal.core.model import Json
from rywal.games import GAME_IDS


def decide(lines: Iterable[bytes]) -> None:
    for number, line in enumerate(lines, start=1):
        if not line.strip():
            continue
        try:
            print(json.dumps(_choice(line)), flush=True)
        except (RywalError, ValidationError) as error:
            raise RywalError(f"line {number}: {describe(error)}") from None


def _choice(line: bytes) -> Json:
    try:
        position = json.loads(line.decode("utf-8-sig"))
    except (ValueError, RecursionError) as error:
        raise RywalError(f"not JSON in UTF-8: {error}") from None
    if not isinstance(position, dict):
        raise RywalError("a position is a JSON object")
    game_id = position.pop("game", None)
    if game_id not in GAME_IDS:
        raise RywalError(f"game: must be {' or '.join(GAME_IDS)}, not {json.dumps(game_id)}")
    choice: Json = import_module(f"rywal.{game_id}.decide").decide(position)
    return choice
