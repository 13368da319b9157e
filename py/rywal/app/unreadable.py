"""Stored text that cannot be read is never overwritten: it is set aside, reported and exported."""

from rywal.core.envelope import checksum
from rywal.core.storage import Storage, owner

ASIDE = "aside:"


def set_aside(storage: Storage, key: str) -> None:
    """It keeps its owner, so the copy is stored together with whatever takes its place."""
    if text := storage.get(key):
        storage.set(f"{ASIDE}{owner(key)}:{key.partition(':')[0]}:{checksum(text)}", text)


def raw(storage: Storage, keys: list[str]) -> dict[str, str]:
    return {key: storage.get(key) or "" for key in sorted(keys)}
