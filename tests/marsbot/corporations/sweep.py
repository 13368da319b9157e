"""Whole games with every corporation. `python -m tests.marsbot.corporations.sweep [GAMES]` plays the long sweep."""

import sys
import time

from rywal.core.simulation import play_out
from rywal.marsbot.corporations.catalogue import CORPORATIONS
from rywal.marsbot.game import GAME
from rywal.marsbot.printed.maps import MAP_IDS
from rywal.marsbot.setup import LEVELS, SWITCHES, Setup
from rywal.marsbot.stand_in import Player
from tests.marsbot.corporations.tables import switches_for

MOST_EVENTS = 400
"""No honest step tells this many, so more means that triggers feed each other."""


def setup_with(name, seed, everything=False):
    """The seed also varies the map, the level and who deals."""
    return Setup(
        map=MAP_IDS[seed % len(MAP_IDS)],
        level=list(LEVELS)[seed % len(LEVELS)],
        cards="real" if seed % 5 < 2 else "app",
        modules=SWITCHES if everything else switches_for(name),
        options={"corporations": {"chosen": name}},
    )


def finish(name, seed, everything=False):
    """The last position, and the most events of any step."""
    longest = 0
    for played in play_out(GAME, setup_with(name, seed, everything), Player, seed):
        longest = max(longest, len(played.outcome.events))
    assert GAME.standing(played.position.state).winner, (name, seed)
    assert longest < MOST_EVENTS, (name, seed)
    return played.position, longest


def main(games=20):
    start = time.monotonic()
    for name in CORPORATIONS:
        results = [finish(name, seed, everything) for everything in (False, True) for seed in range(games)]
        print(f"{name}: {len(results)} games finished, longest step {max(n for _, n in results)} events", flush=True)
    print(f"{time.monotonic() - start:.0f} s")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
