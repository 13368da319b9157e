"""MarsBot's track boards."""

from functools import cache
from typing import Annotated, NamedTuple

from pydantic import AfterValidator

from rywal.marsbot.printed import read
from rywal.marsbot.printed.cards import TAGS

MAIN_TRACKS = ("building", "space", "event", "science", "power", "earth", "plant")
ICONS = (
    *("", "advance", "ocean", "greenery", "city", "milestone", "award", "colony"),
    *(f"{name}:{n}" for name in ("temperature", "venus", "floater") for n in (1, 2)),
    *(f"tr:{n}" for n in range(1, 10)),
    *(f"tag:{tag}" for tag in TAGS if tag != "wild"),
)
"""All that a space can show. The empty string is a blank space."""


def _known_icon(icon: str) -> str:
    if icon not in ICONS:
        raise ValueError("no such icon")
    return icon


Icon = Annotated[str, AfterValidator(_known_icon)]


class Track(NamedTuple):
    id: str
    board: str
    tags: tuple[str, ...]
    production: str | None
    spaces: tuple[str, ...]
    doubtful: dict[int, str]
    """Spaces that the sources leave in doubt, each with the other reading."""

    @property
    def end(self) -> int:
        return len(self.spaces) - 1


@cache
def printed_tracks(board: str) -> dict[str, Track]:
    """The tracks of a map's board, top to bottom. The board `venus` is the Venus track alone."""
    return {
        name: Track(
            name,
            board,
            tuple(track["tags"]),
            track["production"],
            tuple(track["spaces"]),
            {int(space): other for space, other in track.get("doubtful", {}).items()},
        )
        for name, track in read("boards")["boards"][board].items()
    }
