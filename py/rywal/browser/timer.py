"""The browser's `setTimeout`."""

from collections.abc import Callable

import js
from pyodide.ffi import create_proxy


class Timer:
    """One proxy for its whole life, so that restarting it leaks nothing."""

    def __init__(self, delay_ms: int, ring: Callable[[], None]) -> None:
        self._delay_ms, self._ring, self._id = delay_ms, create_proxy(ring), 0

    def restart(self) -> None:
        self.cancel()
        self._id = js.setTimeout(self._ring, self._delay_ms)

    def cancel(self) -> None:
        js.clearTimeout(self._id)
