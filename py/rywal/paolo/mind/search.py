"""The search: every placement is played on in the same dealt worlds, and the worse ones drop out round by round.

A playout follows `instinct` for a few turns and then asks `judgement`, which is quicker and steadier than playing
to the end. The effort is a count of playouts and the generator's seed is fixed, so a sight has one verdict.
"""

from random import Random
from typing import NamedTuple

from rywal.core.thinking import Work
from rywal.paolo.mind.compact import PAOLO, PLAYER, Compact, Placement
from rywal.paolo.mind.instinct import Instinct
from rywal.paolo.mind.judgement import paolos_chance
from rywal.paolo.mind.worlds import Worlds

PLAYOUTS = 1400
TURNS_AHEAD, DEEP_TURNS_AHEAD = 2, 3
"""A playout ends when Paolo's turn comes for this time."""
FINALISTS = 3
MARGIN = 0.0005
"""What a point of wealth adds to a result, so that a game that is won or lost anyway is still played well."""


class Choice(NamedTuple):
    district: str
    row: int
    space: int
    token: str


class Rated(NamedTuple):
    choice: Choice | None
    """None declines fast support."""
    chance: float
    """That the side to move wins."""

    @property
    def percent(self) -> int:
        return round(100 * self.chance)


class Tally:
    def __init__(self, placement: Placement | None, game: Compact) -> None:
        self.placement, self.choice = placement, None
        if placement:
            district, spot, held = placement
            self.choice = Choice(game.stages[district].plan.id, spot.row, spot.space, held.id)
        self.wins = self.margin = 0.0


def deep_search(sight: str, playouts: int) -> Work[list[Rated]]:
    """For a move that is to be played. In the same time, fewer and longer playouts win more games."""
    return search(sight, playouts, turns_ahead=DEEP_TURNS_AHEAD)


def search(sight: str, playouts: int, keep: Choice | None = None, turns_ahead: int = TURNS_AHEAD) -> Work[list[Rated]]:
    """The best few moves of the side to move, best first. `keep` stays among them, however bad it is."""
    random = Random(0).random
    worlds, instinct = Worlds(sight, random), Instinct(random)
    seen = worlds.seen
    tallies = [Tally(placement, seen) for placement in distinct_placements(seen, keep)]
    if seen.support is not None and seen.turn == PLAYER:
        tallies.append(Tally(None, seen))
    if not tallies:
        return []
    fields, dealt = _fields(len(tallies)), 0
    for number, field in enumerate(fields):
        tallies = tallies[:field] + [tally for tally in tallies[field:] if keep and tally.choice == keep]
        deals = max(playouts // (len(fields) * max(field, FINALISTS)), 1)
        for deal in range(deals):
            world = worlds.deal()
            for tally in tallies:
                game = world.copy()
                game.play(tally.placement)
                paolos = _played_on(game, instinct, turns_ahead)
                tally.wins += paolos if seen.turn == PAOLO else 1 - paolos
                tally.margin += game.wealth[seen.turn] - game.wealth[1 - seen.turn]
            yield (number + (deal + 1) / deals) / len(fields)
        dealt += deals
        tallies.sort(key=lambda tally: -tally.wins - MARGIN * tally.margin)
    return [Rated(tally.choice, tally.wins / dealt) for tally in tallies]


def distinct_placements(game: Compact, keep: Choice | None = None) -> list[Placement]:
    """Of like spaces in one row only one is tried, so that the best few moves are different moves."""
    found: dict[object, Placement] = {}
    for placement in game.placements():
        district, spot, held = placement
        like = district, spot.row, spot.printed, held
        if like not in found or Tally(placement, game).choice == keep:
            found[like] = placement
    return list(found.values())


def _fields(moves: int) -> list[int]:
    """How many moves are in each round.

    >>> _fields(40), _fields(2)
    ([40, 16, 6, 3], [2])
    """
    return [moves, *_fields(max(moves * 2 // 5, FINALISTS))] if moves > FINALISTS else [moves]


def _played_on(game: Compact, instinct: Instinct, turns_ahead: int) -> float:
    """Paolo's chance."""
    turns = 0
    while game.winner is None:
        if game.turn == PAOLO and game.support is None and (turns := turns + 1) == turns_ahead:
            return paolos_chance(game, instinct)
        game.play(instinct.move(game))
    return float(game.winner == PAOLO)
