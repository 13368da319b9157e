"""The parties and the global events, as printed or as the player has corrected them."""

from typing import Annotated, Literal, NamedTuple, cast, get_args

from pydantic import Field

from rywal.core.model import Printed
from rywal.marsbot.state import MarsState

PartyId = Literal["mars_first", "kelvinists", "reds", "greens", "unity", "scientists"]
PARTIES: tuple[PartyId, ...] = get_args(PartyId)
"""In the order in which they lie on the committee board, clockwise (MX-TURT-1)."""
LARGEST_FIGURE = 20
Figures = Annotated[list[Annotated[int, Field(ge=1, le=LARGEST_FIGURE)]], Field(max_length=3)]


class Neutrals(Printed):
    """The parties to which a global event sends a neutral delegate."""

    revealed: PartyId
    current: PartyId


class EventCard(Neutrals):
    """What the player can correct on a global event."""

    figures: Figures = []
    """In the order of `figures.figures`. Empty if they are ours."""


class GlobalEvent(NamedTuple):
    revealed: PartyId
    current: PartyId
    needs: tuple[str, ...] = ()

    @property
    def is_promo(self) -> bool:
        """The five that need other expansions are promos, and do not come in the box."""
        return bool(self.needs)


EVENTS = {
    "aquifer_released": GlobalEvent("mars_first", "greens"),
    "asteroid_mining": GlobalEvent("reds", "unity"),
    "celebrity_leaders": GlobalEvent("unity", "greens"),
    "cloud_societies": GlobalEvent("unity", "reds", ("venus", "colonies")),
    "corrosive_rain": GlobalEvent("kelvinists", "greens", ("venus", "colonies")),
    "diversity": GlobalEvent("scientists", "scientists"),
    "dry_deserts": GlobalEvent("reds", "unity"),
    "eco_sabotage": GlobalEvent("greens", "reds"),
    "election": GlobalEvent("greens", "mars_first"),
    "generous_funding": GlobalEvent("kelvinists", "unity"),
    "global_dust_storm": GlobalEvent("kelvinists", "greens"),
    "homeworld_support": GlobalEvent("reds", "unity"),
    "improved_energy_templates": GlobalEvent("scientists", "kelvinists"),
    "interplanetary_trade": GlobalEvent("unity", "unity"),
    "jovian_tax_rights": GlobalEvent("scientists", "unity", ("colonies",)),
    "microgravity_health_problems": GlobalEvent("mars_first", "scientists", ("colonies",)),
    "miners_on_strike": GlobalEvent("mars_first", "greens"),
    "mud_slides": GlobalEvent("kelvinists", "greens"),
    "pandemic": GlobalEvent("greens", "mars_first"),
    "paradigm_breakdown": GlobalEvent("kelvinists", "reds"),
    "productivity": GlobalEvent("scientists", "mars_first"),
    "red_influence": GlobalEvent("kelvinists", "reds"),
    "revolution": GlobalEvent("unity", "mars_first"),
    "riots": GlobalEvent("mars_first", "reds"),
    "sabotage": GlobalEvent("unity", "reds"),
    "scientific_community": GlobalEvent("reds", "scientists"),
    "snow_cover": GlobalEvent("kelvinists", "kelvinists"),
    "solar_flare": GlobalEvent("unity", "kelvinists"),
    "solarnet_shutdown": GlobalEvent("scientists", "mars_first"),
    "spin_off_products": GlobalEvent("greens", "scientists"),
    "sponsored_projects": GlobalEvent("scientists", "greens"),
    "strong_society": GlobalEvent("reds", "mars_first"),
    "successful_organisms": GlobalEvent("mars_first", "scientists"),
    "venus_infrastructure": GlobalEvent("mars_first", "unity", ("venus",)),
    "volcanic_eruptions": GlobalEvent("scientists", "kelvinists"),
    "war_on_earth": GlobalEvent("mars_first", "kelvinists"),
}


def unlisted(revealed: str, current: str) -> str:
    """The id of an event that is known only by its two parties."""
    return f"{revealed}+{current}"


def is_event(event: str) -> bool:
    revealed, _, current = event.partition("+")
    return event in EVENTS or (revealed in PARTIES and current in PARTIES)


def known_event(event: str) -> str:
    if not is_event(event):
        raise ValueError("no such global event")
    return event


def neutrals(state: MarsState, event: str) -> tuple[PartyId, PartyId]:
    """Where the event sends a neutral when it is revealed, and on becoming current."""
    if event not in EVENTS:
        return cast(tuple[PartyId, PartyId], tuple(event.split("+")))
    printed = as_printed(state, event) if f"turmoil:{event}" in state.components.extras else EVENTS[event]
    return printed.revealed, printed.current


def as_printed(state: MarsState, event: str) -> EventCard:
    """A listed event, with the player's corrections."""
    ours = {"revealed": EVENTS[event].revealed, "current": EVENTS[event].current}
    return EventCard.model_validate(state.components.extras.get(f"turmoil:{event}", ours))


def clockwise_from(party: PartyId | None) -> list[PartyId]:
    """All six, the party itself last.

    >>> clockwise_from("unity")
    ['scientists', 'mars_first', 'kelvinists', 'reds', 'greens', 'unity']
    """
    start = PARTIES.index(party) + 1 if party else 0
    return [*PARTIES[start:], *PARTIES[:start]]
