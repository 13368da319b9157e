"""The player's cards as a module. Importing a file registers its actions, steps and triggers."""

from rywal.marsbot.player_cards import attacks, corrections, counting, moves, others, scoring, tiles, triggers
from rywal.marsbot.player_cards.steps import for_expansions
from rywal.marsbot.player_cards.tableau import MODULE

__all__ = ["MODULE", "attacks", "corrections", "counting", "moves", "others", "scoring", "tiles", "triggers"]

MODULE.brings = lambda state: for_expansions(tuple(state.setup.modules))
