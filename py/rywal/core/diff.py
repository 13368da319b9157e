"""Reversible differences between JSON documents.

A change is `[path, old, new]`, with `old` and `new` as lists. If the path ends in a key, each holds
the value, or nothing where the key is absent. If it ends in an index, `new` replaces `old` from there on.

>>> before, after = {"row": [1, 2, 3], "shot": True}, {"row": [1, 3]}
>>> changes = compare(before, after)
>>> changes
[(['row', 1], [2], []), (['shot'], [True], [])]
>>> apply(before, changes) == after and apply(after, reverse(changes)) == before
True
"""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from rywal.core.model import Json

Path = list[str | int]
Change = tuple[Path, list[Any], list[Any]]


def compare(before: Json, after: Json) -> list[Change]:
    return list(_in_dict([], before, after))


def in_order(changes: list[Change]) -> list[Change]:
    """Those of one comparison, in an order that does not depend on the order of keys."""
    return sorted(changes, key=lambda change: list(map(str, change[0])))


def reverse(changes: list[Change]) -> list[Change]:
    return [(path, new, old) for path, old, new in reversed(changes)]


def apply(document: Json, changes: list[Change]) -> Json:
    """Return the changed document. The original is left as it is, and shares the unchanged parts."""
    for change in changes:
        document = _changed(document, *change)
    return document


def reversible(before: Json, changes: list[Change], after: Json) -> list[Change]:
    """These changes if they lead both ways, or else some that do.

    >>> reversible({"n": 1}, [(["n"], [1], [9])], {"n": 2})
    [(['n'], [1], [2])]
    """
    with suppress(LookupError, AttributeError, TypeError):
        if apply(before, changes) == after and apply(after, reverse(changes)) == before:
            return changes
    return compare(before, after)


def _changed(node: Any, path: Path, old: list[Any], new: list[Any]) -> Any:
    place, node = path[0], node.copy()
    if len(path) > 1:
        node[place] = _changed(node[place], path[1:], old, new)
    elif isinstance(place, int):
        node[place : place + len(old)] = new
    elif new:
        node[place] = new[0]
    else:
        del node[place]
    return node


def _inside(path: Path, before: Any, after: Any) -> Iterator[Change] | None:
    if isinstance(before, dict) and isinstance(after, dict):
        return _in_dict(path, before, after)
    if isinstance(before, list) and isinstance(after, list):
        return _in_list(path, before, after)
    return None


def _in_dict(path: Path, before: Json, after: Json) -> Iterator[Change]:
    for key in before | after:
        old, new = ([side[key]] if key in side else [] for side in (before, after))
        if old != new:
            yield from _inside([*path, key], before.get(key), after.get(key)) or [([*path, key], old, new)]


def _in_list(path: Path, before: list[Any], after: list[Any]) -> Iterator[Change]:
    if len(before) == len(after):
        for index, (old, new) in enumerate(zip(before, after, strict=True)):
            if old != new:
                yield from _inside([*path, index], old, new) or [([*path, index], [old], [new])]
        return
    shorter = min(len(before), len(after))
    head = next((i for i in range(shorter) if before[i] != after[i]), shorter)
    tail = next((i for i in range(shorter - head) if before[-1 - i] != after[-1 - i]), shorter - head)
    yield [*path, head], before[head : len(before) - tail], after[head : len(after) - tail]
