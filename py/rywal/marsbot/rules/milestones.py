"""Which milestone MarsBot claims."""

from collections.abc import Sequence

from rywal.core.events import event_kind
from rywal.core.priorities import Shortlist
from rywal.marsbot.printed.goals import Goal
from rywal.marsbot.rules.measures import goals, measure, players_value
from rywal.marsbot.rules.rating import HIGHEST_REPORT as HIGHEST_REPORT  # A released name, like the next.
from rywal.marsbot.rules.rating import tr_seen as tr_seen
from rywal.marsbot.rules.supply import lose_mc
from rywal.marsbot.rules.unseen import sure_or_asked
from rywal.marsbot.state import GOAL_SLOTS, Mars, MarsState, Side

MILESTONE_PRICE = 8


def goal_shortlist(candidates: Sequence[Goal]) -> Shortlist[Goal]:
    return Shortlist(candidates, lambda kept: [tile.id for tile in kept])


def progress(state: MarsState, milestone: Goal) -> list[tuple[int, int]]:
    """What MarsBot has and what it needs, for each condition."""
    changed = _changed_target(state, milestone)
    return [(measure(state, condition.value), changed or condition.at_least) for condition in milestone.conditions]


def meets(state: MarsState, milestone: Goal) -> bool:
    return all(has >= needs for has, needs in progress(state, milestone))


def players_target(state: MarsState, milestone: Goal) -> int | None:
    return _changed_target(state, milestone) or milestone.target


def claimable(state: MarsState) -> list[Goal]:
    if len(state.claimed) >= GOAL_SLOTS:
        return []
    return [tile for tile in goals(state, "milestone") if tile.id not in state.claimed and meets(state, tile)]


@event_kind("mars.milestone", "table", icon="milestone", places="milestone:{milestone}")
def milestone_claimed(*, milestone: str, side: Side) -> None: ...


def claim_milestone(table: Mars) -> bool:
    """MB-MIL-2: of the milestones that MarsBot meets, claim one that the player meets too, or is closest to.

    The leftmost wins a tie, so the player is asked about no milestone to the right of one that they meet.
    """
    shortlist = goal_shortlist(claimable(table.state))
    if not shortlist.candidates:
        return False
    if len(shortlist.candidates) > 1:
        missing: dict[str, int] = {}
        for milestone in shortlist.candidates:
            missing[milestone.id] = _missing(table, milestone)
            if not missing[milestone.id]:
                shortlist.keep("MB-MIL-2", [milestone])
                break
        else:
            shortlist.most("MB-MIL-2-closest", lambda tile: -missing[tile.id], n=min(missing.values()))
            shortlist.keep("MB-MIL-2-leftmost", shortlist.candidates[:1])
    chosen = shortlist.candidates[0]
    table.state.claimed[chosen.id] = "marsbot"
    with table.cause(milestone_claimed(milestone=chosen.id, side="marsbot"), why=shortlist.why):
        lose_mc(table, chosen.price)
    return True


@event_kind("mars.buys_milestone", "screen", icon="milestone")
def milestone_bought() -> None:
    """The hard level's claim for 8 M€."""


def buy_milestone(table: Mars) -> None:
    """MB-DIFF-6: on hard, MarsBot buys a milestone for 8 M€ if it meets enough of them to fill the slots left."""
    state = table.state
    if state.mc >= MILESTONE_PRICE and len(claimable(state)) >= GOAL_SLOTS - len(state.claimed) > 0:
        with table.cause(milestone_bought()):
            claim_milestone(table)
            lose_mc(table, MILESTONE_PRICE)


def _changed_target(state: MarsState, milestone: Goal) -> int | None:
    return next((target for name, target in milestone.target_with.items() if name in state.setup.modules), None)


def _missing(table: Mars, milestone: Goal) -> int:
    target = players_target(table.state, milestone)
    if target is None:
        return table.number("mars.milestone_missing", 0, HIGHEST_REPORT, 1, about=milestone.id, milestone=milestone.id)
    known, facts = players_value(table.state, milestone), {"about": milestone.id, "milestone": milestone.id}
    value = sure_or_asked(
        table, known, "mars.milestone_value", milestone.lowest, HIGHEST_REPORT, **facts, target=target
    )
    return max(0, target - value)
