"""How often the strong stand-in wins, through the engine: `python -m tests.paolo.strength GAMES MIND:LEVEL...`.

The minds `plain` and `guided` are the yardsticks. In place of a level, `practice_city` has the rules of Los Angeles.
"""

import sys
from collections import deque
from functools import partial
from math import sqrt
from time import process_time
from unittest.mock import patch

from rywal.core.simulation import play_out
from rywal.paolo.game import GAME
from rywal.paolo.mind import choosing
from rywal.paolo.mind.search import deep_search
from rywal.paolo.stand_in import setup_for
from rywal.paolo.strong_stand_in import StrongPlayer
from tests.paolo.yardstick import monte_carlo

YARDSTICKS = {"plain": partial(monte_carlo, is_guided=False), "guided": partial(monte_carlo, is_guided=True)}
SEEDS = 1_000_000
"""Those of `rywal simulate --seed 1`. The tuning has seen none of them."""


def wilson(wins, games, z=1.96):
    """The 95% interval of a rate."""
    middle, half = wins + z * z / 2, z * sqrt(wins * (games - wins) / games + z * z / 4)
    return (middle - half) / (games + z * z), (middle + half) / (games + z * z)


def measure(games, mind, level):
    board = {"board": level} if level == "practice_city" else {"level": level}
    setup, wins, began = setup_for({"mind": "booklet" if mind == "booklet" else "thinking", **board}), 0, process_time()
    with patch.object(choosing, "deep_search", YARDSTICKS.get(mind, deep_search)):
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
