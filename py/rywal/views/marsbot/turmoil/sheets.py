"""The sheets of Turmoil: sending a delegate, a party, the seats of the committee, and a global event."""

from typing import cast

from markupsafe import Markup

from rywal.marsbot.turmoil.events import event_deck
from rywal.marsbot.turmoil.figures import NO_CAP, Figure, corrected_figures, effects_of, figures
from rywal.marsbot.turmoil.printed import EVENTS, PARTIES, PartyId, unlisted
from rywal.marsbot.turmoil.state import DELEGATES, OWNERS, Owner, Party, Slot, Turmoil, turmoil
from rywal.views.controls import Control
from rywal.views.marsbot.correcting import CorrectingSheet
from rywal.views.marsbot.turmoil import EventSearch, TurmoilView
from rywal.views.marsbot.turmoil.table_moves import discards
from rywal.views.sheet import Sheets

NEUTRALS = ("revealed", "current")
"""When an event sends each of its two neutral delegates."""
NAMING = ("turmoil.event", "turmoil.first_party", "turmoil.second_party")


class TurmoilSheet(CorrectingSheet):
    page_keeps = ("tab",)

    @property
    def module(self) -> TurmoilView:
        return cast(TurmoilView, self.view.modules["turmoil"])

    @property
    def part(self) -> Turmoil:
        return self.module.part

    @property
    def has_reserve(self) -> bool:
        """Whether the player has a delegate to spare outside the lobby."""
        return self.part.reserve("player") > 0

    def correct(self, what: str, **fields: object) -> Control:
        return self.stay(self.module.correct(what, **fields))


class PartySheet(TurmoilSheet):
    """What the player's cards do to a party's delegates, and corrections of them."""

    party: PartyId

    @property
    def delegates(self) -> Party:
        return self.part.parties[self.party]

    @property
    def owners_present(self) -> list[Owner]:
        return [owner for owner in OWNERS if self.delegates.count(owner)]

    @property
    def sources(self) -> list[str]:
        """The last delegate, if it is in the lobby, is free."""
        return ["card", "reserve"] if self.has_reserve or not self.part.lobby else ["card"]

    def send(self, source: str) -> Control:
        return self.module.move("send", party=self.party, source=source)

    def remove(self, owner: Owner) -> Control:
        return self.module.move("remove", party=self.party, owner=owner)

    def swap(self, owner: Owner) -> Control | None:
        """For one of the player's."""
        return self.module.move("remove", party=self.party, owner=owner, swap=True) if owner != "player" else None

    def most_delegates(self, owner: Owner) -> int:
        return self.delegates.count(owner) + self.part.reserve(owner)

    @property
    def tied_for_lead(self) -> list[Owner]:
        strongest = self.delegates.strongest()
        return strongest if len(strongest) > 1 else []

    @property
    def make_dominant(self) -> Control | None:
        is_tied = self.party != self.part.dominant and self.delegates.size == self.part.dominant_size
        return self.correct("correct_party", field="dominant", party=self.party) if is_tied else None


class SeatsSheet(TurmoilSheet):
    """The chairman, the ruling party, the lobby and influence."""

    MOST_BOT_DELEGATES = 2 * DELEGATES

    @property
    def fewest_bot_delegates(self) -> int:
        return max(DELEGATES, self.part.placed("marsbot"))

    @property
    def take_chair(self) -> Control | None:
        can_take = self.module.can_move and self.part.chairman != "player"
        return self.module.move("take_chair") if can_take else None

    def set_number(self, field: str, value: int) -> Control:
        return self.correct("correct", field=field, value=value)

    @property
    def toggle_lobby(self) -> Control:
        return self.set_number("lobby", int(not self.part.lobby))


class EventSheet(TurmoilSheet, EventSearch):
    """Reading a global event, correcting what is printed on it, or putting another in its slot."""

    NO_CAP = NO_CAP

    slot: Slot
    correcting_event: bool = False

    @property
    def shows_corrections(self) -> bool:
        """A card that the app has dealt is seldom wrong."""
        return self.correcting_event or not self.module.app_deals

    @property
    def dealer(self) -> str:
        return "app" if self.module.app_deals else "table"

    @property
    def shown(self) -> dict[Slot, str]:
        """As on the panel, even if an action that waits has moved the cards along or named one."""
        return turmoil(self.view.position.state).events

    @property
    def event(self) -> str | None:
        return self.shown.get(self.slot)

    @property
    def is_changing(self) -> bool:
        """The action that waits lays out the events, so a card can only be replaced."""
        question = self.view.question
        return self.shown != self.part.events or (question is not None and question.topic in NAMING)

    @property
    def offered(self) -> list[str]:
        """With those on display, which may have been named in the wrong order."""
        return [*event_deck(self.view.position.state), *self.shown.values()]

    @property
    def is_listed(self) -> bool:
        return self.event in EVENTS

    @property
    def neutrals(self) -> dict[str, PartyId]:
        return dict(zip(NEUTRALS, self.module.neutrals(self.event), strict=True)) if self.event else {}

    @property
    def played(self) -> Markup:
        return discards(self.view)

    @property
    def figures(self) -> list[Figure]:
        return figures(self.event, corrected_figures(self.view.position.state, self.event)) if self.event else []

    def effect_with(self, figure: Figure) -> Markup:
        assert self.event
        return self.module.printed.words.rule((effects_of(self.view.position.state, self.event)[figure.effect],))

    def refigure(self, figure: Figure, value: int) -> Control:
        values = [value if each == figure else each.value for each in self.figures]
        return self.correct("correct_figures", event=self.event, figures=values)

    def reprint(self, when: str, party: PartyId) -> Control:
        assert self.event
        return self._stay_afresh(self.module.reprint(self.slot, self.event, NEUTRALS.index(when), party))

    def put(self, event: str) -> Control:
        """A listed card closes the sheet, which would cover what is to be moved."""
        step = self.module.correct("correct_event", slot=self.slot, event=event, was=self.event)
        return step.keeping(self.page_keeps) if event in EVENTS else self._stay_afresh(step)

    @property
    def put_unlisted(self) -> Control:
        """It starts with the parties of the event that it replaces, if there is one."""
        return self.put(unlisted(*(self.neutrals.get(when, PARTIES[0]) for when in NEUTRALS)))

    @property
    def clear(self) -> Control:
        return self._stay_afresh(self.module.correct("correct_event", slot=self.slot))

    def _stay_afresh(self, step: Control) -> Control:
        return self.stay(step, reset=EventSearch.fields())


SHEETS: Sheets = {
    "turmoil_event": EventSheet,
    "turmoil_party": PartySheet,
    "turmoil_seats": SeatsSheet,
    "turmoil_send": TurmoilSheet,
}
