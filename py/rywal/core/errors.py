"""Errors that are the input's fault, not the program's."""

from rywal.core.model import Fact


class RywalError(Exception):
    """Bad input. The message is one line that names the cause."""


class Refused(RywalError):
    """Bad input that a player may meet. Its sentence is `refused.<reason>` in the catalogues."""

    def __init__(self, reason: str, /, **facts: Fact) -> None:
        super().__init__(f"{reason} {facts}" if facts else reason)
        self.reason = reason
        self.facts = facts
