"""Project cards and bonus cards: finding one, and entering one by its tags."""

from functools import cached_property

from rywal.core.model import Json
from rywal.marsbot.printed.cards import HIGHEST_COST, TAGS, Card
from rywal.marsbot.rules.decks import bonus_rules
from rywal.marsbot.rules.projects import facts_needed
from rywal.marsbot.search import find_cards
from rywal.views.controls import Control, pick
from rywal.views.marsbot.wording import Wording

MOST_TAGS, MATCHES_SHOWN = 6, 4
PLAINEST: Json = {"cost": 10, "colour": "green", "requirement": False, "vp": "none", "action": False}
BONUS_PLACES = ("action_deck", "bonus_deck", "bonus_discards", "destroyed")


class Cards:
    TAGS, HIGHEST_COST, BONUS_PLACES = TAGS, HIGHEST_COST, BONUS_PLACES

    def __init__(self, view: Wording) -> None:
        self.state, self.ui = view.state, view.ui

    @cached_property
    def matches(self) -> list[str]:
        return find_cards(self.state, self.ui.get("search", ""), MATCHES_SHOWN)

    def editable(self, card: Card) -> list[str]:
        """The facts that this game reads. Any card's cost may settle a count-off."""
        return sorted({*facts_needed(self.state), *["cost"] * (card.cost is not None)})

    def draft(self, needs: list[str], card_id: str | None = None) -> Json:
        """The card in the form: what is known of it, what this game needs, and what the player has changed."""
        known = (self.state.card(card_id) if card_id else Card()).model_dump(mode="json", exclude_none=True)
        draft: Json = {fact: PLAINEST[fact] for fact in needs} | known | self.ui.get("draft", {})
        if "colour" in needs and "event" in draft["tags"]:
            draft["colour"] = "red"
        return draft | {"doubtful": False}

    @staticmethod
    def with_tag(draft: Json, tag: str) -> Control | None:
        """The event tag is printed last (MB-TAG-4)."""
        tags = sorted([*draft["tags"], tag], key=lambda each: each == "event")
        return pick({"draft.tags": tags}) if len(tags) <= MOST_TAGS else None

    @staticmethod
    def without_tag(draft: Json, place: int) -> Control:
        return pick({"draft.tags": draft["tags"][:place] + draft["tags"][place + 1 :]})

    @cached_property
    def bonus_places(self) -> dict[str, str]:
        """Where each bonus card of this game lies, by its number."""
        places = dict.fromkeys(self.state.bonus_bottom, "bonus_deck")
        places |= {card_id: place for place in BONUS_PLACES for card_id in getattr(self.state, place)}
        return {card_id: places.get(card_id, "aside") for card_id in sorted(bonus_rules(self.state))}

    @property
    def projects_left(self) -> int:
        return sum(card_id not in self.bonus_places for card_id in self.state.action_deck)
