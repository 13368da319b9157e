"""One hex or one track: what is printed there, what lies there, and correcting both."""

from functools import cached_property
from typing import NamedTuple, get_args

from markupsafe import Markup

from rywal.marsbot.printed.boards import Track
from rywal.marsbot.printed.maps import Bonus, Hex, HexId, HexType
from rywal.marsbot.rules.tracks import Mark, regression_markers
from rywal.marsbot.state import Side, Tile
from rywal.views.controls import Control, act
from rywal.views.marsbot.correcting import CorrectingSheet

MOST_BONUSES = 4
CONTENTS: dict[Side | None, tuple[str, ...]] = {
    "player": ("greenery", "city", "special", "capital", "marker"),
    "marsbot": ("greenery", "city", "special", "neural_instance", "marker"),
    None: ("ocean", "none"),
}
"""What may lie on a hex, by its owner."""


class Content(NamedTuple):
    kind: str
    icon: str
    is_there: bool
    put: Control


class HexSheet(CorrectingSheet):
    GROUNDS, BONUSES = get_args(HexType), get_args(Bonus)
    shares = ("hex", "no_step")  # With `PickedHex`, so `view.board.place` puts a tile here.

    hex: HexId
    no_step: bool = False
    printed: bool = False
    """The form that corrects what is printed is open."""

    @cached_property
    def printed_hex(self) -> Hex:
        return self.state.hex(self.hex)

    @property
    def tile(self) -> Tile | None:
        return self.state.tiles.get(self.hex)

    @property
    def may_place(self) -> bool:
        return self.view.board.placing and not self.tile

    @property
    def may_cover(self) -> bool:
        return self.view.board.placing and self.tile is not None

    @property
    def contents(self) -> dict[Side | None, list[Content]]:
        return {owner: [self._content(owner, kind) for kind in kinds] for owner, kinds in CONTENTS.items()}

    @property
    def names(self) -> dict[str, Control]:
        """For a special tile of the player's: the cards that place one, each with the correction that names it so."""
        tile = self.tile
        if not tile or (tile.type, tile.owner) != ("special", "player"):
            return {}
        from rywal.marsbot.printed.effects import special_tile_cards  # Kept out of the games that name no card.

        fix = tile.to_json()
        return {
            card: act(kind="correct_tile", hex=self.hex, tile=fix | {"card": card}) for card in special_tile_cards()
        }

    def reprint(self, **changes: object) -> Control:
        return self._correct_hex(printed=self.printed_hex.to_json() | changes)

    def add_bonus(self, bonus: Bonus) -> Control | None:
        bonuses = [*self.printed_hex.bonus, bonus]
        return self.reprint(bonus=bonuses) if len(bonuses) <= MOST_BONUSES else None

    def remove_bonus(self, index: int) -> Control:
        bonuses = self.printed_hex.bonus
        return self.reprint(bonus=bonuses[:index] + bonuses[index + 1 :])

    @property
    def restore(self) -> Control | None:
        is_corrected = f"{self.state.setup.map}:{self.hex}" in self.state.components.hexes
        return self._correct_hex() if is_corrected else None

    def _correct_hex(self, **facts: object) -> Control:
        return self.stay(act(kind="correct_hex", hex=self.hex, **facts), reset=["no_step"])

    def _content(self, owner: Side | None, kind: str) -> Content:
        tile, marker = None, owner if kind == "marker" else None
        if kind not in ("marker", "none"):
            tile = {"type": "city" if kind == "capital" else kind, "owner": owner, "capital": kind == "capital"}
        lying = self.tile and self.tile.model_dump(include={"type", "owner", "capital"})
        is_there = lying == tile and self.state.markers.get(self.hex) == marker and self.hex != self.state.nomads
        put = act(kind="correct_tile", hex=self.hex, tile=tile, marker=marker)
        return Content(kind, f"tile-{kind}" if tile else marker or "close", is_there, put)


class TrackSheet(CorrectingSheet):
    track: str
    space: int | None = None
    """The one picked."""
    printed: bool = False
    """The icons to choose from, for a space that is printed otherwise, are open."""

    @cached_property
    def printed_track(self) -> Track:
        return self.view.board.tracks[self.track]

    @cached_property
    def icons(self) -> dict[int, str]:
        """What each space shows, past the start."""
        return dict(enumerate(self.view.board.spaces(self.printed_track)[1:], 1))

    @cached_property
    def position(self) -> int:
        return self.state.position(self.track)

    @cached_property
    def shown_space(self) -> int:
        """The one picked, or else the one that MarsBot reaches next."""
        return self.space or min(self.position + 1, self.printed_track.end)

    @property
    def shown_icon(self) -> str:
        return self.icons[self.shown_space]

    @property
    def hint(self) -> Markup:
        board = self.view.board
        return board.icon_hint(self.shown_icon) if board.works(self.shown_icon) else self.t("marsbot.cell.idle")

    @property
    def is_corrected(self) -> bool:
        return self.view.board.is_corrected(self.printed_track, self.shown_space)

    @property
    def is_doubtful(self) -> bool:
        return self.shown_space in self.printed_track.doubtful and not self.is_corrected

    @property
    def marks(self) -> list[Mark]:
        """Of a run of regression markers, only the first."""
        lying = (mark for mark in self.view.board.marks if mark.track == self.track)
        return [mark for mark in lying if mark.kind != "regression" or mark.space == self.position + 1]

    @property
    def regression_markers(self) -> int:
        return regression_markers(self.state, self.track)

    @property
    def spaces_ahead(self) -> int:
        return self.printed_track.end - self.position

    def reprint(self, icon: str) -> Control:
        return self._correct("correct_cell", space=self.shown_space, icon=icon)

    @property
    def restore(self) -> Control | None:
        return self._correct("correct_cell", space=self.shown_space) if self.is_corrected else None

    def correct_position(self, space: int) -> Control:
        return self._correct("correct_track", space=space)

    def correct_regression(self, markers: int) -> Control:
        return self._correct("correct_regression", value=markers)

    def _correct(self, kind: str, **facts: object) -> Control:
        return self.stay(act(kind=kind, track=self.track, **facts), reset=["printed"])
