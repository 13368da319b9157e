"""The page for packing a game up and setting its table up again: the moves that lead there from an empty table."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from typing import Generic, TypeVar

from markupsafe import Markup

from rywal.core.mirror import Gap, Mirror, without
from rywal.core.particulars import LONGEST_NOTE
from rywal.views.game_view import GameView
from rywal.views.rendered import rendered
from rywal.views.table_list import ListLine
from rywal.views.ui_state import UiState

V = TypeVar("V", bound=GameView)


class NoteEntry(UiState):
    packing_note: str | None = None
    """As typed. The stored note has no spaces at its ends."""


class Packing(Generic[V]):
    LONGEST_NOTE = LONGEST_NOTE

    def __init__(self, view: V) -> None:
        self.view, self.t, self.state = view, view.t, view.position.state
        self.layout = view.save.layout or {}

    @property
    def note(self) -> str:
        typed, summary = self.view.entered(NoteEntry).packing_note, self.view.scene.summary
        return typed if typed is not None else summary.packing_note if summary else ""

    @property
    def is_note_outdated(self) -> bool:
        """Otherwise the note of an earlier evening would pass for what the player holds now."""
        summary = self.view.scene.summary
        return bool(summary and summary.packing_note and summary.packed < summary.played)

    @cached_property
    def has_moves_listed(self) -> bool:
        """Whether the play screen still shows moves that a rebuilt table has already."""
        mirror = self.view.save.mirror
        made = without(mirror.gap.due, mirror.rebuilt().gap.due)
        return bool(mirror.gap.holds or mirror.if_followed) or not all(map(self.view.is_on_screen, made))

    def lines(self, wanted: Callable[[str], bool] = bool) -> list[ListLine]:
        """For the places that are wanted."""
        view = self._listing(Gap(holds=dict.fromkeys(filter(wanted, self.layout))))
        return view.table.lines(view.table_move)

    @cached_property
    def calm(self) -> V:
        """The view for pictures. Its list of moves is empty, so it lights nothing."""
        return self._listing(Gap())

    @staticmethod
    def picture(caller: Callable[[], Markup]) -> Markup:
        """`{% call packing.picture() %}` goes around a part of the play screen, which then takes no tap."""
        return Markup('<div class="packing-picture" inert>{}</div>').format(Markup(str(rendered(caller))))

    def _listing(self, gap: Gap) -> V:
        save = self.view.save.branch()
        save.mirror = Mirror(gap=gap, is_mending=True)
        return type(self.view)(replace(self.view.scene, save=save))


PACKING = Packing
