"""Laying out colony tiles, and building on them."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Literal, cast

from rywal.core.events import Reason, amount_of, event_kind
from rywal.core.priorities import Shortlist
from rywal.marsbot.colonies.layout import ROW
from rywal.marsbot.colonies.printed import SLOTS, Gain, TileId, colony
from rywal.marsbot.colonies.state import ColonyTile, app_draws_tiles, colonies
from rywal.marsbot.colonies.stores import exchange, store
from rywal.marsbot.plugins import Hook
from rywal.marsbot.rules.projects import count_off
from rywal.marsbot.rules.supply import fail
from rywal.marsbot.rules.terraforming import place_ocean
from rywal.marsbot.state import Mars, MarsState, Side

Source = Literal["reward", "income", "bonus"]
Nth = Annotated[int, "nth"]
"""A space of a tile's track. It is stored from 0, and players count it from 1."""


def draw_tile(table: Mars) -> TileId:
    """One more tile at the end of the row, drawn by the app or named by the player. The caller tells of it."""
    part = colonies(table.state)
    if app_draws_tiles(table.state.setup):
        name = table.draw("colonies.tile", part.unused())
    else:
        name = table.choose("colonies.tile", part.unused(), n=len(part.tiles) + 1)
    part.tiles.append(ColonyTile(name=cast(TileId, name)))
    return part.tiles[-1].name


@event_kind("colonies.tile_added", "table", icon="colony", places=(ROW, "colony:{tile}"))
def colony_tile_added(*, tile: TileId) -> None:
    """A colony tile joins the game, at the end of the row."""


def add_random_tile(table: Mars) -> None:
    if colonies(table.state).unused():
        table.tell(colony_tile_added(tile=draw_tile(table)))


def tile_shortlist(tiles: Iterable[ColonyTile]) -> Shortlist[ColonyTile]:
    return Shortlist(tiles, lambda kept: [tile.name for tile in kept])


def open_to(state: MarsState, side: Side) -> list[ColonyTile]:
    """MX-COLT-3: the tiles that have a free slot and no colony of this side's yet."""
    return [tile for tile in colonies(state).tiles if len(tile.colonies) < SLOTS and side not in tile.colonies]


def bot_builds(table: Mars) -> bool:
    """MX-COL-6: MarsBot builds on one of the tiles open to it, picked by a count-off. False if there is none."""
    tiles = tile_shortlist(colonies(table.state).tiles)
    candidates = open_to(table.state, "marsbot")
    if not candidates:
        return False
    tiles.keep("MX-COL-6", candidates)
    build_colony(table, count_off(table, tiles, "MX-COL-6-count").name, "marsbot", tiles.why)
    return True


@event_kind("colonies.built", "table", icon="colony", places="colony:{tile}:built:{side}")
def colony_built(*, tile: TileId, side: Side) -> None: ...


@event_kind("colonies.marker", "table", icon="colony-marker", places="colony:{tile}:marker")
def marker_moved(*, tile: TileId, space: Nth) -> None: ...


@Hook
def build_colony(table: Mars, name: TileId, side: Side, why: Sequence[Reason], /) -> None:
    """Build either side's colony, which pushes the marker along (MX-COLT-3), and give its reward.

    MarsBot stores 2 resources instead (MX-COL-6). On Europa either side places an ocean (MX-COL-14).
    """
    tile = colonies(table.state).tile(name)
    tile.colonies.append(side)
    with table.cause(colony_built(tile=name, side=side), why=why):
        if tile.push_marker():
            table.tell(marker_moved(tile=name, space=tile.marker))
        if name == "europa":
            if not place_ocean(table, side, None) and side == "marsbot":
                fail(table, "ocean")
        elif side == "marsbot":
            store(table, name, 2)
            exchange(table)
        else:
            pay_player(table, colony(table.state, name).reward, "reward")


def gain_icon(resource: str) -> str:
    resource = resource.removesuffix("_production").removesuffix("_swap")
    return "tile-ocean" if resource == "ocean" else f"res-{resource}"


@event_kind("colonies.player_gains", "player", icon=lambda facts: gain_icon(str(facts["resource"])), gives=amount_of)
def player_paid(*, resource: str, n: int, source: Source) -> None: ...


def pay_player(table: Mars, gain: Gain, source: Source) -> None:
    if gain.n:
        table.tell(player_paid(resource=gain.resource, n=gain.n, source=source))
