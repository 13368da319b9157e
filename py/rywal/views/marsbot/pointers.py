"""What a first game against MarsBot points out, and when."""

from rywal.core.events import KINDS, Event
from rywal.core.position import Position
from rywal.marsbot.rules.milestones import milestone_claimed
from rywal.marsbot.rules.supply import action_failed
from rywal.marsbot.state import MarsState
from rywal.views.pointers import Pointer


def _told(position: Position[MarsState]) -> list[Event]:
    return [event for recap in position.recent for event in recap.events]


def _has_failed(position: Position[MarsState]) -> bool:
    return any(event.is_a(action_failed) for event in _told(position))


def _has_milestone(position: Position[MarsState]) -> bool:
    return any(event.is_a(milestone_claimed) for event in _told(position))


def _has_deck(position: Position[MarsState]) -> bool:
    return position.state.phase == "action" and bool(position.state.action_deck)


def _may_pass(position: Position[MarsState]) -> bool:
    return position.state.phase == "action" and position.state.bot_started and not position.state.player_passed


def _may_have_slipped(position: Position[MarsState]) -> bool:
    """Copying a move is when a player notices that the table and the screen differ."""
    moves = (KINDS[event.kind].audience(event.facts) == "table" for event in _told(position) if event.kind in KINDS)
    return position.can_forget and any(moves)


POINTERS = (
    Pointer("marsbot.milestone", "milestone", _has_milestone),
    Pointer("marsbot.failed", "failed", _has_failed),
    Pointer("marsbot.deck", "res-card", _has_deck),
    Pointer("marsbot.passing", "flag", _may_pass),
    Pointer("marsbot.mending", "undo", _may_have_slipped),
)
