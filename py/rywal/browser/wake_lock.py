"""Keeps the screen awake during a game."""

import asyncio
from contextlib import suppress
from typing import Any

import js

from rywal.browser.device import REFUSALS, in_background


class WakeLock:
    def __init__(self) -> None:
        self._wanted = False
        self._lock: Any = None
        self._one_at_a_time = asyncio.Lock()

    def want(self, wanted: bool) -> None:
        if wanted != self._wanted or wanted != self._is_held:
            self._wanted = wanted
            self.renew()

    def renew(self, _event: Any = None) -> None:
        """The browser lets go whenever the page is hidden, and may refuse until the next tap."""
        in_background(self._change())

    @property
    def _is_held(self) -> bool:
        return self._lock is not None and not self._lock.released

    async def _change(self) -> None:
        async with self._one_at_a_time:
            with suppress(*REFUSALS):
                if self._wanted and not self._is_held and not js.document.hidden:
                    self._lock = await js.navigator.wakeLock.request("screen")
                elif self._is_held and not self._wanted:
                    await self._lock.release()
