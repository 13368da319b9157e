"""The search in the player's service: a hint, and the review after the game. Other sheets do without the search."""

from collections import Counter
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from markupsafe import Markup

from rywal.core.errors import Refused
from rywal.core.thinking import think
from rywal.paolo.tokens import FACE_DOWN
from rywal.views.controls import Control, act, do
from rywal.views.game_view import Chance
from rywal.views.paolo.pieces import in_order, likely_tokens
from rywal.views.paolo.view import PaoloView
from rywal.views.sheet import Sheet

if TYPE_CHECKING:
    from rywal.paolo.mind.search import Rated
    from rywal.paolo.review import Made, Review

MOST_HELD = 12


class AdviceSheet(Sheet[PaoloView]):
    def chance(self, rated: "Rated", control: Control | None = None) -> Chance:
        text = self.view.move_name(*rated.choice) if rated.choice else self.t("paolo.skip_support")
        return Chance(text, rated.percent, control)


class HintSheet(AdviceSheet):
    holding: list[str] = []
    """What a player with a box says that they hold."""
    is_asked: bool = False

    @property
    def offered(self) -> list[str]:
        """What they may hold besides."""
        gang = self.state.player
        possible = gang.bag + self.state.unseen * (FACE_DOWN in gang.bag) + likely_tokens(gang)
        return in_order(Counter(possible) - Counter(self.holding)) if len(self.holding) < MOST_HELD else []

    def add(self, held: str) -> Control:
        return self.change(holding=[*self.holding, held])

    def remove(self, place: int) -> Control:
        return self.change(holding=self.holding[:place] + self.holding[place + 1 :])

    @property
    def ask(self) -> Control:
        return do("hint", set={"is_asked": True})

    @property
    def chances(self) -> list[Chance]:
        from rywal.paolo.mind.search import PLAYOUTS, deep_search
        from rywal.paolo.mind.sight import players_sight

        return [
            self.chance(each, act(kind="place", **each.choice._asdict()) if each.choice else act(kind="skip_support"))
            for each in think(deep_search, players_sight(self.state, self.holding), PLAYOUTS)
        ]


class Point(NamedTuple):
    """On the chart, in hundredths of its width and height."""

    x: float
    y: int
    number: int = 0
    best_y: int | None = None
    """For a move that mattered, where the better one would have led."""


class Turn(NamedTuple):
    number: int
    chances: list[Chance]


class ReviewSheet(AdviceSheet):
    @cached_property
    def moves(self) -> "tuple[Made, ...]":
        """Empty when the log is gone."""
        from rywal.paolo.review import moves_made

        with suppress(Refused):
            return moves_made(self.view.save)
        return ()

    @cached_property
    def review(self) -> "Review":
        from rywal.paolo.review import review

        return think(review, self.moves)

    @cached_property
    def points(self) -> list[Point]:
        """One for each move, and last the result."""
        points = [
            Point(
                round(100 * (move.number - 1) / len(self.moves), 1),
                100 - move.made.percent,
                move.number,
                100 - move.best.percent if move in self.review.mattered else None,
            )
            for move in self.review.moves
        ]
        return [*points, Point(100, 0 if self.state.winner == "player" else 100)]

    @property
    def line(self) -> str:
        return " ".join(f"{point.x:g},{point.y}" for point in self.points)

    @property
    def described(self) -> Markup:
        return self.t("paolo.review.chart", chances=", ".join(f"{move.made.percent}%" for move in self.review.moves))

    @property
    def turns(self) -> list[Turn]:
        def labelled(key: str, rated: "Rated") -> Chance:
            chance = self.chance(rated)
            return chance._replace(text=self.t(key, move=chance.text))

        return [
            Turn(move.number, [labelled("paolo.review.made", move.made), labelled("paolo.review.better", move.best)])
            for move in self.review.mattered
        ]
