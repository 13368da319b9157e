"""Playing a named card, and taking its action."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from rywal.core.errors import Refused
from rywal.core.position import Action
from rywal.core.table import Suspended
from rywal.marsbot.player_cards.measures import unmet_needs
from rywal.marsbot.player_cards.steps import carry_out, pay
from rywal.marsbot.player_cards.tableau import MODULE, effects, face, is_known, tableau, with_rule
from rywal.marsbot.plugins import Hook, in_play
from rywal.marsbot.printed.cards import CardId
from rywal.marsbot.rules.named_cards import action_used, card_leaves, card_played
from rywal.marsbot.rules.projects import whereabouts
from rywal.marsbot.rules.terraforming import because
from rywal.marsbot.rules.unseen import is_prelude
from rywal.marsbot.state import Mars, MarsState

RETIREMENT_TR = 3


class PlayerCard(Action):
    """The player plays a project card, a prelude or their corporation. Its moves on the table are still to be made."""

    kind: Literal["player_card"] = "player_card"
    card: CardId


class UseAction(Action):
    """A corporation's first action if that is due, or else a card's action."""

    kind: Literal["player_cards.use"] = "player_cards.use"
    card: CardId


@MODULE.adjust(is_prelude)
def _is_prelude(perhaps: bool | None, state: MarsState, action: Action) -> bool | None:
    """A prelude that some card brings later in the game is part of an action."""
    if isinstance(action, PlayerCard):
        return state.is_opening and effects(state, action.card).kind == "prelude"
    return False if isinstance(action, UseAction) or tableau(state).names_all else perhaps


def add_card(state: MarsState, card_id: str) -> None:
    """It leaves the deck that the app deals, and that deck's discards."""
    part = tableau(state)
    if not part.cards and not state.is_opening:
        # Nobody has kept notes of this generation so far, so the player gets the benefit of the doubt.
        part.note("attacked")
        part.note("plants_removed")
    part.drop(card_id)
    part.cards.append(card_id)
    if card_id in state.discards:
        state.discards.remove(card_id)


@contextmanager
def _in_one_go(table: Mars) -> Iterator[None]:
    """A card's questions are answered in quick succession, so all that it does is told only after the last."""
    earlier = len(table.events)
    try:
        with table.afresh():
            yield
    except Suspended:
        del table.events[earlier + 1 :]  # The first names the card.
        raise


@MODULE.handles(PlayerCard)
def _play(table: Mars, move: PlayerCard) -> None:
    state, part = table.state, tableau(table.state)
    if not is_known(state, move.card):
        raise Refused("player_cards.unknown")
    card = effects(state, move.card)
    _doubt_place(table, move.card)
    add_card(state, move.card)
    for need, found in unmet_needs(state, move.card):
        table.doubt("player_cards.needs", card=move.card, of=need.of, at_most=need.at_most, needed=need.n, found=found)
    if card.kind == "project" or "next_ignores" in card.rules:
        part.just_played = move.card if card.rules.keys() & {"next_leeway", "next_ignores"} else None
    why = because("MB-INT-10-card") if any(step.do in ("law_suit", "bot_gains") for step in card.play) else []
    with _in_one_go(table), table.cause(card_played(card=move.card, tags=[*face(state, move.card).tags]), why=why):
        carry_out(table, move.card, card.play)
        show_tags(table, move.card)
        if "vermin" in card.rules:
            table.tell(card_leaves(card=move.card, remark="vermin"))
        if card.first_action:
            _first_action(table, move.card)


def _doubt_place(table: Mars, card_id: str) -> None:
    """There is one of each card, but those that the app deals to MarsBot are not the ones in the box."""
    state = table.state
    if card_id in tableau(state).cards:
        table.doubt("mars.card_elsewhere", card=card_id, where="yours")
    elif state.knows_card(card_id) and (where := whereabouts(state, card_id)):
        table.doubt("mars.card_elsewhere", card=card_id, where=where)
    if "banned" in effects(state, card_id).rules:
        table.doubt("player_cards.banned", card=card_id)


def _first_action(table: Mars, card_id: str) -> None:
    """The player begins the game, so it follows at once, unless set-up or preludes come before it."""
    state = table.state
    if state.phase == "setup" or (state.is_opening and in_play(state, "prelude")):
        tableau(state).due.append(card_id)
        table.tell(card_leaves(card=card_id, remark="first_action"))
    else:
        carry_out(table, card_id, effects(state, card_id).first_action)


@Hook
def show_tags(table: Mars, card_id: str, /) -> None:
    """What a card's tags set off besides the gains of triggers."""
    for _ in range(face(table.state, card_id).tags.count("science")):
        for pharmacy in with_rule(table.state, "cures"):
            _cure(table, pharmacy)


def _cure(table: Mars, card_id: str) -> None:
    """Pharmacy Union trades a disease for 1 TR. With none it may be turned face down. The app counts no diseases."""
    match table.choose("player_cards.cure", ["cure", "retire", "nothing"], card=card_id):
        case "cure":
            pay(table, card_id, "here", -1)
            pay(table, card_id, "tr", 1)
        case "retire":
            tableau(table.state).drop(card_id)
            table.tell(card_leaves(card=card_id, remark="retired"))
            pay(table, card_id, "tr", RETIREMENT_TR)


@MODULE.handles(UseAction)
def _use(table: Mars, move: UseAction) -> None:
    part = tableau(table.state)
    if move.card not in part.cards:
        raise Refused("player_cards.not_yours")
    card, is_first = effects(table.state, move.card), move.card in part.due
    if is_first:
        part.due.remove(move.card)
    elif not card.action:
        raise Refused("player_cards.no_action")
    elif move.card in part.used:
        table.doubt("player_cards.used", card=move.card)
    else:
        part.used.append(move.card)
    with _in_one_go(table), table.cause(action_used(card=move.card, how="first_action" if is_first else "action")):
        carry_out(table, move.card, card.first_action if is_first else card.action)
