"""What a game must provide. The engine, the saves, the simulator and the app know no more of it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from rywal.core.events import Event
from rywal.core.lessons import Lesson, changed_entries, overlaid
from rywal.core.model import Fact, Json, Model
from rywal.core.position import Action, Position, S, Standing
from rywal.core.table import Table

Setup = TypeVar("Setup", bound=Model)
Components = TypeVar("Components", bound=Model)
Layout = dict[str, Fact]
"""What lies on the table, by place, such as `hex:26` or `oxygen`. An empty place is left out."""


class Game(ABC, Generic[S, Setup, Components]):
    id: str
    position: type[Position[S]]
    setup: type[Setup]
    """The choices made before a game. Every field has a default."""
    components: type[Components]
    """What the player has taught the app about their box; kept between games. Every field has a default."""
    undone_whole: tuple[str, ...] = ()
    """The kinds of action that tell their moves after their last answer, and that one undo takes back whole."""

    @abstractmethod
    def start(self, setup: Setup, components: Components) -> tuple[S, Action]:
        """The state before anything is drawn, and the action that sets the game up."""

    @abstractmethod
    def action(self, data: Json) -> Action:
        """Validate one of this game's actions."""

    @abstractmethod
    def play(self, table: Table[S], action: Action) -> None:
        """Carry the action out on `table.state`, or raise `Refused`."""

    @abstractmethod
    def standing(self, state: S) -> Standing: ...

    def edition(self, chosen: S | Setup | Components) -> str:
        """The box that these belong to, whose words, icons and colours the screens take. Empty for the usual one."""
        return ""

    def in_edition(self, setup: Setup, edition: str) -> Setup:
        """The set-up of a player who turns to this box."""
        return setup

    def editions(self, components: Components) -> list[str]:
        """The boxes that these say something about. Those that say nothing describe the usual one."""
        return [""]

    def with_box(self, components: Components, edition: str, other: Components) -> Components:
        """The components with one box's entries taken from `other`. Any other box stays as it is."""
        return other

    def box(self, components: Components, edition: str) -> Components:
        """One box's entries alone."""
        return self.with_box(self.components(), edition, components)

    def taking(self, components: Components, offered: Components) -> Components:
        """Those from a link or file replace only the boxes that they describe."""
        for edition in self.editions(offered):
            components = self.with_box(components, edition, offered)
        return components

    def round(self, position: Position[S]) -> int:
        """Which round it is, from 1. Unless a game says otherwise, each turn of the bot's begins one."""
        return len(position.scores)

    def scores_seen(self, state: S) -> tuple[int, int | None]:
        """The bot's score, and as much of the player's as the app knows before the end."""
        standing = self.standing(state)
        return standing.bot_score, standing.player_score

    def reply(self, action: Action, state: S) -> Action | None:
        """The bot's turn, if this action has completed the player's and left this state."""
        return None

    def layout(self, state: S) -> Layout | None:
        """What this state puts on the player's table. None in a game with no box."""
        return None

    def on_screen(self, state: S) -> Sequence[str]:
        """The names of the places that the player keeps on the screen alone. `layout` has none of them."""
        return ()

    @abstractmethod
    def learn(self, components: Components, state: S, events: Sequence[Event]) -> Components:
        """The components, with whatever the step that told `events` has taught about the box."""

    def lessons(self, components: Components, before: S, after: S, told: Sequence[Event]) -> list[Lesson]:
        """What `learn` learns, entry by entry, so that it can be unlearnt. `told` is what is new in this step."""
        learnt = self.learn(components, after, told)
        changes = {} if learnt is components else changed_entries(self.entries(components), self.entries(learnt))
        return [Lesson(subject, value) for subject, value in changes.items()]

    def check_components(self, components: Components) -> None:
        """For those from a link or file: raise `ValueError` for any fault that their model cannot see."""

    def entries(self, components: Components) -> Json:
        """The components in the smallest parts that can be taught, by subject."""
        return components.to_json()

    def with_entries(self, components: Components, changes: Json) -> Components:
        """None removes an entry. Raises `ValidationError` if the box cannot hold them."""
        return components.from_json(overlaid(self.entries(components), changes))


AnyGame = Game[Any, Any, Any]
