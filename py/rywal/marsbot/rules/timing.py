"""Whether the player may act now. A move out of time is only doubted."""

from typing import Literal

from rywal.marsbot.rules.generation import waits_for_player
from rywal.marsbot.state import Mars, MarsState

Bar = Literal["setup", "passed", "closing", "final"]


def bar_to_acting(state: MarsState, is_forgotten: bool) -> Bar | None:
    """MB-GEN-4: the player acts in the action phase, until they pass. A forgotten move was made before that."""
    match state.phase:
        case "action":
            return "passed" if state.player_passed and not is_forgotten else None
        case "setup" | "closing":
            return state.phase
    return "final"


def doubt_timing(table: Mars, module: str, move: Literal["trade", "lobbying", "effect"]) -> None:
    """An `effect` may come from a prelude or a corporation, and so is right during set-up too.

    So it is while the upkeep waits for the player's moves.
    """
    bar = bar_to_acting(table.state, table.is_forgotten)
    if bar and not (move == "effect" and (bar == "setup" or waits_for_player(table.state))):
        table.doubt(f"{module}.untimely", bar=bar, move=move)
