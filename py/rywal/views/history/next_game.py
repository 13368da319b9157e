"""What to play next: a level that suits the latest results, and the things not yet tried or beaten.

A game offers them in `rywal.views.<game>.next_game.CHOICES`. That loads rules, so it waits until it is asked for.
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from typing import Any, NamedTuple

from markupsafe import Markup

from rywal.core.model import Json
from rywal.views.history.traits import is_won, margin_of, marks_of, traits_of
from rywal.views.home import SaveSummary
from rywal.views.words import Words

ENOUGH_GAMES, RECENT_GAMES = 3, 5


class Tile(NamedTuple):
    id: str
    name: str
    picture: Markup = Markup()


class Grid(NamedTuple):
    kind: str
    """Its heading is `history.grid.<kind>`."""
    tiles: list[Tile]
    tile_of: Callable[[SaveSummary], str]
    """The id of the tile that a result counts for."""


class Choices(ABC):
    LEVELS: tuple[str, ...]
    """The easiest first."""
    CLEAR_MARGIN: int
    """A mean margin that is no longer a close game."""

    @abstractmethod
    def grids(self, t: Words, editions: set[str]) -> list[Grid]:
        """`editions` are the boxes that the player is known to have."""

    @abstractmethod
    def chosen(self, setup: Any, kind: str, choice: str) -> Json:
        """What to change in the last set-up to play a tile of a grid, or with the kind `level`, a level."""


def map_of(result: SaveSummary) -> str:
    return "".join(traits_of(result).map).removeprefix(f"{result.game}.").partition(".")[2]


def level_of(result: SaveSummary) -> str:
    """With a handicap, it is none of the game's `LEVELS`."""
    return "".join(traits_of(result).level).removeprefix(f"{result.game}.level.")


def choices_of(game_id: str) -> Choices | None:
    module = f"rywal.views.{game_id}.next_game"
    return import_module(module).CHOICES if find_spec(module) else None


class Tried(NamedTuple):
    tile: Tile
    played: int
    won: int

    @property
    def status(self) -> str:
        return "beaten" if self.won else "lost" if self.played else "unplayed"


def tried(grid: Grid, results: list[SaveSummary]) -> list[Tried]:
    games = Counter((grid.tile_of(result), is_won(result)) for result in results)
    return [Tried(tile, games[tile.id, True] + games[tile.id, False], games[tile.id, True]) for tile in grid.tiles]


class Advice(NamedTuple):
    level: str
    """The one last played."""
    suggested: str | None
    """None until there are enough games."""
    way: str
    """`up`, `down`, `stay`, or `top` or `bottom` where there is no level that way."""
    played: int
    won: int
    margin: int | None

    @property
    def games_to_go(self) -> int:
        return ENOUGH_GAMES - self.played


def advice(choices: Choices, results: list[SaveSummary]) -> Advice | None:
    """From the latest plain games that had the level and the mind of the last such game."""
    plain = [result for result in results if not marks_of(result) and level_of(result) in choices.LEVELS]
    if not plain:
        return None
    level, mind = level_of(plain[0]), traits_of(plain[0]).mind
    recent = [result for result in plain if level_of(result) == level and traits_of(result).mind == mind][:RECENT_GAMES]
    margins = [margin for margin in map(margin_of, recent) if margin is not None]
    played, won = len(recent), sum(map(is_won, recent))
    mean = round(sum(margins) / len(margins)) if margins else None
    if played < ENOUGH_GAMES:
        return Advice(level, None, "stay", played, won, mean)
    at, way = choices.LEVELS.index(level), "stay"
    if 2 * won > played and mean is not None and mean >= choices.CLEAR_MARGIN:
        at, way = (at + 1, "up") if at + 1 < len(choices.LEVELS) else (at, "top")
    # A game that ended without a count was not close.
    elif 2 * won < played and (mean is None or mean <= -choices.CLEAR_MARGIN or 2 * len(margins) < played):
        at, way = (at - 1, "down") if at else (at, "bottom")
    return Advice(level, choices.LEVELS[at], way, played, won, mean)
