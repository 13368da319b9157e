"""Finds out what this device can do, for "About this device". It reads nothing of any game."""

import asyncio
from collections.abc import Awaitable, Callable

import js
from pyodide.ffi import to_js

from rywal.browser.device import REFUSALS, is_installed, js_object
from rywal.browser.speech import local_voices
from rywal.browser.stopwatch import Stopwatch
from rywal.browser.storage import LocalStorage
from rywal.core.storage import StorageFault
from rywal.locales import LANGUAGES
from rywal.views.shell.sheets.device import Checkup

SETTLING_S = 0.3
"""For the tap that opened the page to be painted, and for the browser to list its voices."""
PATIENCE_S = 3


async def check_device(stopwatch: Stopwatch) -> Checkup:
    local_voices("en")
    await asyncio.sleep(SETTLING_S)
    taps = sorted(stopwatch.taps_ms) or [0]
    return {
        "results": {
            "storage": await _tried(_storage, "failing"),
            "offline": await _tried(_offline, "no"),
            "installed": "yes" if is_installed() else "no",
            "wake_lock": await _tried(_wake_lock, "refused") if hasattr(js.navigator, "wakeLock") else "no",
            "sharing": await _tried(_sharing, "links") if hasattr(js.navigator, "share") else "no",
            "voices": "_".join(language for language in LANGUAGES if local_voices(language)) or "no",
        },
        "start_ms": round(stopwatch.start_ms),
        "taps": len(stopwatch.taps_ms),
        "usual_tap_ms": round(taps[len(taps) // 2]),
        "slowest_tap_ms": round(taps[-1]),
        "version": js.document.documentElement.dataset.version,
        "browser": js.navigator.userAgent,
        "screen": f"{js.innerWidth}×{js.innerHeight} @{js.devicePixelRatio:g}",
    }


async def _tried(check: Callable[[], Awaitable[str]], otherwise: str) -> str:
    """A browser may refuse, lack the feature or never answer."""
    try:
        return await asyncio.wait_for(check(), PATIENCE_S)
    except (*REFUSALS, StorageFault, TimeoutError):
        return otherwise


async def _storage() -> str:
    storage = LocalStorage()
    storage.set("checkup", "x" * 10_000)  # About what a game's step takes.
    storage.delete("checkup")
    return "kept" if hasattr(js.navigator, "storage") and await js.navigator.storage.persisted() else "evictable"


async def _offline() -> str:
    """The service worker stores `whole` last, once it has every file."""
    return "yes" if js.navigator.serviceWorker.controller and await js.caches.match("whole") else "no"


async def _wake_lock() -> str:
    lock = await js.navigator.wakeLock.request("screen")
    await lock.release()
    return "yes"


async def _sharing() -> str:
    file = js.File.new(to_js(["{}"]), "rywal.json", js_object(type="application/json"))
    return "files" if js.navigator.canShare(js_object(files=[file])) else "links"
