"""An earlier position of a finished game. It is drawn from a copy, so that looking changes nothing."""

from contextlib import suppress
from dataclasses import replace

from rywal.core.errors import Refused
from rywal.core.position import Recap
from rywal.core.records import possible
from rywal.core.saves import Save
from rywal.views.controls import Control
from rywal.views.game_view import GameView
from rywal.views.ui_state import UiState


class LookedAt(UiState):
    moment: int = 1
    """Counts the steps that told something, as a step that only asked a question has nothing to show."""


class LookingBack:
    def __init__(self, view: GameView) -> None:
        history, then = view.save.history, view.save.branch()
        self.moment = self.count = 0
        self.recap: Recap | None = None
        """None if the log cannot be read."""
        with suppress(Refused), possible():
            told = [done for done in range(1, history.done + 1) if history[done - 1]["events"]]
            self.count = len(told)
            self.moment = max(1, min(view.entered(LookedAt).moment, self.count))
            self.recap = _rewind(view.save, then, told[self.moment - 1])
        self.view = type(view)(replace(view.scene, save=then, ui={}))
        """The game's view of that moment."""

    def go(self, moment: int) -> Control | None:
        return LookedAt.change(moment=moment) if moment != self.moment and 1 <= moment <= self.count else None


def _rewind(save: Save, copy: Save, done: int) -> Recap:
    """The way is read from `save`, which keeps the steps that it has unpacked."""
    position, _ = save.history.way_to(done, save.position.to_json())
    copy.position, copy.history.done = save.game.position.from_json(position), done
    step = save.history[done - 1]
    return Recap.model_validate({"role": step["role"], "events": step["events"]})
