"""What only the player knows of their own side, unless a module has been told of it."""

from typing import NamedTuple

from rywal.core.position import Action
from rywal.marsbot.plugins import Hook, in_play
from rywal.marsbot.state import MarsState


class Count(NamedTuple):
    n: int
    is_sure: bool = True
    """If not, it is only suggested: a rule still asks, or gives its formula."""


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
