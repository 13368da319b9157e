"""Rewards that maps and milestones offer, but that only an expansion can give. Without it they are blank."""

from rywal.marsbot.plugins import Hook
from rywal.marsbot.state import Mars, MarsState, Side


@Hook
def can_build_colony(state: MarsState, side: Side, /) -> bool:
    return False


@Hook
def grant_colony(table: Mars, side: Side, /) -> None:
    """Build a colony for a side, if it can. Any price has been paid."""


@Hook
def grant_delegate(table: Mars, /) -> None:
    """The player sends the delegate that a hex shows."""
