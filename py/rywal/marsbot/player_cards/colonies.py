"""The player's cards among the colonies."""

from collections.abc import Iterable
from functools import partial
from typing import cast

from rywal.core.events import Event
from rywal.marsbot.colonies.building import build_colony, colony_built, colony_tile_added, marker_moved
from rywal.marsbot.colonies.moves import OUT_OF_REACH, store_robbed
from rywal.marsbot.colonies.printed import LAST_SPACE, SLOTS, STORES, TileId
from rywal.marsbot.colonies.state import MOST_BOOST, MOST_DISCOUNT, MOST_FLEETS, ColonyTile, colonies
from rywal.marsbot.colonies.stores import set_stored, stock_of, stored
from rywal.marsbot.colonies.trading import pay_colony_bonus, trade, traded
from rywal.marsbot.player_cards.attacks import Stash, stashes
from rywal.marsbot.player_cards.measures import measure
from rywal.marsbot.player_cards.steps import Play, does
from rywal.marsbot.player_cards.triggers import Happening, happenings
from rywal.marsbot.plugins import Module
from rywal.marsbot.printed.cards import Tag
from rywal.marsbot.printed.effects import Measure, Step
from rywal.marsbot.rules.named_cards import fleet_gained, lasting_effect
from rywal.marsbot.rules.terraforming import because
from rywal.marsbot.state import Mars, MarsState

MODULE = Module("player_cards.colonies")


def _ask_tile(play: Play, step: Step, tiles: Iterable[ColonyTile]) -> ColonyTile | None:
    names = [tile.name for tile in tiles]
    if not names:
        play.insist(step)
        return None
    name = play.table.choose("player_cards.colony", names, card=play.card, doing=step.do, lowers=step.n < 0)
    return colonies(play.state).tile(cast(TileId, name))


@does("colony", "second_colony", module="colonies")
def _build(play: Play, step: Step) -> None:
    """MX-COLT-3: it takes a free slot, and only some cards let it join another of the player's."""
    for _ in range(step.n):
        free = (tile for tile in colonies(play.state).tiles if len(tile.colonies) < SLOTS)
        allowed = (tile for tile in free if step.do == "second_colony" or "player" not in tile.colonies)
        if tile := _ask_tile(play, step, allowed):
            build_colony(play.table, tile.name, "player", ())


@does("fleet", module="colonies")
def _fleet(play: Play, step: Step) -> None:
    part = colonies(play.state)
    part.player_fleets = min(MOST_FLEETS, part.player_fleets + step.n)
    play.table.tell(fleet_gained(n=part.player_fleets))


@does("trade", module="colonies")
def _trade_for_free(play: Play, step: Step) -> None:
    part = colonies(play.state)
    if tile := _ask_tile(play, step, (tile for tile in part.tiles if part.free_fleets("player") and not tile.fleet)):
        if most := min(part.trade_boost, LAST_SPACE - tile.marker):
            tile.marker += play.table.number("player_cards.boost", 0, most, most, tile=tile.name)
        trade(play.table, tile, "player", is_free=True)


@does("trade_boost", "trade_discount", module="colonies")
def _better_terms(play: Play, step: Step) -> None:
    part, most = colonies(play.state), MOST_BOOST if step.do == "trade_boost" else MOST_DISCOUNT
    setattr(part, step.do, total := max(0, min(most, getattr(part, step.do) + step.n)))
    play.table.tell(lasting_effect(lasting="trade_boost" if step.do == "trade_boost" else "trade_discount", n=total))


@does("colony_bonuses", module="colonies")
def _all_bonuses(play: Play, _: Step) -> None:
    for tile in colonies(play.state).tiles:
        pay_colony_bonus(play.table, tile)


@does("colony_tile", module="colonies")
def _add_tile(play: Play, step: Step) -> None:
    part = colonies(play.state)
    if not part.unused():
        play.lapse(step, "impossible")
        return
    name = play.table.choose("player_cards.colony", part.unused(), card=play.card, doing=step.do, lowers=False)
    part.tiles.append(ColonyTile(name=cast(TileId, name)))
    play.table.tell(colony_tile_added(tile=part.tiles[-1].name))


def _moved(tile: ColonyTile, by: int) -> int:
    """A marker stays on its track, and off the colonies."""
    return max(len(tile.colonies), min(LAST_SPACE, tile.marker + by))


def _move_marker(table: Mars, tile: ColonyTile, by: int) -> None:
    if _moved(tile, by) != tile.marker:
        tile.marker = _moved(tile, by)
        table.tell(marker_moved(tile=tile.name, space=tile.marker))


@does("colony_marker", module="colonies")
def _one_marker(play: Play, step: Step) -> None:
    """Each such step of a card moves another tile's."""
    tiles = (tile for tile in colonies(play.state).tiles if tile.name not in play.colony_tiles)
    if tile := _ask_tile(play, step, (tile for tile in tiles if _moved(tile, step.n) != tile.marker)):
        play.colony_tiles.append(tile.name)
        _move_marker(play.table, tile, step.n)


@does("all_markers", module="colonies")
def _all_markers(play: Play, step: Step) -> None:
    for tile in colonies(play.state).tiles:
        _move_marker(play.table, tile, step.n)


@MODULE.adjust(measure)
def _count_colonies(value: int | None, state: MarsState, of: Measure, tag: Tag | None) -> int | None:
    if of not in ("colonies", "own_colonies"):
        return value
    return colonies(state).count("player") + colonies(state).count("marsbot") * (of == "colonies")


@MODULE.adjust(happenings)
def _building_and_trading(others: list[Happening], state: MarsState, event: Event) -> list[Happening]:
    if event.is_a(colony_built, traded):
        return [Happening("trade" if event.is_a(traded) else "colony", event.facts["side"])]
    return others


@MODULE.adjust(stashes)
def _storage_areas(others: list[Stash], state: MarsState, resource: str) -> list[Stash]:
    """MX-COL-16: an attack may take from a storage area, from MarsBot's M€, or from both."""
    areas = (name for name in STORES if stock_of(name) == resource and name not in OUT_OF_REACH)
    return [*others, *(Stash(name, stored(state, name), partial(_rob, name), tops_up=True) for name in areas)]


def _rob(name: TileId, table: Mars, n: int, steal: bool) -> None:
    set_stored(table.state, name, stored(table.state, name) - n)
    table.tell(store_robbed(tile=name, n=n, steal=steal), why=because("MX-COL-16"))
