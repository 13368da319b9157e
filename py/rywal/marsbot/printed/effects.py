"""What the player's cards do to the shared game and to MarsBot. Their private costs and gains are left out."""

from functools import cache
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import Field, model_validator

from rywal.core.model import Printed
from rywal.marsbot.printed import read
from rywal.marsbot.printed.cards import Card, Tag, catalogue, printed_card, printed_number

# fmt: off
Kind = Literal["project", "prelude", "corporation"]
Standard = Literal["mc", "steel", "titanium", "plant", "energy", "heat"]
Stock = Literal[Standard, "animal", "microbe"]
Gain = Literal[
    Standard, "mc_production", "steel_production", "titanium_production", "plant_production", "energy_production",
    "heat_production", "card", "standard_resource", "here",
]
"""`here` is a resource on the card itself."""
Resource = Literal[Stock, Gain]
Placing = Literal["ocean", "greenery", "city", "capital", "special"]
Repeating = Literal["repeat_action", "copy_production", "copy_prelude"]
Errand = Literal["play_project", "play_prelude", "play_corporation", "two_actions", "two_projects"]
"""Further moves that a card grants. The player enters them as any others."""
Lasting = Literal["influence", "trade_boost", "trade_discount"]
Do = Literal[
    "temperature", "oxygen", "venus", "tr", "world_government", Placing, "claim", "nomads", "move_nomads", "cathedral",
    "remove", "steal", "lower_production", "bot_gains", "law_suit", "gain", "fund_award", "pass", "choose",
    "return_events", Repeating, Errand,
    "colony", "second_colony", "fleet", "trade", "colony_bonuses", "colony_tile", "colony_marker", "all_markers",
    "delegates", "split_delegates", "remove_delegate", "swap_delegate", "chairman", Lasting,
]
CityOnly = Literal["noctis", "off_mars", "own_greenery", "on_ocean"]
Where = Literal[
    "ocean_hex", "land_hex", "volcanic", "isolated", "next_to_city", "next_to_two_cities", "away_from_cities",
    "next_to_greenery", "next_to_ocean", "next_to_own", "metal", "metal_next_to_own", CityOnly,
]
Parameter = Literal["temperature", "oxygen", "oceans", "venus"]
Counted = Literal[
    "cities", "cities_on_mars", "own_cities", "own_greeneries", "coastal_cities", "own_coastal_cities",
    "coastal_cities_and_specials", "empty_next_to_own", "completed_parameters", "own_tr", "bot_track", "half_bot_track",
    "colonies", "own_colonies", "own_parties", "own_party_leaders",
]
Party = Literal["mars_first", "scientists", "unity", "greens", "reds", "kelvinists"]
"""As a requirement: it rules, or holds two of the player's delegates."""
Note = Literal["tr_raised", "tr_skipped", "plants_removed", "attacked"]
"""Something that has happened in this generation."""
Condition = Literal[Party, Note, "own_chairman", "neutral_chairman", "bot_not_passed"]
Measure = Literal[Parameter, Counted, Condition]
"""Anything that a card reads of the position. A condition counts as 1 or 0."""
Occasion = Literal[
    "ocean", "city", "city_on_mars", "greenery", "tag", "space_event", "temperature_step", "venus_step", "tr_step",
    "colony", "trade", "party_leader", "metal_hex", "claimed_hex", "adjacency", "generation_without_tr",
]
Rule = Literal[
    "protects_plants", "protects_cubes", "protects_itself", "ocean_bonus", "greenery_plants", "free_goals",
    "skip_first_tr", "leeway", "venus_leeway", "next_leeway", "next_ignores",
    "pays_for_microbes", "cures", "vermin", "banned",
]
Held = Literal[
    "animal", "microbe", "floater", "science", "asteroid", "fighter", "camp", "disease", "director", "graphene",
    "hydroelectric", "preservation",
]
Scored = Literal[
    "here", "own_jovian_tags", "adjacent_oceans", "adjacent_cities", "cities", "own_cities", "colonies", "cathedrals",
]
# fmt: on
MOST, MOST_LINES = 20, 8
SIGNED = ("tr", "gain", "colony_marker")
"""The steps whose `n` may be negative."""
RESOURCES_OF: dict[str, tuple[Resource, ...]] = {
    "remove": get_args(Stock),
    "steal": get_args(Stock),
    "lower_production": get_args(Standard),
    "gain": get_args(Gain),
}
"""The steps that name a resource, each with those that it can."""


def places_for(do: str) -> tuple[Where, ...]:
    """What may replace the usual placement rule of a step."""
    if do not in (*get_args(Placing), "claim"):
        return ()
    return tuple(where for where in get_args(Where) if do == "city" or where not in get_args(CityOnly))


class Step(Printed):
    """One thing that a card does. docs/player-cards.md says what each `do` means."""

    do: Do
    n: int = Field(default=1, ge=-MOST, le=MOST)
    of: Counted | None = None
    """`n` applies once for each of these, and for each of the player's tags in `plus_own`."""
    tag: Tag | None = None
    """Whose track `of` reads."""
    plus_own: tuple[Tag, ...] = Field(default=(), max_length=3)
    where: Where | None = None
    bonus_times: int = Field(default=1, ge=1, le=3)
    resource: Resource = "mc"
    exact: bool = False
    """An attack that must take all of `n`."""
    or_own: bool = False
    """An attack that may take from the player's own cards instead."""
    only_if: Literal["bot_tile_adjacent", "bot_venus_tag", "tr_raised"] | None = None
    options: tuple["Step", ...] = Field(default=(), max_length=4)

    @model_validator(mode="after")
    def _can_be_done(self) -> Self:
        if self.n < 1 and self.do not in SIGNED:
            raise ValueError(f"{self.do} needs an amount of at least 1")
        if self.resource not in RESOURCES_OF.get(self.do, ("mc",)):
            raise ValueError(f"{self.do} cannot name {self.resource}")
        if self.where and self.where not in places_for(self.do):
            raise ValueError(f"{self.do} cannot be placed {self.where}")
        if (self.do == "choose") != bool(self.options):
            raise ValueError("a choice has options, and no other step has")
        if any(option.do in ("choose", *get_args(Repeating)) for option in self.options):
            raise ValueError("an option is a simple step")
        return self


class Need(Printed):
    """A requirement: at least `n`, or at most. Temperature is in °C, and oxygen and Venus in per cent."""

    of: Measure
    n: int = Field(default=1, ge=-30, le=99)
    at_most: bool = False


class Trigger(Printed):
    """Each time, the player gains `n` of the resource."""

    on: Occasion
    by: Literal["any", "player"] = "any"
    tag: Tag | None = None
    resource: Gain = "mc"
    n: int = Field(default=1, ge=-MOST, le=MOST)
    may_pay: int = Field(default=0, ge=0, le=MOST)
    """The M€ for which the player may buy the card's effect, if it is not free."""

    @model_validator(mode="after")
    def _names_its_tag(self) -> Self:
        if (self.on == "tag") != bool(self.tag):
            raise ValueError("a trigger on a tag names it, and no other does")
        return self


class Vp(Printed):
    """`n` VP, outright or for each `per` of what `of` counts, rounded down, up to `most`."""

    n: int = Field(ge=-MOST, le=MOST)
    of: Scored | None = None
    per: int = Field(default=1, ge=1, le=MOST)
    most: int | None = Field(default=None, ge=1, le=MOST)


Steps = Annotated[tuple[Step, ...], Field(max_length=MOST_LINES)]


class Effects(Printed):
    kind: Kind = "project"
    needs: tuple[Need, ...] = Field(default=(), max_length=MOST_LINES)
    play: Steps = ()
    first_action: Steps = ()
    action: Steps = ()
    triggers: tuple[Trigger, ...] = Field(default=(), max_length=MOST_LINES)
    rules: dict[Rule, Annotated[int, Field(ge=1, le=MOST)]] = {}
    """Its standing rules, each with its amount, or 1 if it has none."""
    vp: Vp | None = None
    holds: Held | None = None


def starting_cards() -> dict[str, list[Any]]:
    """The preludes and corporations by id, each as its English name, its Polish name, its tags and its set."""
    rows: dict[str, list[Any]] = read("effects")["starting_cards"]
    return rows


@cache
def starting_card(card_id: str) -> Card:
    name_en, name_pl, tags, _ = starting_cards()[card_id]
    return Card(name_en=name_en, name_pl=name_pl, tags=tags, number=printed_number(card_id))


def printed_face(card_id: str) -> Card | None:
    """A card of any kind as we know it, if we do."""
    if card_id in catalogue():
        return printed_card(card_id)
    return starting_card(card_id) if card_id in starting_cards() else None


@cache
def printed_effects(card_id: str) -> Effects:
    """A card that is not listed touches nothing shared."""
    return Effects.model_validate(read("effects")["effects"].get(card_id, {}))


@cache
def special_tile_cards() -> list[str]:
    """The cards that a special tile can be named after."""
    listed: dict[str, Any] = read("effects")["effects"]
    return [card for card, does in listed.items() if any(step["do"] == "special" for step in does.get("play", ()))]
