"""Connects the app to the page: taps become commands, and the app's HTML is morphed into place."""

import json
from contextlib import suppress
from functools import cached_property
from typing import Any

import js
from pyodide.ffi import JsException, create_proxy

from rywal.app.commands import MOVES, ONE_OFFS
from rywal.app.recovery import SafeApp
from rywal.browser.back_button import BackButton
from rywal.browser.device import Browser, in_background
from rywal.browser.eviction import Eviction
from rywal.browser.focus import Focus
from rywal.browser.screen import Screen
from rywal.browser.stopwatch import Stopwatch
from rywal.browser.storage import PREFIX, LocalStorage
from rywal.browser.thinker import Thinker
from rywal.browser.timer import Timer
from rywal.browser.wake_lock import WakeLock
from rywal.core.limits import MOST_FILE
from rywal.core.model import Json
from rywal.core.storage import StorageFault

SNAPSHOT_DELAY_MS = 150
OTHER_TAB_DELAY_MS = 100
NOT_SHARED = tuple(PREFIX + key for key in ("snapshot", "version", "place", "language"))
"""Changes to these by another tab do not concern this one."""


class Page:
    def __init__(self) -> None:
        self.storage = LocalStorage()
        self.browser = Browser(self._do)
        self.app = SafeApp(self.storage, self.browser, _log_fault, LocalStorage("sessionStorage"))
        self.title = "Rywal"
        self.root = js.document.getElementById("app")
        self.screen = Screen(self.root, self.app.rehearsal, lambda: self.thinker.wake())
        self.thinker: Thinker = Thinker(
            self.root,
            self.app.waiting,
            step=self._do,
            draw=lambda: self._draw(hold=False),
            rehearse=self.screen.rehearse,
        )
        self.back_button = BackButton(lambda: self._do({"do": "back"}))
        self.eviction = Eviction()
        self.focus = Focus(self.root)
        self.wake_lock = WakeLock()
        self.stopwatch = Stopwatch()
        self.other_tab = Timer(OTHER_TAB_DELAY_MS, self._catch_up)
        self.snapshot = Timer(SNAPSHOT_DELAY_MS, self._keep_snapshot)

    def start(self) -> None:
        early_tap = self.root.querySelector("[data-held]")
        held, shown = early_tap and early_tap.getAttribute("data-do"), self._screen_shown()
        for target, name, listener in [
            (self.root, "pointerdown", self._on_finger_down),
            (self.root, "click", self._on_click),
            (self.root, "input", self._on_input),
            (self.root, "change", self._on_file),
            (js.document, "visibilitychange", self.wake_lock.renew),
            (js.window, "storage", self._on_storage),
            (js.document, "keydown", self._on_key),
            (js.window, "popstate", self._on_back),
            (js.window, "hashchange", self._on_link),
            (js.window, "pagehide", self._keep_snapshot),
        ]:
            target.addEventListener(name, create_proxy(listener))
        # Drawing the screen would wipe what has been chosen or typed in its snapshot.
        self._take_file(self.root.querySelector("[type=file]"))
        if (typed := self._typed_early()) and shown == self.app.page_scene().name:
            self.app.handle({"do": "ui", "set": typed})
        self._take_link()
        self._draw(hold=False)
        if self.app.moment[1] == "device":
            in_background(self._check_device())
        if held and shown == self._screen_shown() and held in self.screen.hold.shown:
            self._do(json.loads(held), self._step_shown())
        js.document.documentElement.setAttribute("data-ready", "")
        self.stopwatch.started()

    def _do(self, command: Json, step: int = 0, tapped: str | None = None) -> None:
        before = self.app.moment
        self.app.handle(command, step)
        if is_one_off := command["do"] in ONE_OFFS:
            self.screen.hold.forget()
        self._draw(hold=self.app.moment != before or is_one_off)
        after = self.app.moment
        if command == {"do": "settings", "set": {"speaks": True}}:
            self.speech.greet()
        elif command == {"do": "settings", "set": {"speaks": False}}:
            self.speech.stop()
        elif after[1] == "device" != before[1]:
            in_background(self._check_device())
        self.focus.follow(before[:2], after[:2], tapped)
        if command["do"] in MOVES and after != before and "sheet" not in self.app.place.ui:
            # On a phone the result lies above the board.
            for scrolled in self.root.querySelectorAll("main, .story"):
                scrolled.scrollTop = 0

    def _draw(self, *, hold: bool) -> None:
        self.screen.show(self.app.render(), hold=hold)
        if js.document.documentElement.lang != self.app.language:  # Setting it restyles the whole page.
            js.document.documentElement.lang = self.app.language
        if (title := self.app.title_drawn) != self.title:
            js.document.title = self.title = title
        self.back_button.follow(self.app.place.depth)
        self.snapshot.restart()
        self.thinker.wake()
        self.wake_lock.want(self.app.save is not None)
        if self.app.settings.get("speaks"):
            self.speech.follow(self.app.language, self.app.moment[2])
        if self.app.save:
            self.eviction.guard_game()
        elif self.app.place.ui.get("sheet") == "licences":
            from rywal.browser.licences import show_licences

            in_background(show_licences(self.root))

    @cached_property
    def speech(self) -> Any:
        from rywal.browser.speech import Speech

        return Speech(self.root)

    async def _check_device(self) -> None:
        from rywal.browser.checkup import check_device

        checkup = await check_device(self.stopwatch)
        if self.app.moment[1] == "device":
            self._do({"do": "ui", "set": {"checkup": checkup}})

    def _keep_snapshot(self, _event: Any = None) -> None:
        """The boot script paints it before Python runs. An outdated one would be worse than none."""
        own, last = self.app.tab.get("place"), self.storage.get("place")
        if own and last and own != last and not self.app.storage_failing:
            return  # Another tab was used last, and a new start returns to its screen.
        with suppress(StorageFault):
            self.storage.delete("snapshot")
            if not self.app.storage_failing:
                self.storage.set("snapshot", self.screen.html)

    def _typed_early(self) -> Json:
        fields = self.root.querySelectorAll("[data-field]")
        return {field.getAttribute("data-field"): field.value for field in fields if field.value != field.defaultValue}

    def _screen_shown(self) -> str | None:
        """Names the page, the game and its step."""
        frame = self.root.querySelector("[data-screen]")
        return str(frame.dataset.screen) if frame else None

    def _step_shown(self) -> int:
        main = self.root.querySelector("main[data-step]")
        return int(main.dataset.step) if main else 0

    def _take_link(self) -> bool:
        """The link leaves the address at once, so that a reload does not add its game again."""
        link = js.location.hash
        if len(link) < 2:
            return False
        js.history.replaceState(0, "", js.location.pathname)
        self.app.handle({"do": "open_link", "link": link})
        self.eviction.warn_in_game(True)
        return True

    def _on_finger_down(self, event: Any) -> None:
        control = event.target.closest("[data-do]")
        if control and not control.matches(":disabled, [aria-disabled=true]"):
            self.screen.prepare(json.loads(control.getAttribute("data-do")))

    def _on_click(self, event: Any) -> None:
        if event.target.matches("textarea[readonly]"):
            event.target.select()
        if control := event.target.closest("[data-do]"):
            self._press(control)
            self.stopwatch.tapped(event)
        elif event.target.closest("#say-again"):
            self.speech.say_again()
        elif event.target.closest("#ask-to-persist"):
            self.eviction.ask()
        elif event.target.closest("#close-install"):
            self.eviction.warn_in_game(False)

    def _press(self, control: Any) -> None:
        if control and control.getAttribute("aria-disabled") != "true":
            command = control.getAttribute("data-do")
            self._do(json.loads(command), self._step_shown(), command)

    def _on_file(self, event: Any) -> None:
        if event.target.matches("[type=file]"):
            self._take_file(event.target)

    def _take_file(self, chooser: Any) -> None:
        if chooser and chooser.files.length:
            in_background(self._open_file(chooser.files.item(0)))
            chooser.value = ""  # Or choosing the same file again would do nothing.

    async def _open_file(self, file: Any) -> None:
        if file.size > MOST_FILE:
            self._do({"do": "tell", "key": "refused.too_large", "is_error": True})
            return
        try:
            content = (await file.arrayBuffer()).to_bytes()
        except JsException:
            self._do({"do": "tell", "key": "notice.file_refused", "is_error": True})
        else:
            self._do({"do": "open_file", "content": content})

    def _on_storage(self, event: Any) -> None:
        if not event.key or (event.key.startswith(PREFIX) and event.key not in NOT_SHARED):
            self.other_tab.restart()

    def _catch_up(self) -> None:
        if self.app.catch_up() or not self.app.save or self.app.title != self.title:
            self._draw(hold=True)
            self.snapshot.cancel()  # It is the other tab's screen that a new start returns to.

    def _on_input(self, event: Any) -> None:
        if field := event.target.getAttribute("data-field"):
            self._do({"do": "ui", "set": {field: event.target.value}})

    def _on_key(self, event: Any) -> None:
        self.back_button.ignore_escape(event)
        if event.key == "Escape" and self.app.notice and self.app.notice.is_error:
            self._do({"do": "ui", "set": {}})
        elif event.key == "Escape" and "sheet" in self.app.place.ui:
            self._do({"do": "back"})
        elif event.key == "Enter" and event.target.matches("[data-form] [data-field]") and not event.isComposing:
            event.preventDefault()
            self._press(event.target.closest("[data-form]").querySelector("[data-do]"))
        elif event.key in ("Enter", " ") and event.target.matches("[role=button]"):
            event.preventDefault()
            self._on_click(event)

    def _on_back(self, _event: Any) -> None:
        if js.location.hash:
            return  # A link has come in; `hashchange` follows.
        if self.back_button.was_pressed():
            before = self.app.moment
            for _ in range(self.app.place.depth - self.back_button.depth):
                self.app.handle({"do": "back"})
            self._draw(hold=False)
            self.focus.follow(before[:2], self.app.moment[:2], None)
        else:
            self.back_button.follow(self.app.place.depth)

    def _on_link(self, _event: Any) -> None:
        before = self.app.moment
        if self._take_link():
            self._draw(hold=True)
            self.focus.follow(before[:2], self.app.moment[:2], None)


def _log_fault(details: str) -> None:
    js.console.error(f"Rywal fault: {details}")


def start() -> None:
    Page().start()
