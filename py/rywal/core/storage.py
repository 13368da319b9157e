"""Where saves are kept: localStorage in the browser, a dict elsewhere."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple, Protocol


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


class Change(NamedTuple):
    """None is no value."""

    value: str | None
    replaces: str | None


class Buffer:
    """A storage that never refuses: changes wait in memory until `flush` gets them into the real one.

    Keys are `kind:owner` or `kind:owner:more`. An owner's changes are stored all together or not at all,
    and never over something that another tab has written since they were made.
    """

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._waiting: dict[str, Change] = {}
        """In the order of their latest change."""

    @property
    def is_behind(self) -> bool:
        return bool(self._waiting)

    def get(self, key: str) -> str | None:
        return self._waiting[key].value if key in self._waiting else self._storage.get(key)

    def set(self, key: str, value: str | None) -> None:
        stored = self._waiting.pop(key).replaces if key in self._waiting else self._storage.get(key)
        if value != stored:
            self._waiting[key] = Change(value, stored)

    def delete(self, key: str) -> None:
        self.set(key, None)

    def keys(self, prefix: str) -> list[str]:
        stored = self._storage.keys(prefix)
        if not self._waiting:
            return stored
        added = [key for key, change in self._waiting.items() if change.value is not None and key.startswith(prefix)]
        return [key for key in stored if key not in self._waiting] + added

    def flush(self) -> None:
        owners: dict[str, list[str]] = {}
        for key in self._waiting:
            owners.setdefault(owner(key), []).append(key)
        # Whoever gives room up goes first.
        for keys in sorted(owners.values(), key=lambda keys: sum(map(self._growth, keys))):
            self._store(keys)

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        """What is changed in here is stored at once, whatever its owners. Or it is dropped, with a `StorageFault`."""
        before = dict(self._waiting)
        try:
            yield
            owners = {owner(key) for key, change in self._waiting.items() if change != before.get(key)}
            if not self._store([key for key in self._waiting if owner(key) in owners]):
                raise StorageFault
        except Exception:
            self._waiting = before
            raise

    def overtaken(self) -> list[str]:
        """The owners whose changes can never be stored, since another tab has written in their place."""
        return sorted({owner(key) for key in self._waiting if self._is_overtaken(key)})

    def withdraw(self, whose: str) -> dict[str, Change]:
        """An owner's changes, by key. They wait no longer."""
        return {key: self._waiting.pop(key) for key in list(self._waiting) if owner(key) == whose}

    def _is_overtaken(self, key: str) -> bool:
        stored, change = self._storage.get(key), self._waiting[key]
        if stored is None and change.value is None:
            # Both tabs may have moved the value, each to a key of its own, and it must not end up in two.
            return any(owner(new) == owner(key) and self._is_still_to_add(new) for new in self._waiting)
        return stored not in change

    def _is_still_to_add(self, key: str) -> bool:
        return self._waiting[key].replaces is None and self._storage.get(key) != self._waiting[key].value

    def _growth(self, key: str) -> int:
        return len(self._waiting[key].value or "") - len(self._waiting[key].replaces or "")

    def _store(self, keys: list[str]) -> bool:
        """Nothing is deleted before all else is written, as a blocked storage may still delete."""
        if any(map(self._is_overtaken, keys)):
            return False
        keys = sorted(keys, key=lambda key: self._waiting[key].value is None)
        for written, key in enumerate(keys):
            if not self._put(key, self._waiting[key].value):
                self._take_back(keys[:written])
                return False
        for key in keys:
            del self._waiting[key]
        return True

    def _take_back(self, written: list[str]) -> None:
        """That can fail too. A game is written steps first, so it is whole wherever this has to stop."""
        stopped = set()
        for key in reversed(written):
            if owner(key) in stopped:
                del self._waiting[key]
            elif self._put(key, self._waiting[key].replaces):
                continue
            elif key.startswith("steps:"):
                # The earlier position is back. Better a gap in its log than the steps of another line of play.
                if self._put(key, None):
                    self._waiting[key] = self._waiting[key]._replace(replaces=None)
            else:
                stopped.add(owner(key))
                del self._waiting[key]

    def _put(self, key: str, value: str | None) -> bool:
        try:
            if value is None:
                self._storage.delete(key)
            else:
                self._storage.set(key, value)
        except StorageFault:
            return False
        return True


def owner(key: str) -> str:
    """
    >>> owner("steps:5f3a:12"), owner("game:5f3a")
    ('5f3a', '5f3a')
    """
    return key.partition(":")[2].partition(":")[0]
