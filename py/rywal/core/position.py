"""A position: all that is needed to show a game and go on with it."""

from typing import Annotated, Any, ClassVar, Generic, Literal, Self, TypeVar

from pydantic import Field

from rywal.core.diff import Change
from rywal.core.events import Event
from rywal.core.model import Fact, Json, Model, Printed
from rywal.core.questions import Question

Role = Literal["bot", "player", "upkeep", "correction"]
MOST_ROUNDS = 200
Points = Annotated[int, Field(ge=-(10**6), le=10**6)]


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

    def matches(self, other: Self) -> bool:
        """Whether both are the same game. A state may leave out what only records how it was mended."""
        return self == other


class Action(Model):
    """What a player may tell a game. Each subclass has its own `kind: Literal[...]`.

    A `bot` action is one turn of the bot, or several (`rywal.core.turns`). `upkeep` is neither side's, such as set-up
    or the end of a round. A `correction` sets values and sets off no rule.
    """

    role: ClassVar[Role] = "player"
    count: ClassVar[str] = "value"
    """The field in which a correction sets a count, if it has one. See `rywal.core.bearing`."""
    is_timeless: ClassVar[bool] = False
    """A correction that no rule reads, such as where a board is kept. It stays when the bot's turn is taken back."""

    def entered(self) -> tuple[str, ...]:
        """The places where the table has this action's result before it is entered. For a correction, all."""
        return ("",) if self.role == "correction" else ()

    def counted(self, state: Any) -> int | None:
        """What the count that this correction sets is in a state, if the state does not simply store it."""
        return None

    def reveals(self, layout: dict[str, Fact]) -> dict[str, Fact]:
        """For a correction that amends a waiting action: what has been on the table all along, unlike this layout."""
        return {}

    def amend(self, answers: Json) -> Json | None:
        """For a correction of what a turn drew or was told, that turn's answers as they should have been."""
        return None


S = TypeVar("S", bound=State)


class Attempt(Printed):
    """An action with all that is needed to run it again."""

    action: Json
    answers: Json = {}
    rewind: list[Change] = []
    """Leads from the present state and draw counters back to those that the action began with."""


class LaterMove(Printed):
    """An action since the bot's last turn, with all that is needed to enter it again."""

    action: Json
    answers: Json = {}
    told: list[Event] = []
    """Its first event, which names it, and those that would have to be taken back."""
    early: Json | None = None
    """For a correction that bears on the bot's turn, the same correction as it would be made before that."""
    by: int | None = None
    """For a correction of a count, by how much it has changed that."""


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
    """The bot's last turn, while "I forgot something" can still take it back."""
    since: list[LaterMove] = []
    """What has been entered since that turn."""
    rerun: Attempt | None = None
    """A bot turn that was taken back, and will run again with the same answers and draws."""
    queued: list[LaterMove] = []
    """What had been entered since that turn, and is entered again after it."""
    last_answers: Json = {}
    scores: list[int] = []
    """The bot's score after each of its turns."""
    course: list[Points] = Field(default=[], max_length=2 * MOST_ROUNDS)
    """What the bot and then the player gained in each round. Read it with `rywal.core.course.course_of`."""

    @property
    def question(self) -> Question | None:
        return self.pending.question if self.pending else None

    @property
    def told_so_far(self) -> list[Event]:
        """The events of the action that waits, if one does."""
        return self.pending.so_far.events if self.pending else []

    @property
    def can_forget(self) -> bool:
        return self.pending.so_far.role == "bot" if self.pending else self.retake is not None

    @property
    def can_rerun(self) -> bool:
        """Whether a correction has touched what the bot's last turn depended on."""
        return not self.pending and self.retake is not None and any(move.early is not None for move in self.since)

    @property
    def can_cancel(self) -> bool:
        """Only the player's own move or correction can be taken back at its question."""
        return self.pending is not None and self.pending.so_far.role in ("player", "correction")
