"""Where Colonies joins the base rules: set-up, the generation, the tracks and its bonus cards (B17 to B20)."""

from collections.abc import Callable
from typing import cast

from rywal.core.events import event_kind
from rywal.marsbot.colonies import moves
from rywal.marsbot.colonies.building import bot_builds, build_colony, draw_tile, open_to
from rywal.marsbot.colonies.layout import ROW
from rywal.marsbot.colonies.printed import LAST_SPACE, TileId
from rywal.marsbot.colonies.state import MODULE, app_draws_tiles, colonies
from rywal.marsbot.colonies.stores import exchange
from rywal.marsbot.colonies.trading import bot_trades
from rywal.marsbot.floaters import leftovers
from rywal.marsbot.plugins import Fate, in_play
from rywal.marsbot.rules.bonus_cards import expedite_city, no_effect
from rywal.marsbot.rules.decks import draw_bonus, recurring_cards, starting_bonus_cards, swapped
from rywal.marsbot.rules.generation import after_production, round_start, set_up, take_turn
from rywal.marsbot.rules.measures import stat
from rywal.marsbot.rules.rewards import can_build_colony, grant_colony
from rywal.marsbot.rules.terraforming import because
from rywal.marsbot.rules.tracks import Mark, icon_works, marks, move_up
from rywal.marsbot.state import Mars, MarsState, Side

__all__ = ["MODULE", "moves"]

TILES_IN_PLAY = 5
SPARE_FLEET = Mark("power", 9, "fleet")
SHIPPING_CARDS = ("B19", "B20")

MODULE.readings |= {"MX-COL-6-count", "MX-B19-1-count", "MX-COL-6-none", "MX-COL-9-waited", "MX-B19-3-fleets"}


@event_kind("colonies.laid_out", "table", icon="colony", places=(ROW, "colony"))
def tiles_laid_out(*, tiles: list[str]) -> None: ...


@event_kind("colonies.tile_named", "log", icon="colony", places=(ROW, "colony:{tile}"))
def tile_named(*, tile: TileId) -> None:
    """It lies in the row already."""


@MODULE.after(set_up)
def _lay_out_tiles(table: Mars) -> None:
    """MX-COLT-1, MX-COL-1: five random tiles are in play, each open and with its marker on the second space."""
    for _ in range(TILES_IN_PLAY):
        name = draw_tile(table)
        if not app_draws_tiles(table.state.setup):
            table.tell(tile_named(tile=name))
    table.tell(tiles_laid_out(tiles=[str(tile.name) for tile in colonies(table.state).tiles]))


@MODULE.adjust(starting_bonus_cards)
def _colony_cards(cards: list[str], state: MarsState) -> list[str]:
    """MX-COL-2: B17 replaces B05 as Expedited Construction, and Outer System Foothold (B18) joins the deck."""
    return [*swapped(cards, "B05", "B17"), "B18"]


@MODULE.adjust(recurring_cards)
def _shipping_recurs(cards: list[str], state: MarsState) -> list[str]:
    """MX-COL-4: Shipping Lines (B19) joins every action deck from generation 2.

    MX-COL-5: so does Extended Shipping Lines (B20), from the generation after MarsBot gains its second fleet.
    """
    unlocked = colonies(state).second_fleet
    due = (state.generation > 1) + (unlocked is not None and state.generation > unlocked)
    return [*cards, *SHIPPING_CARDS[:due]]


@MODULE.around(take_turn)
def _exchange_on_own_turn(take: Callable[[Mars], None], table: Mars) -> None:
    """MX-COL-9: stored resources become track steps only on MarsBot's turn. We exchange those that waited first."""
    state = table.state
    colonies(state).on_turn = True
    exchange(table, "MX-COL-9-waited")
    take(table)
    colonies(state).on_turn = False
    # A correction can put a Shipping Lines card in the action deck before it is due.
    # Like any recurring card, it is then set aside rather than discarded (MX-GEN-6).
    state.bonus_discards = [card_id for card_id in state.bonus_discards if card_id not in SHIPPING_CARDS]


@event_kind("colonies.production", "table", icon="fleet", places="colony")
def fleets_come_home() -> None:
    """The fleets return from the tiles, and every colony marker moves up."""


@MODULE.after(after_production)
def _colony_production(table: Mars) -> None:
    """MX-COLT-5: after production the fleets return, and every marker moves up a space."""
    for tile in colonies(table.state).tiles:
        tile.fleet = None
        tile.marker = min(LAST_SPACE, tile.marker + 1)
    table.tell(fleets_come_home())


@event_kind("colonies.late_fleet", "table", icon="fleet", places="colony:{tile}:fleet")
def late_fleet_returns(*, tile: TileId) -> None: ...


@MODULE.before(round_start)
def _late_fleets_return(table: Mars) -> None:
    """A trade entered after production belongs to the generation that has ended, so its fleet is free in the next."""
    for tile in colonies(table.state).tiles:
        if tile.fleet:
            tile.fleet = None
            table.tell(late_fleet_returns(tile=tile.name))


@event_kind("colonies.second_fleet", "table", icon="fleet", places="fleets:marsbot")
def second_fleet_gained() -> None: ...


@MODULE.after(move_up)
def _reach_spare_fleet(table: Mars, track: str) -> None:
    """MX-COL-5: MarsBot gains its second fleet on reaching space 9 of the power track."""
    state = table.state
    if track == SPARE_FLEET.track and state.position(track) >= SPARE_FLEET.space and _fleet_waits(state):
        colonies(state).second_fleet = state.generation
        table.tell(second_fleet_gained(), why=because("MX-COL-5"))


@MODULE.adjust(marks)
def _spare_fleet(found: list[Mark], state: MarsState) -> list[Mark]:
    """MX-COL-3: until MarsBot gains it, its spare fleet is shown on the power track."""
    return [*found, SPARE_FLEET] if _fleet_waits(state) else found


def _fleet_waits(state: MarsState) -> bool:
    return colonies(state).second_fleet is None


@MODULE.adjust(icon_works)
def _floaters_may_need_titan(works: bool, state: MarsState, icon: str) -> bool:
    """MX-COL-11: with the designers' later rulings and no Venus Next, floater icons work only if Titan is in play."""
    if icon.startswith("floater") and state.setup.later_rulings and not in_play(state, "venus"):
        return "titan" not in colonies(state).unused()
    return works


@MODULE.adjust(leftovers)
def _stores_are_left_over(n: int, state: MarsState) -> int:
    """MX-COL-18: stored resources count among the leftovers, which score only under a set-up option."""
    return n + sum(colonies(state).stores.values())


@MODULE.adjust(stat)
def _colonies_count(value: int | None, state: MarsState, name: str, side: Side) -> int | None:
    return colonies(state).count(side) if name == "colonies" else value


@MODULE.adjust(can_build_colony)
def _some_tile_is_open(_: bool, state: MarsState, side: Side) -> bool:
    return bool(open_to(state, side))


@MODULE.after(grant_colony)
def _granted_colony(table: Mars, side: Side) -> None:
    if side == "marsbot":
        _build_if_possible(table)
    elif tiles := open_to(table.state, side):
        name = table.choose("colonies.where", [tile.name for tile in tiles])
        build_colony(table, cast(TileId, name), side, ())


@MODULE.icon("colony")
def _colony_icon(table: Mars, _: str) -> bool:
    """MX-MAP-3: the colony icon on MarsBot's board for Utopia Planitia builds a colony."""
    return bot_builds(table)


@MODULE.bonus_card("B17")
def expedited_construction(table: Mars) -> Fate:
    if expedite_city(table):
        return "destroy"
    if colonies(table.state).count("marsbot") > 1:
        no_effect(table, "MX-B17-1-none")
    else:
        _build_if_possible(table)
    return "discard"


@event_kind("colonies.bonus_discarded", "screen", icon="bonus")
def bonus_discarded(*, bonus: str) -> None: ...


@MODULE.bonus_card("B18")
def outer_system_foothold(table: Mars) -> Fate:
    _build_if_possible(table)
    if card_id := draw_bonus(table):
        table.state.bonus_discards.append(card_id)
        table.tell(bonus_discarded(bonus=card_id), why=because("MX-B18-2"))
    return "discard"


@MODULE.bonus_card(*SHIPPING_CARDS)
def shipping_lines(table: Mars) -> Fate:
    bot_trades(table)
    return "discard"


def _build_if_possible(table: Mars) -> None:
    if not bot_builds(table):
        no_effect(table, "MX-COL-6-none")
