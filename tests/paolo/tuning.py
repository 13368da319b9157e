"""Finds the numbers of the search by self-play: `python -m tests.paolo.tuning instinct|judgement ROUNDS`.

It prints them, to be copied into `rywal.paolo.mind`. The judgement depends on the instinct, so fit it second.
"""

import sys
from itertools import cycle
from random import Random

from rywal.paolo.mind import judgement
from rywal.paolo.mind.compact import PAOLO
from rywal.paolo.mind.instinct import TUNED, Instinct, Weights
from rywal.paolo.mind.sight import paolos_sight
from rywal.paolo.mind.worlds import Worlds
from tests.paolo.builder import started

GAMES_A_ROUND = 60
chance = Random(0)


def openings():
    """Endless deals, mostly of New York."""
    setups = [{"level": "easy"}, {"level": "easy"}, {"level": "medium"}, {"level": "hard"}, {"board": "practice_city"}]
    games = [started(seed=seed, mode="no_box", mind="thinking", **setup) for seed in range(12) for setup in setups]
    for worlds in cycle([Worlds(paolos_sight(game.state), chance.random) for game in games if not game.question]):
        game = worlds.deal()
        for side in (0, 1):  # Any hand, not only the one that this seed has dealt.
            pieces, held = game.hands[side] + game.bags[side], len(game.hands[side])
            chance.shuffle(pieces)
            game.hands[side], game.bags[side] = pieces[:held], pieces[held:]
        yield game


def tune_instinct(rounds):
    """Two opposite changes to all the weights play each other, and the weights move towards the winner (SPSA)."""
    weights, deals = TUNED, openings()
    for number in range(rounds):
        change = [chance.choice((-1, 1)) * (0.25 * abs(weight) + 0.05) for weight in TUNED]
        rivals = [Instinct(chance.random, moved(weights, change, by)) for by in (1, -1)]
        lead = 0
        for _ in range(GAMES_A_ROUND // 2):
            opening = next(deals)
            for first in (0, 1):
                game = opening.copy()
                while game.winner is None:
                    game.play(rivals[game.turn ^ first].move(game))
                lead += -1 if game.winner ^ first else 1
        weights = moved(weights, change, lead / GAMES_A_ROUND * (1 - number / rounds) / 2)
    return Weights(*(round(weight, 2) for weight in weights))


def moved(weights, change, by):
    return Weights(*(weight + by * step for weight, step in zip(weights, change, strict=True)))


def fit_judgement(rounds):
    """Gradient descent on the results of games in which one move in ten is random, as the search's first moves are."""
    fitted, deals, instinct = [list(pair) for pair in judgement.FITTED], openings(), Instinct(chance.random)
    games = rounds * GAMES_A_ROUND
    for number in range(games):
        game, met = next(deals), []
        while game.winner is None:
            if game.turn == PAOLO and game.support is None:
                met.append((judgement.features(game, instinct), judgement.nearness(game)))
            is_random = chance.random() < 0.1
            game.play(chance.choice(game.placements() or [None]) if is_random else instinct.move(game))
        for found, near in met:
            error = (game.winner == PAOLO) - judgement.chance(found, near, fitted)
            step = error * 0.02 * (1 - number / games) ** 2
            for pair, feature in zip(fitted, found, strict=True):
                pair[0] += step * feature
                pair[1] += step * feature * near * 4
    return [(round(always, 2), round(late, 2)) for always, late in fitted]


if __name__ == "__main__":
    print({"instinct": tune_instinct, "judgement": fit_judgement}[sys.argv[1]](int(sys.argv[2])))
