"""A double tap is one tap: after a step, whatever makes a step, and newly shown controls, wait for a moment."""

from collections.abc import Sequence

from rywal.app.commands import INPUTS
from rywal.views.rendered import Shown

HOLD_MS = 400


class Hold:
    """Controls are told apart by the text of their commands. `assets/morph.js` disables those that wait."""

    def __init__(self) -> None:
        self.shown: frozenset[str] = frozenset()
        self.waiting: frozenset[str] = frozenset()

    def show(self, controls: Sequence[Shown], *, begin: bool) -> None:
        """A new screen. With `begin`, a new wait begins."""
        if begin:
            self.waiting |= {control.text for control in controls if self._waits(control)}
        self.shown = frozenset(control.text for control in controls)

    def forget(self) -> None:
        """Every control of the next screen is new: the one just tapped, and any that slides under the finger."""
        self.shown = frozenset()

    def release(self) -> None:
        self.waiting = frozenset()

    def _waits(self, control: Shown) -> bool:
        is_new, makes_a_step = control.text not in self.shown, control.command["do"] in INPUTS
        return control.mark == "primary" or (control.mark != "instant" and (is_new or makes_a_step))
