"""What a module adds to MarsBot's screens. See docs/marsbot-screens.md."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import ClassVar, NamedTuple

from markupsafe import Markup

from rywal.core.events import Event, Reason
from rywal.core.model import Fact
from rywal.core.questions import Question
from rywal.marsbot.state import MarsState
from rywal.views.controls import Control, act
from rywal.views.game_view import Explained, Line
from rywal.views.marsbot import art
from rywal.views.marsbot.vocabulary import Vocabulary, signed
from rywal.views.table_list import TableMove, Worded


class Tab(NamedTuple):
    """It opens the template `marsbot/<id>/panel.html` over the map."""

    id: str
    label: Markup
    icon: str
    summary: object = ""
    changed: bool = False
    """The latest action changed something there."""
    leads: bool = False
    """It opens by itself, unless the map has something to show. That costs the player a tap, so it is rare."""
    has_strip: bool = False
    """Folded, it is the strip `marsbot/<id>/strip.html` under the map."""


class Gauge(NamedTuple):
    """A number on the screen, worded by `marsbot.value.<id>` and its `.hint`. A tap on it corrects it."""

    id: str
    icon: str
    value: int
    correct: Callable[[int], Control]
    low: int = 0
    high: int = 999
    by: int = 1
    unit: str = ""
    step_up: Control | None = None
    """The player's move that raises it."""
    bonus_steps: tuple[int, ...] = ()
    step_down: Control | None = None
    """The player's move that lowers it. Such a gauge is a stepper, and has no scale."""
    is_guess: bool = False
    """The player is asked to confirm or correct it, by the message `marsbot.value.<id>.guess`."""

    @property
    def shown(self) -> str:
        return self.reading(self.value) + "?" * self.is_guess

    def reading(self, value: int) -> str:
        return signed(value) + self.unit if self.low < 0 else f"{value}{self.unit}"

    @property
    def scale(self) -> Markup:
        filled, steps, *bonuses = ((at - self.low) // self.by for at in (self.value, self.high, *self.bonus_steps))
        return art.scale(filled, steps, bonuses)


class StandardProject(NamedTuple):
    """Worded by `marsbot.standard.<id>` and its `.hint`."""

    id: str
    icon: str
    price: int | None


def correcting(field: str) -> Callable[[int], Control]:
    return lambda value: act(kind="correct", field=field, value=value)


class ModuleView:
    """The `VIEW` of `rywal.views.marsbot.<module>`. Its templates know it as `module`.

    Every method that returns `None` leaves the matter to the next module, and at last to the base game.
    """

    slots: ClassVar[tuple[str, ...]] = ()
    """The templates `marsbot/<module>/<slot>.html` that it has."""
    icons: ClassVar[Mapping[str, str]] = {}
    """By kind of event, for a module from outside Rywal that does not declare its own."""
    gains: ClassVar[Mapping[str, tuple[str, int]]] = {}
    """Its additions to `story.GAINS`."""
    keeps: ClassVar[Mapping[str, str]] = {}
    """By rule: the fact whose names fit what the rule keeps, such as `hex` or `track`."""

    def __init__(self, module: str, view: Vocabulary) -> None:
        self.id = module
        self.view = view
        self.t = view.t
        self.ui = view.ui

    @property
    def state(self) -> MarsState:
        return self.view.state

    @property
    def can_move(self) -> bool:
        return not (self.view.question or self.state.over)

    def checklist(self) -> list[Markup]:
        """What to do with the box before a game of `view.setup`. There may be no state yet."""
        return []

    def tabs(self) -> list[Tab]:
        return []

    def gauges(self) -> list[Gauge]:
        """Beside the map."""
        return []

    def standard_projects(self) -> list[StandardProject]:
        """Those that it adds, for a player whose Mars is on the screen alone."""
        return []

    def counters(self) -> list[Gauge]:
        """Beside MarsBot's TR and M€."""
        return []

    def name(self, fact: str, value: Fact) -> object | None:
        return None

    def line(self, event: Event) -> Line | None:
        return None

    def variants(self, event: Event) -> list[str]:
        """What an event's key may grow by, before its facts."""
        return []

    def phrases(self, event: Event) -> dict[str, object] | None:
        return None

    def table_move(self, move: TableMove) -> Worded | None:
        """For a place that the module adds to the layout."""
        return None

    def gain(self, resource: str, n: int) -> Worded | None:
        return None

    def is_hinted(self, hint: str) -> bool:
        """Whether to say that a tag or a tile of MarsBot's, such as `tile-ocean`, may trigger the player's cards."""
        return True

    def already_done(self, events: Sequence[Event]) -> int:
        """A released name. The story now folds away by itself what the player has done."""
        return 0

    def explain(self, reason: Reason, event: Event) -> Explained | None:
        return None

    def ask(self, question: Question) -> Markup | None:
        return None

    def option(self, question: Question, value: str) -> Markup | None:
        return None

    def form(self, question: Question) -> str | None:
        """The template that draws this question in place of the usual form."""
        return None


@cache
def view_class(module: str) -> type[ModuleView] | None:
    path = f"rywal.views.marsbot.{module}"
    return import_module(path).VIEW if find_spec(path) else None
