"""What only the player knows of their own side, unless a module has been told of it."""

from typing import NamedTuple

from rywal.core.model import Fact
from rywal.core.position import Action
from rywal.marsbot.plugins import Hook, in_play
from rywal.marsbot.rules.named_cards import names_every_card
from rywal.marsbot.rules.rating import tr_seen
from rywal.marsbot.state import Mars, MarsState


class Count(NamedTuple):
    n: int
    is_sure: bool = True
    """If not, it is only suggested: a rule still asks, or gives its formula."""


def sure_or_asked(table: Mars, known: Count | None, topic: str, low: int, high: int, /, **facts: Fact) -> int:
    """A sure count needs no question, and a suggested one is the answer that is offered."""
    if known and known.is_sure:
        return known.n
    return table.number(topic, low, high, known.n if known else 0, **facts)


def counted_tr(state: MarsState) -> Count:
    """It is sure where none can pass the app by: all cards are named, or there is no TR track on the table."""
    return Count(tr_seen(state), state.knows_tr and ("mars" in state.setup.on_screen or names_every_card(state)))


@Hook
def players_count(state: MarsState, what: str, /) -> Count | None:
    """How many of something the player has, or `None` if the app has no idea.

    `what` is `<tag>_tags`, `different_tags`, `events_played`, `blue_cards`, `cards_in_hand`, a resource such as
    `plant`, or `<resource>_production`. Tags are those in play: no wild tag counts, and none on a played event.
    """
    return None


@Hook
def is_prelude(state: MarsState, action: Action, /) -> bool | None:
    """Whether a move of the player's comes from a prelude. `None` before MarsBot's first turn, when it may."""
    return None if state.is_opening and in_play(state, "prelude") else False
