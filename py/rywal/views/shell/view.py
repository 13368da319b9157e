"""The home screen and History."""

from functools import cached_property

from rywal.games import GAME_IDS, OTHER_EDITIONS
from rywal.views import history
from rywal.views.controls import Control
from rywal.views.home import LOGS_KEPT, SAVES_AT_FIRST, SaveSummary
from rywal.views.ui_state import UiState
from rywal.views.view import View


class Unfolded(UiState):
    """How much of a long list is shown."""

    all: bool = False
    """On the home screen."""
    pages: int = 1
    """In History."""


class LibraryView(View):
    GAME_IDS, LOGS_KEPT = GAME_IDS, LOGS_KEPT
    BOXES = (*((game, "") for game in GAME_IDS), *OTHER_EDITIONS)

    @cached_property
    def saves(self) -> list[SaveSummary]:
        """As many of the page's games as the player has asked for."""
        unfolded = self.entered(Unfolded)
        if self.scene.page == "history":
            return self.scene.cards[: history.PAGE * unfolded.pages]
        return self.scene.cards if unfolded.all else self.scene.cards[:SAVES_AT_FIRST]

    @property
    def show_more(self) -> Control | None:
        if len(self.saves) == len(self.scene.cards):
            return None
        if self.scene.page == "history":
            return Unfolded.change(pages=self.entered(Unfolded).pages + 1)
        return Unfolded.change(all=True)

    def is_damaged(self, save: SaveSummary) -> bool:
        return self.scene.overview is not None and save.id in self.scene.overview.damaged

    @property
    def has_unreadable(self) -> bool:
        """A game with no date has lost its summary."""
        return bool(self.scene.unreadable) or any(self.is_damaged(save) or not save.played for save in self.scene.cards)

    @property
    def results(self) -> list[history.Results]:
        return history.results(self.scene.cards)

    @staticmethod
    def trend(save: SaveSummary) -> history.Chart:
        return history.Chart.of(save, 88, 32)
