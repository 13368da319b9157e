"""A saved game's options, the bin, and pasting a link."""

from functools import cached_property

from rywal.views.history import Chart
from rywal.views.home import GAMES_IN_BIN, SaveSummary, next_to_go
from rywal.views.sheet import Sheet
from rywal.views.ui_state import UiState
from rywal.views.view import View


class NameEntry(UiState):
    name: str = ""
    """As typed."""


class GameSheet(Sheet[View], NameEntry):
    save: str

    @cached_property
    def summary(self) -> SaveSummary | None:
        """None if another tab has deleted the game."""
        return next((summary for summary in self.scene.cards if summary.id == self.save), None)

    @property
    def next_to_go(self) -> SaveSummary | None:
        return next_to_go(self.scene.binned)

    @property
    def chart(self) -> Chart:
        assert self.summary
        return Chart.of(self.summary, 440, 150)


class BinSheet(Sheet[View]):
    GAMES_IN_BIN = GAMES_IN_BIN


class PasteEntry(UiState):
    pasted: str = ""


class PasteSheet(Sheet[View], PasteEntry):
    """For an installed app, in which a link cannot be opened by tapping it."""
