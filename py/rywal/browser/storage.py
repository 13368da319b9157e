"""localStorage. Every site of a GitHub account shares one, so our keys carry a prefix."""

from contextlib import suppress

import js
from pyodide.ffi import JsException

from rywal.core.storage import StorageFault

PREFIX = "rywal:"


class LocalStorage:
    """Blocked storage throws on mere access; it reads as empty."""

    def get(self, key: str) -> str | None:
        with suppress(JsException):
            value = js.localStorage.getItem(PREFIX + key)
            return value if isinstance(value, str) else None
        return None

    def set(self, key: str, value: str) -> None:
        try:
            js.localStorage.setItem(PREFIX + key, value)
        except JsException as error:
            raise StorageFault(error.name) from None

    def delete(self, key: str) -> None:
        with suppress(JsException):
            js.localStorage.removeItem(PREFIX + key)

    def keys(self, prefix: str) -> list[str]:
        with suppress(JsException):
            names: list[str] = js.Object.keys(js.localStorage).to_py()
            return [name.removeprefix(PREFIX) for name in names if name.startswith(PREFIX + prefix)]
        return []
