"""MarsBot's M€ and TR, the Failed Action, and what the player gains or loses."""

from typing import Literal

from rywal.core.events import HINT, Facts, amount_of, event_kind, loss_of
from rywal.marsbot.plugins import Hook
from rywal.marsbot.printed.maps import Bonus
from rywal.marsbot.state import Actor, Mars, MarsState, Side


def side_of(actor: Actor) -> Side | None:
    if actor == "nobody":
        return None
    return "player" if actor == "player" else "marsbot"


@event_kind("mars.mc_gained", "screen", icon="res-mc")
def mc_gained(*, n: int, source: str) -> None: ...


@Hook
def gain_mc(table: Mars, n: int, source: str, /) -> None:
    """`source` is `icons`, `oceans`, `bonus_step`, `failed` or, for all else, `effect`."""
    if n:
        table.state.mc += n
        table.tell(mc_gained(n=n, source=source))


@event_kind("mars.mc_lost", "screen", icon="res-mc")
def mc_lost(*, n: int) -> None: ...


def lose_mc(table: Mars, n: int) -> int:
    """MarsBot loses `n` M€, or all that it has: it never goes below 0 (MB-SET-2). Returns what was lost."""
    lost = min(n, table.state.mc)
    if lost:
        table.state.mc -= lost
        table.tell(mc_lost(n=lost))
    return lost


@event_kind("mars.tr_gained", "screen", icon="res-tr")
def tr_gained(*, n: int) -> None: ...


@Hook
def gain_tr(table: Mars, n: int, /) -> None:
    table.state.tr += n
    table.tell(tr_gained(n=n))


@event_kind(
    "mars.player_gains",
    "player",
    icon=lambda facts: f"res-{facts['resource']}".removesuffix("_production"),
    gives=amount_of,
)
def player_gains(*, resource: Bonus | Literal["tr", "mc", "heat_production"], n: int) -> None: ...


@event_kind("mars.lose_cube", "player", icon="res-animal", gives=lambda _: {"cube": -1})
def player_loses_cube(*, own_cards: list[str] = ...) -> None:
    """The player loses their unprotected animal or microbe worth most VP, if there is any.

    If all their cards are named, it comes from the first of `own_cards` that has one.
    """


@event_kind("mars.player_pays", "player", icon="res-mc", gives=loss_of("mc"))
def player_pays(*, n: int) -> None:
    """The player pays `n` M€."""


def tag_hint(facts: Facts) -> dict[str, int]:
    """For `gives`: MarsBot's `tag` may trigger the player's cards, unless it is wild."""
    return {} if facts["tag"] == "wild" else {f"{HINT}tag-{facts['tag']}": 1}


def reward_step(table: Mars, actor: Actor) -> None:
    """The TR for a step of a global parameter (MB-PAR-2)."""
    if actor == "marsbot":
        gain_tr(table, 1)
    elif actor == "player":
        table.tell(player_gains(resource="tr", n=1))


@Hook
def failure_mc(state: MarsState, cause: str, /) -> int:
    """MB-FAIL-1, MB-DIFF-3: a Failed Action pays MarsBot 5 M€, or 3 on easy."""
    return 3 if state.setup.adjusted("cheap_failure") else 5


@event_kind("mars.failed", "screen", icon="failed")
def action_failed(*, cause: str) -> None: ...


@Hook
def fail(table: Mars, cause: str, /) -> None:
    """A Failed Action. `cause` is `no_tags`, `track_end`, or the name of the icon that could not be done."""
    with table.cause(action_failed(cause=cause)):
        gain_mc(table, failure_mc(table.state, cause), "failed")
