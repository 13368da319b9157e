"""Icons are written as `<symbol id="i-name" viewBox="0 0 24 24">` and drawn in place.

A `<use>` would be shorter, but costs the browser a shadow tree and two transforms for each icon.
"""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from markupsafe import Markup

from rywal.views.loading import bare_environment

SETS = (
    "shell/icons.html",
    "shell/library_icons.html",
    "marsbot/icons.html",
    "paolo/icons.html",
    "marsbot/colonies/icons.html",
    "marsbot/turmoil/icons.html",
    "marsbot/corporations/icons.html",
    "marsbot/player_cards/icons.html",
)
EDITION_SETS = {"blitzkrieg": "paolo/blitzkrieg/icons.html"}
"""The icons that an edition draws differently, under the same names."""
GRID = 24
_JINJA = bare_environment()
_SYMBOL = re.compile(r'<symbol id="i-([\w-]+)" viewBox="0 0 24 24"([^>]*)>(.*?)</symbol>', re.DOTALL)


class Drawing(NamedTuple):
    attributes: str = ""
    shapes: str = ""


@lru_cache(maxsize=512)
def icon(name: str, label: str | None = None, edition: str = "") -> Markup:
    """In a line of text. Without a label it is decoration."""
    attributes, shapes = drawing(name, edition)
    role = Markup('role="img" aria-label="{}"').format(label) if label else 'aria-hidden="true"'
    return Markup(f'<svg class="icon" {role} viewBox="0 0 {GRID} {GRID}"{attributes}>{shapes}</svg>')


def placed(name: str, x: float, y: float, size: int, edition: str = "") -> Markup:
    """In a picture, centred on a point."""
    attributes, shapes = drawing(name, edition)
    transform = f"translate({x - size / 2:g} {y - size / 2:g})scale({size / GRID:.4g})"
    return Markup(f'<g transform="{transform}"{attributes}>{shapes}</g>')


def drawing(name: str, edition: str = "") -> Drawing:
    """Blank for an unknown name, which may come from a link."""
    sets = (EDITION_SETS[edition], *SETS) if edition else SETS
    return next((drawings[name] for drawings in map(_drawings, sets) if name in drawings), Drawing())


@cache
def _drawings(template: str) -> dict[str, Drawing]:
    symbols = _SYMBOL.findall(_JINJA.get_template(template).render())
    return {name: Drawing(attributes, shapes) for name, attributes, shapes in symbols}
