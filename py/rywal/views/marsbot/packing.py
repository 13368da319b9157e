"""The table of a game against MarsBot, board by board."""

from typing import NamedTuple

from markupsafe import Markup

from rywal.marsbot.boards import BOARD_OF, area_of
from rywal.marsbot.layout import Area
from rywal.marsbot.rules.real_cards import face_up
from rywal.marsbot.setup import BOARD_NEEDS, SharedBoard
from rywal.marsbot.state import UNSEEN
from rywal.views.game_view import listed, strong
from rywal.views.marsbot.gauges import players_tr
from rywal.views.marsbot.plugin import ModuleView
from rywal.views.marsbot.table_moves import piece_icon
from rywal.views.marsbot.view import MarsBotView
from rywal.views.packing import Packing
from rywal.views.table_list import ListLine, Worded


class ModuleBoard(NamedTuple):
    board: SharedBoard
    module: ModuleView
    lines: list[ListLine]


class MarsPacking(Packing[MarsBotView]):
    @property
    def on_screen(self) -> Markup:
        return listed(self.t(f"marsbot.on_screen.{board}") for board in self.state.setup.on_screen)

    def in_area(self, area: Area) -> list[ListLine]:
        """But for the hexes, which `tiles` lists more briefly."""
        return self.lines(lambda place: area_of(self.state, place) == area and not place.startswith("hex:"))

    @property
    def markers(self) -> list[Worded]:
        """Those that no list of moves names."""
        state, t = self.state, self.t
        return [
            Worded(t(f"marsbot.first_player.{state.first_player}") + ".", state.first_player),
            Worded(t("marsbot.packing.tr", yours=strong(players_tr(state).shown), its=strong(state.tr)), "res-tr"),
            *([] if state.knows_tr else [Worded(t("marsbot.value.player_tr.guess"), "warning")]),
        ]

    @property
    def tiles(self) -> list[Worded]:
        """A line for each sort of piece, each side's together, with its hexes in reading order."""
        hexes: dict[str, list[int]] = {}
        for place, piece in self.layout.items():
            if place.startswith("hex:"):
                bare = str(piece).removesuffix(":cathedral")
                for each in [bare] if bare == piece else [bare, "cathedral:none"]:
                    hexes.setdefault(each, []).append(int(place.removeprefix("hex:")))
        return [self._tiles(piece, hexes[piece]) for piece in sorted(hexes, key=lambda piece: piece.split(":")[::-1])]

    @property
    def module_boards(self) -> list[ModuleBoard]:
        setup = self.state.setup
        return [
            ModuleBoard(board, self.calm.modules[module], self.in_area(area))
            for area, board in BOARD_OF.items()
            if (module := BOARD_NEEDS[board]) and board in setup.boards and board not in setup.on_screen
        ]

    @property
    def real_cards(self) -> list[Worded]:
        state, t = self.state, self.t
        if state.setup.cards == "app":
            return []
        pile = state.action_deck.count(UNSEEN)
        lines = [t("marsbot.move.pile", n=pile) if pile else t("marsbot.move.pile.none")]
        if self.view.question:
            lines.append(t("marsbot.packing.in_play"))
        for key, cards in (("face_up", list(face_up(state).elements())), ("discards", state.discards)):
            if cards:
                names = listed(Markup(self.view.name("card", card)) for card in cards)
                lines.append(t(f"marsbot.packing.{key}", n=len(cards), cards=names))
        return [Worded(line, "res-card") for line in lines]

    def _tiles(self, piece: str, hexes: list[int]) -> Worded:
        tile, owner = piece.split(":")
        name = self.t("marsbot.packing.capital" if tile == "capital" else f"marsbot.tile.{tile}")
        what = strong(self.t(f"marsbot.packing.tiles.{owner}", tile=name, n=len(hexes)))
        where = listed(map(self.view.hex_place, hexes), "; ")
        return Worded(Markup("{}: {}.").format(what, where), piece_icon(tile, owner))


PACKING = MarsPacking
