"""Reading the map: what lies where, and where a tile may go."""

from collections.abc import Callable

from rywal.marsbot.printed.maps import EDGE, HEXES, NEIGHBOURS, ROW_AND_COLUMN, HexType
from rywal.marsbot.state import OCEAN_TILES, MarsState, Side, Tile, TileType


def tiles_around(state: MarsState, hex_id: int) -> list[Tile]:
    return [state.tiles[neighbour] for neighbour in NEIGHBOURS[hex_id] if neighbour in state.tiles]


def adjacent(state: MarsState, hex_id: int, kind: TileType, owner: Side | None = None) -> int:
    """How many tiles of a kind touch the hex: the owner's, or anyone's."""
    return sum(tile.is_a(kind) and owner in (None, tile.owner) for tile in tiles_around(state, hex_id))


def owned(state: MarsState, side: Side, kind: TileType | None = None) -> list[int]:
    return [hex_id for hex_id, tile in state.tiles.items() if tile.owner == side and kind in (None, tile.type)]


def is_special(tile: Tile, side: Side) -> bool:
    """The Neural Instance is a special tile to MarsBot alone (MX-MA-4)."""
    return tile.type == "special" or tile.capital or (tile.type == "neural_instance" and side == "marsbot")


HEX_FILTERS: dict[str, Callable[[MarsState, int, Side], bool]] = {
    "any": lambda state, at, side: True,
    "edge": lambda state, at, side: at in EDGE,
    "bottom_2_rows": lambda state, at, side: ROW_AND_COLUMN[at][0] >= 8,
    "bottom_4_rows": lambda state, at, side: ROW_AND_COLUMN[at][0] >= 6,
    "next_to_ocean": lambda state, at, side: adjacent(state, at, "ocean") > 0,
    "not_next_to_ocean": lambda state, at, side: adjacent(state, at, "ocean") == 0,
    "next_to_special": lambda state, at, side: any(is_special(tile, side) for tile in tiles_around(state, at)),
    "on_or_next_to_volcanic": lambda state, at, side: any(state.hex(near).volcanic for near in (at, *NEIGHBOURS[at])),
}


def fits(state: MarsState, hex_id: int, where: str, side: Side = "marsbot") -> bool:
    return HEX_FILTERS[where](state, hex_id, side)


def free_hexes(state: MarsState, ground: HexType, side: Side) -> list[int]:
    """The hexes of one ground with no tile, no nomads and no marker of the other side's."""
    return [
        at
        for at in HEXES
        if at not in state.tiles
        and at != state.nomads
        and state.markers.get(at, side) == side
        and state.hex(at).type == ground
    ]


def legal_hexes(state: MarsState, kind: TileType, side: Side = "marsbot") -> list[int]:
    """The hexes where a side may put this kind of tile, in reading order (MB-TILE-1 to MB-TILE-4).

    MB-B07: the Neural Instance keeps away from the edge, from all tiles and from reserved hexes.
    """
    free = free_hexes(state, "ocean" if kind == "ocean" else "land", side)
    match kind:
        case "ocean":
            return free if state.oceans < OCEAN_TILES else []
        case "greenery":
            return [at for at in free if any(tile.owner == side for tile in tiles_around(state, at))] or free
        case "city":
            return [at for at in free if not adjacent(state, at, "city")]
        case "neural_instance":
            return [at for at in free if at not in EDGE and all(_is_open_land(state, near) for near in NEIGHBOURS[at])]
        case "special":
            return free


def _is_open_land(state: MarsState, hex_id: int) -> bool:
    return hex_id not in state.tiles and state.hex(hex_id).type == "land"
