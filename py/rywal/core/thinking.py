"""Long calculations, such as a search for a move, which the page works through in slices.

A rule or a sheet calls `think` and gets the result, as from any function. Inside `with patience(...)` it may get
`StillThinking` instead: the caller then advances that thought between taps, and tries again.
"""

from collections.abc import Callable, Generator, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, Generic, Literal, TypeVar, cast

T = TypeVar("T")
Work = Generator[float, None, T]
"""Yields how much of it is done, from 0 to 1, every millisecond or so, and returns its result."""
Patience = Literal["waits", "takes_ready", "none"]
"""`none` refuses even a finished thought, so that what follows cannot depend on what happens to be remembered."""
THOUGHTS_KEPT = 24


class Thought(Generic[T]):
    def __init__(self, work: Work[T]) -> None:
        self.progress = 0.0
        self.is_done = False
        self._work = work
        self._result: T | Exception

    def advance(self) -> None:
        """A bug is kept for whoever asks for the result, since a timer has nobody to report it to."""
        try:
            self.progress = next(self._work)
        except StopIteration as end:
            self._result, self.is_done = end.value, True
        except Exception as error:
            self._result, self.is_done = error, True

    def finish(self) -> T:
        while not self.is_done:
            self.advance()
        if isinstance(self._result, Exception):
            raise self._result
        return self._result


class StillThinking(Exception):
    def __init__(self, thought: Thought[Any]) -> None:
        self.thought = thought


_patience: ContextVar[Patience] = ContextVar("patience", default="waits")
_thoughts: dict[Hashable, Thought[Any]] = {}
"""The least recently wanted comes first."""


@contextmanager
def patience(how_much: Patience) -> Iterator[None]:
    outer = _patience.set(how_much)
    try:
        yield
    finally:
        _patience.reset(outer)


def think(work: Callable[..., Work[T]], *given: Hashable) -> T:
    """The result of `work(*given)`, which must depend on nothing else."""
    key = (work, given)
    thought = _thoughts[key] = _thoughts.pop(key) if key in _thoughts else Thought(work(*given))
    if len(_thoughts) > THOUGHTS_KEPT:
        del _thoughts[next(iter(_thoughts))]
    if _patience.get() == "none" or (_patience.get() == "takes_ready" and not thought.is_done):
        raise StillThinking(thought)
    return cast(T, thought.finish())


def share_of(work: Work[T], start: float, share: float) -> Work[T]:
    """`work` as one part of a greater one, with its progress counted accordingly."""
    try:
        while True:
            yield start + share * next(work)
    except StopIteration as end:
        return cast(T, end.value)


def forget_thoughts() -> None:
    """For a measurement or a test that must not find its result ready."""
    _thoughts.clear()
