"""The boards and levels that History offers for the next game against Paolo."""

from typing import get_args

from rywal.core.model import Json
from rywal.paolo.components import BOARD_IDS
from rywal.paolo.game import GAME
from rywal.paolo.setup import Level, Setup
from rywal.views.history.next_game import Choices, Grid, Tile, level_of, map_of
from rywal.views.words import Words


class PaoloChoices(Choices):
    LEVELS = get_args(Level)
    CLEAR_MARGIN = 5

    def grids(self, t: Words, editions: set[str]) -> list[Grid]:
        boards = [
            Tile(f"{edition}:{board}", t.of(edition)(f"paolo.board.{board}"))
            for edition in sorted(editions)
            for board in BOARD_IDS
        ]
        levels = [Tile(level, t(f"paolo.level.{level}")) for level in self.LEVELS]
        return [
            Grid("board", boards, lambda result: f"{result.edition}:{map_of(result)}"),
            Grid("level", levels, level_of),
        ]

    def chosen(self, setup: Setup, kind: str, choice: str) -> Json:
        if kind == "level":
            return {"board": "new_york", "level": choice, "extra_wealth": 0, "head_start": 0}
        edition, _, board = choice.partition(":")
        # Los Angeles may need the box, and the set-up page offers to do without once it can.
        mode = "app_draws" if (board, setup.mode) == ("los_angeles", "no_box") else setup.mode
        return GAME.in_edition(setup, edition).model_dump(mode="json") | {"board": board, "mode": mode}


CHOICES = PaoloChoices()
