"""The games by id. Each is imported when first needed, so that opening one never loads the other."""

from importlib import import_module

from rywal.core.errors import Refused
from rywal.core.game import AnyGame

GAME_IDS = ("paolo", "marsbot")
OTHER_EDITIONS = (("paolo", "blitzkrieg"),)
"""A game that is also sold in another box, which has its own cover on the home screen."""


def find_game(game_id: str) -> AnyGame:
    if game_id not in GAME_IDS:
        raise Refused("unknown_game")
    game: AnyGame = import_module(f"rywal.{game_id}.game").GAME
    return game
