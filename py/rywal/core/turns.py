"""Several turns of the bot in one action. They are taken back together, and logged and scored one by one."""

from rywal.core.events import KINDS, Event, audience_of, event_kind, places_of


@event_kind("turn_ended", "log", icon="next")
def turn_ended(*, score: int) -> None:
    """The bot has this score, and takes another turn in the same action."""


def split_turns(events: list[Event]) -> list[list[Event]]:
    """The events of each turn. Any other action counts as one turn."""
    turns: list[list[Event]] = [[]]
    for event in events:
        if event.is_a(turn_ended):
            turns.append([])
        else:
            turns[-1].append(event)
    return turns


def scores_between(events: list[Event]) -> list[int]:
    """The bot's score after each turn but the last."""
    return [int(str(event.facts["score"])) for event in events if event.is_a(turn_ended)]


def in_brief(events: list[Event]) -> list[Event]:
    """What a position keeps of an action. The reasons and bookkeeping of several turns would not fit in a link.

    The log has them all.
    """
    if not any(event.is_a(turn_ended) for event in events):
        return events
    return [event.bare() for event in events if not _is_bookkeeping(event)]


def _is_bookkeeping(event: Event) -> bool:
    return (
        bool(event.depth) and event.kind in KINDS and audience_of(event) in ("screen", "log") and not places_of(event)
    )
