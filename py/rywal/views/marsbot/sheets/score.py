"""The score line by line: as if the game ended now or, once it is scored, with a way to correct each line."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import NamedTuple

from markupsafe import Markup

from rywal.marsbot.rules.rating import HIGHEST_REPORT
from rywal.marsbot.rules.scoring import SIDES, ScoreLine, final_value
from rywal.views.controls import Control, act
from rywal.views.game_view import listed
from rywal.views.history.account import Source
from rywal.views.marsbot.account import counted_for
from rywal.views.marsbot.plugin import correcting
from rywal.views.marsbot.view import MarsBotView
from rywal.views.sheet import Sheet


class Dial(NamedTuple):
    label: Markup
    value: int
    low: int
    high: int
    correct: Callable[[int], Control]


class ScoreSheet(Sheet[MarsBotView]):
    LOWEST, HIGHEST = -99, 999

    line: str | None = None
    """The key of the line that is being corrected."""

    @property
    def can_correct(self) -> bool:
        return bool(self.state.phase == "scored" and not self.view.question)

    @cached_property
    def picked(self) -> Source | None:
        return next((each for each in self.view.account.sources if each.id == self.line and self.can_correct), None)

    def pick(self, line: str | None) -> Control:
        return self.change(line=line)

    def correct(self, line: str, value: int) -> Control:
        return self.stay(act(kind="correct_report", line=line, value=value))

    @property
    def toggle_vermin(self) -> Control:
        return self.stay(act(kind="correct_flag", field="vermin", value=not self.state.vermin))

    @property
    def fixed_vp(self) -> Markup:
        """The cards that this line adds up, each with its VP."""
        from rywal.marsbot.player_cards.scoring import scoring_cards  # A game with no named card never loads it.

        cards = scoring_cards(self.state, fixed=True).items()
        return listed(Markup("{} {}").format(self.view.name("card", card_id), vp.n) for card_id, vp in cards)

    @property
    def dials(self) -> list[Dial]:
        """Where a line follows from a count, that is corrected. Elsewhere the points are."""
        state, t = self.state, self.t
        line = next(line for line in self.view.score_lines if line.key == self.line)
        if line.award:
            award = self.view.goals.goal(line.award)
            label = t("score.count", what=self.view.goals.players_count(award, final=True))
            return [self._dial(label, line.key, final_value(state, award) or 0, award.lowest)]
        if line.id == "tr":
            bots = Dial(t("score.points.marsbot"), state.tr, 0, self.HIGHEST, lambda n: self.stay(correcting("tr")(n)))
            return [bots, self._dial(t("score.points.player"), "tr", line.player or 0, 0, HIGHEST_REPORT)]
        if line.card:
            what, n = counted_for(self.view, line.card)
            return [self._dial(t("score.count", what=what), line.key, n or 0, 0)]
        return self._points(line)

    def _points(self, line: ScoreLine) -> list[Dial]:
        keys = [line.points_key("marsbot"), "cards" if line.id == "cards" else line.points_key("player")]
        sides = zip(SIDES, keys, (line.bot, line.player), strict=True)
        return [self._dial(self.t(f"score.points.{side}"), key, n) for side, key, n in sides if n is not None]

    def _dial(self, label: Markup, key: str, value: int, low: int = LOWEST, high: int = HIGHEST) -> Dial:
        return Dial(label, value, low, high, partial(self.correct, key))
