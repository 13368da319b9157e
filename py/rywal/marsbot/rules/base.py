"""The base rules as a module. Importing a file registers its actions, icons and bonus cards."""

from rywal.marsbot.plugins import BASE
from rywal.marsbot.rules import bonus_cards, checks, competition, corrections, generation, icons, moves, printing

__all__ = ["MODULE", "bonus_cards", "checks", "competition", "corrections", "generation", "icons", "moves", "printing"]

MODULE = BASE
MODULE.on_table |= {
    "mars.tile",
    "mars.temperature",
    "mars.oxygen",
    "mars.milestone",
    "mars.award",
    "mars.set_aside",
    "mars.draft",
    "mars.law_suit",
}
MODULE.for_player |= {
    "mars.tag",
    "mars.named_advance",
    "mars.lose_plants",
    "mars.lose_cube",
    "mars.player_gains",
    "mars.player_pays",
    "mars.research",
    "mars.production",
    "mars.final_phase",
    "mars.taken",
}
MODULE.readings |= {"MB-MIL-2-closest", "MB-TAG-7", "MB-B06-d"}
