"""What the page waits for while a thought (`rywal.core.thinking`) is worked through in slices."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from time import perf_counter
from typing import Any, NamedTuple

from rywal.core.model import Json
from rywal.core.position import Position
from rywal.core.saves import Save
from rywal.core.thinking import StillThinking, Thought, patience

SLICE_SECONDS = 0.03


class Wait(NamedTuple):
    thought: Thought[Any]
    command: Json
    position: Position[Any]


class Waiting:
    """It is off until something can drive it from a timer. A command or a screen then simply takes as long."""

    def __init__(self) -> None:
        self.is_on = False
        self.chore: Thought[Any] | None = None
        """An import or an export, which lasts as long as its sheet is open."""
        self.step: Wait | None = None
        """A step that was asked for, and is made when its thought is done."""
        self.sheet: Thought[Any] | None = None
        """What the open sheet, or History, needs before it can show all its content."""
        self.ahead: Wait | None = None
        """A likely tap, which is rehearsed again when its thought is done."""

    @property
    def thought(self) -> Thought[Any] | None:
        """The most urgent one."""
        if self.chore:
            return self.chore
        if self.step:
            return self.step.thought
        return self.sheet or (self.ahead.thought if self.ahead else None)

    def work(self, seconds: float = SLICE_SECONDS) -> None:
        """One slice, short enough for the page to answer a tap."""
        thought, end = self.thought, perf_counter() + seconds
        while thought and not thought.is_done and perf_counter() < end:
            thought.advance()

    def follow(self, save: Save | None) -> None:
        """An undo, another step or leaving the game ends the wait."""
        self.step, self.ahead = (
            wait if wait and save and wait.position is save.position else None for wait in (self.step, self.ahead)
        )
        self.sheet = None

    @contextmanager
    def for_step(self, command: Json, save: Save | None) -> Iterator[None]:
        try:
            with self._impatient():
                yield
        except StillThinking as still:
            assert save
            self.step = Wait(still.thought, command, save.position)

    @contextmanager
    def for_rehearsal(self, command: Json, save: Save) -> Iterator[None]:
        try:
            with self._impatient():
                yield
        except StillThinking as still:
            self.ahead = Wait(still.thought, command, save.position)

    @contextmanager
    def for_sheet(self) -> Iterator[None]:
        try:
            with self._impatient():
                yield
        except StillThinking as still:
            self.sheet = still.thought

    def _impatient(self) -> AbstractContextManager[None]:
        return patience("takes_ready" if self.is_on else "waits")
