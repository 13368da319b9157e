"""Trading with a colony tile, for either side."""

from collections.abc import Sequence

from rywal.core.events import Reason, event_kind
from rywal.marsbot.colonies.building import marker_moved, pay_player, tile_shortlist
from rywal.marsbot.colonies.printed import TileId, colony, income
from rywal.marsbot.colonies.state import ColonyTile, colonies
from rywal.marsbot.colonies.stores import exchange, store
from rywal.marsbot.rules.bonus_cards import no_effect
from rywal.marsbot.rules.projects import count_off
from rywal.marsbot.rules.supply import gain_mc, gain_tr, lose_mc
from rywal.marsbot.state import Mars, Side

ON_CARDS = ("microbe", "animal", "floater")


def bot_trades(table: Mars) -> None:
    """Shipping Lines (MX-B19-1 to MX-B19-3): MarsBot pays 1 M€ to trade with the free tile whose marker is highest.

    A tie goes to a tile with its colony, then to a count-off. With no M€, fleet or free tile, nothing happens.
    """
    part = colonies(table.state)
    free = [tile for tile in part.tiles if tile.fleet is None]
    if not table.state.mc:
        no_effect(table, "MX-B19-3")
    elif not free or not part.free_fleets("marsbot"):
        no_effect(table, "MX-B19-3-fleets")
    else:
        tiles = tile_shortlist(part.tiles)
        tiles.keep("MX-B19-1-free", free)
        tiles.most("MX-B19-1", lambda tile: tile.marker)
        tiles.prefer("MX-B19-1-own", lambda tile: "marsbot" in tile.colonies)
        trade(table, count_off(table, tiles, "MX-B19-1-count"), "marsbot", tiles.why)


@event_kind("colonies.traded", "table", icon="fleet", places="colony:{tile}:fleet:{side}")
def traded(*, tile: TileId, side: Side) -> None: ...


@event_kind("colonies.trade_fee", "player", icon="fleet", gives=lambda _: {"trade_fee": -1})
def trade_fee_due(*, discount: int = ...) -> None:
    """Only the player knows in what they pay it. `discount` is what they have said that their cards take off."""


def trade(table: Mars, tile: ColonyTile, side: Side, why: Sequence[Reason] = (), *, is_free: bool = False) -> None:
    """Either side's trade: pay the income and the colony bonuses, then reset the marker (MX-COLT-4).

    MarsBot stores 2 for trading and 1 for a colony there (MX-COL-7, MX-COL-8); Europa pays TR and M€ (MX-COL-14).
    """
    state, name = table.state, tile.name
    tile.fleet = tile.fleet or side
    bot_colonies = tile.colonies.count("marsbot")
    with table.cause(traded(tile=name, side=side), why=why):
        if side == "player":
            if not is_free:
                _charge_fee(table)
            pay_player(table, income(state, name, tile.marker), "income")
        else:
            lose_mc(table, 1)
        if name == "europa":
            if side == "marsbot":
                gain_tr(table, 1)
            gain_mc(table, bot_colonies, "effect")
        elif due := 2 * (side == "marsbot") + bot_colonies:
            store(table, name, due)
        pay_colony_bonus(table, tile)
        if tile.marker != len(tile.colonies):
            tile.marker = len(tile.colonies)
            table.tell(marker_moved(tile=name, space=tile.marker))
        exchange(table)


def _charge_fee(table: Mars) -> None:
    if discount := colonies(table.state).trade_discount:
        table.tell(trade_fee_due(discount=discount))
    else:
        table.tell(trade_fee_due())


def pay_colony_bonus(table: Mars, tile: ColonyTile) -> None:
    """For each of the player's colonies there. What goes on a card is told apart, as each may go on another."""
    bonus, owned = colony(table.state, tile.name).bonus, tile.colonies.count("player")
    for gain in [bonus] * owned if bonus.resource in ON_CARDS else [bonus._replace(n=bonus.n * owned)]:
        pay_player(table, gain, "bonus")
