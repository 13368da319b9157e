"""The base rules as a module. Importing a file registers its actions, icons and bonus cards."""

from rywal.marsbot.plugins import BASE
from rywal.marsbot.rules import (
    bonus_cards,
    checks,
    competition,
    corrections,
    ending,
    generation,
    icons,
    moves,
    printing,
    real_cards,
)

__all__ = [
    "MODULE",
    "bonus_cards",
    "checks",
    "competition",
    "corrections",
    "ending",
    "generation",
    "icons",
    "moves",
    "printing",
    "real_cards",
]

MODULE = BASE
MODULE.readings |= {"MB-MIL-2-closest", "MB-TAG-7", "MB-B06-d", "MB-INT-3-own"}
