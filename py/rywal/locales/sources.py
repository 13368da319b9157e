"""The `.po` files. The browser never reads them: the build compiles them."""

from pathlib import Path

import polib


def read_catalogue(language: str, edition: str = "") -> polib.POFile:
    """All of a language's files as one, or all that an edition lays over them."""
    merged = polib.POFile()
    for path in sorted((Path(__file__).with_name(language) / edition).glob("*.po")):
        part = polib.pofile(str(path))
        merged.metadata = part.metadata
        merged.extend(part)
    return merged


def compile_catalogue(language: str, edition: str = "") -> bytes:
    return read_catalogue(language, edition).to_binary()
