"""Corporations that need Colonies."""

from collections.abc import Sequence

from rywal.core.events import Reason
from rywal.marsbot.colonies.building import add_random_tile, bot_builds, build_colony
from rywal.marsbot.colonies.printed import TileId
from rywal.marsbot.corporations.card import acts, effects, lapse, open_business, push, push_lowest, reach_cube
from rywal.marsbot.state import Mars, Side

ARIDOR, POSEIDON = effects("aridor"), effects("poseidon")

ARIDOR.after(open_business)(add_random_tile)


@ARIDOR.after(reach_cube)
def _event(table: Mars, colour: str) -> None:
    push(table, "event")


@POSEIDON.after(open_business)
def _first_colony(table: Mars) -> None:
    if not bot_builds(table):
        lapse(table)


@POSEIDON.after(build_colony)
def _any_colony(table: Mars, name: TileId, side: Side, why: Sequence[Reason]) -> None:
    with acts(table, "colony"):
        push_lowest(table)
