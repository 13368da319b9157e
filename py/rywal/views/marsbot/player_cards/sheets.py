"""Finding and playing a card, the list of those named, and one card by itself."""

from functools import cached_property
from typing import Literal, NamedTuple, get_args

from markupsafe import Markup

from rywal.marsbot.player_cards.search import corporations_to_offer, find_own_cards
from rywal.marsbot.player_cards.tableau import effects, face, ready_actions, tableau
from rywal.marsbot.printed.cards import Card
from rywal.marsbot.printed.effects import printed_face
from rywal.marsbot.search import fold
from rywal.views.controls import Control, act, open_sheet
from rywal.views.game_view import listed
from rywal.views.marsbot.cards import CardSearch, tag_names
from rywal.views.marsbot.correcting import CorrectingSheet
from rywal.views.marsbot.player_cards import use_action
from rywal.views.marsbot.player_cards.describing import Describing, Said
from rywal.views.marsbot.player_cards.teaching import TeachSheet
from rywal.views.sheet import Sheets

Aim = Literal["play", "look"]
MATCHES_SHOWN = 16
"""Enough that any two digits show every card that they begin, so a card's number costs three taps."""


class Shown(NamedTuple):
    id: str
    card: Card
    colour: str
    tap: Control
    remark: Markup | str = ""


def look_at(card_id: str) -> Control:
    return open_sheet("player_cards_card", card=card_id)


class OwnCardsSheet(CorrectingSheet):
    @property
    def can_move(self) -> bool:
        return self.view.board.placing

    def colour(self, card_id: str) -> str:
        kind = effects(self.state, card_id).kind
        return (face(self.state, card_id).colour or "") if kind == "project" else kind


class PlaySheet(OwnCardsSheet, CardSearch):
    AIMS = get_args(Aim)

    aim: Aim = "play"

    @property
    def found(self) -> list[Shown]:
        return [self._offered(card_id) for card_id in find_own_cards(self.state, self.search, MATCHES_SHOWN)]

    @property
    def corporations(self) -> list[Shown]:
        offered = map(self._offered, corporations_to_offer(self.state))
        return sorted(offered, key=lambda shown: fold(self.view.card_name(shown.card)))

    @property
    def actions(self) -> list[Shown]:
        shown, words = [], Describing(self.view)
        for card_id in ready_actions(self.state) if self.can_move else ():
            card = effects(self.state, card_id)
            steps = card.first_action if card_id in tableau(self.state).due else card.action
            shown.append(self._shown(card_id, use_action(card_id), listed(words.step(step).text for step in steps)))
        return shown

    @property
    def owned(self) -> list[Shown]:
        """The latest first."""
        part, used = tableau(self.state), self.t("player_cards.used")
        return [self._shown(card, look_at(card), used if card in part.used else "") for card in reversed(part.cards)]

    @property
    def names_all(self) -> bool:
        return tableau(self.state).names_all

    @property
    def toggle_names_all(self) -> Control:
        return self.stay(act(kind="player_cards.name_all", names_all=not self.names_all))

    def _offered(self, card_id: str) -> Shown:
        tap = act(kind="player_card", card=card_id) if self.aim == "play" and self.can_move else look_at(card_id)
        is_owned = card_id in tableau(self.state).cards
        return self._shown(card_id, tap, self.t("marsbot.card.where.yours") if is_owned else "")

    def _shown(self, card_id: str, tap: Control, remark: Markup | str) -> Shown:
        return Shown(card_id, face(self.state, card_id), self.colour(card_id), tap, remark)


class CardSheet(OwnCardsSheet):
    card: str

    @cached_property
    def printed_card(self) -> Card:
        return face(self.state, self.card)

    @property
    def summary(self) -> Markup:
        kind = self.t(f"player_cards.kind.{effects(self.state, self.card).kind}")
        return listed(filter(None, [kind, self.printed_card.number, tag_names(self.t, self.printed_card.tags)]), " · ")

    @property
    def sections(self) -> dict[str, list[Said]]:
        return Describing(self.view).card(effects(self.state, self.card))

    @property
    def is_owned(self) -> bool:
        return self.card in tableau(self.state).cards

    @property
    def has_action(self) -> bool:
        return self.is_owned and (bool(effects(self.state, self.card).action) or self.is_ready)

    @property
    def is_ready(self) -> bool:
        return self.card in ready_actions(self.state)

    @property
    def move(self) -> tuple[Markup, Control] | None:
        if not self.can_move or (self.is_owned and not self.is_ready):
            return None
        if self.is_owned:
            return self.t("player_cards.use"), use_action(self.card)
        return self.t("player_cards.play_it"), act(kind="player_card", card=self.card)

    @property
    def toggle_owned(self) -> Control:
        return self.stay(act(kind="player_cards.correct_owned", card=self.card, owned=not self.is_owned))

    @property
    def toggle_used(self) -> Control:
        return self.stay(act(kind="player_cards.correct_used", card=self.card, used=self.is_ready))

    @property
    def restore(self) -> Control | None:
        components = self.state.components
        is_corrected = self.card in components.effects or self.card in components.cards
        restoring = self.stay(act(kind="player_cards.teach", card=self.card))
        return restoring if is_corrected and printed_face(self.card) else None


SHEETS: Sheets = {"player_cards_play": PlaySheet, "player_cards_card": CardSheet, "player_cards_teach": TeachSheet}
