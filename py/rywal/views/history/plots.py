"""Charts. Places are percentages of the plot's box, so a chart fills any width while its text keeps its size."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

MOST_TICKS = 6
MOST_LABELS = 10


class Axis:
    """From 0 to round numbers that hold all the values.

    >>> axis = Axis([-12, 33])
    >>> list(axis.ticks), axis.y(40), axis.y(10)
    ([-20, -10, 0, 10, 20, 30, 40], 0.0, 50.0)
    """

    def __init__(self, values: Iterable[int]) -> None:
        values = [0, 1, *values]
        low, high = min(values), max(values)
        step = next((step for step in (2, 5, 10, 20, 50, 100) if high - low <= MOST_TICKS * step), high - low)
        self.ticks = range(low - low % step, high + -high % step + 1, step)
        self._top, self._span = self.ticks[-1], self.ticks[-1] - self.ticks[0]

    def y(self, value: float) -> float:
        return round(100 * (self._top - value) / self._span, 1)


class Curve(NamedTuple):
    side: str
    values: Sequence[int]
    spots: list[tuple[float, float]]

    @property
    def points(self) -> str:
        return " ".join(f"{x:g},{y:g}" for x, y in self.spots)


class Course:
    """Scores over a game, for one side or both.

    >>> Course({"bot": [0, 5, 10], "player": [2, 2, 4]}).curves[0].points
    '0,100 50,50 100,0'
    """

    def __init__(self, sides: dict[str, Sequence[int]]) -> None:
        self.axis = axis = Axis(value for values in sides.values() for value in values)
        count = max(map(len, sides.values()))
        across = [round(100 * n / (count - 1), 1) for n in range(count)] if count > 1 else [50.0]
        self.curves = [
            Curve(side, values, list(zip(across, map(axis.y, values), strict=False))) for side, values in sides.items()
        ]
        every = -(-count // MOST_LABELS)
        self.labels = [(x, n) for n, x in enumerate(across, 1) if (count - n) % every == 0]
        """Where each round's number stands. The last always has one."""
