"""localStorage. Every site of a GitHub account shares one, so our keys carry a prefix."""

import re
from contextlib import suppress

import js
from pyodide.ffi import JsException

from rywal.core.storage import StorageFault

PREFIX = "rywal:"
BLOCKED = (JsException, AttributeError)


class LocalStorage:
    """Blocked storage throws on mere access, or is null; it reads as empty."""

    def __init__(self, area: str = "localStorage") -> None:
        """`sessionStorage` is the tab's own."""
        self._area = area

    def get(self, key: str) -> str | None:
        with suppress(*BLOCKED):
            value = getattr(js, self._area).getItem(PREFIX + key)
            return value if isinstance(value, str) else None
        return None

    def set(self, key: str, value: str) -> None:
        try:
            getattr(js, self._area).setItem(PREFIX + key, value)
        except BLOCKED as error:
            raise StorageFault(str(error)) from None

    def delete(self, key: str) -> None:
        with suppress(*BLOCKED):
            getattr(js, self._area).removeItem(PREFIX + key)

    def keys(self, prefix: str) -> list[str]:
        with suppress(*BLOCKED):
            # One string crosses into Python far quicker than a thousand.
            names = "\n" + js.Object.keys(getattr(js, self._area)).join("\n")
            return re.findall(f"\n{PREFIX}({re.escape(prefix)}.*)", names)
        return []
