"""The deal of a finished game, to play again or to pass on."""

from functools import cached_property

from rywal.core.links import to_link
from rywal.views.game_view import GameView
from rywal.views.sharing import Code, qr_code
from rywal.views.sheet import Sheet


class DealSheet(Sheet[GameView]):
    @cached_property
    def link(self) -> str:
        """The game as it begins. It names no play, so whoever opens it has one of their own."""
        begun = self.view.account.begun_again(self.view.position.seed)
        return self.scene.address + to_link(self.view.save.game, begun.position)

    @property
    def code(self) -> Code | None:
        return qr_code(self.link)
