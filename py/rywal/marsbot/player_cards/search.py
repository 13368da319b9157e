"""Finding one of the player's cards, with the search that finds MarsBot's."""

from functools import cache, partial

from rywal.marsbot.player_cards.tableau import effects, face, owned_cards, tableau
from rywal.marsbot.printed.cards import deck_of
from rywal.marsbot.printed.effects import starting_card, starting_cards
from rywal.marsbot.search import Entry, best_matches, entries_of, entry_of
from rywal.marsbot.state import MarsState


def find_own_cards(state: MarsState, text: str, limit: int) -> list[str]:
    """Among equal matches, those come first that the player may still play in this game."""
    expected = deck_of(state.setup.card_sets).union(state.components.cards)
    if state.generation == 1:
        expected |= set(in_the_box(state))
    entries = _starting_entries() | entries_of(state)
    return best_matches(text, entries, expected.difference(tableau(state).cards), partial(face, state))[:limit]


def in_the_box(state: MarsState) -> list[str]:
    """The preludes and corporations of this game's sets. Prelude 2 is played with the first set's."""
    sets = state.setup.card_sets | ({"prelude"} if "prelude2" in state.setup.modules else set())
    return [card_id for card_id, (*_, from_set) in starting_cards().items() if from_set in sets]


def corporations_to_offer(state: MarsState) -> list[str]:
    """They have no number to type, so they are listed until the player has named one, or the game is under way."""
    if not state.is_opening or owned_cards(state, "corporation"):
        return []
    return [card_id for card_id in in_the_box(state) if effects(state, card_id).kind == "corporation"]


@cache
def _starting_entries() -> dict[str, Entry]:
    return {card_id: entry_of(starting_card(card_id)) for card_id in starting_cards()}
