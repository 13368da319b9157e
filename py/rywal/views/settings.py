"""How the player likes the app on this device. Settings hold for every game, and no link or file carries them."""

import json
from typing import Literal

from rywal.core.model import Json
from rywal.views.controls import Control, do
from rywal.views.ui_state import UiState

Cube = Literal["red", "green", "blue", "yellow", "black"]
Turn = Literal[0, 90, 180, 270]


class Settings(UiState):
    speaks: bool = False
    """Whether the moves are read aloud."""
    replies: bool = False
    """Whether the bot takes its turn as soon as the player's move is complete, in a game that has `Game.reply`."""
    pointers_seen: str = ""
    """The ids of pointers, with spaces between. A game's id stands for all of its own. Read `Scene.pointers_seen`."""
    player_cube: Cube = "blue"
    marsbot_cube: Cube = "red"
    map_turn: Turn = 0
    """By how many degrees Mars is turned clockwise, to match where the player sits."""

    @classmethod
    def stored(cls, text: str | None) -> Json:
        """Settings that cannot be read count as never chosen."""
        try:
            chosen = dict(json.loads(text or "{}"))
            cls(chosen)
        except (ValueError, TypeError):
            return {}
        return chosen

    @classmethod
    def choose(cls, **fields: object) -> Control:
        return do("settings", set=cls.change(**fields).command["set"])
