"""The ruling policies that a move of the player's can meet. The other three only offer an action or a better price."""

from collections.abc import Callable
from typing import Literal, NamedTuple, cast

from rywal.core.events import Event, Facts, event_kind
from rywal.core.position import Action
from rywal.marsbot.rules.generation import after_action
from rywal.marsbot.rules.named_cards import tr_steps
from rywal.marsbot.rules.placement import tile_placed
from rywal.marsbot.rules.unseen import is_prelude
from rywal.marsbot.state import Mars
from rywal.marsbot.turmoil.state import MODULE, turmoil

Watching = Literal["mars_first", "reds", "greens"]


class Policy(NamedTuple):
    resource: str
    n: int
    """For each time that it is met. A cost is negative."""
    times: Callable[[Event], int]


def _tiles(event: Event) -> int:
    return event.is_a(tile_placed) and event.facts["side"] == "player"


POLICIES: dict[str, Policy] = {
    "mars_first": Policy("steel", 1, _tiles),
    "reds": Policy("mc", -3, tr_steps),
    "greens": Policy("mc", 4, lambda event: _tiles(event) and event.facts["tile"] == "greenery"),
}


def _policy_gives(facts: Facts) -> dict[str, int]:
    party, n = str(facts["party"]), int(str(facts["n"]))
    policy = POLICIES[party]
    if facts.get("unless_prelude"):
        return {f"policy:{party}:{n}": 1}
    return {policy.resource: n if policy.n > 0 else -n}


@event_kind("turmoil.policy", "player", icon="party-{party}", gives=_policy_gives)
def policy_met(*, party: Watching, n: int, unless_prelude: bool = ...) -> None:
    """The player gains or pays `n` in all."""


@MODULE.after(after_action)
def _apply_policy(table: Mars, action: Action, told: list[Event]) -> None:
    """MX-TURT-11: the ruling policy applies to the player's moves in the action phase, and to all that they set off.

    Preludes come before that phase. We remind the player of the Reds' price, but cannot see whether they can pay it.
    """
    state = table.state
    party = turmoil(state).ruling
    if action.role != "player" or state.phase != "action" or party not in POLICIES:
        return
    policy, party = POLICIES[party], cast(Watching, party)
    if not (n := abs(policy.n) * sum(map(policy.times, told))):
        return
    match is_prelude(state, action):
        case False:
            table.tell(policy_met(party=party, n=n))
        case None:
            table.tell(policy_met(party=party, n=n, unless_prelude=True))
