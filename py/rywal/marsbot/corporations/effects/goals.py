"""Nirgal Enterprises, which goes for milestones and awards."""

from rywal.marsbot.corporations.card import acts, effects, lapse
from rywal.marsbot.printed.goals import Goal
from rywal.marsbot.rules.awards import award_value, fund_award
from rywal.marsbot.rules.generation import before_actions
from rywal.marsbot.rules.milestones import claim_milestone
from rywal.marsbot.state import GOAL_SLOTS, Mars, MarsState

NIRGAL = effects("nirgal")


@NIRGAL.adjust(award_value)
def _head_start(value: int, state: MarsState, award: Goal) -> int:
    return value + 2


@NIRGAL.after(before_actions)
def _claim_or_fund(table: Mars) -> None:
    state = table.state
    funds = 6 <= state.generation <= 9
    if state.generation > 1 and len(state.funded if funds else state.claimed) < GOAL_SLOTS:
        with acts(table, "award" if funds else "milestone"):
            if not (fund_award if funds else claim_milestone)(table):
                lapse(table)
