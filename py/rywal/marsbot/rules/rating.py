"""The player's terraform rating. No rule keeps it: it follows from the `tr` that each event `gives`."""

from typing import Any, ClassVar, Literal

from pydantic import Field

from rywal.core.errors import Refused
from rywal.core.events import Event, Facts, event_kind, gains_of
from rywal.core.position import Action, Role
from rywal.marsbot.plugins import BASE
from rywal.marsbot.state import Mars, MarsState

HIGHEST_REPORT = 200
STARTING_TR = 20


def tr_seen(state: MarsState) -> int:
    """The player's TR as it stands, even in the middle of an action. See also `state.knows_tr`."""
    if state.player_tr is not None:
        return state.player_tr
    # A game saved before that was counted goes on from the player's steps on Mars.
    return STARTING_TR + sum(steps for tally, steps in state.tallies.items() if tally.startswith("player"))


def count_tr(state: MarsState, event: Event) -> None:
    """Every event passes through here as it is told."""
    if n := (gains_of(event) or {}).get("tr"):
        state.player_tr = min(max(0, tr_seen(state) + n), HIGHEST_REPORT)


class ChangeTr(Action):
    """TR that the app cannot see coming, as from the text of a card. Unlike a correction, it sets off rules."""

    kind: Literal["change_tr"] = "change_tr"
    by: int = Field(default=1, ge=-20, le=20)


def _tr_given(facts: Facts) -> dict[str, int]:
    return {"tr": int(str(facts["n"])) * (1 if facts["rises"] else -1)}


@event_kind("mars.player_tr", "player", icon="res-tr", gives=_tr_given)
def tr_changed(*, n: int, rises: bool) -> None: ...


@BASE.handles(ChangeTr)
def _change_tr(table: Mars, move: ChangeTr) -> None:
    if not move.by or not 0 <= tr_seen(table.state) + move.by <= HIGHEST_REPORT:
        raise Refused("mars.tr_out_of_range")
    table.tell(tr_changed(n=abs(move.by), rises=move.by > 0))


class CorrectTr(Action):
    role: ClassVar[Role] = "correction"
    kind: Literal["correct_tr"] = "correct_tr"
    value: int = Field(ge=0, le=HIGHEST_REPORT)

    def counted(self, state: Any) -> int:
        return tr_seen(state)


@event_kind("mars.player_tr_corrected", "screen", icon="edit")
def tr_corrected(*, value: int) -> None: ...


@BASE.handles(CorrectTr)
def _correct_tr(table: Mars, fix: CorrectTr) -> None:
    table.state.player_tr, table.state.knows_tr = fix.value, True
    table.tell(tr_corrected(value=fix.value))
