"""Moving a shared board between the table and the screen in mid-game."""

from rywal.marsbot.setup import SharedBoard
from rywal.views.controls import Control, act
from rywal.views.marsbot.correcting import CorrectingSheet


class BoardsSheet(CorrectingSheet):
    def toggle(self, board: SharedBoard) -> Control:
        return self.stay(act(kind="keep_board", board=board, on_screen=board not in self.state.setup.on_screen))
