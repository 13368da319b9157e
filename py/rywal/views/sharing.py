"""Links as QR codes, and a player's components in outline."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup

from rywal.core.links import components_link
from rywal.core.model import Json, Model
from rywal.views.scene import Scene
from rywal.views.words import Words

LONGEST_QR = 1_800
"""A denser code is hard to scan from a screen."""
QUIET_ZONE = 4


class Code(NamedTuple):
    size: int
    path: str


@lru_cache(maxsize=1)
def qr_code(link: str) -> Code | None:
    if len(link) > LONGEST_QR:
        return None
    import segno  # Slow to import, and rarely needed.

    # Choosing the best mask takes five times as long, and packed data is well mixed already.
    matrix = segno.make_qr(link, error="L", mask=0).matrix
    strokes = []
    for y, row in enumerate(matrix, QUIET_ZONE):
        strokes.append(f"M{QUIET_ZONE} {y}")
        for dark, run in groupby(row):
            length = len(list(run))
            strokes.append(f"h{length}v1h-{length}zm{length} 0" if dark else f"m{length} 0")
    return Code(len(matrix) + 2 * QUIET_ZONE, "".join(strokes))


def in_this_box(scene: Scene, components: Model) -> Model:
    """An owner of two editions shares one at a time: the one whose page is open."""
    assert scene.game
    box: Model = scene.game.box(components, scene.words.edition)
    return box


def own_components_link(scene: Scene) -> str:
    assert scene.game
    return scene.address + components_link(scene.game, in_this_box(scene, scene.components))


class Section(NamedTuple):
    name: str
    size: int
    names: list[str]

    def text(self, t: Words) -> Markup:
        key = f"components.part.{self.name}"
        return t(key if t.has(key) else "components.part.extras", count=self.size)

    def shown_names(self, t: Words) -> str:
        """A board whose names are not the player's to choose has them in the catalogue."""
        key = f"components.part.{self.name}.names"
        return t(key) if t.has(key) else ", ".join(self.names)


def outline(components: Json) -> Iterator[Section]:
    """A section holds either lists, such as a board's districts, or single corrections.

    >>> list(outline({"boards": {"los_angeles": [{"name": "Venice"}]}, "cells": {"a:b": "tr", "a:c": "tr"}}))
    [Section(name='los_angeles', size=1, names=['Venice']), Section(name='cells', size=2, names=[])]
    """
    for section, entries in components.items():
        if all(isinstance(entry, list) for entry in entries.values()):
            for name, items in entries.items():
                yield Section(
                    name, len(items), [item["name"] for item in items if isinstance(item, dict) and "name" in item]
                )
        else:
            yield Section(section, len(entries), [])


Part = Section  # Its released name.
