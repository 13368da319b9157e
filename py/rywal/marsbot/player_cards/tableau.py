"""The cards that the player has named, and reading them."""

from collections.abc import Iterable
from typing import Self

from pydantic import Field, model_validator

from rywal.core.model import Model
from rywal.marsbot.plugins import Module
from rywal.marsbot.printed.cards import Card, CardId, Tag
from rywal.marsbot.printed.effects import Effects, Kind, Note, Rule, printed_effects, starting_card, starting_cards
from rywal.marsbot.rules.named_cards import names_every_card, players_cards
from rywal.marsbot.state import MarsState, check


class Tableau(Model):
    cards: list[CardId] = Field(default=[], max_length=600)
    """In the order played, events included."""
    used: list[CardId] = []
    """Those whose action is spent in this generation."""
    due: list[CardId] = []
    """The corporations whose first action is still to come."""
    notes: list[Note] = Field(default=[], max_length=4)
    just_played: CardId | None = None
    """A card that bends the requirements of the next one, until that is played or the generation ends."""
    off_mars_cathedrals: int = Field(default=0, ge=0, le=20)
    names_all: bool = False
    """The player has said that they name every card, so they own no other."""

    @model_validator(mode="after")
    def _possible(self) -> Self:
        if any(len(set(listed)) < len(listed) for listed in (self.cards, self.used, self.due)):
            raise ValueError("a card is listed twice")
        if not {*self.used, *self.due, *filter(None, [self.just_played])} <= set(self.cards):
            raise ValueError("a card is marked that the player does not have")
        return self

    def note(self, happened: Note) -> None:
        if happened not in self.notes:
            self.notes.append(happened)

    def drop(self, card_id: str) -> None:
        for listed in (self.cards, self.used, self.due):
            if card_id in listed:
                listed.remove(card_id)
        if self.just_played == card_id:
            self.just_played = None


MODULE = Module("player_cards", part=Tableau)


def tableau(state: MarsState) -> Tableau:
    """An empty one while the module is off."""
    return MODULE.part_of(state, Tableau) if MODULE.name in state.parts else Tableau()


@MODULE.adjust(players_cards)
def _named(_: list[str], state: MarsState) -> list[str]:
    return tableau(state).cards


@MODULE.adjust(names_every_card)
def _names_all(_: bool, state: MarsState) -> bool:
    return tableau(state).names_all


@MODULE.after(check)
def _check_cards(state: MarsState) -> None:
    if not all(is_known(state, card_id) for card_id in tableau(state).cards):
        raise ValueError("player_cards: no such card")


def is_known(state: MarsState, card_id: str) -> bool:
    return state.knows_card(card_id) or card_id in starting_cards()


def face(state: MarsState, card_id: str) -> Card:
    """A card's number, names and tags, with the player's correction."""
    return state.card(card_id) if state.knows_card(card_id) else starting_card(card_id)


def effects(state: MarsState, card_id: str) -> Effects:
    """What a card does, with the player's correction."""
    taught = state.components.effects.get(card_id)
    return printed_effects(card_id) if taught is None else Effects.model_validate(taught)


def owned_cards(state: MarsState, kind: Kind | None = None) -> dict[str, Effects]:
    named = {card_id: effects(state, card_id) for card_id in tableau(state).cards}
    return {card_id: card for card_id, card in named.items() if kind in (None, card.kind)}


def with_rule(state: MarsState, rule: Rule) -> dict[str, int]:
    """The player's cards that have a standing rule, each with its amount."""
    return {card_id: card.rules[rule] for card_id, card in owned_cards(state).items() if rule in card.rules}


def holders(state: MarsState, *resources: str) -> list[str]:
    """The player's cards that collect one of these resources."""
    return [card_id for card_id, card in owned_cards(state).items() if card.holds in resources]


def is_event(state: MarsState, card_id: str) -> bool:
    return "event" in face(state, card_id).tags


def own_tags(state: MarsState, tags: Iterable[Tag], playing: str | None = None) -> int:
    """How many of these tags the named cards show. A played event shows only its event tag.

    The card that the player is `playing` shows all of its own, and wild tags then count for any tag but an event's.
    """
    wanted = set(tags)
    if playing and wanted != {"event"}:
        wanted.add("wild")
    shown = (
        ("event",) if card_id != playing and is_event(state, card_id) else face(state, card_id).tags
        for card_id in tableau(state).cards
    )
    return sum(tag in wanted for on_card in shown for tag in on_card)


def ready_actions(state: MarsState) -> list[str]:
    """The cards that have an action to take now. A first action comes before any other."""
    part = tableau(state)
    others = (card_id for card_id, card in owned_cards(state).items() if card.action and card_id not in part.used)
    return list(dict.fromkeys([*part.due, *others]))
