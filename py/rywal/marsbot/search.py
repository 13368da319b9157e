"""Finding a flipped project card by its number or a few letters of either name."""

import re
import unicodedata
from collections.abc import Callable, Container
from functools import cache, lru_cache

from rywal.marsbot.printed.cards import Card, catalogue, deck_of, printed_number
from rywal.marsbot.state import MarsState

Entry = tuple[str, str, str]
"""A card's number and its two names, folded."""
TELLING_LETTERS = 3
"""A search for fewer letters matches too many cards to look at each one's words as the player types."""


@lru_cache(maxsize=256)
def fold(text: str) -> str:
    """Drop case, spaces, punctuation, diacritics and a number's leading zeros.

    >>> fold("Fabryka Łazików"), fold(" 009"), fold("C-01"), fold("100")
    ('fabrykalazikow', '9', 'c1', '100')
    """
    return re.sub(r"^([a-z]?)0+(?=\d+$)", r"\1", _plain(text))


def _plain(text: str) -> str:
    return re.sub(r"[^a-z0-9]", "", unicodedata.normalize("NFKD", text.casefold().replace("ł", "l")))


def find_cards(state: MarsState, text: str, limit: int = 8) -> list[str]:
    """The ids of the best matches. Among equal matches, cards that may still be in the deck come first."""
    expected = deck_of(state.setup.card_sets).union(state.components.cards).difference(state.played)
    return best_matches(text, entries_of(state), expected, state.card)[:limit]


def best_matches(
    text: str, entries: dict[str, Entry], expected: Container[str], card: Callable[[str], Card]
) -> list[str]:
    wanted, typed = fold(text), _plain(text)
    if not wanted:
        return []
    # With a leading zero the player is copying the number as printed: "01" goes on to 010, and not to 100.
    as_printed = re.fullmatch(r"[a-z]?0\d*", typed) is not None
    found = []
    for card_id, (number, *names) in entries.items():
        within = any(wanted in name for name in names)
        matches = [
            number == wanted,
            wanted in names,
            any(name.startswith(wanted) for name in names),
            wanted.isdigit() and number.lstrip("cptx") == wanted,  # The keypad has no letters for C15 or T15.
            _padded(number).startswith(typed) if as_printed else number.startswith(wanted),
            within and len(wanted) >= TELLING_LETTERS and _begins_a_word(card(card_id), wanted),
            within,
        ]
        if any(matches):
            quality = matches.index(True)
            found.append((quality > 1, card_id not in expected, quality, card_id))
    return [card_id for *_, card_id in sorted(found)]


def card_numbered(state: MarsState, number: str) -> str | None:
    wanted = fold(number)
    return (
        next((card_id for card_id, entry in entries_of(state).items() if entry[0] == wanted), None) if wanted else None
    )


def _padded(number: str) -> str:
    """A folded number with its zeros, as it is printed.

    >>> _padded("9"), _padded("c1"), _padded("")
    ('009', 'c01', '')
    """
    return number[0] + number[1:].zfill(2) if number[:1].isalpha() else number and number.zfill(3)


def _begins_a_word(card: Card, wanted: str) -> bool:
    return any(fold(word).startswith(wanted) for word in f"{card.name_en} {card.name_pl}".split())


def entry_of(card: Card) -> Entry:
    return fold(card.number), fold(card.name_en), fold(card.name_pl)


def entries_of(state: MarsState) -> dict[str, Entry]:
    return _catalogue_entries() | {card_id: entry_of(card) for card_id, card in state.components.cards.items()}


@cache
def _catalogue_entries() -> dict[str, Entry]:
    return {
        card_id: (fold(printed_number(card_id)), fold(str(row[0])), fold(str(row[1])))
        for card_id, row in catalogue().items()
    }
