"""The six maps, and the grid that they share. Hexes count from 1 in reading order."""

from functools import cache
from typing import Annotated, Literal, get_args

from pydantic import Field

from rywal.core.model import Printed
from rywal.marsbot.printed import read

MapId = Literal["tharsis", "hellas", "elysium", "terra_cimmeria", "utopia_planitia", "vastitas_borealis"]
MAP_IDS: tuple[MapId, ...] = get_args(MapId)
HexId = Annotated[int, Field(ge=1, le=61)]
HexType = Literal["land", "ocean", "reserved"]
Bonus = Literal["plant", "steel", "titanium", "card", "heat", "energy"]

ROW_LENGTHS = (5, 6, 7, 8, 9, 8, 7, 6, 5)
ROW_AND_COLUMN = dict(
    enumerate(((row, column) for row, length in enumerate(ROW_LENGTHS, 1) for column in range(1, length + 1)), 1)
)
HEXES = tuple(ROW_AND_COLUMN)


def _neighbours() -> dict[int, tuple[int, ...]]:
    # With x in half hexes from the middle, every row follows the same pattern.
    at = {(row, 2 * column - ROW_LENGTHS[row - 1]): hex_id for hex_id, (row, column) in ROW_AND_COLUMN.items()}
    around = ((-1, -1), (-1, 1), (0, -2), (0, 2), (1, -1), (1, 1))
    return {
        hex_id: tuple(at[row + down, x + right] for down, right in around if (row + down, x + right) in at)
        for (row, x), hex_id in at.items()
    }


NEIGHBOURS = _neighbours()
EDGE = frozenset(hex_id for hex_id in HEXES if len(NEIGHBOURS[hex_id]) < 6)


class Hex(Printed):
    type: HexType = "land"
    bonus: tuple[Bonus, ...] = Field(default=(), max_length=4)
    volcanic: bool = False
    special: Literal["noctis", "south_pole", "curiosity", "north_pole", "viking"] | None = None
    name: str = Field(default="", max_length=40)
    doubtful: bool = False


@cache
def printed_hexes(map_id: str) -> dict[int, Hex]:
    return {hex_id: Hex.model_validate(facts) for hex_id, facts in enumerate(read("maps")["maps"][map_id], 1)}
