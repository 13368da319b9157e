"""How both sides move in a playout: one placement ahead, by a guess at its worth in wealth, with a little chance."""

from collections.abc import Callable
from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from rywal.paolo.mind.compact import SIGNS, Compact, Placement
from rywal.paolo.mind.stages import Spot, Stage
from rywal.paolo.printed import EFFECTS, LONGEST_TRACK, MOST_AMOUNT, MOST_ROWS, MOST_SPACES
from rywal.paolo.state import WEALTH_TO_END
from rywal.paolo.tokens import KINDS, MOST_STRENGTH, Kind, Token

GREATEST_LEAD = LONGEST_TRACK + MOST_STRENGTH + MOST_AMOUNT + MOST_ROWS * MOST_SPACES
LEADS = [*range(GREATEST_LEAD + 1), *range(-LONGEST_TRACK, 0)]
"""In this order, a list with a number for each can be indexed by the lead, even a negative one."""
ByLead = list[float]
Rows = tuple[tuple[int, int], ...]


class Weights(NamedTuple):
    """Tuned by self-play with `python -m tests.paolo.tuning instinct`."""

    last_space: float = 1.6
    """By how many cells the opponent will push if one space of the row is left."""
    two_spaces: float = 0.72
    spread: float = 1.89
    spread_per_space: float = 3.25
    row: float = 1.61
    later_rows: float = 0.46
    per_cell: float = -0.11
    hurry: float = 0.78
    """How much less the future counts when the game is about to end."""
    strength: float = 0.1
    """What is lost by giving up a token, for each point of strength."""
    cop: float = 0.15
    recruit: float = 1.72
    shot: float = 2.77
    call_reinforcement: float = 0.5
    reinforce_gang: float = 1.65
    smuggle_elsewhere: float = 1.37
    fast: float = 0.58
    bomb: float = 2.63


WHIM = 0.8
"""The most that chance adds to a district's worth."""
TUNED = Weights()


class View(NamedTuple):
    """A stage as the instinct sees it."""

    hope: ByLead
    paid: ByLead
    """By a placement in the active row."""
    hope_after: ByLead
    best: dict[Kind | None, Spot | None]
    """The space that each kind of token would take."""


class Instinct:
    def __init__(self, random: Callable[[], float], weights: Weights = TUNED) -> None:
        self._random, self._weights = random, weights
        self._views: dict[Stage, View] = {}
        self._effects: dict[tuple[int, int], dict[str, float]] = {}

    def move(self, game: Compact) -> Placement | None:
        side, weights, views = game.turn, self._weights, self._views
        hand, sign = game.hands[side], SIGNS[side]
        sizes = len(hand), len(game.hands[1 - side])
        effects = self._effects.get(sizes) or self._effects_at(sizes)
        run = min(max(game.wealth) / WEALTH_TO_END, 1)
        patience = 1 - weights.hurry * run * run
        tokens = []
        for held in hand:
            if acting := held if held.ability is None else game.acts_as(held):
                kind, strength, ability, _ = acting
                cost = weights.strength * strength * patience + (weights.cop if kind == "cop" else 0)
                if ability:
                    cost -= self._ability_worth(ability, effects)
                tokens.append((held, acting, kind, strength, ability, cost))
        best, most = None, -1e9
        for district in game.open if game.support is None else (game.support,):
            stage = game.stages[district]
            hope, paid, hope_after, spots = views.get(stage) or self.view(stage)
            lead = game.markers[district] * sign
            base = WHIM * self._random() - hope[lead] * patience
            for held, acting, kind, strength, ability, cost in tokens:
                if spot := spots[kind]:
                    if ability == "no_effect":
                        after, worth = lead + strength, base - cost
                    else:
                        after = (
                            lead + spot.push + (game.boss_strength(district, acting) if ability == "boss" else strength)
                        )
                        worth = base - cost + effects[spot.effect] * spot.amount
                    worth += paid[after] + hope_after[after] * patience
                    if worth > most:
                        best, most = (district, spot, held), worth
        # Only an informant can still have a place: in a row that is not active.
        return best or next(iter(game.placements()), None)

    def view(self, stage: Stage) -> View:
        if stage not in self._views:
            usual = self._effects_at((4, 4)) | {"smuggle_here": self._weights.smuggle_elsewhere}
            spots = sorted(stage.active, key=lambda spot: -usual[spot.effect] * spot.amount)
            best = {
                kind: next((spot for spot in spots if Token(kind, 0).fits(spot.printed.terrain)), None)
                for kind in (*KINDS, None)
            }
            printed = stage.end, tuple(stage.plan.bonuses)
            hope, hope_after = (_hope(rows, *printed, self._weights) for rows in (stage.rows, _one_less(stage.rows)))
            self._views[stage] = View(hope, _paid(stage.rows, *printed), hope_after, best)
        return self._views[stage]

    def _effects_at(self, sizes: tuple[int, int]) -> dict[str, float]:
        """A token more or less matters most to a small hand."""
        weights, (own, other) = self._weights, sizes
        recruit = weights.recruit / max(own, 1)
        self._effects[sizes] = dict.fromkeys(EFFECTS, 0.0) | {
            "money": 1.0,
            "recruit": recruit,
            "reinforce_gang": recruit + weights.reinforce_gang,
            "call_reinforcement": weights.call_reinforcement,
            "shot": weights.shot / max(other - 0.95, 0.05),
            "smuggle_elsewhere": weights.smuggle_elsewhere,
        }
        return self._effects[sizes]

    def _ability_worth(self, ability: str, effects: dict[str, float]) -> float:
        if ability == "fast":
            return self._weights.fast - effects["recruit"]
        return effects["shot"] if ability == "shot" else -self._weights.bomb if ability == "bomb" else 0.0


def squashed(x: float) -> float:
    """From -1 to 1. A square root is exact to the last bit everywhere, which `exp` and `tanh` are not."""
    return x / sqrt(1 + x * x)


def _one_less(rows: Rows) -> Rows:
    (wealth, free), later = rows[0], rows[1:]
    return ((wealth, free - 1), *later) if free > 1 else later


def _bonus(lead: int, bonuses: tuple[int, ...]) -> int:
    return sum(lead >= cell for cell in bonuses) - sum(-lead >= cell for cell in bonuses)


@lru_cache(maxsize=512)
def _paid(rows: Rows, end: int, bonuses: tuple[int, ...]) -> ByLead:
    """The mover's wealth less the opponent's. A swept space is taken to be worth a half."""
    wealth, free = rows[0]
    swept = sum(2 * wealth + free for wealth, free in rows) / 2 + len(bonuses)
    return [
        swept if lead >= end else (wealth * ((lead > 0) - (lead < 0)) + _bonus(lead, bonuses)) * (free == 1)
        for lead in LEADS
    ]


@lru_cache(maxsize=512)
def _hope(rows: Rows, end: int, bonuses: tuple[int, ...], weights: Weights) -> ByLead:
    """What a district promises the side that has just moved."""
    hope = [0.0] * len(LEADS)
    for lead in range(1 - end, end) if rows else ():
        (wealth, free), later = rows[0], sum(wealth for wealth, _ in rows[1:])
        expected = lead - (weights.last_space if free == 1 else weights.two_spaces if free == 2 else 0)
        spread = weights.spread + weights.spread_per_space * (free - 1)
        hope[lead] = (
            weights.row * wealth * squashed(expected / spread)
            + weights.later_rows * later * squashed(expected / 6)
            + weights.per_cell * expected * len(bonuses) / 2 * len(rows)
        )
    return hope
