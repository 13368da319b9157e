"""The table of a game against Paolo: the board, and each side's tokens that are not on it."""

from typing import NamedTuple

from markupsafe import Markup

from rywal.paolo.opening import game_laid_out
from rywal.paolo.state import District, Side
from rywal.paolo.tokens import FACE_DOWN, UNKNOWN
from rywal.views.packing import Packing
from rywal.views.paolo.pieces import in_order
from rywal.views.paolo.view import PaoloView
from rywal.views.table_list import ListLine


class Supply(NamedTuple):
    tokens: dict[str, int]
    """How many there are of each."""
    undescribed: int
    """Tokens that the app has yet to learn."""
    face_down: int


class PaoloPacking(Packing[PaoloView]):
    @property
    def first_step(self) -> Markup:
        return self.view.line(game_laid_out()).text

    def in_district(self, district: District) -> list[ListLine]:
        return self.lines(lambda place: place.split(":")[:2] in (["space", district.id], ["marker", district.id]))

    @property
    def beside_the_board(self) -> list[ListLine]:
        return self.lines(lambda place: place.startswith(("district:", "wealth:", "pile", "solo")))

    @property
    def has_row(self) -> bool:
        """While the app draws for Paolo, his row is on the screen alone."""
        return "row" in self.layout

    def supply(self, side: Side) -> Supply:
        """All that is neither on the board nor in a row on the table."""
        gang = self.state.gang(side)
        held = gang.bag if side == "paolo" and self.has_row else gang.hand + gang.bag
        tokens = {token: held.count(token) for token in in_order(held)}
        return Supply(tokens, held.count(UNKNOWN), held.count(FACE_DOWN))


PACKING = PaoloPacking
