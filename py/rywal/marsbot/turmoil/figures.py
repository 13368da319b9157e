"""The numbers on a global event that the player can correct: each plain amount, and each limit of 5."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from rywal.core.events import Facts
from rywal.marsbot.state import MarsState
from rywal.marsbot.turmoil.effects import EFFECTS, Effects
from rywal.marsbot.turmoil.printed import LARGEST_FIGURE, as_printed

USUAL_CAP, LOWEST_CAP, NO_CAP = 5, 3, 11
"""A lower cap is a threshold, which is worded otherwise. The step above the highest cap takes it away."""
WITHOUT_AMOUNT = ("floater_or_mc", "resource_each")


class Figure(NamedTuple):
    effect: int
    """Its place among the event's effects."""
    field: Literal["n", "cap"]
    value: int
    low: int
    high: int


def figures(event: str, corrected: Sequence[int] = ()) -> list[Figure]:
    """
    >>> [(each.field, each.value) for each in figures("jovian_tax_rights", [1, 99])]
    [('n', 1), ('cap', 11), ('n', 1)]
    """
    found = []
    for place, effect in enumerate(EFFECTS.get(event, ())):
        # An effect that counts what it takes, such as all the player's heat, has no amount either.
        if effect.what not in (*WITHOUT_AMOUNT, *(effect.of or ())):
            found.append(Figure(place, "n", abs(effect.n), 1, LARGEST_FIGURE))
        if effect.cap == USUAL_CAP:
            found.append(Figure(place, "cap", USUAL_CAP, LOWEST_CAP, NO_CAP))
    changed = [
        each._replace(value=min(max(value, each.low), each.high)) for each, value in zip(found, corrected, strict=False)
    ]
    return changed + found[len(changed) :]


def effects_with(event: str, corrected: Sequence[int]) -> Effects:
    """Empty for an event that we do not know."""
    effects = list(EFFECTS.get(event, ()))
    for place, field, value, *_ in figures(event, corrected) if corrected else []:
        effect = effects[place]
        if field == "n":
            effects[place] = effect._replace(n=value if effect.n > 0 else -value)
        else:
            effects[place] = effect._replace(cap=None if value == NO_CAP else value)
    return tuple(effects)


def corrected_figures(state: MarsState, event: str) -> list[int]:
    """Empty unless the player has corrected them."""
    return as_printed(state, event).figures if event in EFFECTS else []


def effects_of(state: MarsState, event: str) -> Effects:
    return effects_with(event, corrected_figures(state, event))


def figures_told(facts: Facts) -> list[int]:
    """Those that held when the event was resolved, so that a later correction does not rewrite the log."""
    told = facts.get("figures")
    return list(map(int, told)) if isinstance(told, list) else []
