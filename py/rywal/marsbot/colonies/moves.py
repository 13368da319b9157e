"""The player's moves among the colonies, and corrections to them."""

from typing import Literal, cast

from pydantic import Field

from rywal.core.errors import Refused
from rywal.core.events import Facts, event_kind
from rywal.core.position import Action
from rywal.marsbot.colonies.building import Nth, build_colony, colony_tile_added
from rywal.marsbot.colonies.printed import LAST_SPACE, MOST_COLONIES, SLOTS, Numbers, TileId
from rywal.marsbot.colonies.state import MODULE, MOST_FLEETS, ColonyTile, colonies
from rywal.marsbot.colonies.stores import set_stored, stock_of, stored
from rywal.marsbot.colonies.trading import trade
from rywal.marsbot.rules.corrections import Correction
from rywal.marsbot.rules.printing import learn_extra
from rywal.marsbot.rules.timing import doubt_timing
from rywal.marsbot.state import Mars, Side

OUT_OF_REACH = ("europa", "pluto", "titan")
"""MX-COL-16: the storage areas from which the player's cards may not remove or steal."""


class Build(Action):
    kind: Literal["colonies.build"] = "colonies.build"
    tile: TileId

    def entered(self) -> tuple[str, ...]:
        return (f"colony:{self.tile}:built:player",)


class Trade(Action):
    kind: Literal["colonies.trade"] = "colonies.trade"
    tile: TileId
    boost: int = Field(default=0, ge=0, le=LAST_SPACE)
    """The steps by which the player's cards move the marker first."""

    def entered(self) -> tuple[str, ...]:
        return f"colony:{self.tile}:fleet:player", "fleets:player"


class Take(Action):
    """Remove or steal from a storage area."""

    kind: Literal["colonies.take"] = "colonies.take"
    tile: TileId
    n: int = Field(ge=1, le=99)
    steal: bool = False


class AddTile(Action):
    kind: Literal["colonies.add_tile"] = "colonies.add_tile"
    tile: TileId


class CorrectMarker(Correction):
    """Set a tile's marker. It also serves for a card that moves one."""

    kind: Literal["colonies.correct_marker"] = "colonies.correct_marker"
    tile: TileId
    value: int = Field(ge=0, le=LAST_SPACE)


class CorrectColonies(Correction):
    """Set whose colonies are on a tile. The marker moves up if it is in their way."""

    kind: Literal["colonies.correct_colonies"] = "colonies.correct_colonies"
    tile: TileId
    colonies: list[Side] = Field(max_length=MOST_COLONIES)

    def entered(self) -> tuple[str, ...]:
        return (f"colony:{self.tile}:built",)


class CorrectFleet(Correction):
    kind: Literal["colonies.correct_fleet"] = "colonies.correct_fleet"
    tile: TileId
    side: Side | None = None


class CorrectFleets(Correction):
    """How many fleets a side has. Also for a card that adds one."""

    kind: Literal["colonies.correct_fleets"] = "colonies.correct_fleets"
    side: Side
    value: int = Field(ge=1, le=MOST_FLEETS)


class CorrectTerms(Correction):
    """What the player's cards change about every trade of theirs."""

    kind: Literal["colonies.correct_terms"] = "colonies.correct_terms"
    field: Literal["trade_discount", "trade_boost"]
    value: int = Field(ge=0, le=LAST_SPACE)


class CorrectStore(Correction):
    kind: Literal["colonies.correct_store"] = "colonies.correct_store"
    tile: TileId
    value: int = Field(ge=0, le=99)


class CorrectRow(Correction):
    """The tiles in play, in table order. Those that stay keep what lies on them and in their storage areas."""

    kind: Literal["colonies.correct_row"] = "colonies.correct_row"
    tiles: list[TileId] = Field(min_length=1)


class CorrectPrinted(Correction):
    """Correct the numbers printed on a tile, for later games too. `None` restores our data."""

    kind: Literal["colonies.correct_printed"] = "colonies.correct_printed"
    tile: TileId
    printed: Numbers | None = None


@event_kind("colonies.colony_fee", "player", icon="res-mc", gives=lambda _: {"colony_fee": -1})
def colony_fee_due() -> None:
    """Only the player knows whether they have used the standard project or a card."""


@MODULE.handles(Build)
def _build(table: Mars, move: Build) -> None:
    tile = colonies(table.state).tile(move.tile)
    if len(tile.colonies) == MOST_COLONIES:
        raise Refused("colonies.tile_full")
    doubt_timing(table, "colonies", "effect")
    if len(tile.colonies) >= SLOTS:
        table.doubt("colonies.no_slot", tile=tile.name)
    elif "player" in tile.colonies:
        table.doubt("colonies.second_colony", tile=tile.name)
    build_colony(table, tile.name, "player", ())
    if table.state.phase != "setup":
        table.tell(colony_fee_due())


@MODULE.handles(Trade)
def _trade(table: Mars, move: Trade) -> None:
    part = colonies(table.state)
    tile = part.tile(move.tile)
    doubt_timing(table, "colonies", "trade")
    if tile.fleet:
        table.doubt("colonies.fleet_there", tile=tile.name)
    elif not part.free_fleets("player"):
        if part.player_fleets == MOST_FLEETS:
            raise Refused("colonies.too_few_fleets")
        table.doubt("colonies.no_fleet")
        part.player_fleets += 1
    tile.marker = min(LAST_SPACE, tile.marker + move.boost)
    trade(table, tile, "player")


def _loot(facts: Facts) -> dict[str, int]:
    n = int(str(facts["n"]))
    return {stock_of(cast(TileId, facts["tile"])): n} if facts["steal"] and n else {}


@event_kind("colonies.taken", "player", icon="box", gives=_loot)
def store_robbed(*, tile: TileId, n: int, steal: bool) -> None: ...


@MODULE.handles(Take)
def _take(table: Mars, move: Take) -> None:
    """MX-COL-16: the player's cards may take from any storage area but Europa's, Pluto's and Titan's."""
    doubt_timing(table, "colonies", "effect")
    if move.tile in OUT_OF_REACH:
        table.doubt("colonies.out_of_reach", tile=move.tile)
    held = stored(table.state, move.tile)
    set_stored(table.state, move.tile, max(0, held - move.n))
    table.tell(store_robbed(tile=move.tile, n=min(held, move.n), steal=move.steal))


@MODULE.handles(AddTile)
def _add_tile(table: Mars, move: AddTile) -> None:
    part = colonies(table.state)
    if move.tile not in part.unused():
        raise Refused("colonies.tile_in_play")
    doubt_timing(table, "colonies", "effect")
    part.tiles.append(ColonyTile(name=move.tile))
    table.tell(colony_tile_added(tile=move.tile))


@event_kind("colonies.marker_corrected", "screen", icon="edit")
def marker_corrected(*, tile: TileId, space: Nth) -> None: ...


@MODULE.handles(CorrectMarker)
def _correct_marker(table: Mars, fix: CorrectMarker) -> None:
    tile = colonies(table.state).tile(fix.tile)
    if fix.value < len(tile.colonies):
        raise Refused("colonies.marker_on_colony")
    tile.marker = fix.value
    table.tell(marker_corrected(tile=fix.tile, space=fix.value))


@event_kind("colonies.colonies_corrected", "screen", icon="edit")
def colonies_corrected(*, tile: TileId, player: int, marsbot: int) -> None: ...


@MODULE.handles(CorrectColonies)
def _correct_colonies(table: Mars, fix: CorrectColonies) -> None:
    tile = colonies(table.state).tile(fix.tile)
    if len(fix.colonies) > max(SLOTS, len(tile.colonies)):
        table.doubt("colonies.no_slot", tile=tile.name)
    tile.colonies = list(fix.colonies)
    tile.push_marker()
    count = fix.colonies.count
    table.tell(colonies_corrected(tile=fix.tile, player=count("player"), marsbot=count("marsbot")))


@event_kind("colonies.fleet_corrected", "screen", icon="edit")
def fleet_corrected(*, tile: TileId, side: Side | None) -> None: ...


@MODULE.handles(CorrectFleet)
def _correct_fleet(table: Mars, fix: CorrectFleet) -> None:
    part = colonies(table.state)
    part.tile(fix.tile).fleet = fix.side
    if fix.side and part.free_fleets(fix.side) < 0:
        raise Refused("colonies.too_few_fleets")
    table.tell(fleet_corrected(tile=fix.tile, side=fix.side))


@event_kind("colonies.fleets_corrected", "screen", icon="edit")
def fleets_corrected(*, side: Side, n: int) -> None: ...


@MODULE.handles(CorrectFleets)
def _correct_fleets(table: Mars, fix: CorrectFleets) -> None:
    part = colonies(table.state)
    if fix.side == "player":
        part.player_fleets = fix.value
    elif fix.value > 2:
        raise Refused("colonies.two_fleets")
    elif fix.value != part.fleets("marsbot"):
        part.second_fleet = table.state.generation if fix.value == 2 else None
    if part.free_fleets(fix.side) < 0:
        raise Refused("colonies.too_few_fleets")
    table.tell(fleets_corrected(side=fix.side, n=fix.value))


@event_kind("colonies.terms_corrected", "screen", icon="edit")
def terms_corrected(*, field: Literal["trade_discount", "trade_boost"], n: int) -> None: ...


@MODULE.handles(CorrectTerms)
def _correct_terms(table: Mars, fix: CorrectTerms) -> None:
    setattr(colonies(table.state), fix.field, fix.value)
    table.tell(terms_corrected(field=fix.field, n=fix.value))


@event_kind("colonies.store_corrected", "screen", icon="edit")
def store_corrected(*, tile: TileId, n: int) -> None: ...


@MODULE.handles(CorrectStore)
def _correct_store(table: Mars, fix: CorrectStore) -> None:
    set_stored(table.state, fix.tile, fix.value)
    table.tell(store_corrected(tile=fix.tile, n=fix.value))


@event_kind("colonies.row_corrected", "screen", icon="edit")
def row_corrected(*, tiles: list[str]) -> None: ...


@MODULE.handles(CorrectRow)
def _correct_row(table: Mars, fix: CorrectRow) -> None:
    part = colonies(table.state)
    known = {tile.name: tile for tile in part.tiles}
    for name in known:
        if name not in fix.tiles and (lost := part.lost_with(name)):
            table.doubt(f"colonies.{lost}_lost", tile=name)
    part.tiles = [known.get(name) or ColonyTile(name=name) for name in fix.tiles]
    part.stores = {name: n for name, n in part.stores.items() if name in fix.tiles}
    table.tell(row_corrected(tiles=[*map(str, fix.tiles)]))


@MODULE.handles(CorrectPrinted)
def _correct_printed(table: Mars, fix: CorrectPrinted) -> None:
    learn_extra(table, f"colonies:{fix.tile}", fix.printed.to_json() if fix.printed else None)
