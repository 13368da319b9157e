"""Paolo's chance of winning, guessed from a position in which he is to move. It ends a playout early."""

from collections.abc import Sequence

from rywal.paolo.mind.compact import PAOLO, PLAYER, Compact
from rywal.paolo.mind.instinct import Instinct, squashed
from rywal.paolo.state import WEALTH_TO_END

FITTED = [
    (0.51, -0.85),
    (0.71, 1.03),
    (0.23, 0.29),
    (0.63, 0.3),
    (-0.32, 0.08),
    (-0.06, -0.05),
    (0.46, -0.38),
    (0.26, -0.39),
    (0.2, 0.13),
    (-0.39, 0.15),
    (0.33, -0.19),
]
"""For each feature, its weight, and what is added to that near the end: `python -m tests.paolo.tuning judgement`."""
BOOKLETS_SLIPS = 1.25
"""What the booklet's Paolo gives away over a whole game, on the scale of the weights. With it, the opening's estimate
is roughly the strong stand-in's rate of wins (`python -m tests.paolo.strength`)."""


def paolos_chance(game: Compact, instinct: Instinct) -> float:
    still_to_play = max(1 - max(game.wealth) / WEALTH_TO_END, 0)
    slips = BOOKLETS_SLIPS * still_to_play if game.setup.mind == "booklet" else 0.0
    return chance(features(game, instinct), nearness(game), FITTED, -slips)


def features(game: Compact, instinct: Instinct) -> list[float]:
    hope = leads = 0.0
    for district in game.open:
        stage, marker = game.stages[district], game.markers[district]
        hope -= instinct.view(stage).hope[-marker]
        leads += marker
    found = [1.0, (game.wealth[PAOLO] - game.wealth[PLAYER]) / 5, hope / 5, leads / 10]
    reinforcements = 0
    for side, sign in ((PAOLO, 1), (PLAYER, -1)):
        hand, strength = game.hands[side], 0
        for held in hand:
            strength += 3 if held.ability == "boss" else held.strength
        for piece in game.bags[side]:
            reinforcements += sign * piece.reinforcement
        found += [3 / (len(hand) + 0.5) - 0.7, float(len(hand) <= 1), strength / 5 - 1.5]
    return [*found, reinforcements / 3]


def nearness(game: Compact) -> float:
    """Of the end: from 0.14 at the start to 1."""
    return 4 / (4 + max(WEALTH_TO_END - max(game.wealth), 0))


def chance(found: Sequence[float], near: float, fitted: Sequence[Sequence[float]], total: float = 0.0) -> float:
    # Not `sum`, which rounds differently from Python 3.12 on.
    for feature, (always, late) in zip(found, fitted, strict=True):
        total += feature * (always + late * near)
    return (1 + squashed(total)) / 2
