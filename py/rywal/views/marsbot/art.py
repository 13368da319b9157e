"""The map, the tracks and the gauges as SVG. They are most of the screen and rarely change, so it is cached."""

from collections.abc import Iterable
from functools import cache, lru_cache

from markupsafe import Markup, escape

from rywal.marsbot.maps import PRICES
from rywal.marsbot.printed.maps import HEXES, ROW_LENGTHS, Hex, printed_hexes
from rywal.views import icons
from rywal.views.marsbot.seat import HALF_HEX, ROW_HEIGHT, centres, is_sideways

CENTRES = centres(0)
SPECIAL_ICONS = {
    "south_pole": "tile-ocean",
    "north_pole": "temperature",
    "curiosity": "colony",
    "viking": "delegate",
    "noctis": "tile-city",
}
SOIL = (
    '<radialGradient id="mb-soil" gradientUnits="userSpaceOnUse" cx="-50" cy="-60" r="320">'
    '<stop stop-color="#b9602f"/><stop offset="1" stop-color="#6f2c17"/></radialGradient>'
)
NAME_LETTERS, NAME_LINES = 12, 3
"""How much of its name fits on a tile."""
CELL = 36
CELL_ICONS = {
    "ocean": "tile-ocean",
    "greenery": "tile-greenery",
    "city": "tile-city",
    "floater": "res-floater",
    "tr": "res-tr",
}


def use(icon: str, x: int, y: int, size: int) -> str:
    """An icon centred on a point, as plain text that joins with the rest of a picture."""
    return str(icons.placed(icon, x, y, size))


def icon(name: str) -> Markup:
    return icons.icon(name)


def frame(turn: int) -> str:
    """The `viewBox` of the map with the numbers of its rows."""
    return "-198 -234 396 452" if is_sideways(turn) else "-232 -198 450 396"


def outlines(hexes: Iterable[int], turn: int = 0) -> str:
    shape = "m-27 0 13.5 23h27l13.5-23-13.5-23h-27z" if is_sideways(turn) else "m0-27 23 13.5v27l-23 13.5-23-13.5v-27z"
    return "".join("M{} {}{}".format(*centres(turn)[at], shape) for at in hexes)


def cell(at: int, turn: int = 0) -> str:
    """A hex with the gap around it."""
    shape = "m-28 0 14 24h28l14-24-14-24h-28z" if is_sideways(turn) else "m0-28 24 14v28l-24 14-24-14v-28z"
    return "M{} {}{}".format(*centres(turn)[at], shape)


def dots(hexes: Iterable[int]) -> str:
    return "".join("M{} {}h0".format(*CENTRES[at]) for at in hexes)


@lru_cache(maxsize=8)
def ground(map_id: str, corrected: tuple[tuple[int, Hex], ...] = (), turn: int = 0) -> Markup:
    """The printed map: hexes, their bonuses, and the numbers of the rows."""
    hexes = printed_hexes(map_id) | dict(corrected)
    parts = [
        f'<path class="mb-{kind}" d="{outlines((at for at in HEXES if hexes[at].type == kind), turn)}"/>'
        for kind in ("land", "ocean", "reserved")
    ]
    peaks = "".join("M{} {}m-6-13 4-8h4l4 8z".format(*centres(turn)[at]) for at in HEXES if hexes[at].volcanic)
    parts.append(f'<path class="mb-volcano" d="{peaks}"/>')
    parts += [_printed_on(*centres(turn)[at], printed) for at, printed in hexes.items()]
    for line, length in enumerate(ROW_LENGTHS, 1):
        before, across = -length * HALF_HEX - 9, (line - 5) * ROW_HEIGHT
        x, y = (across, before) if is_sideways(turn) else (before, across)
        parts.append(f'<text class="mb-line-{line}" x="{x}" y="{y + 5}">{line}</text>')
    return Markup(SOIL + "".join(parts))


def _printed_on(x: int, y: int, printed: Hex) -> str:
    names = [f"res-{bonus}" for bonus in printed.bonus]
    if printed.special:
        names.append(SPECIAL_ICONS[printed.special])
    rows = [names] if len(names) < 3 else [names[:2], names[2:]]
    drawn = "".join(
        use(name, x + 17 * place - 17 * (len(row) - 1) // 2, y + 16 * line - 8 * (len(rows) - 1), 16)
        for line, row in enumerate(rows)
        for place, name in enumerate(row)
    )
    if printed.special in PRICES:
        drawn += f'<text class="mb-price" x="{x}" y="{y + 20}">\N{MINUS SIGN}{PRICES[printed.special]}</text>'
    return drawn + (f'<text x="{x}" y="{y + 23}">?</text>' if printed.doubtful else "")


@lru_cache(maxsize=512)
def piece(at: int, kind: str | None, owner: str | None, turn: int = 0, name: str = "") -> str:
    """A tile with its owner's mark, or a mark alone. By its id, a new piece leaves the others as they are."""
    x, y = centres(turn)[at]
    drawn = use(f"tile-{kind}", x, y, 56) if kind else ""
    if is_sideways(turn):
        # A tile's first shape is its outline. That turns with the map, and its picture stays upright.
        drawn = drawn.replace("<path ", '<path transform="rotate(90 12 12)" ', 1)
    drawn += _name_plate(x, y - 5, name) if name else ""
    drawn += use(owner, x, y + (17 if name else 14), 17 if name else 20) if owner else ""
    return f'<g id="{kind or "marker"}-on-{at}">{drawn}</g>'


def _name_plate(x: int, y: int, name: str) -> str:
    from textwrap import wrap  # Few games have a named tile before they are well under way.

    lines = wrap(name, NAME_LETTERS, max_lines=NAME_LINES, placeholder="…", break_long_words=False)
    top, height = y - 5 * len(lines), 10 * len(lines)
    drawn = [f'<rect x="{x - 23}" y="{top - 1}" width="46" height="{height + 3}" rx="3"/>']
    for number, line in enumerate(lines):
        squeezed = ' textLength="44" lengthAdjust="spacingAndGlyphs"' if len(line) > NAME_LETTERS - 2 else ""
        drawn.append(f'<text x="{x}" y="{top + 10 * number + 9}"{squeezed}>{escape(line)} </text>')
    return f'<g class="mb-tile-name">{"".join(drawn)}</g>'


def cathedral(at: int, turn: int = 0) -> str:
    x, y = centres(turn)[at]
    return f'<g id="cathedral-on-{at}">{use("cathedral", x + 12, y - 12, 22)}</g>'


def nomads(at: int, turn: int = 0) -> str:
    x, y = centres(turn)[at]
    return f'<g id="nomads-on-{at}">{use("nomads", x, y - 3, 36)}</g>'


def cell_icon(printed: str) -> tuple[str, str]:
    """The icon for what a space shows, and the number that goes with it.

    >>> cell_icon("tr:3"), cell_icon("temperature:1"), cell_icon("tag:space")
    (('res-tr', '3'), ('temperature', ''), ('tag-space', ''))
    """
    name, _, argument = printed.partition(":")
    if name == "tag":
        return f"tag-{argument}", ""
    return CELL_ICONS.get(name, name), "" if argument == "1" and name != "tr" else argument


@lru_cache(maxsize=32)
def strip(spaces: tuple[str, ...], doubtful: tuple[int, ...]) -> Markup:
    """A track's spaces. A blank one shows its number."""
    cells = "".join(f"M{space * CELL + 1} 2h34v36h-34z" for space in range(len(spaces)))
    parts = [f'<path class="mb-cells" d="{cells}"/>']
    for space, printed in enumerate(spaces):
        x = space * CELL + CELL // 2
        name, number = cell_icon(printed)
        parts.append(use(name, x, 20, 28) if name else f'<text x="{x}" y="25">{space}</text>')
        if number:
            parts.append(f'<text class="mb-amount" x="{x + (0 if name == "res-tr" else 10)}" y="27">{number}</text>')
        if space in doubtful:
            parts.append(f'<text class="mb-doubt" x="{x + 13}" y="12">?</text>')
    return Markup("".join(parts))


@cache
def track_tags(tags: tuple[str, ...]) -> Markup:
    """More than two overlap, with the first on top."""
    apart = 28 if len(tags) < 3 else 16
    return Markup("".join(reversed([use(f"tag-{tag}", 14 + index * apart, 20, 28) for index, tag in enumerate(tags)])))


@cache
def tracker(position: int, end: int) -> Markup:
    """MarsBot's marker on a track, with a shade over the spaces behind it and a frame round the next."""
    ahead = '<rect class="mb-next" x="37" y="2" width="34" height="36" rx="4"/>' if position < end else ""
    marker = f'<rect x="1" y="2" width="34" height="36" rx="6"/><text x="18" y="28">{position}</text>'
    shade = f'<path class="mb-behind" d="M0 0h{position * CELL}v40H0z"/>'
    return Markup(f'{shade}<g class="mb-tracker at-{position}">{ahead}{marker}</g>')


def scale(filled: int, steps: int, bonus_steps: Iterable[int]) -> Markup:
    """The bar under a gauge, with a tick at each bonus."""
    ticks = "".join(f"M{step} 0v1" for step in bonus_steps)
    return Markup(
        f'<svg class="mb-scale" viewBox="0 0 {steps} 1" preserveAspectRatio="none" aria-hidden="true">'
        f'<path d="M0 0h{filled}v1H0z"/><path d="{ticks}"/></svg>'
    )


def small_map(hexes: Iterable[int], turn: int = 0) -> Markup:
    """Where some hexes lie."""
    box = "-192 -216 384 432" if is_sideways(turn) else "-216 -192 432 384"
    return Markup(
        f'<svg class="mb-small-map" viewBox="{box}" aria-hidden="true"><g transform="rotate({turn})">'
        f'<path class="mb-grid" d="{GRID}"/><path d="{dots(hexes)}"/></g></svg>'
    )


GRID = dots(HEXES)
