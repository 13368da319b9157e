"""What the base game knows of the cards that the player names. Their rules are the module `player_cards`.

Its events are declared here because the log may still tell of a card after undo has switched that module off.
"""

from typing import Literal

from rywal.core.events import Event, Facts, amount_of, event_kind, gains_of, nothing
from rywal.marsbot.plugins import Hook
from rywal.marsbot.state import Mars, MarsState

ICONS = {"standard_resource": "mc", "mc_or_microbe": "microbe", "here": "card"}
PIECE_ICONS = {
    "claim": "player",
    "nomads": "nomads",
    "nomads_leave": "nomads",
    "cathedral": "cathedral",
    "greenery": "tile-greenery",
}


@Hook
def players_cards(state: MarsState, /) -> list[str]:
    """The cards that the player has named, in the order played."""
    return []


@Hook
def names_every_card(state: MarsState, /) -> bool:
    """Whether the player has said that they own no card but those."""
    return False


@Hook
def exposed_cards(state: MarsState, /) -> list[str]:
    """The named cards from which MarsBot may take an animal or a microbe, in the order in which it would."""
    return []


@Hook
def is_spared(table: Mars, loss: Literal["plants", "cube"], /) -> bool:
    """Whether the named cards keep the player from losing plants, or an animal or microbe. It then says why."""
    return False


@Hook
def pays_for_goals(state: MarsState, /) -> bool:
    """Whether the player pays the usual price of a milestone or an award."""
    return True


def resource_icon(resource: str) -> str:
    return "res-" + ICONS.get(resource, resource.removesuffix("_production"))


@event_kind("mars.own_card", "screen", icon="res-card")
def card_played(*, card: str, tags: list[str]) -> None: ...


@event_kind("mars.own_action", "screen", icon="card-action")
def action_used(*, card: str, how: Literal["action", "first_action", "copy"]) -> None: ...


@event_kind("mars.card_pays", "player", icon=lambda facts: resource_icon(str(facts["resource"])), gives=amount_of)
def card_pays(*, card: str, resource: str, n: int) -> None:
    """What a card's trigger or count gives the player. A loss is negative."""


@event_kind("mars.tr_forgone", "player", icon="res-tr", gives=lambda _: {"tr": -1})
def tr_forgone(*, card: str) -> None:
    """One of the steps of TR that this action has told does not happen after all."""


def tr_steps(event: Event) -> int:
    """What an event adds to the steps of TR that an action has gained. A loss of TR takes none of them back."""
    return -1 if event.is_a(tr_forgone) else max(0, (gains_of(event) or {}).get("tr", 0))


def _stored(facts: Facts) -> dict[str, int]:
    return {f"here:{facts['card']}": int(str(facts["n"]))}


def _held_icon(facts: Facts) -> str:
    return f"res-{facts['held']}" if facts["held"] in ("animal", "microbe", "floater", "science") else "res-card"


@event_kind("mars.card_stores", "player", icon=_held_icon, gives=_stored)
def card_stores(*, card: str, held: str | None, n: int) -> None:
    """Resources go onto the card, or off it if `n` is negative."""


@event_kind("mars.card_offers", "player", icon="res-mc")
def card_offers(*, card: str, price: int) -> None: ...


@event_kind("mars.card_counts", "player", icon=lambda facts: resource_icon(str(facts["resource"])))
def card_counts_tags(*, card: str, resource: str, n: int, own_tags: list[str]) -> None:
    """The player gains `n` more for each of these tags of theirs, which the app cannot count."""


Lapse = Literal["complete", "absent", "impossible", "uncounted", "bot_tile_adjacent", "bot_venus_tag"]
"""The last two are conditions that do not hold."""
Remark = Literal[
    "play_project", "play_prelude", "play_corporation", "two_actions", "two_projects", "first_action", "other_action",
    "other_production", "other_prelude", "other_events", "own_cube", "own_cathedral", "vermin", "retired",
]  # fmt: skip


@event_kind("mars.card_leaves", "player", icon="res-card", gives=nothing)
def card_leaves(*, card: str, remark: Remark) -> None:
    """What a card leaves for the player to do, or to enter."""


@event_kind("mars.card_protects", "screen", icon="shield")
def card_protects(*, card: str, loss: Literal["plants", "cube", "itself"]) -> None: ...


@event_kind("mars.no_cubes", "screen", icon="shield")
def no_cube_to_lose() -> None:
    """All the player's cards are named, and MarsBot can take an animal or a microbe from none."""


@event_kind("mars.step_lapses", "screen", icon="failed")
def step_lapses(*, lapse: Lapse, doing: str) -> None:
    """A step of a card does nothing."""


@event_kind("mars.piece", "table", icon=lambda facts: PIECE_ICONS[str(facts["piece"])], places="hex:{hex}")
def piece_moved(*, piece: Literal["claim", "nomads", "nomads_leave", "cathedral", "greenery"], hex: int) -> None:
    """A piece other than a tile goes onto a hex. The nomads may also leave one, and a greenery does."""


@event_kind("mars.off_mars", "table", icon="tile-city", places="off_map_cities")
def city_goes_off_mars() -> None: ...


@event_kind("mars.free_award", "table", icon="award", places="award:{award}")
def award_is_free(*, award: str) -> None: ...


@event_kind("mars.fleet_gained", "table", icon="fleet", places="fleets:player")
def fleet_gained(*, n: int) -> None:
    """The player now has `n`."""


@event_kind("mars.lasting", "screen", icon="shield")
def lasting_effect(*, lasting: Literal["influence", "trade_boost", "trade_discount"], n: int) -> None:
    """`n` is the total from all the player's cards."""


@event_kind("mars.own_cards_corrected", "screen", icon="edit")
def cards_corrected(*, card: str, change: Literal["added", "removed", "used", "ready"]) -> None: ...


@event_kind("mars.card_returned", "player", icon="res-card")
def card_returned(*, card: str) -> None:
    """A played event goes back to the player's hand."""


@event_kind("mars.names_all", "screen", icon="edit")
def naming_changed(*, names_all: bool) -> None: ...


@event_kind("mars.effects_learned", "screen", icon="edit")
def effects_learned(*, card: str, section: str, key: str) -> None: ...
