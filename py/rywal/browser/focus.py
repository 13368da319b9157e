"""Keeps the keyboard's focus, and with it a screen reader, somewhere useful as the page changes."""

import json
from typing import Any

import js

from rywal.app.commands import INPUTS
from rywal.browser.device import js_object

FALLBACKS = (".notice .button", ".sheet", "[data-testid=primary]:enabled", "main")


class Focus:
    def __init__(self, root: Any) -> None:
        self._root = root
        self._options = js_object(preventScroll=True)
        self._opener: list[str] = []
        """Selectors for the control that opened the sheet."""

    def follow(self, before: tuple[object, ...], after: tuple[object, ...], tapped: str | None) -> None:
        """`before` and `after` are the page and the sheet; `tapped` is the command of the control used."""
        (page_before, sheet_before), (page, sheet) = before, after
        is_step = tapped and not sheet and json.loads(tapped)["do"] in ("start", *INPUTS)
        if is_step and (first_field := self._root.querySelector("main [data-focus]")):
            first_field.focus()  # This also scrolls back to the top of the form.
        elif page != page_before or (sheet and sheet != sheet_before):
            if not sheet_before:
                self._opener = self._ways_to(tapped) if sheet and tapped else []
            self._move_to(".sheet [data-focus]", ".sheet", "main")
        elif sheet != sheet_before:
            self._move_to(*self._opener, *FALLBACKS)
        elif js.document.activeElement.matches("body, :disabled"):
            self._move_to(*FALLBACKS)
        elif tapped and self._has_become_another_move(tapped):
            self._move_to("[data-testid=primary]:enabled")

    def _ways_to(self, command: str) -> list[str]:
        """The sheet may change the command, as a new name does, so the control is also known by where it lies."""
        by_command = f'[data-do="{js.CSS.escape(command)}"]:not([hidden] *)'
        control = self._root.querySelector(by_command)
        row, kind = control and control.closest("li[id]"), control and control.getAttribute("data-testid")
        return [by_command, f'#{js.CSS.escape(row.id)} [data-testid="{kind}"]'] if row and kind else [by_command]

    @staticmethod
    def _has_become_another_move(tapped: str) -> bool:
        """Morphing may turn the answer just given into "I pass", which a second Enter must not press."""
        focused = js.document.activeElement
        if not focused.matches(".dock [data-do]:not(.question *)"):
            return False
        command = focused.getAttribute("data-do")
        return command != tapped and json.loads(command)["do"] in INPUTS

    def _move_to(self, *selectors: str) -> None:
        if target := next(filter(None, map(self._root.querySelector, selectors)), None):
            target.focus(self._options)
