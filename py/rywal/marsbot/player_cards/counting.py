"""What the named cards say of the player's side in a milestone, an award or a global event."""

from collections.abc import Callable
from typing import cast, get_args

from rywal.marsbot.player_cards.scoring import resources_reported
from rywal.marsbot.player_cards.tableau import MODULE, face, holders, own_tags, owned_cards, tableau
from rywal.marsbot.printed.cards import FILTER_READS, TAGS, Card, Tag
from rywal.marsbot.printed.effects import Held
from rywal.marsbot.printed.goals import Goal
from rywal.marsbot.rules.measures import players_value
from rywal.marsbot.rules.unseen import Count, players_count
from rywal.marsbot.state import MarsState

KINDS_OF_TAG: list[Tag] = [tag for tag in TAGS if tag not in ("event", "wild")]

# Milestones and awards go by their name, without the set that they come from.
# fmt: off
BY_TAGS: dict[str, tuple[Tag, ...]] = {
    "builder": ("building",), "contractor": ("building",), "researcher": ("science",), "scientist": ("science",),
    "spacefarer": ("space",), "space_baron": ("space",), "terran": ("earth",), "investor": ("earth",),
    "rim_settler": ("jovian",), "traveller": ("jovian", "earth"), "venuphile": ("venus",), "architect": ("city",),
    "agronomist": ("plant",), "electrician": ("power",),
    "ecologist": ("plant", "microbe", "animal"), "biologist": ("plant", "microbe", "animal"),
}
BY_PROJECTS = {
    "tycoon": "green_or_blue", "magnate": "green", "tactician": "has_requirement", "forecaster": "has_requirement",
    "sponsor": "cost_20_or_more", "celebrity": "cost_20_or_more", "incorporator": "cost_10_or_less",
}
"""Each with the filter that a green or blue card must pass."""
BY_RESOURCES: dict[str, tuple[Held, ...]] = {
    "hoverlord": ("floater",), "farmer": ("animal", "microbe"), "zoologist": ("animal", "microbe"),
    "excentric": get_args(Held),
}
# fmt: on
BY_SPREAD: dict[str, tuple[list[Tag], int]] = {
    "diversifier": (KINDS_OF_TAG, 1),
    "planetologist": (["earth", "venus", "jovian"], 2),
}
"""Each with the tags that count, and how many of each at most."""
BY_EVENTS = ("legend", "promoter")
SUGGESTED_BY = {"administrator": "no_tags", "philanthropist": "non_negative_vp_icon"}
"""We do not know whether these count events, preludes and corporations, so the player has the last word."""


def _count(state: MarsState, n: int) -> Count | None:
    """Cards that were not named can only add to it, so with nothing to count it suggests nothing."""
    return Count(n, tableau(state).names_all) if n or tableau(state).names_all else None


def _spread(state: MarsState, tags: list[Tag], most: int, wild: int = 0) -> int:
    return min(len(tags) * most, wild + sum(min(most, own_tags(state, [tag])) for tag in tags))


def _count_projects(state: MarsState, reads: str, counts: Callable[[Card], bool]) -> Count | None:
    """Of the green and blue cards. One that the player has taught may lack the fact that the count `reads`."""
    cards = [card for card_id in owned_cards(state, "project") if not (card := face(state, card_id)).fits("red")]
    n = sum(map(counts, cards))
    return Count(n, is_sure=False) if any(getattr(card, reads) is None for card in cards) else _count(state, n)


def _count_resources(state: MarsState, resources: tuple[Held, ...]) -> Count | None:
    """The app keeps no resources. It knows where there can be none, and what it was told at final scoring."""
    told = [resources_reported(state, card_id) for card_id in holders(state, *resources)]
    n = sum(filter(None, told))
    return Count(n, is_sure=False) if None in told else _count(state, n)


@MODULE.adjust(players_count)
def _for_turmoil(other: Count | None, state: MarsState, what: str) -> Count | None:
    if what == "different_tags":
        return _count(state, _spread(state, KINDS_OF_TAG, 1))
    if what == "blue_cards":
        return _count_projects(state, "colour", lambda card: card.colour == "blue")
    tag = "event" if what == "events_played" else what.removesuffix("_tags")
    return _count(state, own_tags(state, [cast(Tag, tag)])) if tag != what else other


@MODULE.adjust(players_value)
def _for_goals(other: Count | None, state: MarsState, tile: Goal) -> Count | None:
    """A wild tag counts during an action, such as claiming a milestone, and so never in an award."""
    name = tile.id.partition(".")[2]
    if name in BY_TAGS or name in BY_SPREAD:
        wild = own_tags(state, ["wild"]) if tile.kind == "milestone" else 0
        n = wild + own_tags(state, BY_TAGS[name]) if name in BY_TAGS else _spread(state, *BY_SPREAD[name], wild)
        return _count(state, n)
    if name in BY_EVENTS:
        return _count(state, own_tags(state, ["event"]))
    if name in BY_PROJECTS:
        wanted = BY_PROJECTS[name]
        return _count_projects(state, FILTER_READS.get(wanted, "tags"), lambda card: card.fits(wanted))
    if suggesting := SUGGESTED_BY.get(name):
        return Count(sum(face(state, card_id).fits(suggesting) for card_id in tableau(state).cards), is_sure=False)
    return _count_resources(state, BY_RESOURCES[name]) if name in BY_RESOURCES else other
