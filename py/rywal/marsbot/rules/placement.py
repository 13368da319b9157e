"""Choosing a hex for MarsBot, and putting any tile down."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Annotated, NamedTuple

from rywal.core.events import HINT, Facts, Reason, event_kind
from rywal.core.priorities import Shortlist
from rywal.marsbot.plugins import Hook
from rywal.marsbot.rules.projects import count_off
from rywal.marsbot.rules.supply import gain_mc, player_gains, reward_step, side_of
from rywal.marsbot.rules.surface import adjacent, fits, legal_hexes
from rywal.marsbot.state import Actor, Mars, MarsState, Side, Tile, TileType


class Spot(NamedTuple):
    hex: int
    why: Sequence[Reason] = ()
    is_step: bool = False
    """The tile is itself a step of a global parameter, as an ocean is, and so earns TR."""


@Hook
def tiebreaks(state: MarsState, /) -> list[str]:
    """In order: `oceans`, `icons`, or a filter of `HEX_FILTERS` to prefer."""
    return ["oceans", "icons"]


@Hook
def extra_icons(state: MarsState, /) -> list[str]:
    """Filters of `HEX_FILTERS`, each worth one more icon when hexes are ranked."""
    return []


@Hook
def icons_paid(state: MarsState, hex_id: int, /) -> int:
    return len(state.hex(hex_id).bonus)


@Hook
def icons_ranked(state: MarsState, hex_id: int, /) -> float:
    return icons_paid(state, hex_id)


@Hook
def ocean_mc(state: MarsState, /) -> int:
    """What each adjacent ocean pays MarsBot (MB-TILE-9)."""
    return 2


@Hook
def players_ocean_mc(state: MarsState, /) -> int:
    """What each adjacent ocean pays the player."""
    return 2


def hex_shortlist(hexes: Iterable[int]) -> Shortlist[int]:
    return Shortlist(sorted(hexes), lambda kept: map(str, kept))


def prefer_for(state: MarsState, kind: TileType, hexes: Shortlist[int]) -> None:
    """Narrow the hexes by the tile's own rule: a greenery seeks MarsBot's cities, and a city seeks greeneries."""
    if kind == "greenery":
        hexes.most(
            "MB-TILE-3", lambda at: adjacent(state, at, "city", "marsbot") - adjacent(state, at, "city", "player")
        )
    elif kind == "city":
        hexes.most("MB-TILE-4", lambda at: adjacent(state, at, "greenery"))


def break_ties(state: MarsState, hexes: Shortlist[int]) -> None:
    """Every tiebreak but the count-off."""
    extras = extra_icons(state)

    def icons(at: int) -> float:
        return icons_ranked(state, at) + sum(fits(state, at, where) for where in extras)

    for tiebreak in tiebreaks(state):
        if tiebreak == "oceans":
            hexes.most("MB-TILE-5", lambda at: adjacent(state, at, "ocean"))
        elif tiebreak == "icons":
            hexes.most("MB-TILE-6", icons, **({"extras": extras} if extras else {}))
        else:
            hexes.keep("MX-MAP-4", [at for at in hexes.candidates if fits(state, at, tiebreak)], filter=tiebreak)


def choose_hex(table: Mars, kind: TileType, among: Shortlist[int] | None = None) -> Spot | None:
    """The best hex, among all the legal ones or among those given, which must be legal."""
    hexes = among or hex_shortlist(legal_hexes(table.state, kind))
    if not hexes.candidates:
        return None
    prefer_for(table.state, kind, hexes)
    return settle(table, hexes)


def settle(table: Mars, hexes: Shortlist[int]) -> Spot:
    break_ties(table.state, hexes)
    return Spot(count_off(table, hexes, "MB-TILE-7"), hexes.why)


def restricted(state: MarsState, kind: TileType, rule: str, allowed: Iterable[int], /, **facts: str) -> Shortlist[int]:
    """The legal hexes that a rule allows, which may be none."""
    hexes, allowed = hex_shortlist(legal_hexes(state, kind)), set(allowed)
    kept = [at for at in hexes.candidates if at in allowed]
    hexes.keep(rule, kept, **facts)
    hexes.candidates = kept
    return hexes


def _tile_hint(facts: Facts) -> dict[str, int]:
    may_trigger = facts["side"] == "marsbot" and facts["tile"] in ("city", "ocean", "greenery")
    return {f"{HINT}tile-{facts['tile']}": 1} if may_trigger else {}


@event_kind("mars.tile", "table", icon="tile-{tile}", places="hex:{hex}", gives=_tile_hint)
def tile_placed(*, tile: TileType, hex: Annotated[int, "hex_and_name"], side: Side | None) -> None:
    """A tile is placed, which may trigger the player's cards."""


@Hook
def put_tile(table: Mars, spot: Spot, tile: Tile, actor: Actor, /) -> None:
    """Any tile of either side, with what its hex pays. No global parameter moves here."""
    state = table.state
    state.tiles[spot.hex] = tile
    state.markers.pop(spot.hex, None)
    if state.nomads == spot.hex:
        state.nomads = None
    with table.cause(tile_placed(tile=tile.type, hex=spot.hex, side=side_of(actor)), why=spot.why):
        if actor == "marsbot":
            gain_mc(table, icons_paid(state, spot.hex), "icons")
            gain_mc(table, adjacent(state, spot.hex, "ocean") * ocean_mc(state), "oceans")
        elif actor == "player":
            if not tile.on_ocean:  # The ocean beneath has collected it.
                pay_printed_bonus(table, spot.hex)
            pay_for_oceans(table, spot.hex)
        if spot.is_step:
            reward_step(table, actor)


def pay_printed_bonus(table: Mars, hex_id: int, times: int = 1) -> None:
    for resource, n in Counter(table.state.hex(hex_id).bonus * times).items():
        table.tell(player_gains(resource=resource, n=n))


def pay_for_oceans(table: Mars, hex_id: int) -> None:
    if oceans := adjacent(table.state, hex_id, "ocean"):
        table.tell(player_gains(resource="mc", n=oceans * players_ocean_mc(table.state)))
