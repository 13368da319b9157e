"""Keeps one entry in the browser's history for each page and sheet that is open, so that Back closes the last."""

import js


class BackButton:
    def __init__(self) -> None:
        self._travelling = False

    @property
    def depth(self) -> int:
        state = js.history.state
        return state if isinstance(state, int) else 0

    def follow(self, depth: int) -> None:
        if self._travelling:
            return
        if depth < self.depth:
            self._travelling = True
            js.history.go(depth - self.depth)
        for level in range(self.depth + 1, depth + 1):
            js.history.pushState(level, "")

    def was_pressed(self) -> bool:
        """Call on `popstate`: false if it only ends a journey that `follow` began."""
        pressed, self._travelling = not self._travelling, False
        return pressed
