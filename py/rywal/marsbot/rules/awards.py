"""Which award MarsBot funds."""

from rywal.core.events import Reason, event_kind
from rywal.marsbot.plugins import Hook
from rywal.marsbot.printed.goals import Goal
from rywal.marsbot.rules.measures import goals, measure, players_value, sure_value
from rywal.marsbot.rules.milestones import goal_shortlist
from rywal.marsbot.rules.rating import HIGHEST_REPORT
from rywal.marsbot.rules.unseen import sure_or_asked
from rywal.marsbot.state import GOAL_SLOTS, Mars, MarsState, Side

AWARD_PRICES = (8, 14, 20)


@Hook
def award_value(state: MarsState, award: Goal, /) -> int:
    """MarsBot's value in an award (MB-AWD-1), 5 lower on easy (MB-DIFF-4), wherever awards are compared."""
    return measure(state, award.value) - (5 if state.setup.adjusted("lower_awards") else 0)


def award_price(state: MarsState) -> int:
    """What the next award costs the player. Those that MarsBot funded raise the price too (MB-AWD-4)."""
    return AWARD_PRICES[min(len(state.funded), GOAL_SLOTS - 1)]


def lead(table: Mars, award: Goal) -> int:
    """MB-AWD-2: MarsBot's value in an award less the player's, which is asked for unless the app is sure of it."""
    known, facts = players_value(table.state, award), {"about": award.id, "award": award.id}
    value = sure_or_asked(table, known, "mars.award_value", award.lowest, HIGHEST_REPORT, **facts)
    return award_value(table.state, award) - value


@event_kind("mars.award", "table", icon="award", places="award:{award}")
def award_funded(*, award: str, side: Side) -> None: ...


def fund_award(table: Mars) -> bool:
    """MB-AWD-3: fund the award in which MarsBot leads by most, the leftmost on a tie. False if it can fund none.

    The player is asked only about an award that could still beat the best one so far.
    """
    state = table.state
    if len(state.funded) >= GOAL_SLOTS:
        return False
    unfunded = [award for award in goals(state, "award") if award.id not in state.funded]
    leads = {award.id: lead(table, award) for award in unfunded if sure_value(state, award) is not None}
    place = {award.id: place for place, award in enumerate(unfunded)}

    def at_most(award: Goal) -> tuple[int, int]:
        return award_value(state, award) - award.lowest, -place[award.id]

    for award in sorted(unfunded, key=at_most, reverse=True):
        to_beat = max([(0, 0), *((ahead, -place[award_id]) for award_id, ahead in leads.items())])
        if award.id not in leads and at_most(award) > to_beat:
            leads[award.id] = lead(table, award)
    best = max(leads.values(), default=0)
    if best < 1:
        return False
    shortlist = goal_shortlist([award for award in unfunded if leads.get(award.id) == best])
    shortlist.why.append(Reason(rule="MB-AWD-3", kept=list(shortlist.name(shortlist.candidates)), facts={"n": best}))
    shortlist.keep("MB-AWD-3-leftmost", shortlist.candidates[:1])
    state.funded[shortlist.candidates[0].id] = "marsbot"
    table.tell(award_funded(award=shortlist.candidates[0].id, side="marsbot"), why=shortlist.why)
    return True
