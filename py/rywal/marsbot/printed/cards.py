"""The catalogue of project cards: only the facts that MarsBot reads."""

from functools import cache
from typing import Annotated, Literal, get_args

from pydantic import Field

from rywal.core.model import Printed
from rywal.marsbot.printed import read

Tag = Literal[
    "building", "space", "science", "power", "earth", "jovian", "venus", "plant", "microbe", "animal", "city",
    "event", "wild",
]  # fmt: skip
TAGS: tuple[Tag, ...] = get_args(Tag)
CardId = Annotated[str, Field(pattern=r"^[A-Za-z0-9_]{1,32}$")]
HIGHEST_COST = 99


class Card(Printed):
    """`None` is a fact that nobody has been asked for yet, on a card that the player entered."""

    tags: tuple[Tag, ...] = Field(default=(), max_length=6)
    """Left to right. A red card's event tag is among them."""
    number: str = Field(default="", max_length=8)
    name_en: str = Field(default="", max_length=60)
    name_pl: str = Field(default="", max_length=60)
    cost: int | None = Field(default=None, ge=0, le=HIGHEST_COST)
    colour: Literal["green", "blue", "red"] | None = None
    requirement: bool | None = None
    vp: Literal["none", "fixed", "variable", "negative"] | None = None
    action: bool | None = None
    doubtful: bool = False

    @property
    def is_named(self) -> bool:
        """Whether anything tells it from another card with the same tags."""
        return bool(self.number or self.name_en or self.name_pl)

    def corrected_by(self, told: "Card") -> "Card":
        """This card with the tags of `told`, and whatever else is known of it."""
        return self.model_copy(update={fact: value for fact, value in told if value not in (None, "")})

    def fits(self, wanted: str) -> bool:
        """Whether the card passes a filter of `FILTER_READS`, or `tag:X`."""
        match wanted:
            case "green":
                return self.colour == "green"
            case "red":
                return "event" in self.tags
            case "green_or_blue":
                return "event" not in self.tags
            case "cost_20_or_more":
                return self.cost is not None and self.cost >= 20
            case "cost_10_or_less":
                return self.cost is not None and self.cost <= 10
            case "has_requirement":
                return bool(self.requirement)
            case "no_tags":
                return not self.tags
            case "non_negative_vp_icon":
                return self.vp in ("fixed", "variable")
            case "has_action":
                return bool(self.action)
        return wanted.removeprefix("tag:") in self.tags


FILTER_READS = {
    "green": "colour",
    "cost_20_or_more": "cost",
    "cost_10_or_less": "cost",
    "has_requirement": "requirement",
    "non_negative_vp_icon": "vp",
    "has_action": "action",
}
"""The fact that a filter reads, where the tags are not enough."""


def catalogue() -> dict[str, list[object]]:
    """The rows of the data file by card id. A row begins with the English and the Polish name."""
    rows: dict[str, list[object]] = read("cards")["cards"]
    return rows


def printed_number(card_id: str) -> str:
    """A card is filed under its number. The few without a known one are filed under a name."""
    return card_id if card_id[-1].isdigit() else ""


@cache
def printed_card(card_id: str) -> Card:
    facts = dict(zip(read("cards")["columns"], catalogue()[card_id], strict=True))
    del facts["sets"]
    return Card.model_validate(facts | {"number": printed_number(card_id)})


@cache
def deck_of(sets: frozenset[str]) -> frozenset[str]:
    """The cards that these sets bring, less those that need another set or have a newer version."""
    data = read("cards")
    cards = {card_id for card_id, row in data["cards"].items() if sets.issuperset(row[-1])}
    return frozenset(cards - {old for old, new in data["replaced"].items() if new in cards})
