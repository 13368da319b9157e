"""What the shared templates ask of a game, beyond its words (`wording`) and its story (`story`)."""

from collections.abc import Callable
from functools import cached_property
from importlib import import_module
from itertools import islice
from typing import TYPE_CHECKING, Any

from markupsafe import Markup

from rywal.core.engine import state_to_correct
from rywal.core.events import Audience as Audience
from rywal.core.links import to_link
from rywal.core.position import Position, Recap
from rywal.core.questions import Choice, Number
from rywal.core.saves import Save
from rywal.games import GAME_IDS
from rywal.views.controls import Control, pick
from rywal.views.drawn import drawn_once
from rywal.views.scene import READ_ONLY_PAGES
from rywal.views.story import StoryView
from rywal.views.ui_state import NumberEntry, UiState
from rywal.views.wording import Chance as Chance
from rywal.views.wording import Explained as Explained
from rywal.views.wording import Line as Line
from rywal.views.wording import listed as listed
from rywal.views.wording import strong as strong

if TYPE_CHECKING:
    from rywal.views.pointers import Pointer

FIRST_LOG_PAGE = 6
"""About a screenful, so that the log opens at once."""
LOG_PAGE = 40


class AtTable(UiState):
    at_table: bool = False
    """The player has left the ending for the play screen."""


class GameView(StoryView):
    HAS_ACCOUNT = False
    """Whether the game tells its own `account`. If it does, that is also its ending."""
    HAS_PACKING = False
    """Whether the game has its own `packing`, with its template. If not, that page simply lists the layout."""
    HAS_TEACHING = False
    """Whether the game has `pointers` for a first game, and a page of `rules`."""

    @staticmethod
    def labels(state: Any) -> list[str]:
        """Catalogue keys that describe a game in the lists: the board, the level, then anything else.

        History filters by `<game>.<facet>.<value>`, where the facet is `map` or `board`, `level`, `set` (an expansion)
        or `mind`, of which the booklet's is left out. It marks `home.HANDICAP` and `home.HINT`.
        """
        raise NotImplementedError

    @staticmethod
    def bot_played_as(state: Any) -> str:
        """The printed name of the bot's corporation or the like, if it has one."""
        return ""

    @staticmethod
    def rounds_played(save: Save) -> int:
        return save.game.round(save.position)

    @cached_property
    def account(self) -> Any:
        """A `rywal.views.history.account.Account`, imported only now."""
        return import_module(f"rywal.views.{self.scene.owner if self.HAS_ACCOUNT else 'history'}.account").ACCOUNT(self)

    @cached_property
    def packing(self) -> Any:
        """A `rywal.views.packing.Packing`, imported only now."""
        package = f"rywal.views.{self.scene.owner}" if self.HAS_PACKING else "rywal.views"
        return import_module(f"{package}.packing").PACKING(self)

    @cached_property
    def pointer(self) -> "Pointer | None":
        if self.scene.pointers_seen is None:
            return None
        from rywal.views.pointers import due  # Only a first game needs it.

        return due(self.save, self.scene.pointers_seen)

    @property
    def dismiss_pointer(self) -> Control:
        from rywal.views.pointers import seen_after

        return self.settings.choose(pointers_seen=seen_after(self.save, self.scene.pointers_seen or ""))

    @property
    def switch_pointers(self) -> Control:
        """All off, or all back, in every game."""
        return self.settings.choose(pointers_seen="" if self.scene.pointers_seen is None else " ".join(GAME_IDS))

    @property
    def template(self) -> str:
        page = self.scene.page
        if page == "packing" and not self.HAS_PACKING:
            return "shell/packing.html"
        if page in READ_ONLY_PAGES:
            return f"shell/history/{page}.html"
        return "shell/history/ending.html" if page == "play" and self._shows_ending else super().template

    @property
    def _shows_ending(self) -> bool:
        """Once the game is over, unless something is picked or asked, which needs the table."""
        picked = self.scene.beneath if "sheet" in self.ui else self.ui
        return self.HAS_ACCOUNT and picked.keys() <= {"note"} and not self.question and bool(self.save.standing.winner)

    @property
    def show_table(self) -> Control:
        return AtTable.change(at_table=True)

    @property
    def show_ending(self) -> Control:
        return pick(dict.fromkeys(self.ui))

    def once(self, name: str, caller: Callable[[], Markup]) -> Markup:
        """`{% call view.once("name") %}` goes around what depends on position, `table`, language and seat alone."""
        return drawn_once(self.position, (name, self.t.language, self.table.key, self.settings.map_turn), caller)

    def once_at_rest(self, name: str, caller: Callable[[], Markup]) -> Markup:
        """Like `once`, for what also depends on what is picked on the page. Kept while that is at most a tab."""
        picked = self._page_ui
        return self.once(f"{name} {picked.get('tab')}", caller) if picked.keys() <= {"tab"} else caller()

    @property
    def usual_answer(self) -> str | None:
        """The option that is the big button: a choice's last answer, or else its first."""
        question = self.question
        return (question.default or question.options[0]) if isinstance(question, Choice) else None

    @property
    def number(self) -> int:
        """What the stepper shows for the pending question about a number."""
        assert isinstance(self.question, Number)
        entered = self.entered(NumberEntry).number
        return self.question.default if entered is None else entered

    @staticmethod
    def enter_number(number: int) -> Control:
        return NumberEntry.change(number=number)

    @cached_property
    def to_correct(self) -> Any:
        """The state that a sheet of corrections must show, or its steppers would count the waiting turn twice."""
        return state_to_correct(self.position)

    @property
    def link(self) -> str:
        return self.link_to(self.position)

    def link_to(self, position: Position[Any]) -> str:
        summary = self.scene.summary
        return self.scene.address + to_link(self.save.game, position, summary.for_link if summary else None)

    def log(self) -> tuple[list[Recap], bool]:
        """The released form of `LogSheet.entries`."""
        wanted = log_length(self.ui.get("log_pages", 1))
        entries = list(islice(self.save.log(), wanted + 1))
        return entries[:wanted], len(entries) > wanted


def log_length(pages: int) -> int:
    return FIRST_LOG_PAGE + LOG_PAGE * (pages - 1)
