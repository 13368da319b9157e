"""Paolo's general list (PA-G1 to PA-G5), which ranks moves by what they do to the lead in a district.

The last district rules are here too, since both also pick where he smuggles elsewhere.
"""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from rywal.core.events import Reason
from rywal.core.model import Fact
from rywal.core.priorities import Shortlist
from rywal.paolo.setup import Priorities
from rywal.paolo.state import District

C = TypeVar("C")

# OP-ORDER: extending his own lead (PA-G1) comes first in the Polish priorities, and fourth in the English.
ORDER: dict[Priorities, tuple[str, ...]] = {
    "polish": ("PA-G1", "PA-G2", "PA-G3", "PA-G4", "PA-G5", "PA-CLASS", "gives_row"),
    "english": ("PA-G2", "PA-G3", "PA-G4", "PA-G1", "PA-G5", "PA-CLASS", "gives_row"),
}


class Change(NamedTuple):
    """Paolo's lead in a district, before and after."""

    before: int
    after: int
    fills_row: bool = False

    @property
    def rule(self) -> str:
        """
        >>> [Change(*leads).rule for leads in [(1, 2), (-1, 1), (0, 1), (-1, 0), (-3, -1), (2, 2)]]
        ['PA-G1', 'PA-G2', 'PA-G3', 'PA-G4', 'PA-G5', 'PA-CLASS']
        """
        if self.after == self.before:
            # On a tie the player is paid for the row too (SZ-TIE).
            return "gives_row" if self.fills_row and self.after <= 0 else "PA-CLASS"
        if self.before >= 0:
            return "PA-G1" if self.before else "PA-G3"
        if self.after >= 0:
            return "PA-G2" if self.after else "PA-G4"
        return "PA-G5"


def rank_of(change: Change, priorities: Priorities) -> tuple[int, int]:
    """The higher, the better."""
    by_lead = change.rule == "PA-G5" or (change.rule == "PA-G1" and priorities == "english")
    return -ORDER[priorities].index(change.rule), abs(change.before) if by_lead else 0


def general_list(
    shortlist: Shortlist[C], change: Callable[[C], Change], priorities: Priorities, /, **facts: Fact
) -> None:
    """Keep the moves of the best class on the list. Within a class we weigh only the size of a lead (PA-CLASS)."""

    def rank(candidate: C) -> tuple[int, int]:
        return rank_of(change(candidate), priorities)

    shortlist.most(change(max(shortlist.candidates, key=rank)).rule, rank, **facts)


def break_district_tie(shortlist: Shortlist[C], district: Callable[[C], District]) -> None:
    """Prefer the most free spaces, then the richest row, then the topmost. Candidates must come top to bottom."""
    shortlist.most("PA-D4", lambda each: len(district(each).free(district(each).active)))
    shortlist.most("PA-D5", lambda each: district(each).active_row.wealth)
    highest = district(shortlist.candidates[0])
    shortlist.prefer("PA-D6", lambda each: district(each) is highest)


def choose_target(others: list[District], cells: int, priorities: Priorities) -> tuple[District, list[Reason]]:
    """PA-TARGET: where Paolo smuggles elsewhere. The booklet does not say, so we use his general list."""

    def change(district: District) -> Change:
        return Change(district.marker, min(district.marker + cells, district.plan.end - 1))

    targets = Shortlist(others, name=lambda kept: (district.id for district in kept))
    targets.prefer("PA-TARGET", lambda district: change(district).after > district.marker)
    general_list(targets, change, priorities)
    break_district_tie(targets, lambda district: district)
    return targets.candidates[0], targets.why
