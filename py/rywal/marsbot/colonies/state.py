"""The colony tiles in play, the fleets and the storage areas."""

from typing import Literal, Self

from pydantic import Field, model_validator

from rywal.core.errors import Refused
from rywal.core.model import Model
from rywal.marsbot.colonies.printed import LAST_SPACE, MOST_COLONIES, STORES, TILE_IDS, Numbers, TileId, colony
from rywal.marsbot.plugins import Module
from rywal.marsbot.setup import Setup
from rywal.marsbot.state import Amount, MarsState, Side, check

MOST_FLEETS = 8
MOST_DISCOUNT, MOST_BOOST = 2, 3


class ColonyTile(Model):
    name: TileId
    marker: int = Field(default=1, ge=0, le=LAST_SPACE)
    colonies: list[Side] = Field(default=[], max_length=MOST_COLONIES)
    """The owner of each colony, from the left."""
    fleet: Side | None = None

    @model_validator(mode="after")
    def _marker_is_clear(self) -> Self:
        if self.marker < len(self.colonies):
            raise ValueError("the marker never sits on a colony")
        return self

    def push_marker(self) -> bool:
        """Move the marker off the colonies (MX-COLT-3), and say whether it had to move."""
        was, self.marker = self.marker, max(self.marker, len(self.colonies))
        return self.marker != was


class Colonies(Model):
    tiles: list[ColonyTile] = []
    """In the order in which they lie on the table."""
    stores: dict[TileId, Amount] = {}
    player_fleets: int = Field(default=1, ge=1, le=MOST_FLEETS)
    trade_discount: int = Field(default=0, ge=0, le=MOST_DISCOUNT)
    """How much less the player's cards let them pay for every trade, in whichever resource."""
    trade_boost: int = Field(default=0, ge=0, le=MOST_BOOST)
    """How many steps their cards let them move the marker before every trade."""
    second_fleet: int | None = Field(default=None, ge=1, le=20)
    """The generation in which MarsBot got its second fleet."""
    on_turn: bool = False
    """MarsBot's turn is under way, so a full storage area is exchanged at once."""

    @model_validator(mode="after")
    def _possible(self) -> Self:
        if len({tile.name for tile in self.tiles}) < len(self.tiles):
            raise ValueError("a colony tile is in play twice")
        if not self.stores.keys() <= set(STORES):
            raise ValueError("Europa stores nothing, and Titan's resources are floaters")
        if self.free_fleets("player") < 0 or self.free_fleets("marsbot") < 0:
            raise ValueError("more fleets are out than that side has")
        return self

    def tile(self, name: TileId) -> ColonyTile:
        for tile in self.tiles:
            if tile.name == name:
                return tile
        raise Refused("mars.not_in_play")

    def unused(self) -> list[TileId]:
        return [name for name in TILE_IDS if all(tile.name != name for tile in self.tiles)]

    def lost_with(self, name: TileId) -> Literal["colony", "store"] | None:
        """The weightiest thing that would leave the game with this tile."""
        return "colony" if self.tile(name).colonies else "store" if self.stores.get(name) else None

    def fleets(self, side: Side) -> int:
        return self.player_fleets if side == "player" else 1 + (self.second_fleet is not None)

    def free_fleets(self, side: Side) -> int:
        return self.fleets(side) - sum(tile.fleet == side for tile in self.tiles)

    def count(self, side: Side) -> int:
        return sum(tile.colonies.count(side) for tile in self.tiles)


class ColoniesOptions(Model):
    tiles: Literal["app", "table"] = "app"
    """Whether the app draws the tiles, or the player names them."""


MODULE = Module("colonies", part=Colonies, options=ColoniesOptions)
MODULE.extras = dict.fromkeys(TILE_IDS, Numbers)


def colonies(state: MarsState) -> Colonies:
    return MODULE.part_of(state, Colonies)


def app_draws_tiles(setup: Setup) -> bool:
    """It always does for colonies on the screen alone. Before a game too, so this reads the set-up only."""
    return "colonies" in setup.on_screen or setup.options.get("colonies", {}).get("tiles") != "table"


@MODULE.after(check)
def _check_corrected_tiles(state: MarsState) -> None:
    for name in TILE_IDS:
        colony(state, name)
