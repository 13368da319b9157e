"""A position as a save holds it."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from rywal.core.game import AnyGame, Layout
from rywal.core.model import Json
from rywal.core.position import Position, Standing
from rywal.core.running import rewound


class Snapshot:
    """A position in both its forms. Its score and its layout are worked out when first needed."""

    def __init__(self, game: AnyGame, position: Position[Any], as_json: Json) -> None:
        self._game, self.position, self.json = game, position, as_json

    @cached_property
    def standing(self) -> Standing:
        return self._game.standing(self.position.state)

    @cached_property
    def layout(self) -> Layout | None:
        """An action that is undone whole moves nothing on the table until its last question is answered."""
        position, pending = self.position, self.position.pending
        if pending and pending.attempt.action.get("kind") in self._game.undone_whole:
            position = rewound(position, pending.attempt)
        return self._game.layout(position.state)

    @property
    def on_screen(self) -> Sequence[str]:
        return self._game.on_screen(self.position.state)
