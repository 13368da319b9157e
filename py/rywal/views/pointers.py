"""The pointers of a first game. A game that has them lists them in `rywal.views.<game>.pointers.POINTERS`.

Which one is shown follows from the position and from `Settings.pointers_seen`, so a reload shows it again.
"""

from collections.abc import Callable
from importlib import import_module
from typing import Any, NamedTuple

from rywal.core.position import Position
from rywal.core.saves import Save


class Pointer(NamedTuple):
    id: str
    """It begins with the game's, and its sentence is the message `pointer.<id>`."""
    icon: str
    matters: Callable[[Position[Any]], bool]


def due(save: Save, seen: str) -> Pointer | None:
    """Of several that matter at once the first, and the others wait for their next moment. A question has none."""
    if save.position.question or save.standing.winner:
        return None
    return next((pointer for pointer in _unseen(save, seen) if pointer.matters(save.position)), None)


def seen_after(save: Save, seen: str) -> str:
    """With the one that is due, or with the game's own id if that was the last."""
    pointer = due(save, seen)
    if not pointer:
        return seen
    return f"{seen} {pointer.id if len(_unseen(save, seen)) > 1 else save.game.id}".strip()


def _unseen(save: Save, seen: str) -> list[Pointer]:
    pointers: tuple[Pointer, ...] = import_module(f"rywal.views.{save.game.id}.pointers").POINTERS
    return [pointer for pointer in pointers if pointer.id not in seen.split()]
