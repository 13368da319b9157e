"""The home screen."""

from functools import cached_property

from rywal.games import GAME_IDS, OTHER_EDITIONS
from rywal.views.controls import Control
from rywal.views.home import SAVES_AT_FIRST, SaveSummary
from rywal.views.ui_state import UiState
from rywal.views.view import View


class Unfolded(UiState):
    """How much of a long list is shown."""

    all: bool = False


class LibraryView(View):
    BOXES = (*((game, "") for game in GAME_IDS), *OTHER_EDITIONS)

    @cached_property
    def saves(self) -> list[SaveSummary]:
        """As many of the page's games as the player has asked for."""
        return self.scene.cards if self.entered(Unfolded).all else self.scene.cards[:SAVES_AT_FIRST]

    @property
    def show_more(self) -> Control | None:
        return Unfolded.change(all=True) if len(self.saves) < len(self.scene.cards) else None

    def is_damaged(self, save: SaveSummary) -> bool:
        return self.scene.overview is not None and save.id in self.scene.overview.damaged

    @property
    def has_unreadable(self) -> bool:
        """A game with no date has lost its summary."""
        return bool(self.scene.unreadable) or any(self.is_damaged(save) or not save.played for save in self.scene.cards)
