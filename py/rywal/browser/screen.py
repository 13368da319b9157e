"""Puts the app's HTML on the page, holds its controls after a step, and has the likely next screens parsed."""

from collections.abc import Callable
from typing import Any

from pyodide.ffi import to_js
from pyscript.js_modules import morph

from rywal.app.hold import HOLD_MS, Hold
from rywal.app.rehearsal import Rehearsal
from rywal.browser.timer import Timer
from rywal.core.model import Json
from rywal.views.rendered import Rendered

REHEARSAL_DELAY_MS = 200
"""Within the hold, when no tap can make a step anyway."""


class Screen:
    def __init__(self, root: Any, rehearsal: Rehearsal, think_ahead: Callable[[], None] = lambda: None) -> None:
        self.html = ""
        self.hold = Hold()
        self._root, self._rehearsal, self._think_ahead = root, rehearsal, think_ahead
        self._end_of_hold = Timer(HOLD_MS, self._release)
        self._first_rehearsal = Timer(REHEARSAL_DELAY_MS, self._rehearse_next)
        self._next_rehearsal = Timer(0, self._rehearse_next)
        self._likely: list[Json] = []
        self._prepared: list[Json] = []
        self._parsed: dict[str, Any] = {}
        """The prepared screens by their HTML, so that a tap need not send it again."""

    def show(self, screen: Rendered, *, hold: bool) -> None:
        if screen in self._parsed:
            morph.show(self._root, self._parsed[screen])
        else:
            morph.into(self._root, _as_bytes(screen))
        self.html = str(screen)
        self.hold.show(screen.controls, begin=hold)
        if self.hold.waiting:
            morph.hold(self._root, _as_bytes("\n".join(self.hold.waiting)))
        if hold:
            self._end_of_hold.restart()
        self._likely, self._prepared, self._parsed = self._rehearsal.likely_taps(screen), [], {}
        self._next_rehearsal.cancel()
        self._first_rehearsal.restart()

    def prepare(self, command: Json) -> None:
        if command not in self._prepared:
            self._prepared.append(command)
            self.rehearse(command)

    def rehearse(self, command: Json) -> None:
        if screen := self._rehearsal.try_out(command):
            self._parsed[screen] = morph.prepare(_as_bytes(screen))
        self._think_ahead()

    def _rehearse_next(self) -> None:
        """One at a time, so that a tap can come between."""
        if self._likely:
            self.prepare(self._likely.pop(0))
            self._next_rehearsal.restart()

    def _release(self) -> None:
        self.hold.release()
        morph.release(self._root)


def _as_bytes(text: str) -> Any:
    return to_js(text.encode("utf-16", "surrogatepass"))
