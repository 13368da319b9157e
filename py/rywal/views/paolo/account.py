"""Paolo's account of a game: who won, and where both gangs' wealth came from."""

from functools import cached_property
from typing import get_args

from markupsafe import Markup

from rywal.paolo import state as rules
from rywal.paolo.setup import Setup
from rywal.views.history.account import Account, Source
from rywal.views.paolo.view import PaoloView


class PaoloAccount(Account[PaoloView]):
    BGG_ID = 258210
    """Blitzkrieg!, of which Syndykat Zbrodni is the Polish edition."""

    @property
    def headline(self) -> Markup:
        return self.t(f"paolo.winner.{self.view.state.winner}")

    @property
    def spoken_score(self) -> Markup:
        return self.t("paolo.final_score", player=self.standing.player_score, paolo=self.standing.bot_score)

    @property
    def reason(self) -> Markup:
        ending = self.t(f"paolo.ending.{self.view.state.ending}")
        return ending + " " + self.t("paolo.ending.tie") if self.view.ended_in_tie else ending

    @property
    def is_decided_by_score(self) -> bool:
        return self.view.state.ending in ("wealth", "no_district")

    @cached_property
    def sources(self) -> list[Source]:
        """What was corrected, or earned before sources were kept, is a line of its own."""
        state = self.view.state
        paolo, player = state.paolo, state.player
        lines = {name: (paolo.earned.get(name, 0), player.earned.get(name, 0)) for name in get_args(rules.Source)}
        lines["start"] = (state.setup.extra_wealth, 0)
        his, mine = map(sum, zip(*lines.values(), strict=True))
        lines["other"] = (paolo.wealth - his, player.wealth - mine)
        return [Source(self.t(f"history.source.{name}"), *points) for name, points in lines.items() if any(points)]

    @property
    def box_title(self) -> str:
        return self.t(f"paolo.edition.{self.view.state.setup.edition}").unescape()

    @property
    def setup_again(self) -> Setup:
        """A friend's game may have done without a box that the player's app has still to learn."""
        setup = self.view.state.setup
        lacks_box = setup.mode == "no_box" and self.view.needs_box(setup.board)
        return setup.model_copy(update={"mode": "app_draws"}) if lacks_box else setup


ACCOUNT = PaoloAccount
