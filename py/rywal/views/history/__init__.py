"""Finished games: History's page, a game's account, and results on their way elsewhere.

A game's options draw the `Chart`. `Results` and `results` are retired, and kept as released names.
"""

from typing import NamedTuple

from rywal.views.home import SaveSummary

PAGE = 20


class Results(NamedTuple):
    """Of all the games with one set-up."""

    latest: SaveSummary
    played: int
    won: int
    mean_bot_score: int


def results(cards: list[SaveSummary]) -> list[Results]:
    """By game, the most played set-up first."""
    groups: dict[tuple[str, ...], list[SaveSummary]] = {}
    for card in cards:
        if card.is_finished:
            groups.setdefault((card.game, *card.labels), []).append(card)
    rows = []
    for group in groups.values():
        ends = [card.standing for card in group if card.standing]
        mean = round(sum(end.bot_score for end in ends) / len(ends))
        rows.append(Results(group[0], len(ends), sum(end.winner == "player" for end in ends), mean))
    return sorted(rows, key=lambda row: (row.latest.game, -row.played))


class Chart:
    """The bot's score after each of its turns, then its final score, in a box of the given size.

    >>> Chart([5, 10], 20, width=100, height=50).points
    '0,37.5 50,25 100,0'
    """

    def __init__(self, scores: list[int], final: int, width: int, height: int) -> None:
        self.width, self.height, self.turns = width, height, len(scores)
        self.values = scores if len(scores) > 1 and scores[-1] == final else [*(scores or [final]), final]
        self._low, high = min(0, *self.values), max(1, *self.values)
        self._step = next((step for step in (5, 10, 20, 50, 100) if high - self._low <= 5 * step), high - self._low)
        self._high = high + -high % self._step

    @classmethod
    def of(cls, card: SaveSummary, width: int, height: int) -> "Chart":
        return cls(card.scores, card.standing.bot_score if card.standing else 0, width, height)

    @property
    def points(self) -> str:
        last = len(self.values) - 1
        return " ".join(f"{round(n / last * self.width, 1):g},{self.y(value):g}" for n, value in enumerate(self.values))

    @property
    def grid(self) -> range:
        return range(0, self._high + 1, self._step)

    def y(self, value: int) -> float:
        return round((self._high - value) / (self._high - self._low) * self.height, 1)
