"""Long work (`rywal.core.thinking.Work`) put together from parts."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from rywal.core.thinking import Thought, Work

T = TypeVar("T")
R = TypeVar("R")


def at_once(work: Work[T]) -> T:
    return Thought(work).finish()


def between(start: float, end: float, work: Work[T]) -> Work[T]:
    """The work as a part of something longer, whose progress it takes from `start` to `end`."""
    while True:
        try:
            done = next(work)
        except StopIteration as finished:
            result: T = finished.value
            return result
        yield start + done * (end - start)


def each_in_parts(work: Callable[[T], Work[R]], items: Sequence[T]) -> Work[list[R]]:
    """
    >>> list(each_in_parts(lambda word: each(str.upper, word), ["ab", "c"]))
    [0.25, 0.5, 0.5, 1.0, 1.0]
    """
    results = []
    for done, item in enumerate(items):
        results.append((yield from between(done / len(items), (done + 1) / len(items), work(item))))
        yield (done + 1) / len(items)
    return results


def each(do: Callable[[T], R], items: Sequence[T]) -> Work[list[R]]:
    results = []
    for item in items:
        results.append(do(item))
        yield len(results) / len(items)
    return results
