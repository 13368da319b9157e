"""The time spent playing: the gaps between the moves of an open game, except for breaks."""

import time

LONGEST_THOUGHT = 15 * 60
"""In seconds. A longer gap is a break, and none of it counts."""


class PlayingTime:
    """It lives in memory, so the time for which the app was closed is never seen."""

    def __init__(self) -> None:
        self._save_id, self._since = "", 0

    def start(self, save_id: str) -> None:
        self._save_id, self._since = save_id, int(time.time())

    def lap(self, save_id: str) -> int:
        """The seconds played since this game was opened, or since its last lap."""
        timed, since = self._save_id, self._since
        self.start(save_id)
        gap = self._since - since
        return gap if timed == save_id and 0 <= gap <= LONGEST_THOUGHT else 0
