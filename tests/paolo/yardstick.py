"""Monte Carlo with playouts to the very end and no judgement: the yardsticks that the search must beat."""

from math import ceil
from random import Random

from rywal.paolo.mind.instinct import Instinct
from rywal.paolo.mind.search import MARGIN, Rated, Tally, distinct_placements
from rywal.paolo.mind.worlds import Worlds

PLAYOUTS = 400


def monte_carlo(sight, _playouts, *, is_guided):
    """Every move gets an even share of the playouts, in the same worlds. They are random, or follow the instinct."""
    random = Random(0).random
    worlds = Worlds(sight, random)
    seen, move = worlds.seen, Instinct(random).move if is_guided else any_placement
    tallies = [Tally(placement, seen) for placement in distinct_placements(seen)]
    deals = ceil(PLAYOUTS / len(tallies))
    for deal in range(deals):
        world = worlds.deal()
        for tally in tallies:
            game = world.copy()
            game.play(tally.placement)
            while game.winner is None:
                game.play(move(game))
            tally.wins += game.winner == seen.turn
            tally.margin += game.wealth[seen.turn] - game.wealth[1 - seen.turn]
        yield (deal + 1) / deals
    best = max(tallies, key=lambda tally: tally.wins + MARGIN * tally.margin)
    return [Rated(best.choice, best.wins / deals)]


def any_placement(game):
    """A few blind tries are much quicker than listing the legal ones."""
    hand, random = game.hands[game.turn], game.random
    for _ in range(6) if hand and game.support is None else ():
        district, held = game.open[int(random() * len(game.open))], hand[int(random() * len(hand))]
        spots, acting = game.stages[district].active, game.acts_as(held)
        if acting and acting.fits((spot := spots[int(random() * len(spots))]).printed.terrain):
            return district, spot, held
    legal = game.placements() or [None]
    return legal[int(random() * len(legal))]
