"""Times the start and the latest taps, for "About this device"."""

from collections import deque
from typing import Any

import js
from pyodide.ffi import create_proxy

from rywal.browser.timer import Timer

TAPS_KEPT = 100


class Stopwatch:
    def __init__(self) -> None:
        self.start_ms = 0.0
        self.taps_ms: deque[float] = deque(maxlen=TAPS_KEPT)
        self._tapped = 0.0
        # A timer that is set just before a frame rings once that frame has been painted.
        painted = Timer(0, lambda: self.taps_ms.append(js.performance.now() - self._tapped))
        self._before_frame = create_proxy(lambda _: painted.restart())

    def started(self) -> None:
        self.start_ms = js.performance.now()

    def tapped(self, event: Any) -> None:
        self._tapped = event.timeStamp
        js.requestAnimationFrame(self._before_frame)
