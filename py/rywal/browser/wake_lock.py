"""Keeps the screen awake during a game."""

from contextlib import suppress
from typing import Any

import js

from rywal.browser.device import REFUSALS, in_background


class WakeLock:
    def __init__(self) -> None:
        self._wanted = False
        self._lock: Any = None
        self._busy = False

    def want(self, wanted: bool) -> None:
        self._wanted = wanted
        self.renew()

    def renew(self, _event: Any = None) -> None:
        """The browser lets go whenever the page is hidden, and may refuse until the next tap."""
        if self._lock and self._lock.released:
            self._lock = None
        if not self._busy and self._wanted != bool(self._lock) and not js.document.hidden:
            self._busy = True
            in_background(self._change())

    async def _change(self) -> None:
        with suppress(*REFUSALS):
            if self._wanted and not self._lock:
                self._lock = await js.navigator.wakeLock.request("screen")
            if self._lock and not self._wanted:
                lock, self._lock = self._lock, None
                await lock.release()
        self._busy = False
