"""How often the strong stand-in wins, through the engine: `python -m tests.paolo.strength GAMES MIND:LEVEL...`.

The mind `plain` is the yardstick: Monte Carlo with 400 random playouts to the end, shared evenly among the moves.
"""

import sys
from collections import deque
from math import sqrt
from random import Random
from time import process_time
from unittest.mock import patch

from rywal.core.simulation import play_out
from rywal.paolo.game import GAME
from rywal.paolo.mind import choosing
from rywal.paolo.mind.compact import PAOLO
from rywal.paolo.mind.search import Rated, Tally, search
from rywal.paolo.mind.worlds import Worlds
from rywal.paolo.stand_in import setup_for
from rywal.paolo.strong_stand_in import StrongPlayer

PLAIN_PLAYOUTS = 400
SEEDS = 1_000_000
"""Those of `rywal simulate --seed 1`. The tuning has seen none of them."""


def plain_monte_carlo(sight, _playouts):
    chance = Random(0)
    worlds, rated = Worlds(sight, chance.random), []
    placements = worlds.seen.placements()
    each = max(round(PLAIN_PLAYOUTS / len(placements)), 1)
    for placement in placements:
        wins = 0
        for _ in range(each):
            game = worlds.deal()
            game.play(placement)
            while game.winner is None:
                game.play(any_placement(game, chance.random))
            wins += game.winner == PAOLO
        rated.append(Rated(Tally(placement, worlds.seen).choice, wins / each))
        yield len(rated) / len(placements)
    return [max(rated, key=lambda each: each.chance)]


def any_placement(game, random):
    """A few blind tries are much quicker than listing the legal ones."""
    hand = game.hands[game.turn]
    for _ in range(6) if hand and game.support is None else ():
        district, held = game.open[int(random() * len(game.open))], hand[int(random() * len(hand))]
        spots, acting = game.stages[district].active, game.acts_as(held)
        if acting and acting.fits((spot := spots[int(random() * len(spots))]).printed.terrain):
            return district, spot, held
    legal = game.placements() or [None]
    return legal[int(random() * len(legal))]


def wilson(wins, games, z=1.96):
    """The 95% interval of a rate."""
    middle, half = wins + z * z / 2, z * sqrt(wins * (games - wins) / games + z * z / 4)
    return (middle - half) / (games + z * z), (middle + half) / (games + z * z)


def measure(games, mind, level):
    board = {"board": level} if level == "practice_city" else {"level": level}
    setup, wins, began = setup_for({"mind": "booklet" if mind == "booklet" else "thinking", **board}), 0, process_time()
    with patch.object(choosing, "search", plain_monte_carlo if mind == "plain" else search):
        for number in range(games):
            last = deque(play_out(GAME, setup, StrongPlayer, SEEDS + number), maxlen=1)[0]
            wins += last.position.state.winner == "player"
    low, high = wilson(wins, games)
    seconds = (process_time() - began) / games
    rate = f"{wins / games:.0%} ({low:.0%} to {high:.0%})"
    return f"{mind} {level}: the player wins {wins} of {games}, {rate}; {seconds:.1f} s a game"


if __name__ == "__main__":
    for match in sys.argv[2:]:
        print(measure(int(sys.argv[1]), *match.split(":")), flush=True)
