"""What the views need to know of an event or a reason, beyond its facts."""

from rywal.core.events import KINDS, Audience, Event, Reason
from rywal.marsbot.boards import is_on_screen
from rywal.marsbot.plugins import modules
from rywal.marsbot.state import MarsState


def audience(state: MarsState, event: Event) -> Audience:
    """Whether an event is a move to make on the table, concerns the player's own things, or is bookkeeping."""
    if is_on_screen(state, event):
        return "screen"
    for module in modules(state):
        if event.kind in module.on_table:
            return "table"
        if event.kind in module.for_player:
            return "player"
    return KINDS[event.kind].audience(event.facts) if event.kind in KINDS else "screen"


def is_our_reading(state: MarsState, reason: Reason) -> bool:
    """Whether no printed rule or designer's ruling settles this reason. None settles a count-off with a cost of 0."""
    return reason.facts.get("cost") == 0 or any(reason.rule in module.readings for module in modules(state))
