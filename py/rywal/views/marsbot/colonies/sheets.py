"""The sheets of Colonies: trading, one tile, the numbers printed on it, and the whole row."""

from functools import cached_property
from typing import ClassVar, cast

from markupsafe import Markup

from rywal.marsbot.colonies.printed import LAST_SPACE, MOST_COLONIES, SLOTS, Gain, TileId
from rywal.marsbot.colonies.state import MOST_BOOST, MOST_DISCOUNT, MOST_FLEETS, Colonies
from rywal.marsbot.state import Side
from rywal.views.controls import Control
from rywal.views.marsbot.colonies import ColoniesView, Face
from rywal.views.marsbot.correcting import CorrectingSheet
from rywal.views.sheet import Sheets

BOOSTS = (1, 2, 3)
MOST_TAKEN = 6


class ColoniesSheet(CorrectingSheet):
    page_keeps = ("tab",)

    @property
    def module(self) -> ColoniesView:
        return cast(ColoniesView, self.view.modules["colonies"])

    def correct(self, what: str, **fields: object) -> Control:
        return self.stay(self.module.correct(what, **fields))


class OneTileSheet(ColoniesSheet):
    colony: TileId

    @property
    def is_in_play(self) -> bool:
        """A tile that was named in the waiting action is not there to correct yet."""
        return self.module.face(self.colony) is not None

    @cached_property
    def face(self) -> Face:
        face = self.module.face(self.colony)
        assert face, "the tile is not in play"
        return face


class TileSheet(OneTileSheet):
    """The rarer moves on a tile, and corrections of what lies on it."""

    @property
    def store_hint(self) -> Markup:
        if feeds := self.face.printed.feeds:
            return self.t("colonies.store.feeds", tag=self.t(f"marsbot.tag.{feeds}"))
        return self.t(f"colonies.store.{self.colony}")

    @property
    def boosts(self) -> dict[int, Gain]:
        """What a trade brings, by the steps that the player's cards first move the marker."""
        marker = self.face.tile.marker
        # With a card that always may, moving the marker by nothing is a choice too.
        declined = (0,) if self.module.boost(self.face) else ()
        steps = (*declined, *BOOSTS) if self.module.can_move else ()
        return {boost: self.face.incomes[marker + boost] for boost in steps if marker + boost <= LAST_SPACE}

    def trade(self, boost: int) -> Control:
        return self.module.move("trade", tile=self.colony, boost=boost)

    @property
    def amounts_to_take(self) -> range:
        most = min(self.face.stored, MOST_TAKEN) if self.module.can_move else 0
        return range(1, most + 1)

    def take(self, way: str, n: int) -> Control:
        return self.module.move("take", tile=self.colony, n=n, steal=way == "steal")

    @property
    def lowest_marker(self) -> int:
        """It never sits on a colony."""
        return len(self.face.tile.colonies)

    @property
    def marker_shown(self) -> int:
        """Players count the spaces of a track from 1."""
        return self.face.tile.marker + 1

    def colonies(self, side: Side) -> int:
        return self.face.tile.colonies.count(side)

    def most_colonies(self, side: Side) -> int:
        return self.colonies(side) + MOST_COLONIES - len(self.face.tile.colonies)

    def set_colonies(self, side: Side, n: int) -> Control:
        """One colony too many closes the sheet, which would cover the warning."""
        step = self.module.set_colonies(self.face.tile, side, n)
        is_doubted = n > self.colonies(side) and len(self.face.tile.colonies) >= SLOTS
        return step.keeping(self.page_keeps) if is_doubted else self.stay(step)

    def set_fleet(self, side: str) -> Control:
        return self.correct("fleet", tile=self.colony, side=None if side == "none" else side)


class PrintedSheet(OneTileSheet):
    """For a box whose tile differs from ours."""

    @property
    def gains(self) -> dict[str, Gain]:
        """Europa's reward is an ocean, with no number to correct."""
        printed = self.face.printed
        return ({} if self.colony == "europa" else {"reward": printed.reward}) | {"bonus": printed.bonus}

    def reprint(self, field: str | int, value: object) -> Control:
        return self.stay(self.module.reprint(self.face, field, value))

    @property
    def restore(self) -> Control | None:
        is_corrected = f"colonies:{self.colony}" in self.state.components.extras
        return self.correct("printed", tile=self.colony) if is_corrected else None


class RowSheet(ColoniesSheet):
    """Which tiles are in play, in what order, how many fleets each side has, and the player's terms of trade."""

    MOST_FLEETS: ClassVar[dict[Side, int]] = {"player": MOST_FLEETS, "marsbot": 2}
    MOST_TERMS: ClassVar = {"trade_discount": MOST_DISCOUNT, "trade_boost": MOST_BOOST}

    @property
    def part(self) -> Colonies:
        return self.module.part

    def move_earlier(self, name: TileId) -> Control | None:
        place = self.part.tiles.index(self.part.tile(name))
        return self.stay(self.module.rearrange(name, place - 1)) if place else None

    def take_out(self, name: TileId) -> Control | None:
        """For a tile with something on it the sheet closes, since it would cover the warning."""
        if len(self.part.tiles) == 1:
            return None
        step = self.module.rearrange(name, None)
        return step.keeping(self.page_keeps) if self.part.lost_with(name) else self.stay(step)

    def add(self, name: TileId) -> Control:
        """The player's move when they can make one, or else a correction."""
        if self.module.can_move and not self.module.is_untimely:
            return self.stay(self.module.move("add_tile", tile=name))
        return self.stay(self.module.rearrange(name, len(self.part.tiles)))

    def fewest_fleets(self, side: Side) -> int:
        """A fleet that is on a tile cannot be taken away."""
        return max(1, self.part.fleets(side) - self.part.free_fleets(side))


SHEETS: Sheets = {
    "colonies_printed": PrintedSheet,
    "colonies_row": RowSheet,
    "colonies_tile": TileSheet,
    "colonies_trade": ColoniesSheet,
}
