"""How the player is doing: the headline figures, and the margin over time."""

from itertools import accumulate, groupby

from rywal.views.history.plots import Axis
from rywal.views.history.traits import is_won, margin_of, marks_of
from rywal.views.home import SaveSummary

FEWEST_SLOTS = 12
"""With fewer games, the bars do not grow any wider."""
FEWEST_AVERAGED = 5
LEAST_BAR = 1.5


class Form:
    """Of at least one result, latest first."""

    def __init__(self, results: list[SaveSummary]) -> None:
        wins = list(map(is_won, results))
        runs = [(won, len(list(run))) for won, run in groupby(wins)]
        self.played, self.won = len(wins), sum(wins)
        self.is_winning, self.streak = runs[0]
        self.longest_streak = max(length * won for won, length in runs)
        scores = (result.standing.player_score for result in results if result.standing)
        self.best_score = max((score for score in scores if score is not None), default=None)
        self.margins = Margins(results[::-1])

    @property
    def percent_won(self) -> int:
        return round(100 * self.won / self.played)


class Margins:
    """A bar for each game, oldest first, in a box of 100 by 100."""

    def __init__(self, results: list[SaveSummary]) -> None:
        self.first, self.last = results[0], results[-1]
        self._results, self._margins = results, list(map(margin_of, results))
        self.known = [margin for margin in self._margins if margin is not None]
        self.axis = Axis(self.known)
        self._slot = 100 / max(len(results), FEWEST_SLOTS)
        self.end = round(len(results) * self._slot, 1)
        self.averaged = max(FEWEST_AVERAGED, len(self.known) // 10)
        """How many games the line averages."""

    @property
    def bars(self) -> dict[tuple[bool, bool], str]:
        """A path for each kind of game there is: won or not, marked or not."""
        paths: dict[tuple[bool, bool], list[str]] = {}
        slot, zero, y = self._slot, self.axis.y(0), self.axis.y
        across = f"h{0.7 * slot:.3f}V{zero}z"
        for n, (result, margin) in enumerate(zip(self._results, self._margins, strict=True)):
            if margin is not None:
                won = is_won(result)
                top = y(margin) if margin else zero + (-LEAST_BAR if won else LEAST_BAR)
                bar = f"M{(n + 0.15) * slot:.2f} {zero}V{top}{across}"
                paths.setdefault((won, bool(marks_of(result))), []).append(bar)
        return {kind: "".join(path) for kind, path in paths.items()}

    @property
    def uncounted(self) -> list[float]:
        """Where the games without a margin stand."""
        return [round((n + 0.5) * self._slot, 2) for n, margin in enumerate(self._margins) if margin is None]

    @property
    def average(self) -> str:
        """The points of a running mean, once there are two."""
        places = [n for n, margin in enumerate(self._margins) if margin is not None]
        sums, span = [0, *accumulate(self.known)], self.averaged
        ends = range(len(places), span - 1, -1 - len(places) // 100)
        points = [
            f"{(places[end - 1] + 0.5) * self._slot:.1f},{self.axis.y((sums[end] - sums[end - span]) / span)}"
            for end in ends
        ]
        return " ".join(points) if len(points) > 1 else ""
