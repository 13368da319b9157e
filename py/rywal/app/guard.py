"""A double tap is one tap: after a step, whatever makes a step, and newly shown controls, wait for a moment."""

import re
from functools import lru_cache
from html import unescape

HOLD_MS = 400
_CONTROL = re.compile(r'data-do="([^"]*)"( data-instant| data-testid="primary")?')
_STEP = re.compile(r"{&#34;do&#34;:&#34;(act|answer|cancel|forget)&#34;")
_SHEET = '<div class="veil"'
_FORESEEN = 4
"""How many pages keep their marks, so that a tap need not work out again what was foreseen."""


class Guard:
    def __init__(self) -> None:
        self._shown: frozenset[str] = frozenset()
        self._held: frozenset[str] = frozenset()

    def mark(self, html: str, *, hold: bool) -> str:
        """The page with its held controls disabled. With `hold`, a new wait begins."""
        self._shown, waiting = _controls(html, self._shown)
        if hold:
            self._held |= waiting
        return _with_waiting(html, self._held) if self._held else html

    def foresee(self, html: str, *, hold: bool) -> str:
        """What `mark` will make of this page once the present wait is over."""
        ahead = Guard()
        ahead._shown = self._shown
        return ahead.mark(html, hold=hold)

    def release(self) -> None:
        self._held = frozenset()

    def shows(self, command: str) -> bool:
        return command in map(unescape, self._shown)


@lru_cache(maxsize=_FORESEEN)
def _controls(html: str, shown_before: frozenset[str]) -> tuple[frozenset[str], frozenset[str]]:
    """The page's commands, and those of them that a hold would make wait."""
    # What lies under a sheet cannot be tapped, so it counts as new when the sheet closes.
    controls = _CONTROL.findall(html.rpartition(_SHEET)[2])
    waiting = (
        command
        for command, mark in controls
        if "primary" in mark or (not mark and (command not in shown_before or _STEP.match(command)))
    )
    return frozenset(command for command, _ in controls), frozenset(waiting)


@lru_cache(maxsize=_FORESEEN)
def _with_waiting(html: str, held: frozenset[str]) -> str:
    def marked(control: re.Match[str]) -> str:
        waits = control[1] in held and control[2] != " data-instant"
        return control[0] + ' aria-disabled="true" data-wait' * waits

    return _CONTROL.sub(marked, html)
