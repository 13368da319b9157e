"""The account of a finished game, for its ending and for its page in History.

A game tells its own in `rywal.views.<game>.account.ACCOUNT`, and draws its board in `<game>/final_board.html`.
"""

import re
from collections.abc import Callable
from functools import cached_property
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from markupsafe import Markup

from rywal.core.course import course_of
from rywal.core.engine import Outcome, new_game
from rywal.core.model import Model
from rywal.core.particulars import LONGEST_NOTE
from rywal.views.game_view import GameView
from rywal.views.history import bg_stats
from rywal.views.history.looking_back import LookingBack
from rywal.views.history.plots import Course
from rywal.views.history.traits import badges, duration, rounds, setup_of
from rywal.views.home import SaveSummary
from rywal.views.rendered import rendered
from rywal.views.ui_state import UiState

V = TypeVar("V", bound=GameView)

_CONTROL = re.compile(r' (?:data-do|tabindex|aria-pressed)="[^"]*"')
_BUTTON = re.compile(r"<(/?)button\b")


class Source(NamedTuple):
    """One line of the score. `None` stands where it is not that side's, or is not known."""

    label: Markup
    bot: int | None
    player: int | None
    detail: object = ""
    """Small print beside the label."""
    id: str = ""
    is_open: bool = False
    """The player's points are not known yet."""


class NoteEntry(UiState):
    note: str | None = None
    """As typed. The library has it too, trimmed."""


class Account(Generic[V]):
    """As it is, it serves a game that says no more than its standing."""

    LONGEST_NOTE = LONGEST_NOTE
    badges, setup_of = staticmethod(badges), staticmethod(setup_of)
    BGG_ID: ClassVar[int | None] = None
    """The game's number on BoardGameGeek. Without one, BG Stats is not offered."""
    FIRST_SIDE = "bot"
    BOARD_TAKES_TAPS = False
    """Whether the ending draws the board large enough to be corrected there."""

    def __init__(self, view: V) -> None:
        self.view, self.t, self.save = view, view.t, view.save
        self.standing, self.summary = view.save.standing, view.scene.summary

    # What a game tells.

    @property
    def headline(self) -> Markup:
        return self.t(f"history.winner.{self.standing.winner}")

    @property
    def spoken_score(self) -> Markup:
        return Markup()

    @property
    def reason(self) -> Markup:
        """Why the game ended so, where the scores alone do not say."""
        return Markup()

    @property
    def is_decided_by_score(self) -> bool:
        return True

    @cached_property
    def sources(self) -> list[Source]:
        return []

    @property
    def totals(self) -> tuple[int, int | None]:
        """Under the sources: the bot's, and the player's."""
        return self.standing.bot_score, self.standing.player_score

    @property
    def course_hint(self) -> Markup:
        """What the player's line counts."""
        return Markup()

    @property
    def box_title(self) -> str:
        """The name by which BG Stats knows the game."""
        return ""

    @property
    def setup_again(self) -> Model:
        """This game's set-up, as far as the player's own components allow it."""
        setup: Model = self.save.position.state.setup
        return setup

    # What is made of that.

    @property
    def bot(self) -> Markup:
        return self.t(f"home.bot.{self.save.game.id}")

    @property
    def player(self) -> Markup:
        return self.summary.player(self.t) if self.summary else self.t("library.you")

    @property
    def verdict(self) -> Markup:
        return self.t("history.friend_wins") if self._is_friends and self.standing.winner == "player" else self.headline

    @property
    def score_aloud(self) -> Markup:
        if not self._is_friends:
            return self.spoken_score
        sides = [(self.player, self.standing.player_score), (self.bot, self.standing.bot_score)]
        return Markup(", ").join(Markup("{} {}").format(*side) for side in sides if side[1] is not None)

    @property
    def _is_friends(self) -> bool:
        return bool(self.summary and self.summary.is_friends)

    @property
    def margin(self) -> int:
        """By how many points the game was won, or 0 if they did not decide it."""
        player = self.standing.player_score
        return abs(player - self.standing.bot_score) if player is not None and self.is_decided_by_score else 0

    def bar(self, points: int | None) -> int:
        """Its length, as a percentage of the longest."""
        longest = max(n or 0 for source in self.sources for n in (source.bot, source.player))
        return round(100 * points / longest) if points and points > 0 else 0

    @property
    def facts(self) -> list[Markup]:
        summary, t = self.summary, self.t
        length = rounds(t, self.save.game.id, self.view.rounds_played(self.save))
        return list(filter(None, [summary.when(t), length, duration(t, summary.seconds)] if summary else [length]))

    @cached_property
    def result(self) -> SaveSummary | None:
        """The summary, with what one of the first release lacks and the position has."""
        if not self.summary or self.summary.rounds is not None:
            return self.summary
        view, state = self.view, self.save.position.state
        known = {"labels": view.labels(state), "bot_played_as": view.bot_played_as(state)}
        return self.summary.model_copy(update=known | {"rounds": view.rounds_played(self.save)})

    @cached_property
    def course(self) -> Course | None:
        """By round, ending in the final scores. If the rounds were not kept, the bot's alone, by turn."""
        position, standing, played = self.save.position, self.standing, self.view.rounds_played(self.save)
        kept = course_of(position)[:played]
        if standing.player_score is not None:
            kept[played - 1 :] = [(standing.bot_score, standing.player_score)]
        if len(kept) == played > 1:
            return Course({"bot": [bot for bot, _ in kept], "player": [player for _, player in kept]})
        return Course({"bot": [*position.scores[:-1], standing.bot_score]}) if len(position.scores) > 1 else None

    @property
    def note(self) -> str:
        typed = self.view.entered(NoteEntry).note
        return typed if typed is not None else self.summary.note if self.summary else ""

    @property
    def bg_stats_link(self) -> str | None:
        """Only for the player's own plays."""
        if not (self.BGG_ID and self.result) or self.result.is_friends:
            return None
        return bg_stats.link(self.result, self.t, self.box_title, self.BGG_ID, self.FIRST_SIDE)

    def begun_again(self, seed: int) -> Outcome[Any]:
        return new_game(self.save.game, self.setup_again, self.view.scene.components, seed)

    @cached_property
    def looking_back(self) -> LookingBack:
        return LookingBack(self.view)

    @staticmethod
    def picture(caller: Callable[[], Markup]) -> Markup:
        """`{% call account.picture() %}` draws a part of the play screen with nothing in it to tap."""
        html = _CONTROL.sub("", str(rendered(caller))).replace('role="button"', 'role="img"')
        return Markup(_BUTTON.sub(r"<\1div", html))


ACCOUNT = Account
