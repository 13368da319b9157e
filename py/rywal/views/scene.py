"""Everything that a screen is drawn from."""

from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Self

from markupsafe import Markup

from rywal.core.errors import Refused
from rywal.core.game import AnyGame
from rywal.core.model import Fact, Json
from rywal.core.saves import Save
from rywal.views.controls import Control
from rywal.views.home import Overview, SaveSummary
from rywal.views.words import Words

READ_ONLY_PAGES = ("result", "looking_back")
"""History's pages of one game. Nothing done there changes its position."""


class Notice(NamedTuple):
    key: str
    facts: dict[str, Fact] | None = None
    is_error: bool = True
    offer: tuple[str, Control] | None = None
    """A button: the key of its label, and what it does."""
    remarks: tuple[str, ...] = ()
    """The keys of further sentences."""

    @property
    def is_passing(self) -> bool:
        """It leaves by itself."""
        return not (self.is_error or self.offer or self.remarks)

    def text(self, t: Words) -> Markup:
        return Markup(" ").join(t(key, **(self.facts or {})) for key in (self.key, *self.remarks))

    @classmethod
    def of(cls, refused: Refused) -> Self:
        return cls(f"refused.{refused.reason}", refused.facts)

    @classmethod
    def good(cls, key: str, offer: tuple[str, Control] | None = None, **facts: Fact) -> Self:
        return cls(key, facts, is_error=False, offer=offer)


class Fault(NamedTuple):
    """A bug, for its report."""

    link: str
    details: str

    @property
    def report(self) -> str:
        return f"{self.link}\n\n{self.details}"


def moment_of(page: str, ui: Json, save: Save | None) -> tuple[object, ...]:
    """Changes with each step and each move to another page or sheet, but not with a mere selection."""
    return page, ui.get("sheet"), save and (save.id, save.position.step)


@dataclass
class Scene:
    words: Words
    page: str
    ui: Json
    address: str
    notice: Notice | None = None
    storage_failing: bool = False
    bin_takes_room: bool = False
    """While storage is failing, whether emptying the bin might help."""
    serial: int = 0
    """Counts commands, so that a notice that comes twice is announced twice."""
    fault: Fault | None = None

    game: AnyGame | None = None
    save: Save | None = None
    summary: SaveSummary | None = None
    """The open game's. Until the game ends, a rehearsed screen has the time, date and score of the step before."""
    setup: Any = None
    """The choices for the next game."""
    components: Any = None
    """The player's own. On the home screen, as JSON by game, for those that are on offer."""
    can_swap_back: bool = False
    """Whether components from a link or file have replaced the player's own."""
    earlier_components: list[Any] = field(default_factory=list)
    """The sets that have been replaced, while the sheet that lists them is open. The player's own come first."""
    can_undo_edit: bool = False
    """Whether a change made on the components page can be taken back."""

    overview: Overview | None = None
    cards: list[SaveSummary] = field(default_factory=list)
    """The games in progress, or on the history page the finished ones. Latest first."""
    binned: list[SaveSummary] = field(default_factory=list)
    unreadable: int = 0
    """How many stored values, other than games, cannot be read."""

    beneath: Json = field(default_factory=dict)
    """The `ui` that the open sheet was opened over."""
    settings: Json = field(default_factory=dict)
    """Views read them as `Settings`."""
    pointers_seen: str | None = None
    """As in `Settings`, while the open game has a pointer left to show."""
    step_waits: bool = False
    """The bot is thinking, and the step that was asked for follows."""
    sheet_waits: bool = False
    """The open sheet must show its progress instead of what it has to think about."""

    @property
    def owner(self) -> str:
        """The folder of the page's view and templates."""
        return self.game.id if self.game else "shell"

    @property
    def theme(self) -> str:
        return self.game.id if self.game else "home"

    @property
    def name(self) -> str:
        """The page, the game and its step. A tap made while starting counts only if this has not changed."""
        step = [self.save.id, str(self.save.position.step)] if self.save else []
        return " ".join([self.page, self.game.id if self.game else "", *step])

    def looks_like(self, other: "Scene") -> bool:
        """Whether both show the very same position of a game in the same way, with no notice."""
        if not (self.save and other.save and self.save.position is other.save.position) or self.notice:
            return False
        if self.save.mirror != other.save.mirror:
            return False
        if vars(self.words) != vars(other.words) or _lasting(self.summary) != _lasting(other.summary):
            return False
        return replace(self, save=other.save, summary=other.summary, words=other.words, serial=other.serial) == other


def _lasting(summary: SaveSummary | None) -> object:
    """What a screen may show of a summary: all of a result's, and otherwise what no step changes."""
    if summary is None or summary.is_finished:
        return summary
    return summary.particulars | {"played": 0, "seconds": 0}
