"""The browser's side of `rywal.app.device.Device`. Any of these features may be missing, or be refused."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException, to_js

from rywal.core.model import Json

REFUSALS = (JsException, AttributeError)
_running: set[asyncio.Future[None]] = set()


def in_background(work: Coroutine[Any, Any, None]) -> None:
    task = asyncio.ensure_future(work)
    _running.add(task)
    task.add_done_callback(_running.discard)


def js_object(**fields: object) -> Any:
    return to_js(fields, dict_converter=js.Object.fromEntries)


class Browser:
    def __init__(self, send: Callable[[Json], None]) -> None:
        self.address: str = js.location.origin + js.location.pathname
        self.languages: list[str] = js.navigator.languages.to_py()
        self._send = send
        self._file: Any = None
        self._file_url = ""
        js.document.documentElement.toggleAttribute("data-can-share", callable(getattr(js.navigator, "share", None)))

    def copy(self, text: str) -> None:
        self._attempt(lambda: js.navigator.clipboard.writeText(text), "notice.copied", "notice.copy_refused")

    def share(self, link: str) -> None:
        self._attempt(lambda: js.navigator.share(js_object(title="Rywal", url=link)), None, "notice.share_refused")

    def download(self, name: str, text: str) -> None:
        kind = "text/csv" if name.endswith(".csv") else "application/json"
        # Pyodide converts a string one character at a time, and bytes all at once.
        self._file = js.File.new(to_js([to_js(text.encode())]), name, js_object(type=kind))
        if _goes_by_share_sheet(self._file) and _tap_has_lapsed():
            in_background(self._ask_for_a_tap())
        else:
            self.save_file()

    def save_file(self) -> None:
        in_background(self._finish_export(self._file, _begin_sharing(self._file)))

    def apply_update(self) -> None:
        js.dispatchEvent(js.Event.new("rywal:update"))

    async def _ask_for_a_tap(self) -> None:
        """Once the command that has made the file is over."""
        self._send({"do": "file_ready"})

    async def _finish_export(self, file: Any, sharing: Awaitable[None] | None) -> None:
        if sharing:
            try:
                await sharing
            except JsException as error:
                if error.name == "AbortError":
                    return  # The player closed the share sheet.
            else:
                self._send({"do": "tell", "key": "notice.export_shared", "is_error": False})
                return
        # The browser may read the file long after the click, so it is freed only by the next.
        js.URL.revokeObjectURL(self._file_url)
        self._file_url = js.URL.createObjectURL(file)
        link = js.document.createElement("a")
        link.href, link.download = self._file_url, file.name
        link.click()
        self._send({"do": "tell", "key": "notice.export_downloaded", "is_error": False})

    def _attempt(self, begin: Callable[[], Awaitable[None]], done: str | None, refused: str) -> None:
        """`begin` runs at once: browsers allow these things only during a tap."""
        try:
            promise = begin()
        except (*REFUSALS, TypeError):
            promise = None
        in_background(self._tell_outcome(promise, done, refused))

    async def _tell_outcome(self, promise: Awaitable[None] | None, done: str | None, refused: str) -> None:
        outcome: str | None = refused
        try:
            if promise:
                await promise
                outcome = done
        except JsException as error:
            if error.name == "AbortError":
                return  # The player closed the share sheet.
        if outcome:
            self._send({"do": "tell", "key": outcome, "is_error": outcome == refused})


def _goes_by_share_sheet(file: Any) -> bool:
    """A download can fail without a sign in an installed iPad app."""
    with suppress(*REFUSALS):
        return is_installed() and bool(js.navigator.canShare(js_object(files=[file])))
    return False


def _tap_has_lapsed() -> bool:
    """The share sheet opens only for a moment after a tap, and a long export outlasts that."""
    return getattr(getattr(js.navigator, "userActivation", None), "isActive", True) is False


def _begin_sharing(file: Any) -> Awaitable[None] | None:
    with suppress(*REFUSALS):
        if _goes_by_share_sheet(file):
            sharing: Awaitable[None] = js.navigator.share(js_object(files=[file]))
            return sharing
    return None


def is_installed() -> bool:
    return bool(getattr(js.navigator, "standalone", False) or js.matchMedia("(display-mode: standalone)").matches)
