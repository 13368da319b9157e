"""`python -m tests.evening [SEEDS]` prints what the reference evening costs, for docs/performance.md."""

import argparse
from functools import partial
from statistics import mean
from typing import get_args

from rywal.marsbot.layout import Area
from tests.evening.naming import NamingPlayer
from tests.evening.player import TAP_KINDS, Player

COLUMNS = {
    "All on the table": partial(Player, options={"turmoil": {"events": "app"}}),
    "Committee and colonies on screen": partial(Player, on_screen=["committee", "colonies"]),
    "All three on screen": partial(Player, on_screen=["committee", "colonies", "mars"]),
    "Real decks and draft": partial(Player, cards="real", draft=True),
    "Cards named, two boards on screen": partial(NamingPlayer, on_screen=["committee", "colonies"]),
}


def print_row(name, cells):
    print("|", " | ".join([name, *cells]), "|")


def print_table(title, kinds, columns):
    """Each column has a `Counter` for each seed."""
    print_row(title, COLUMNS)
    print("|---" * (len(COLUMNS) + 1) + "|")
    for kind in kinds:
        print_row(kind, [f"{mean(counts[kind] for counts in column):.0f}" for column in columns])
    totals = [[counts.total() for counts in column] for column in columns]
    print_row("**All**", [f"**{mean(each):.0f}** ({min(each)} to {max(each)})" for each in totals])
    print()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tests.evening")
    parser.add_argument("seeds", nargs="?", type=int, choices=range(1, 101), default=3, metavar="SEEDS")
    played = [[player(seed).play() for seed in range(parser.parse_args().seeds)] for player in COLUMNS.values()]
    print_table("Taps", TAP_KINDS, [[each.taps for each in column] for column in played])
    print_table("Changes made twice", get_args(Area), [[each.made_twice for each in column] for column in played])
    print("Mean generations:", ", ".join(f"{mean(each.state.generation for each in column):.1f}" for column in played))
