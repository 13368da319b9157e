"""The project deck: drawing, counting off, and resolving a card's tags."""

import json
import zlib
from collections.abc import Sequence
from typing import TypeVar

from rywal.core import chance
from rywal.core.events import Reason, event_kind
from rywal.core.model import Fact
from rywal.core.priorities import Shortlist
from rywal.marsbot.plugins import Hook
from rywal.marsbot.printed.cards import FILTER_READS, HIGHEST_COST, Card, deck_of
from rywal.marsbot.rules.named_cards import players_cards
from rywal.marsbot.rules.supply import fail, tag_hint
from rywal.marsbot.rules.tracks import advance, extreme_track, track_of
from rywal.marsbot.search import card_numbered
from rywal.marsbot.state import Mars, MarsState

C = TypeVar("C")
UNLISTED = "unlisted"
"""The answer for a flipped card that the catalogue lacks or has wrong. A form follows."""


@Hook
def card_filters(state: MarsState, /) -> set[str]:
    """The filters that this game applies to MarsBot's cards, so that no other fact is asked for."""
    return {"non_negative_vp_icon"} if state.setup.adjusted("card_vp") else set()


def facts_needed(state: MarsState) -> list[str]:
    return sorted({FILTER_READS[wanted] for wanted in card_filters(state) if wanted in FILTER_READS})


def project_deck(state: MarsState) -> frozenset[str]:
    """The cards that may come next, as far as the app knows."""
    held = (state.played, state.action_deck, state.bonus_deck, state.bonus_discards, state.revealed, state.destroyed)
    return deck_of(state.setup.card_sets).difference(state.discards, players_cards(state), *held)


def draw_project(table: Mars, origin: str = "deck", **facts: Fact) -> str:
    """Reveal a project card. Unless it is played or put in a deck, it is discarded when the action ends.

    `origin` and the facts tell the player which real card to flip; with `filter`, they flip until one fits.
    They answer with any card's id, or with `UNLISTED` and then a `Card` with its tags and the facts in `needs`.
    Of a known card, only the missing facts are asked. A new card that has a number or a name is remembered.
    """
    with table.revisable():
        card_id = name_project(table, origin, **facts)
        doubt_if_elsewhere(table, card_id)
    table.state.revealed.append(card_id)
    return card_id


def name_project(table: Mars, origin: str, **facts: Fact) -> str:
    """Which card it is, with all the facts that this game reads. The caller gives it a place."""
    state = table.state

    def understood(answer: str) -> bool:
        return answer == UNLISTED or state.knows_card(answer)

    card_id = table.draw("mars.project", _stocked_deck(state), understood, origin=origin, **facts)
    needed = facts_needed(state)
    if card_id == UNLISTED:
        with table.revisable():
            card_id, card = entry_for(table, table.form("mars.card", Card, needs=needed))
        remember_card(table, card_id, card)
    elif missing := [fact for fact in needed if getattr(state.card(card_id), fact) is None]:
        told = table.form("mars.card", Card, needs=missing, card=card_id)
        remember_card(table, card_id, state.card(card_id).model_copy(update=told.model_dump(include=set(missing))))
    return card_id


def whereabouts(state: MarsState, card_id: str) -> str | None:
    """Where a real card is known to be, if not in the deck. Two cards entered by their tags alone may be alike."""
    if state.setup.cards == "app" or not state.card(card_id).is_named:
        return None
    piles = {
        "played": (*state.played, *state.destroyed, *state.resolving),
        "aside": (*state.action_deck, *state.bonus_deck),
        "flipped": state.revealed,
        "discarded": state.discards,
        "yours": players_cards(state),
    }
    return next((where for where, pile in piles.items() if card_id in pile), None)


def doubt_if_elsewhere(table: Mars, card_id: str) -> None:
    """The deck has one of each card. MarsBot's never return to it, and discards only in a reshuffle (MB-RES-5)."""
    if where := whereabouts(table.state, card_id):
        table.doubt("mars.card_elsewhere", card=card_id, where=where)
    if where and card_id in table.state.discards:
        table.state.discards.remove(card_id)


def draw_fitting(table: Mars, wanted: str, origin: str, **facts: Fact) -> str:
    """A real card that the player has picked out because it passes a filter."""
    with table.revisable():
        card_id = draw_project(table, origin, **facts)
        if not table.state.card(card_id).fits(wanted):
            table.doubt("mars.card_unfit", card=card_id, filter=wanted)
    return card_id


@event_kind("mars.pile_flipped", "log", icon="res-card", places="pile")
def pile_flipped() -> None:
    """The question that follows has the player take a real card off MarsBot's pile."""


def draw_from_pile(table: Mars, origin: str, **facts: Fact) -> str:
    """Reveal an unseen card that the caller has taken out of the action deck."""
    if table.state.setup.cards == "real":
        table.tell(pile_flipped())
    return draw_project(table, origin, **facts)


def can_reveal(state: MarsState, wanted: str) -> bool:
    return state.setup.cards == "real" or any(
        state.card(card_id).fits(wanted) for card_id in (*project_deck(state), *state.discards)
    )


def reveal_until(table: Mars, wanted: str) -> str | None:
    """The first card that passes a filter; the others are discarded (MX-CC-4)."""
    state = table.state
    if state.setup.cards == "real":
        return draw_fitting(table, wanted, "deck", filter=wanted)
    if not can_reveal(state, wanted):
        return None
    while not state.card(card_id := draw_project(table)).fits(wanted):
        state.discards.append(state.revealed.pop())
    return card_id


def discard_revealed(state: MarsState) -> None:
    if state.revealed and state.setup.cards == "app":
        kept = {*state.played, *state.action_deck, *state.bonus_deck, *state.bonus_discards, *state.destroyed}
        state.discards += [card_id for card_id in state.revealed if card_id not in kept and state.knows_card(card_id)]
    state.revealed = []


def flip_cost(table: Mars) -> int:
    """The cost of a project card that is flipped for nothing else, and discarded."""
    state = table.state
    if state.setup.cards == "real" and state.setup.real_count_off:
        return table.number("mars.flip_cost", 0, HIGHEST_COST, 10)
    card_id = table.draw("mars.count_off", _stocked_deck(state))
    if state.setup.cards == "app":
        state.discards.append(card_id)
    return state.card(card_id).cost or 0


def count_off(table: Mars, shortlist: Shortlist[C], rule: str = "MX-GEN-5") -> C:
    """Pick a candidate by counting a flipped card's cost along them, in order and round again (MB-TILE-7)."""
    candidates = shortlist.candidates
    if len(candidates) > 1:
        cost = flip_cost(table)
        shortlist.keep(rule, [candidates[chance.count_off(cost, len(candidates))]], cost=cost, n=len(candidates))
    return shortlist.candidates[0]


@event_kind("mars.project", "screen", icon="res-card", places="card:{card}")
def project_resolved(*, card: str, tags: list[str]) -> None: ...


def play_project(table: Mars, card_id: str, tags: Sequence[str] | None = None) -> None:
    """Resolve a card, or only some of its tags, and put it on the played pile (MB-TAG-8)."""
    state = table.state
    if card_id not in state.revealed:
        state.revealed.append(card_id)
    tags = state.card(card_id).tags if tags is None else tags
    state.resolving.append(card_id)
    with table.cause(project_resolved(card=card_id, tags=list(tags))):
        resolve_project(table, card_id, tags)
    state.resolving.pop()
    state.revealed.remove(card_id)
    state.played.append(card_id)


@Hook
def resolve_project(table: Mars, card_id: str, tags: Sequence[str], /) -> None:
    """MB-TAG-2, MB-TAG-5: resolve a card's tags one by one from the left. A card with none is a Failed Action."""
    for tag in tags:
        resolve_tag(table, tag)
    if not tags:
        fail(table, "no_tags")


@event_kind("mars.tag_skipped", "screen", icon="failed")
def tag_skipped(*, tag: str) -> None:
    """A tag is skipped, as no track in this game carries it."""


@event_kind("mars.tag", "player", icon="tag-{tag}", gives=tag_hint)
def tag_resolved(*, tag: str) -> None:
    """MarsBot resolves a tag, which may trigger the player's cards."""


@Hook
def resolve_tag(table: Mars, tag: str, /) -> None:
    """Advance the tag's track, or the lowest for a wild tag (MB-TAG-6). A tag with no track is skipped (MB-TAG-7)."""
    track, why = extreme_track(table.state, "MB-TAG-6") if tag == "wild" else (track_of(table.state, tag), [])
    if track is None:
        table.tell(tag_skipped(tag=tag), why=[Reason(rule="MB-TAG-7")])
        return
    with table.cause(tag_resolved(tag=tag)):
        advance(table, track, why)


@event_kind("mars.card_learned", "screen", icon="edit")
def card_learned(*, card: str, section: str, key: str) -> None: ...


def remember_card(table: Mars, card_id: str, card: Card) -> None:
    table.state.components.cards[card_id] = card
    if card.is_named:
        table.tell(card_learned(card=card_id, section="cards", key=card_id))


def own_card_id(card: Card) -> str:
    """The id of a card that the player entered: made from the card, so it means the same in every game and link."""
    return f"own{zlib.crc32(json.dumps(card.to_json(), sort_keys=True).encode()):08x}"


def entry_for(table: Mars, card: Card) -> tuple[str, Card]:
    """The id and the facts to remember of a card that the player entered. Under a taken number it replaces a card."""
    state = table.state
    card_id = card_numbered(state, card.number)
    if card_id:
        known = state.card(card_id)
        card = known.corrected_by(card.model_copy(update={"number": ""}))
        if card != known:
            table.doubt(
                "mars.number_taken", number=known.number, card=card_id, named=bool(known.name_en or known.name_pl)
            )
    return card_id or own_card_id(card), card


def _stocked_deck(state: MarsState) -> frozenset[str]:
    """The project deck, refilled when empty from the discards, but not from MarsBot's played cards (MB-RES-5).

    Should MarsBot hold every card, the app deals from the whole catalogue again.
    """
    deck = project_deck(state)
    if not deck:
        state.discards = []
        deck = project_deck(state) or deck_of(state.setup.card_sets)
    return deck
