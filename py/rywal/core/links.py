"""A position as the fragment of a URL."""

from collections.abc import Callable
from typing import Any
from urllib.parse import unquote

from pydantic import ValidationError

from rywal.core.envelope import seal, unseal
from rywal.core.errors import Refused
from rywal.core.game import AnyGame
from rywal.core.model import Json, first_fault
from rywal.core.position import Position

FindGame = Callable[[str], AnyGame]


def to_link(game: AnyGame, position: Position[Any]) -> str:
    return "#" + seal({"game": game.id, "position": position.to_json()})


def from_link(text: str, find_game: FindGame) -> tuple[AnyGame, Position[Any]]:
    """Open a whole URL, or its fragment alone."""
    return read_position(unseal("".join(unquote(text).split()).rpartition("#")[2]), find_game)


def read_position(content: Json, find_game: FindGame) -> tuple[AnyGame, Position[Any]]:
    game = find_game(str(content.get("game")))
    try:
        return game, game.position.from_json(content.get("position", {}))
    except ValidationError as error:
        raise Refused("impossible_position", fault=first_fault(error)) from None
