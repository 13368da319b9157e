"""The `.po` files. The browser never reads them: the build compiles them."""

from pathlib import Path

import polib


def read_catalogue(language: str) -> polib.POFile:
    """All of a language's files as one."""
    merged = polib.POFile()
    for path in sorted(Path(__file__).with_name(language).glob("*.po")):
        part = polib.pofile(str(path))
        merged.metadata = part.metadata
        merged.extend(part)
    return merged


def compile_catalogue(language: str) -> bytes:
    return read_catalogue(language).to_binary()
