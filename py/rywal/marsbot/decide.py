"""`rywal decide`: the hex that MarsBot picks for a tile."""

from collections import Counter
from typing import Annotated, Literal

from pydantic import Field, StrictInt

from rywal.core.errors import RywalError
from rywal.core.model import Fact, Json, Model
from rywal.core.table import Table
from rywal.marsbot.printed.cards import HIGHEST_COST
from rywal.marsbot.printed.maps import MapId
from rywal.marsbot.rules.placement import choose_hex
from rywal.marsbot.setup import Setup
from rywal.marsbot.state import LOWEST_TEMPERATURE, OCEAN_TILES, MarsState, Tile

StrictHex = Annotated[StrictInt, Field(ge=1, le=61)]


class PlacedTile(Tile):
    hex: StrictHex


class Request(Model):
    map: MapId = "tharsis"
    place: Literal["ocean", "greenery", "city", "neural_instance"]
    mc: StrictInt = 0
    temperature: StrictInt = LOWEST_TEMPERATURE
    cost: StrictInt | None = Field(default=None, ge=0, le=HIGHEST_COST)
    tiles: list[PlacedTile] = []
    claims: list[StrictHex] = []
    """The hexes with a marker of the player's, as from Land Claim."""
    nomads: StrictHex | None = None


class FlippedTable(Table[MarsState]):
    """A table whose one question, the cost of the count-off card, is answered in advance."""

    cost: int | None = None

    def number(self, topic: str, low: int, high: int, default: int = 0, /, **facts: Fact) -> int:
        if self.cost is None:
            raise RywalError("cost: the hexes are tied, so the cost of the count-off card is needed")
        return self.cost


def decide(position: Json) -> Json:
    request = Request.model_validate(position)
    for hex_id, tiles in Counter(tile.hex for tile in request.tiles).items():
        if tiles > 1:
            raise RywalError(f"tiles: hex {hex_id} holds more than one tile")
    oceans = sum(tile.is_a("ocean") for tile in request.tiles)
    if oceans > OCEAN_TILES:
        raise RywalError(f"tiles: there are only {OCEAN_TILES} ocean tiles, not {oceans}")
    state = MarsState(
        setup=Setup(map=request.map, cards="real", real_count_off=True),
        mc=request.mc,
        temperature=request.temperature,
        oceans=oceans,
        tiles={tile.hex: _tile(tile) for tile in request.tiles},
        markers=dict.fromkeys(request.claims, "player"),
        nomads=request.nomads,
    )
    table = FlippedTable(state)
    table.cost = request.cost
    spot = choose_hex(table, request.place)
    return {"hex": spot.hex, "why": [reason.rule for reason in spot.why]} if spot else {"hex": None, "why": []}


def _tile(placed: PlacedTile) -> Tile:
    owner = "marsbot" if placed.type == "neural_instance" else placed.owner
    return Tile(type=placed.type, owner=owner, capital=placed.capital, on_ocean=placed.on_ocean)
