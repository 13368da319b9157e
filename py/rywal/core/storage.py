"""Where saves are kept: localStorage in the browser, a dict elsewhere."""

from contextlib import suppress
from typing import Protocol


class StorageFault(Exception):
    """The storage is full or blocked."""


class Storage(Protocol):
    def get(self, key: str) -> str | None: ...

    def set(self, key: str, value: str) -> None:
        """May raise `StorageFault`, leaving the old value in place."""

    def delete(self, key: str) -> None: ...

    def keys(self, prefix: str) -> list[str]: ...


class MemoryStorage:
    def __init__(self) -> None:
        self.values: dict[str, str] = {}

    def get(self, key: str) -> str | None:
        return self.values.get(key)

    def set(self, key: str, value: str) -> None:
        self.values[key] = value

    def delete(self, key: str) -> None:
        self.values.pop(key, None)

    def keys(self, prefix: str) -> list[str]:
        return [key for key in self.values if key.startswith(prefix)]


class Buffer:
    """A storage that never refuses: changes wait in memory until `flush` gets them into the real one.

    Keys are `kind:owner` or `kind:owner:more`. An owner's changes are stored all together or not at all,
    and never over something that another tab has written since they were made.
    """

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._waiting: dict[str, str | None] = {}
        self._replaces: dict[str, str | None] = {}

    @property
    def is_behind(self) -> bool:
        return bool(self._waiting)

    def get(self, key: str) -> str | None:
        return self._waiting[key] if key in self._waiting else self._storage.get(key)

    def set(self, key: str, value: str | None) -> None:
        if key not in self._waiting:
            self._replaces[key] = self._storage.get(key)
        self._waiting[key] = value
        if value == self._replaces[key]:
            del self._waiting[key], self._replaces[key]

    def delete(self, key: str) -> None:
        self.set(key, None)

    def keys(self, prefix: str) -> list[str]:
        stored = self._storage.keys(prefix)
        if not self._waiting:
            return stored
        added = [key for key, value in self._waiting.items() if value is not None and key.startswith(prefix)]
        return [key for key in stored if key not in self._waiting] + added

    def flush(self) -> None:
        owners: dict[str, list[str]] = {}
        # What takes room is tried before anything is given up for it, as a blocked storage may still delete.
        for key in sorted(self._waiting, key=self._growth, reverse=True):
            owners.setdefault(owner(key), []).append(key)
        for keys in sorted(owners.values(), key=lambda keys: sum(map(self._growth, keys))):
            if all(self._storage.get(key) == self._replaces[key] for key in keys) and self._store(keys):
                for key in keys:
                    del self._waiting[key], self._replaces[key]

    def _growth(self, key: str) -> int:
        return len(self._waiting[key] or "") - len(self._replaces[key] or "")

    def _store(self, keys: list[str]) -> bool:
        for stored, key in enumerate(keys):
            try:
                self._put(key, self._waiting[key])
            except StorageFault:
                with suppress(StorageFault):
                    for earlier in reversed(keys[:stored]):
                        self._put(earlier, self._replaces[earlier])
                return False
        return True

    def _put(self, key: str, value: str | None) -> None:
        if value is None:
            self._storage.delete(key)
        else:
            self._storage.set(key, value)


def owner(key: str) -> str:
    """
    >>> owner("steps:5f3a:12"), owner("game:5f3a")
    ('5f3a', '5f3a')
    """
    return key.partition(":")[2].partition(":")[0]
