"""The colony tiles and the shipping board, as printed or as the player has corrected them."""

from typing import Annotated, Literal, NamedTuple, get_args

from pydantic import Field

from rywal.core.model import Printed
from rywal.marsbot.state import MarsState

TileId = Literal[
    "callisto", "ceres", "enceladus", "europa", "ganymede", "io", "luna", "miranda", "pluto", "titan", "triton"
]
TILE_IDS: tuple[TileId, ...] = get_args(TileId)
Feeds = Literal[
    "building", "space", "event", "science", "power", "jovian", "earth", "city", "plant", "animal", "microbe"
]
Count = Annotated[int, Field(ge=0, le=30)]
LAST_SPACE = 6
SLOTS = 3
COLONY_PRICE = 17
TRADE_FEES = {"mc": 9, "energy": 3, "titanium": 3}
MOST_COLONIES = LAST_SPACE
"""Against a warning a tile takes more than it has slots, as long as a space is left for its marker."""


class Gain(NamedTuple):
    resource: str
    n: int


class Numbers(Printed):
    """What the player can correct of a tile."""

    reward: Count
    income: tuple[Count, ...] = Field(min_length=LAST_SPACE + 1, max_length=LAST_SPACE + 1)
    bonus: Count
    feeds: Feeds | None
    """The tag whose track advances for every 5 resources that MarsBot stores for this tile."""


class Colony(NamedTuple):
    resource: str
    """What the tile trades in."""
    reward: Gain
    income: tuple[int, ...]
    bonus: Gain
    feeds: Feeds | None


PRINTED: dict[TileId, Colony] = {
    "callisto": Colony("energy", Gain("energy_production", 1), (0, 2, 3, 5, 7, 10, 13), Gain("energy", 3), "power"),
    "ceres": Colony("steel", Gain("steel_production", 1), (1, 2, 3, 4, 6, 8, 10), Gain("steel", 2), "building"),
    "enceladus": Colony("microbe", Gain("microbe", 3), (0, 1, 2, 3, 4, 4, 5), Gain("microbe", 1), "microbe"),
    "europa": Colony("production", Gain("ocean", 1), (1, 1, 1, 1, 1, 1, 1), Gain("mc", 1), None),
    "ganymede": Colony("plant", Gain("plant_production", 1), (0, 1, 2, 3, 4, 5, 6), Gain("plant", 1), "plant"),
    "io": Colony("heat", Gain("heat_production", 1), (2, 3, 4, 6, 8, 10, 13), Gain("heat", 2), "earth"),
    "luna": Colony("mc", Gain("mc_production", 2), (1, 2, 4, 7, 10, 13, 17), Gain("mc", 2), "event"),
    "miranda": Colony("animal", Gain("animal", 1), (0, 1, 1, 2, 2, 3, 3), Gain("card", 1), "animal"),
    "pluto": Colony("card", Gain("card", 2), (0, 1, 2, 2, 3, 3, 4), Gain("card_swap", 1), "science"),
    "titan": Colony("floater", Gain("floater", 3), (0, 1, 1, 2, 3, 3, 4), Gain("floater", 1), None),
    "triton": Colony("titanium", Gain("titanium", 3), (0, 1, 1, 2, 3, 4, 5), Gain("titanium", 1), "space"),
}
EUROPA_PRODUCTION = ("mc", "mc", "energy", "energy", "plant", "plant", "plant")
STORES: tuple[TileId, ...] = tuple(name for name in TILE_IDS if PRINTED[name].feeds)
"""The areas that are exchanged for track steps. Europa's stays empty, and Titan's is the floater counter."""


def colony(state: MarsState, name: TileId) -> Colony:
    ours, taught = PRINTED[name], state.components.extras.get(f"colonies:{name}")
    if taught is None:
        return ours
    fixed = Numbers.model_validate(taught)
    return ours._replace(
        reward=ours.reward._replace(n=fixed.reward),
        income=fixed.income,
        bonus=ours.bonus._replace(n=fixed.bonus),
        feeds=ours.feeds and (fixed.feeds or ours.feeds),
    )


def income(state: MarsState, name: TileId, space: int) -> Gain:
    """The player's income with the marker on that space."""
    tile = colony(state, name)
    return Gain(f"{EUROPA_PRODUCTION[space]}_production" if name == "europa" else tile.resource, tile.income[space])


def trade_fees(discount: int) -> list[Gain]:
    """MX-COLT-6: a trade costs any one of these, unmixed.

    >>> [fee.n for fee in trade_fees(1)]
    [8, 2, 2]
    """
    return [Gain(resource, n - discount) for resource, n in TRADE_FEES.items()]
