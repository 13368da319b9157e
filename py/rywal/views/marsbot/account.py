"""MarsBot's account of a game: who won, and both scores line by line."""

from functools import cached_property

from markupsafe import Markup

from rywal.marsbot.rules import scoring
from rywal.marsbot.rules.awards import award_value
from rywal.views.history.account import Account, Source
from rywal.views.marsbot.view import MarsBotView


class MarsAccount(Account[MarsBotView]):
    BGG_ID = 167791
    FIRST_SIDE = "player"
    BOARD_TAKES_TAPS = True

    @property
    def headline(self) -> Markup:
        return self.t(f"marsbot.winner.{self.standing.winner}")

    @property
    def spoken_score(self) -> Markup:
        bot, player = self.standing.bot_score, self.standing.player_score
        return self.t("marsbot.final_score", player="?" if player is None else player, bot=bot)

    @property
    def reason(self) -> Markup:
        if self.view.state.phase == "lost":
            return self.t("event.mars.out_of_time", n=self.view.state.generation)
        return Markup() if self.margin else self.t("marsbot.tie")

    @cached_property
    def sources(self) -> list[Source]:
        return list(map(self._source, self.view.score_lines))

    @property
    def course_hint(self) -> Markup:
        return self.t("history.course.marsbot.hint")

    @property
    def box_title(self) -> str:
        return "Terraforming Mars"

    def _source(self, line: scoring.ScoreLine) -> Source:
        view, state, t = self.view, self.view.state, self.t
        if line.award:
            award = view.goals.goal(line.award)
            mine = scoring.final_value(state, award)
            counts = f"{award_value(state, award)} : {'?' if mine is None else mine}"
            return Source(t("marsbot.score.award", award=view.own_name(award)), line.bot, line.player, counts)
        rate = t("marsbot.score.rate", mc=state.mc, n=scoring.mc_per_vp(state)) if line.id == "mc" else ""
        return Source(t(f"marsbot.score.{line.id}"), line.bot, line.player, rate)


ACCOUNT = MarsAccount
