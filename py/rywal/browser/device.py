"""The browser's side of `rywal.app.device.Device`."""

import js


class Browser:
    def __init__(self) -> None:
        self.address: str = js.location.origin + js.location.pathname
        self.languages: list[str] = js.navigator.languages.to_py()

    def copy(self, text: str) -> None:
        js.navigator.clipboard.writeText(text)

    def apply_update(self) -> None:
        js.dispatchEvent(js.Event.new("rywal:update"))
