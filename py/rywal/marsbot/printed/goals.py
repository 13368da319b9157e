"""Milestones and awards, which the code calls goals when it means both. `rules/measures.py` reads them."""

from functools import cache
from typing import Literal

from pydantic import Field

from rywal.core.model import Printed
from rywal.marsbot.printed import read

Kind = Literal["milestone", "award"]


class Value(Printed):
    """Something to count. The count is then divided (rounding down), multiplied and added to."""

    op: Literal[
        "track_sum", "track_max", "tracks_at_least", "top_tracks_sum", "ranked_track", "stat", "tiles", "cards", "const"
    ]
    tags: tuple[str, ...] = ()
    """The tracks to read. With none named, those that `of` says."""
    of: Literal["all", "main"] = "all"
    space: int = 0
    n: int = 1
    filter: str = ""
    """Which tiles or cards count, or the name of the stat."""
    divide: int = 1
    times: int = 1
    plus: int = 0


class Condition(Printed):
    value: Value
    at_least: int


class Helper(Printed):
    """What Corporate Competition does for an award."""

    do: Literal[
        "advance", "advance_extreme", "resolve_tag", "greenery", "city", "reveal_until", "gain_tr",
        "player_loses_animal_or_microbe",
    ]  # fmt: skip
    tags: tuple[str, ...] = ()
    of: Literal["all", "main"] = "all"
    pick: Literal["lower", "higher", "lowest", "highest"] = "lower"
    filter: str = "any"
    n: int = 0
    """TR to gain, or M€ to gain after the revealed card."""


class Goal(Printed):
    id: str
    kind: Kind
    name_en: str
    name_pl: str
    needs: tuple[str, ...] = ()
    supported: bool = True

    conditions: tuple[Condition, ...] = ()
    """MarsBot meets a milestone when all of these hold."""
    price: int = 0
    """M€ that MarsBot loses on claiming it."""
    target: int | None = None
    """What the player needs, where that is a known number."""
    target_with: dict[str, int] = {}
    """What both sides need instead when an expansion is in play."""

    value: Value = Field(default_factory=lambda: Value(op="const"))
    """MarsBot's value in an award."""
    helper: Helper | None = None

    seen: Value | None = None
    """The player's value, where the app may be able to see it."""
    estimated: bool = False
    """Before final scoring the player is rated by another count than the printed one."""
    lowest: int = 0
    """The least that the player's value can be."""

    extra_icon: str | None = None
    icons_first: bool = False
    colony_markers: tuple[tuple[str, int], ...] = ()


@cache
def goal(goal_id: str) -> Goal:
    return Goal.model_validate(read("goals")["goals"][goal_id] | {"id": goal_id})


@cache
def goals_of(origin: str, kind: Kind) -> tuple[str, ...]:
    """The ids of a map's, `venus`'s or the `module`'s milestones or awards, in board order."""
    goals = read("goals")["goals"]
    return tuple(name for name, facts in goals.items() if name.startswith(f"{origin}.") and facts["kind"] == kind)
