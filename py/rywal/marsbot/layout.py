"""What a state puts on the player's table. MarsBot's own tracks, cards and M€ are on the screen alone."""

from typing import Literal

from rywal.core.game import Layout
from rywal.marsbot.plugins import Hook
from rywal.marsbot.state import MarsState, Tile

Area = Literal["committee", "colonies", "parameters", "map", "goals"]
"""A shared board or, of Mars, a part of it. `goals` are the milestones and awards."""


@Hook
def shared_places(state: MarsState, /) -> dict[str, Area]:
    """Where each place of a shared board lies, by the first part of its name. Modules add their own."""
    return {
        **dict.fromkeys(("hex", "off_map_cities"), "map"),
        **dict.fromkeys(("temperature", "oxygen", "generation"), "parameters"),
        **dict.fromkeys(("milestone", "award"), "goals"),
    }


@Hook
def layout(state: MarsState, /) -> Layout:
    """With every board on the table. Modules add their own places. The order is that of a list of moves."""
    hexes = {at: piece_of(tile) for at, tile in state.tiles.items()}
    hexes |= {at: f"marker:{side}" for at, side in state.markers.items()}
    hexes |= {state.nomads: "nomads:player"} if state.nomads else {}
    return {
        **{f"hex:{at}": hexes[at] for at in sorted(hexes)},
        "temperature": state.temperature,
        "oxygen": state.oxygen,
        **{f"milestone:{milestone}": side for milestone, side in state.claimed.items()},
        **{f"award:{award}": side for award, side in state.funded.items()},
        **({"off_map_cities": state.off_map_cities} if state.off_map_cities else {}),
        "generation": state.generation,
    }


def piece_of(tile: Tile) -> str:
    """
    >>> piece_of(Tile(type="ocean")), piece_of(Tile(type="city", owner="player", capital=True))
    ('ocean:none', 'capital:player')
    >>> piece_of(Tile(type="city", owner="marsbot", cathedral=True))
    'city:marsbot:cathedral'
    """
    return f"{face_of(tile)}:{tile.owner or 'none'}" + ":cathedral" * tile.cathedral


def face_of(tile: Tile) -> str:
    """Which tile it is to look at."""
    return "capital" if tile.capital else "ocean_city" if tile.on_ocean else tile.type
