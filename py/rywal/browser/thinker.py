"""Works through what the app waits for, a slice at a time, so that taps and paints come between."""

from collections.abc import Callable
from typing import Any

from rywal.app.waiting import Waiting
from rywal.browser.timer import Timer
from rywal.core.model import Json


class Thinker:
    def __init__(
        self,
        root: Any,
        waiting: Waiting,
        *,
        step: Callable[[Json, int], None],
        draw: Callable[[], None],
        rehearse: Callable[[Json], None],
    ) -> None:
        waiting.is_on = True
        self._root, self._waiting = root, waiting
        self._step, self._draw, self._rehearse = step, draw, rehearse
        self._next_slice = Timer(0, self._slice)

    def wake(self) -> None:
        if self._waiting.thought:
            self._next_slice.restart()

    def _slice(self) -> None:
        waiting = self._waiting
        waiting.work()
        if not (thought := waiting.thought):
            return
        if not thought.is_done:
            for bar in self._root.querySelectorAll(".thinking progress"):
                bar.value = thought.progress
        elif waiting.chore:
            self._step({"do": "finish_chore"}, 0)
        elif wait := waiting.step:
            waiting.step = None
            self._step(wait.command, wait.position.step)
        elif waiting.sheet:
            self._draw()
        elif wait := waiting.ahead:
            waiting.ahead = None
            self._rehearse(wait.command)
        self.wake()
