"""Project cards and bonus cards: finding one, and entering one by its tags."""

from collections.abc import Iterable
from functools import cached_property
from typing import Literal, get_args

from markupsafe import Markup
from typing_extensions import TypedDict

from rywal.core.model import Json
from rywal.marsbot.printed.cards import HIGHEST_COST, TAGS, Card, Tag
from rywal.marsbot.rules.decks import bonus_rules
from rywal.marsbot.rules.projects import facts_needed, project_deck, whereabouts
from rywal.marsbot.rules.real_cards import face_up
from rywal.marsbot.search import card_numbered, find_cards
from rywal.marsbot.state import MarsState
from rywal.views.controls import Control, answer, do
from rywal.views.game_view import listed
from rywal.views.marsbot.wording import Wording
from rywal.views.ui_state import UiState
from rywal.views.words import Words

MOST_TAGS, MATCHES_SHOWN, DIGITS = 6, 4, 3
PLAINEST: Json = {"cost": 10, "colour": "green", "requirement": False, "vp": "none", "action": False}
BONUS_PLACES = ("action_deck", "bonus_deck", "bonus_discards", "destroyed")
Colour = Literal["green", "blue", "red"]
VpIcon = Literal["none", "fixed", "variable", "negative"]
CHOICES = {"colour": get_args(Colour), "vp": get_args(VpIcon)}
"""The facts of a card that are one of a few."""


class CardSearch(UiState):
    search: str = ""
    """A card's number or name, or the start of it."""

    def matches(self, state: MarsState) -> list[str]:
        return find_cards(state, self.search, MATCHES_SHOWN)

    def press(self, digit: str) -> Control:
        return self.change(search=self.search + digit)

    @property
    def erase(self) -> Control:
        return self.change(search=self.search[:-1])


class ChangedFacts(TypedDict, total=False):
    tags: list[Tag]
    number: str
    name: str
    cost: int
    colour: Colour
    requirement: bool
    vp: VpIcon
    action: bool


class CardEntry(UiState):
    draft: ChangedFacts | None = None
    """Only what the player has changed. `Cards.draft` gives the whole card."""


class Cards:
    TAGS, HIGHEST_COST, BONUS_PLACES, CHOICES = TAGS, HIGHEST_COST, BONUS_PLACES, CHOICES

    def __init__(self, view: Wording) -> None:
        self.view, self.state = view, view.state

    @cached_property
    def entry(self) -> CardSearch:
        """What the player has typed to name the card that a question asks for."""
        return self.view.entered(CardSearch)

    def key(self, digit: str) -> Markup:
        """The third digit of a number names the card, if it is one that can come next. Any other is looked at first."""
        number = self.entry.search + digit
        if len(number) == DIGITS and number in self._expected:
            return Markup(answer(number))
        return self.entry.press(digit).instant

    @cached_property
    def _expected(self) -> frozenset[str]:
        return project_deck(self.state)

    def editable(self, card: Card) -> list[str]:
        """The facts that this game reads. Any card's cost may settle a count-off."""
        return sorted({*facts_needed(self.state), *["cost"] * (card.cost is not None)})

    def draft(self, needs: list[str], card_id: str | None = None, entry: CardEntry | None = None) -> Json:
        """The card in the form: what is known of it, what this game needs, and what the player has changed.

        A sheet passes its own `entry`. Without one, the form is the page's.
        """
        return self.draft_of(self.state.card(card_id) if card_id else Card(), needs, entry)

    def draft_of(self, card: Card, needs: list[str], entry: CardEntry | None) -> Json:
        changed = (entry or self.view.entered(CardEntry)).draft or {}
        known = card.model_dump(mode="json", exclude_none=True)
        draft: Json = {fact: PLAINEST[fact] for fact in needs} | known | dict(changed)
        if "name" in draft:
            draft["name_en"] = draft["name_pl"] = draft.pop("name").strip()
        if "colour" in needs and "event" in draft["tags"]:
            draft["colour"] = "red"
        return draft | {"doubtful": False}

    @property
    def typed_name(self) -> str:
        return (self.view.entered(CardEntry).draft or {}).get("name", "")

    def enter(self, draft: Json) -> Control:
        """Under a number that is taken, the form's contents outlast the doubt, in case the player comes back to it."""
        return answer(draft).keeping(["draft"]) if card_numbered(self.state, draft["number"]) else answer(draft)

    @property
    def back_to_form(self) -> Control:
        return do("cancel").keeping(["draft"])

    def whereabouts(self, card_id: str) -> str | None:
        return whereabouts(self.state, card_id)

    @staticmethod
    def with_fact(fact: str, value: object) -> Control:
        return CardEntry.change({f"draft.{fact}": value})

    @classmethod
    def with_tag(cls, draft: Json, tag: str) -> Control | None:
        """The event tag is printed last (MB-TAG-4)."""
        tags = sorted([*draft["tags"], tag], key=lambda each: each == "event")
        return cls.with_fact("tags", tags) if len(tags) <= MOST_TAGS else None

    @classmethod
    def without_tag(cls, draft: Json, place: int) -> Control:
        return cls.with_fact("tags", draft["tags"][:place] + draft["tags"][place + 1 :])

    @cached_property
    def bonus_places(self) -> dict[str, str]:
        """Where each bonus card of this game lies, by its number."""
        places = dict.fromkeys(self.state.bonus_bottom, "bonus_deck")
        places |= {card_id: place for place in BONUS_PLACES for card_id in getattr(self.state, place)}
        return {card_id: places.get(card_id, "aside") for card_id in sorted(bonus_rules(self.state))}

    @property
    def set_aside(self) -> list[str]:
        """Real cards that lie face up until MarsBot plays them."""
        return [
            card_id for card_id in face_up(self.state) if card_id in (*self.state.action_deck, *self.state.bonus_deck)
        ]

    @property
    def projects_left(self) -> int:
        return sum(card_id not in self.bonus_places for card_id in self.state.action_deck)

    # Released names.

    @property
    def matches(self) -> list[str]:
        return self.entry.matches(self.state)


def tag_names(t: Words, tags: Iterable[str]) -> Markup:
    return listed(t(f"marsbot.tag.{tag}") for tag in tags) or t("marsbot.card.no_tags")
