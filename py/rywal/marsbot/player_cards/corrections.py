"""Correcting the list of the player's cards, and what the app takes a card to do."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal, get_args

from rywal.core.errors import Refused
from rywal.marsbot.player_cards.moves import add_card
from rywal.marsbot.player_cards.steps import carry_out, is_in_game
from rywal.marsbot.player_cards.tableau import MODULE, effects, face, is_known, tableau
from rywal.marsbot.printed.cards import Card, CardId
from rywal.marsbot.printed.effects import Do, Effects, Lasting, Step, printed_effects, printed_face
from rywal.marsbot.rules.corrections import Correction
from rywal.marsbot.rules.named_cards import cards_corrected, effects_learned, naming_changed
from rywal.marsbot.rules.projects import card_learned, entry_for, remember_card
from rywal.marsbot.state import Mars, MarsState


class CorrectOwned(Correction):
    """Add a card to the list without playing it, or take one off without undoing what it did.

    What lasts for as long as it is owned, such as its influence, comes and goes with it.
    """

    kind: Literal["player_cards.correct_owned"] = "player_cards.correct_owned"
    card: CardId
    owned: bool


class CorrectUsed(Correction):
    """Whether a card's action is spent. A first action that is due is struck off first."""

    kind: Literal["player_cards.correct_used"] = "player_cards.correct_used"
    card: CardId
    used: bool


class NameAll(Correction):
    kind: Literal["player_cards.name_all"] = "player_cards.name_all"
    names_all: bool


class Teach(Correction):
    """Correct a card, for later games too, or with no `card` add one that the catalogue lacks.

    `printed` is its number, names and tags, if those are new. With neither that nor `effects`, ours are restored.
    """

    kind: Literal["player_cards.teach"] = "player_cards.teach"
    card: CardId | None = None
    printed: Card | None = None
    effects: Effects | None = None


def _lasting(state: MarsState, card_id: str) -> Counter[Do]:
    total: Counter[Do] = Counter()
    for step in effects(state, card_id).play if card_id in tableau(state).cards else ():
        if step.do in get_args(Lasting) and is_in_game(state, step):
            total[step.do] += step.n
    return total


@contextmanager
def _keeping_what_lasts(table: Mars, card_id: str) -> Iterator[None]:
    """The player's influence and terms of trade change by as much as the block changes this card's share in them."""
    before = _lasting(table.state, card_id)
    yield
    change = _lasting(table.state, card_id)
    change.subtract(before)
    # No card prints a negative step of these, so validation would refuse it.
    carry_out(table, card_id, [Step.model_construct(do=do, n=n) for do, n in change.items() if n])


@MODULE.handles(CorrectOwned)
def _correct_owned(table: Mars, fix: CorrectOwned) -> None:
    if not is_known(table.state, fix.card):
        raise Refused("player_cards.unknown")
    with _keeping_what_lasts(table, fix.card):
        if not fix.owned:
            tableau(table.state).drop(fix.card)
        elif fix.card not in tableau(table.state).cards:
            add_card(table.state, fix.card)
        table.tell(cards_corrected(card=fix.card, change="added" if fix.owned else "removed"))


@MODULE.handles(CorrectUsed)
def _correct_used(table: Mars, fix: CorrectUsed) -> None:
    part = tableau(table.state)
    if fix.card not in part.cards:
        raise Refused("player_cards.not_yours")
    if fix.used and fix.card in part.due:
        part.due.remove(fix.card)
    else:
        part.used = [card_id for card_id in part.used if card_id != fix.card] + [fix.card] * fix.used
    table.tell(cards_corrected(card=fix.card, change="used" if fix.used else "ready"))


@MODULE.handles(NameAll)
def _name_all(table: Mars, fix: NameAll) -> None:
    tableau(table.state).names_all = fix.names_all
    table.tell(naming_changed(names_all=fix.names_all))


@MODULE.handles(Teach)
def _teach(table: Mars, fix: Teach) -> None:
    state = table.state
    if fix.card and is_known(state, fix.card):
        card_id, was = fix.card, face(state, fix.card)
        if fix.printed and was.corrected_by(fix.printed) != was:
            remember_card(table, card_id, was.corrected_by(fix.printed))
        elif not (fix.printed or fix.effects) and printed_face(card_id) and state.components.cards.pop(card_id, None):
            table.tell(card_learned(card=card_id, section="cards", key=card_id))
    elif not fix.card and fix.printed and fix.printed.is_named:
        card_id, card = entry_for(table, fix.printed)
        remember_card(table, card_id, card)
    else:
        raise Refused("player_cards.unknown" if fix.card else "player_cards.nameless")
    if fix.printed and not fix.effects:
        return
    with _keeping_what_lasts(table, card_id):
        state.components.effects.pop(card_id, None)
        if fix.effects and fix.effects != printed_effects(card_id):
            state.components.effects[card_id] = fix.effects.to_json()
        table.tell(effects_learned(card=card_id, section="effects", key=card_id))
