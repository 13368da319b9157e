"""What the table should read after production, so that a slip is caught within a generation."""

from typing import NamedTuple

from rywal.marsbot.rules.generation import player_produces
from rywal.marsbot.rules.rating import tr_seen
from rywal.marsbot.state import MarsState, Side
from rywal.views.marsbot.wording import Wording

TILES = ("greenery", "city", "special")


class Holdings(NamedTuple):
    """What one side has on the table."""

    side: Side
    tr: int
    tiles: dict[str, int]


def holdings_to_check(view: Wording) -> list[Holdings]:
    """From the end of the upkeep to the next step. With Mars on the screen alone, there is nothing to compare."""
    state = view.state
    is_due = view.story and view.story[0].role == "upkeep" and any(event.is_a(player_produces) for event in view.fresh)
    if not is_due or view.question or "mars" in state.setup.on_screen:
        return []
    return [_holdings(state, "player", tr_seen(state)), _holdings(state, "marsbot", state.tr)]


def _holdings(state: MarsState, side: Side, tr: int) -> Holdings:
    owned: list[str] = [
        tile.type if tile.type in TILES else "special" for tile in state.tiles.values() if tile.owner == side
    ]
    return Holdings(side, tr, {kind: owned.count(kind) for kind in TILES})
