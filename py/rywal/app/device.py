"""What the app needs from the browser, beyond a storage and a place to draw."""

from typing import Protocol


class Device(Protocol):
    """A browser may refuse to copy or share, and answers later: the page then sends a `tell` command."""

    address: str
    """The app's own URL, with no fragment."""
    languages: list[str]

    def copy(self, text: str) -> None: ...

    def share(self, link: str) -> None: ...

    def download(self, name: str, text: str) -> None:
        """Where that needs a fresh tap, the page sends `file_ready`, and the player's tap leads to `save_file`."""

    def save_file(self) -> None: ...

    def apply_update(self) -> None: ...
