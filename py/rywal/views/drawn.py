"""Parts of a screen that are kept for as long as their position is in use."""

from collections.abc import Callable, Hashable
from typing import Any
from weakref import finalize

from markupsafe import Markup

from rywal.core.position import Position
from rywal.views.rendered import Rendered, rendered

_drawn: dict[int, dict[Hashable, Rendered]] = {}
"""By the position's `id`."""


def drawn_once(position: Position[Any], key: Hashable, draw: Callable[[], Markup]) -> Markup:
    if id(position) not in _drawn:
        finalize(position, _drawn.pop, id(position))
    parts = _drawn.setdefault(id(position), {})
    if key not in parts:
        parts[key] = rendered(draw)
    return Markup(parts[key])
