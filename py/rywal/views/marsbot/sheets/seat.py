"""Matching the screen to the player's table: the colours of the cubes, and the side of the board that they sit at."""

from typing import get_args

from rywal.views.controls import Control
from rywal.views.settings import Cube, Turn
from rywal.views.sheet import Sheet
from rywal.views.view import View


class SeatSheet(Sheet[View]):
    CUBES, TURNS = get_args(Cube), get_args(Turn)

    @property
    def cubes(self) -> dict[str, Cube]:
        """By side."""
        return {"player": self.view.settings.player_cube, "marsbot": self.view.settings.marsbot_cube}

    def choose_cube(self, side: str, colour: Cube) -> Control:
        """Taking the other side's colour swaps the two."""
        cubes = {other: self.cubes[side] if has == colour else has for other, has in self.cubes.items()}
        cubes[side] = colour
        return self.view.settings.choose(player_cube=cubes["player"], marsbot_cube=cubes["marsbot"])
