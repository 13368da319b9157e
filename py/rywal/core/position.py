"""A position: all that is needed to show a game and go on with it."""

from typing import ClassVar, Generic, Literal, TypeVar

from pydantic import Field

from rywal.core.diff import Change
from rywal.core.events import Event
from rywal.core.model import Json, Model, Printed
from rywal.core.questions import Question

Role = Literal["bot", "player", "upkeep", "correction"]


class Standing(Printed):
    """The score as it stands."""

    bot_score: int
    player_score: int | None = None
    winner: Literal["bot", "player"] | None = None
    """Set once the game is over."""


class State(Model):
    """One game's own part of a position."""

    def app_deals(self, source: str) -> bool:
        """Whether the app draws from this source of chance, or asks the table."""
        raise NotImplementedError


class Action(Model):
    """What a player may tell a game. Each subclass has its own `kind: Literal[...]`.

    A `bot` action is one turn of the bot. `upkeep` is neither side's, such as set-up or the end of
    a round. A `correction` sets values, asks nothing and sets off no rule.
    """

    role: ClassVar[Role] = "player"


S = TypeVar("S", bound=State)


class Attempt(Printed):
    """An action with all that is needed to run it again."""

    action: Json
    answers: Json = {}
    rewind: list[Change] = []
    """Leads from the present state and draw counters back to those that the action began with."""


class Recap(Printed):
    role: Role
    events: list[Event] = []


class Pending(Printed):
    """An action that waits for an answer."""

    attempt: Attempt
    so_far: Recap
    question: Question


class Position(Model, Generic[S]):
    step: int = Field(default=0, ge=0)
    seed: int
    draws: dict[str, int] = {}
    """How often the app has drawn from each source."""
    state: S
    """With a question pending, the state as far as the action has got."""
    pending: Pending | None = None
    recent: list[Recap] = []
    """The bot's last turn and the latest actions since, oldest first."""
    retake: Attempt | None = None
    """The bot's turn that has just ended, while "I forgot something" can still take it back."""
    rerun: Attempt | None = None
    """A bot turn that was taken back, and will run again with the same answers and draws."""
    last_answers: Json = {}
    scores: list[int] = []
    """The bot's score after each of its turns."""

    @property
    def question(self) -> Question | None:
        return self.pending.question if self.pending else None

    @property
    def can_forget(self) -> bool:
        return self.pending.so_far.role == "bot" if self.pending else self.retake is not None
