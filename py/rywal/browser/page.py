"""Connects the app to the page: taps become commands, and the app's HTML is morphed into place."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import create_proxy
from pyscript.js_modules import morph

from rywal.app.app import App
from rywal.app.guard import HOLD_MS, Guard
from rywal.browser.back_button import BackButton
from rywal.browser.device import Browser
from rywal.browser.storage import LocalStorage
from rywal.core.model import Json
from rywal.core.storage import StorageFault

SNAPSHOT_DELAY_MS = 150


class Timer:
    """One proxy for its whole life, so that restarting it leaks nothing."""

    def __init__(self, delay_ms: int, ring: Callable[[], None]) -> None:
        self._delay_ms, self._ring, self._id = delay_ms, create_proxy(ring), 0

    def restart(self) -> None:
        js.clearTimeout(self._id)
        self._id = js.setTimeout(self._ring, self._delay_ms)


class Page:
    def __init__(self) -> None:
        self.storage = LocalStorage()
        self.app = App(self.storage, Browser())
        self.root = js.document.getElementById("app")
        self.guard = Guard()
        self.back_button = BackButton()
        self.hold = Timer(HOLD_MS, self._release)
        self.snapshot = Timer(SNAPSHOT_DELAY_MS, self._keep_snapshot)
        self._html = ""
        self._morph_options = js.JSON.parse('{"morphStyle": "innerHTML"}')

    def start(self) -> None:
        early_tap = self.root.querySelector("[data-held]")
        held = (early_tap.getAttribute("data-do"), self._step_shown()) if early_tap else None
        for target, name, listener in [
            (self.root, "click", self._on_click),
            (self.root, "input", self._on_input),
            (js.document, "keydown", self._on_key),
            (js.window, "popstate", self._on_back),
            (js.window, "hashchange", self._on_link),
            (js.window, "pagehide", self._keep_snapshot),
        ]:
            target.addEventListener(name, create_proxy(listener))
        self._take_link()
        self._draw(hold=False)
        if held and self.guard.shows(held[0]):
            self._do(json.loads(held[0]), held[1])
        js.document.documentElement.setAttribute("data-ready", "")

    def _do(self, command: Json, step: int = 0) -> None:
        before = self.app.moment
        self.app.handle(command, step)
        after = self.app.moment
        self._draw(hold=after != before)
        if after[:2] != before[:2]:
            self._focus_the_new_screen()

    def _draw(self, *, hold: bool) -> None:
        self._html = self.app.render()
        morph.Idiomorph.morph(self.root, self.guard.mark(self._html, hold=hold), self._morph_options)
        js.document.documentElement.lang = self.app.language
        self.back_button.follow(self.app.place.depth)
        self.snapshot.restart()
        if hold:
            self.hold.restart()

    def _release(self) -> None:
        self.guard.release()
        for control in self.root.querySelectorAll("[data-wait]"):
            control.removeAttribute("aria-disabled")
            control.removeAttribute("data-wait")

    def _keep_snapshot(self, _event: Any = None) -> None:
        """The boot script paints it before Python runs. An outdated one would be worse than none."""
        with suppress(StorageFault):
            self.storage.delete("snapshot")
            self.storage.set("snapshot", self._html)

    def _focus_the_new_screen(self) -> None:
        if target := self.root.querySelector(".sheet") or self.root.querySelector("main"):
            target.focus(js.JSON.parse('{"preventScroll": true}'))

    def _step_shown(self) -> int:
        main = self.root.querySelector("main[data-step]")
        return int(main.dataset.step) if main else 0

    def _take_link(self) -> bool:
        """The link leaves the address at once, so that a reload does not add its game again."""
        link = js.location.hash
        if len(link) < 2:
            return False
        js.history.replaceState(0, "", js.location.pathname + js.location.search)
        self.app.handle({"do": "open_link", "link": link})
        return True

    def _on_click(self, event: Any) -> None:
        control = event.target.closest("[data-do]")
        if control and control.getAttribute("aria-disabled") != "true":
            self._do(json.loads(control.getAttribute("data-do")), self._step_shown())

    def _on_input(self, event: Any) -> None:
        if field := event.target.getAttribute("data-field"):
            self._do({"do": "ui", "set": {field: event.target.value}})

    def _on_key(self, event: Any) -> None:
        if event.key == "Escape" and "sheet" in self.app.place.ui:
            self._do({"do": "back"})
        elif event.key in ("Enter", " ") and event.target.matches("[role=button]"):
            event.preventDefault()
            self._on_click(event)

    def _on_back(self, _event: Any) -> None:
        if js.location.hash:
            return  # A link has come in; `hashchange` follows.
        if self.back_button.was_pressed():
            while self.app.place.depth > self.back_button.depth:
                self.app.handle({"do": "back"})
            self._draw(hold=False)
        else:
            self.back_button.follow(self.app.place.depth)

    def _on_link(self, _event: Any) -> None:
        if self._take_link():
            self._draw(hold=True)


def start() -> None:
    Page().start()
