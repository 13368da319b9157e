"""What a first game against Paolo points out, and when."""

from rywal.core.position import Position
from rywal.paolo.state import WEALTH_TO_END, State
from rywal.views.pointers import Pointer

NEAR_THE_END = WEALTH_TO_END - 7
"""A single skirmish can be worth that much."""


def _opens(position: Position[State]) -> bool:
    return position.state.turn == "paolo" and position.state.paolo.last is None


def _players_turn(position: Position[State]) -> bool:
    """The other pointers wait for it, as Paolo's turn may pass by without a tap."""
    return position.state.turn == "player" and not position.state.support


def _nears_the_end(position: Position[State]) -> bool:
    return _players_turn(position) and max(position.state.paolo.wealth, position.state.player.wealth) >= NEAR_THE_END


def _has_moved(position: Position[State]) -> bool:
    return _players_turn(position) and position.state.player.last is not None


def _may_have_slipped(position: Position[State]) -> bool:
    return _has_moved(position) and position.can_forget


POINTERS = (
    Pointer("paolo.opening", "flag", _opens),
    Pointer("paolo.moving", "up", _players_turn),
    Pointer("paolo.ending", "money", _nears_the_end),
    Pointer("paolo.mending", "undo", _may_have_slipped),
    Pointer("paolo.row", "recruit", _has_moved),
)
