"""What the app needs from the browser, beyond a storage and a place to draw."""

from typing import Protocol


class Device(Protocol):
    address: str
    """The app's own URL, with no fragment."""
    languages: list[str]

    def copy(self, text: str) -> None: ...

    def apply_update(self) -> None: ...
