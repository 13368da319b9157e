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
        self._file_url = ""
        self._asked_to_persist = False
        page = js.document.documentElement
        page.toggleAttribute("data-can-share", callable(getattr(js.navigator, "share", None)))
        page.toggleAttribute("data-evicts", _evicts_storage())

    def copy(self, text: str) -> None:
        self._attempt(lambda: js.navigator.clipboard.writeText(text), "notice.copied", "notice.copy_refused")

    def share(self, link: str) -> None:
        self._attempt(lambda: js.navigator.share(js_object(title="Rywal", url=link)), None, "notice.share_refused")

    def download(self, name: str, text: str) -> None:
        # The browser may read the file long after the click, so it is freed only by the next.
        js.URL.revokeObjectURL(self._file_url)
        self._file_url = js.URL.createObjectURL(js.Blob.new(to_js([text]), js_object(type="application/json")))
        link = js.document.createElement("a")
        link.href, link.download = self._file_url, name
        link.click()

    def apply_update(self) -> None:
        js.dispatchEvent(js.Event.new("rywal:update"))

    def ask_to_persist(self) -> None:
        async def ask() -> None:
            with suppress(*REFUSALS):
                await js.navigator.storage.persist()

        if not self._asked_to_persist:
            self._asked_to_persist = True
            in_background(ask())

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


def _evicts_storage() -> bool:
    """WebKit clears a site's storage after a week without a visit, unless the site is installed."""
    agent = js.navigator.userAgent
    installed = getattr(js.navigator, "standalone", False) or js.matchMedia("(display-mode: standalone)").matches
    return "AppleWebKit" in agent and "Chrome/" not in agent and not installed
