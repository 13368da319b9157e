"""`rywal show`: a saved position as JSON."""

import json
import os
import sys
from pathlib import Path

from rywal.core.envelope import HEADER
from rywal.core.errors import RywalError
from rywal.core.links import from_link
from rywal.games import find_game


def show(source: str) -> None:
    game, position = from_link(_read(source), find_game)
    print(json.dumps({"game": game.id, **position.model_dump(mode="json")}, indent=2))


def _read(source: str) -> str:
    if source == "-":
        return sys.stdin.buffer.read().decode("utf-8-sig", errors="replace")
    if not os.path.exists(source) and ("#" in source or HEADER.match(source)):
        return source
    try:
        return Path(source).read_text("utf-8-sig", errors="replace")
    except OSError as error:
        raise RywalError(f"{source[:80]} is not a link, nor a file that can be read: {error.strerror}") from None
