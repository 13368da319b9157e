"""What the shared templates ask of a game: words for its events, questions and reasons."""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from importlib import import_module
from itertools import islice
from typing import TYPE_CHECKING, Any, NamedTuple
from weakref import finalize

from markupsafe import Markup

from rywal.core.engine import state_to_correct
from rywal.core.events import KINDS, Audience, Event, EventKind, Reason
from rywal.core.links import to_link
from rywal.core.model import Fact
from rywal.core.position import Position, Recap
from rywal.core.questions import Choice, Number, Question
from rywal.core.retaking import not_kept, quoted
from rywal.core.saves import Save
from rywal.games import GAME_IDS
from rywal.views.controls import Control, pick
from rywal.views.rendered import Rendered, rendered
from rywal.views.scene import READ_ONLY_PAGES
from rywal.views.table_list import TableList, TableMove, Worded
from rywal.views.ui_state import NumberEntry, UiState
from rywal.views.view import View

if TYPE_CHECKING:
    from rywal.views.pointers import Pointer

FIRST_LOG_PAGE = 6
"""About a screenful, so that the log opens at once."""
LOG_PAGE = 40
DEEPEST_INDENT = 4

_drawn: dict[int, dict[tuple[object, ...], Rendered]] = {}
"""For each position that is still in use, by its `id`."""


class Line(NamedTuple):
    text: Markup
    icon: str
    audience: Audience
    depth: int
    event: Event
    table_move: str | None = None
    """The place, if it is a move still to be made on the table."""
    is_done: bool = False
    """It is an instruction that the player has carried out, or that the list of moves has replaced."""
    is_on_screen: bool = False
    """It would be a move on the table, but its board is on the screen alone."""

    @property
    def indent(self) -> int:
        return min(self.depth, DEEPEST_INDENT)


class Chance(NamedTuple):
    """A move that a search has tried."""

    text: Markup
    percent: int
    control: Control | None = None


class Explained(NamedTuple):
    """One step of "Why?"."""

    rule: str
    text: Markup
    left: Markup
    ours: bool
    """A reading of ours, not a printed rule."""
    chances: tuple[Chance, ...] = ()


class AtTable(UiState):
    at_table: bool = False
    """The player has left the ending for the play screen."""


class GameView(View):
    LIST_LINES_IN_VIEW = 5
    """A longer list of moves is set smaller and says how long it is, as its end may be out of sight."""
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

    def name(self, fact: str, value: Fact) -> object:
        """Every fact becomes words here, by its name or by what its declaration says. Games add their vocabulary."""
        return value

    def line(self, event: Event) -> Line:
        """Games change here what depends on the screen or the way of playing."""
        return self.plain_line(event)

    def plain_line(self, event: Event, **extra: object) -> Line:
        if event.is_a(not_kept):
            move = quoted(event)
            extra["told"] = self.line(move).text if move else self.t("mend.a_move")
        worded_as = self.kind_of(event).worded_as
        words = {fact: self.name(worded_as.get(fact, fact), value) for fact, value in event.facts.items()}
        is_on_screen = self.is_on_screen(event)
        key = self.most_specific(f"event.{event.kind}", [*self.variants(event), *["on_screen"] * is_on_screen])
        text = self.t(key, **(words | self.phrases(event) | extra))
        return Line(text, self.icon_of(event), self.audience_of(event), event.depth, event, is_on_screen=is_on_screen)

    def is_on_screen(self, event: Event) -> bool:
        """Such an event is no instruction. Its key grows last by `on_screen`, for a sentence that gives no order."""
        return False

    def variants(self, event: Event) -> list[Fact]:
        """What an event's key may grow by. See `most_specific`."""
        return []

    def phrases(self, event: Event) -> dict[str, object]:
        """The placeholders of an event's sentence that are not simply one of its facts."""
        return {}

    def most_specific(self, key: str, variants: Iterable[Fact]) -> str:
        """The key grows by each variant that the catalogue has: `event.mars.tile`, then `.city`, then `.player`."""
        for variant in variants:
            if self.t.has(longer := f"{key}.{str(variant).lower()}"):
                key = longer
        return key

    def icon_of(self, event: Event) -> str:
        return self.kind_of(event).icon(event.facts)

    def audience_of(self, event: Event) -> Audience:
        return self.kind_of(event).audience(event.facts)

    def kind_of(self, event: Event) -> EventKind[...]:
        return KINDS.get(event.kind) or self.undeclared(event.kind)

    def undeclared(self, kind: str) -> EventKind[...]:
        """Stands in for a kind that another program told by its name alone."""
        return EventKind(kind, "table", "undo")

    def explain(self, reason: Reason, event: Event) -> Explained:
        raise NotImplementedError

    def ask(self, question: Question) -> Markup:
        return self.say(f"ask.{question.topic}", question.facts)

    def option(self, question: Question, value: str) -> Markup:
        """The label of one answer to a choice or a draw."""
        return self.t(f"option.{question.topic}.{value}")

    def say(self, key: str, facts: Mapping[str, Fact], /, **extra: object) -> Markup:
        return self.t(key, **({fact: self.name(fact, value) for fact, value in facts.items()} | extra))

    def once(self, name: str, caller: Callable[[], Markup]) -> Markup:
        """`{% call view.once("name") %}` goes around what depends on position, `table`, language and seat alone."""
        if id(self.position) not in _drawn:
            finalize(self.position, _drawn.pop, id(self.position))
        drawn = _drawn.setdefault(id(self.position), {})
        key = (name, self.t.language, self.table.key, self.settings.map_turn)
        if key not in drawn:
            drawn[key] = rendered(caller)
        return Markup(drawn[key])

    def once_at_rest(self, name: str, caller: Callable[[], Markup]) -> Markup:
        """Like `once`, for what also depends on what is picked on the page. Kept while that is at most a tab."""
        picked = self._page_ui
        return self.once(f"{name} {picked.get('tab')}", caller) if picked.keys() <= {"tab"} else caller()

    @property
    def save(self) -> Save:
        assert self.scene.save, "this page has no game in progress"
        return self.scene.save

    @property
    def position(self) -> Position[Any]:
        return self.save.position

    @property
    def question(self) -> Question | None:
        return self.position.question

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

    @property
    def story(self) -> list[Recap]:
        """What has happened since the bot's last turn began, newest first."""
        recent, pending = self.position.recent, self.position.pending
        if pending and pending.so_far.role == "bot":
            return [pending.so_far]
        recaps = [*recent, pending.so_far] if pending else recent
        return [recap for recap in reversed(recaps) if recap.events]

    @cached_property
    def shown_story(self) -> list[Recap]:
        """Without the steps of which a list of moves has taken over every line."""
        if not (self.table.exists and self.table.is_mending):
            return self.story
        return [
            recap
            for recap in self.story
            if recap.role == "bot" or any(self.story_line(event).audience != "log" for event in recap.events)
        ]

    @cached_property
    def left_out(self) -> list[Line]:
        """The later moves that did not fit after a rerun. They head the list, as the story keeps only the last few."""
        if not (self.table.exists and self.table.is_mending):
            return []
        latest_step = [recap for _, recap in islice(self.save.numbered_log(), 1)]
        for recaps in (latest_step, reversed(self.story)):
            if events := [event for recap in recaps for event in recap.events if event.is_a(not_kept)]:
                return list(map(self.line, events))
        return []

    @property
    def bot_turn(self) -> Recap | None:
        return next((recap for recap in self.story if recap.role == "bot"), None)

    @property
    def rerun_offer(self) -> Markup:
        return self.t("mend.rerun.offer")

    def heading(self, recap: Recap) -> Markup:
        return self.t(f"shell.role.bot.{self.scene.owner}" if recap.role == "bot" else f"shell.role.{recap.role}")

    def lines(self, recap: Recap, *audiences: Audience) -> list[Line]:
        """With no audience named, all of them."""
        return [line for line in map(self.line, recap.events) if not audiences or line.audience in audiences]

    def story_line(self, event: Event) -> Line:
        """The line of an event in `story`, marked as still to do or as done."""
        line = self.line(event)
        if event.is_a(not_kept) and any(shown.event == event for shown in self.left_out):
            return line._replace(audience="log")
        if line.audience not in ("table", "player") or not self.table.exists:
            return line
        if self.table.is_mending and line.audience == "player":
            return line._replace(audience="log")  # The list has what is left of it, and nothing must count twice.
        if not self.table.is_due(event):
            return line._replace(is_done=True)
        return line._replace(table_move=self.table.place_of(event)) if line.audience == "table" else line

    def story_lines(self, recap: Recap, *audiences: Audience) -> list[Line]:
        return [line for line in map(self.story_line, recap.events) if line.audience in audiences]

    @cached_property
    def table(self) -> TableList:
        """What is to be moved on the player's table."""
        return TableList(self.save, self.story)

    def table_move(self, move: TableMove) -> Worded:
        """A move in the table's terms. It says where things must end up, so that making it twice does no harm."""
        raise NotImplementedError

    def gain(self, resource: str, n: int) -> Worded:
        """What the player must take, or give up if `n` is negative, for a resource that an event `gives`."""
        raise NotImplementedError

    def log(self) -> tuple[list[Recap], bool]:
        """The released form of `LogSheet.entries`."""
        wanted = log_length(self.ui.get("log_pages", 1))
        entries = list(islice(self.save.log(), wanted + 1))
        return entries[:wanted], len(entries) > wanted


def log_length(pages: int) -> int:
    return FIRST_LOG_PAGE + LOG_PAGE * (pages - 1)


def strong(text: object) -> Markup:
    return Markup("<b>{}</b>").format(text)


def listed(parts: Iterable[str], separator: str = ", ") -> Markup:
    return Markup(separator).join(parts)
