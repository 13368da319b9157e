"""Why MarsBot did what it did, and what the icons mean."""

from typing import get_args

from markupsafe import Markup

from rywal.core.running import retold
from rywal.core.turns import split_turns
from rywal.marsbot.printed.cards import TAGS
from rywal.marsbot.printed.maps import Bonus
from rywal.views.game_view import Line
from rywal.views.marsbot import art
from rywal.views.marsbot.view import MarsBotView
from rywal.views.sheet import Sheet

TRACK_ICONS = (
    "advance", "tr:3", "temperature:1", "ocean", "greenery", "city", "milestone", "award", "venus:1", "floater:1",
    "colony", "tag:space",
)  # fmt: skip
"""One of each sort that a track's space can show."""


class WhySheet(Sheet[MarsBotView]):
    latest: bool = False
    """It is about the latest action, and not about MarsBot's last turn."""

    @property
    def explained(self) -> list[Line]:
        view = self.view
        recap = (view.shown_story or view.story)[0] if self.latest else view.bot_turn
        events = recap.events if recap else []
        if len(split_turns(events)) > 1:  # The position has several turns only in brief.
            events = retold(view.save.game, view.position) or events
        return [view.line(event) for event in events if event.why or view.card_hint(event)]


class LegendSheet(Sheet[MarsBotView]):
    TAGS, BONUSES = TAGS, get_args(Bonus)

    @property
    def track_icons(self) -> list[tuple[str, Markup, Markup]]:
        """Those that work in this game, each with its name and what it does."""
        view, board = self.view, self.view.board
        working = filter(board.works, TRACK_ICONS)
        return [(art.cell_icon(printed)[0], view.cell_name(printed), board.icon_hint(printed)) for printed in working]
