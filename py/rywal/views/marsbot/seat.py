"""The map as the player sees it from where they sit."""

from functools import cache

from markupsafe import Markup

from rywal.marsbot.printed.maps import ROW_AND_COLUMN, ROW_LENGTHS
from rywal.views.words import Words

HALF_HEX, ROW_HEIGHT = 24, 42


def is_sideways(turn: int) -> bool:
    """From the side of the board its rows are columns."""
    return turn % 180 != 0


def turned(x: int, y: int, turn: int) -> tuple[int, int]:
    """A point after the map has turned so many degrees clockwise."""
    return {0: (x, y), 90: (-y, x), 180: (-x, -y), 270: (y, -x)}[turn]


@cache
def centres(turn: int) -> dict[int, tuple[int, int]]:
    return {
        at: turned((2 * column - ROW_LENGTHS[row - 1] - 1) * HALF_HEX, (row - 5) * ROW_HEIGHT, turn)
        for at, (row, column) in ROW_AND_COLUMN.items()
    }


@cache
def places(turn: int) -> dict[int, tuple[int, int]]:
    """Each hex's row and its place from the left or, sideways, its column and its place from the top. In that order.

    >>> [places(turn)[1] for turn in (0, 90, 180, 270)]
    [(1, 1), (9, 1), (9, 5), (1, 5)]
    """
    at_point = centres(turn)
    seen = sorted(at_point, key=lambda at: at_point[at] if is_sideways(turn) else at_point[at][::-1])
    return dict(zip(seen, ROW_AND_COLUMN.values(), strict=True))


def place_name(t: Words, at: int, turn: int) -> Markup:
    """
    >>> place_name(Words("en"), 21, 0), place_name(Words("pl"), 21, 90)
    (Markup('row 4, third from the left'), Markup('kolumna 6, trzecie pole od góry'))
    """
    line, place = places(turn)[at]
    key = "marsbot.hex.in_column" if is_sideways(turn) else "marsbot.hex.in_row"
    return t(key, line=line, nth=t(f"marsbot.nth.{place}"))


def bonus_name(t: Words, bonus: tuple[str, ...]) -> Markup:
    """
    >>> bonus_name(Words("en"), ("plant", "plant", "card"))
    Markup('two plants and one card')
    """
    *others, last = (t(f"marsbot.printed.{each}.{bonus.count(each)}") for each in dict.fromkeys(bonus))
    return t("marsbot.printed.and", others=Markup(", ").join(others), last=last) if others else last


def hex_name(t: Words, at: int, turn: int, bonus: tuple[str, ...]) -> Markup:
    place = place_name(t, at, turn)
    return Markup(f"{place}, {bonus_name(t, bonus)}") if bonus else place
