"""MarsBot's M€ and TR, and the Failed Action."""

from rywal.marsbot.plugins import Hook
from rywal.marsbot.state import Actor, Mars, MarsState, Side


def side_of(actor: Actor) -> Side | None:
    if actor == "nobody":
        return None
    return "player" if actor == "player" else "marsbot"


@Hook
def gain_mc(table: Mars, n: int, source: str, /) -> None:
    """`source` is `icons`, `oceans`, `bonus_step`, `failed` or, for all else, `effect`."""
    if n:
        table.state.mc += n
        table.tell("mars.mc_gained", n=n, source=source)


def lose_mc(table: Mars, n: int) -> int:
    """Lose that much, or all there is (MB-SET-2). Returns what was lost."""
    lost = min(n, table.state.mc)
    if lost:
        table.state.mc -= lost
        table.tell("mars.mc_lost", n=lost)
    return lost


@Hook
def gain_tr(table: Mars, n: int, /) -> None:
    table.state.tr += n
    table.tell("mars.tr_gained", n=n)


def reward_step(table: Mars, actor: Actor) -> None:
    """The TR for a step of a global parameter (MB-PAR-2)."""
    if actor == "marsbot":
        gain_tr(table, 1)
    elif actor == "player":
        table.tell("mars.player_gains", resource="tr", n=1)


@Hook
def failure_mc(state: MarsState, cause: str, /) -> int:
    """MB-FAIL-1, MB-DIFF-3"""
    return 3 if state.setup.adjusted("cheap_failure") else 5


@Hook
def fail(table: Mars, cause: str, /) -> None:
    """A Failed Action. `cause` is `no_tags`, `track_end`, or the name of the icon that could not be done."""
    with table.cause("mars.failed", cause=cause):
        gain_mc(table, failure_mc(table.state, cause), "failed")
