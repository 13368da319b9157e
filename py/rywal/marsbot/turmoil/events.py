"""Global events: dealing or naming one, and what it does to the board that both sides share."""

from typing import Annotated, Literal

from rywal.core.events import event_kind, nothing
from rywal.core.model import Json
from rywal.marsbot.rules.terraforming import because, place_ocean, raise_temperature
from rywal.marsbot.state import HIGHEST_TEMPERATURE, LOWEST_TEMPERATURE, OCEAN_TILES, Mars, MarsState
from rywal.marsbot.turmoil.committee import reserve_empty, send_delegate
from rywal.marsbot.turmoil.printed import EVENTS, PARTIES, PartyId, is_event, neutrals, unlisted
from rywal.marsbot.turmoil.state import Arrival, Slot, app_deals_events, turmoil

BoardChange = Literal["add_ocean", "remove_ocean", "warmer", "colder"]
UNLISTED = "unlisted"
BOARD_CHANGES = {
    "aquifer_released": "add_ocean",
    "dry_deserts": "remove_ocean",
    "volcanic_eruptions": "warmer",
    "snow_cover": "colder",
}
TEMPERATURE_STEPS = 2
DECK = "turmoil.deck"
"""A source of chance of its own, so that dealing an event never shifts MarsBot's draws."""


def event_deck(state: MarsState) -> list[str]:
    """The events of this game that are neither on display nor discarded."""
    part, setup = turmoil(state), state.setup
    gone = {*part.events.values(), *part.discarded}
    return [
        name
        for name, event in EVENTS.items()
        if name not in gone and (setup.promos or not event.is_promo) and {*event.needs} <= {*setup.modules}
    ]


@event_kind("turmoil.revealed", "screen", icon="globe", places="global_event:{slot}")
def global_event_revealed(*, event: str, slot: Slot) -> None: ...


def reveal(table: Mars, slot: Slot) -> None:
    """A global event is turned up, and sends a neutral delegate (MX-TURT-3, MX-TURT-9)."""
    part, deck = turmoil(table.state), event_deck(table.state)
    # A card that the player has named stands, even if the app has taken over the dealing since.
    if not app_deals_events(table.state.setup) or _question(slot) in table.answers:
        event = _named(table, slot, deck)
    elif deck:
        event = table.draw(DECK, deck, slot=slot)
    else:
        return
    part.events[slot] = event
    with table.cause(global_event_revealed(event=event, slot=slot)):
        part.arrivals[slot] = [send_neutral(table, neutrals(table.state, event)[0])]


def _named(table: Mars, slot: Slot, deck: list[str]) -> str:
    named = str(table.answers.get(_question(slot)))
    # The question offers the deck as we know it, but the player's deck may hold any card.
    is_possible = is_event(named) and not (named in EVENTS and named in turmoil(table.state).events.values())
    event = table.choose("turmoil.event", [*deck, *([named] if is_possible else []), UNLISTED], slot=slot)
    if event == UNLISTED:
        return unlisted(table.choose("turmoil.first_party", PARTIES), table.choose("turmoil.second_party", PARTIES))
    return event


def renamed(answers: Json, slot: Slot, event: str) -> Json | None:
    """An action's answers with another card named for that slot. None if none was named or dealt there."""
    if _question(slot) not in answers and f"{DECK}:{slot}#1" not in answers:
        return None
    amended = answers | {_question(slot): event}
    if slot == "coming" and answers.get(_question(slot)) == UNLISTED:
        # The distant event's parties, if they are asked for, are now the first to be.
        for topic in ("turmoil.first_party", "turmoil.second_party"):
            amended.pop(f"{topic}#1", None)
            if second := amended.pop(f"{topic}#2", None):
                amended[f"{topic}#1"] = second
    return amended


def _question(slot: Slot) -> str:
    return f"turmoil.event:{slot}#1"


def send_neutral(table: Mars, party: PartyId) -> Arrival:
    part = turmoil(table.state)
    arrival = Arrival(party=party, leader=part.parties[party].leader, dominant=part.dominant)
    if send_delegate(table, party, "neutral"):
        return arrival
    table.tell(reserve_empty(owner="neutral"))
    return Arrival()


@event_kind("turmoil.board_unchanged", "player", icon="globe", gives=nothing)
def board_unchanged() -> None:
    """The parameter is complete, or can go no lower."""


@event_kind("turmoil.unrewarded", "player", icon="res-tr", gives=nothing)
def change_unrewarded(*, change: BoardChange) -> None: ...


def change_board(table: Mars, event: str) -> None:
    """MX-TURM-9: do what a global event does to the oceans or the temperature. Neither side earns anything by it."""
    change, steps = BOARD_CHANGES.get(event), TEMPERATURE_STEPS
    if event not in EVENTS:
        change = table.choose("turmoil.board_change", ["none", *BOARD_CHANGES.values()])
        if change in ("warmer", "colder"):
            steps = table.number("turmoil.steps", 1, 5, TEMPERATURE_STEPS)
    oceans = table.state.oceans
    match change:
        case "add_ocean":
            changed = place_ocean(table, "nobody", None)
        case "remove_ocean":
            changed = _remove_ocean(table)
        case "warmer":
            changed = sum(raise_temperature(table, "nobody") for _ in range(steps)) > 0
        case "colder":
            changed = _lower_temperature(table, steps)
        case _:
            return
    if not changed:
        table.tell(board_unchanged(), why=because("MX-TURM-9-limit"))
        return
    table.tell(change_unrewarded(change=change))
    if change == "warmer" and table.state.oceans > oceans:
        table.tell(change_unrewarded(change="add_ocean"))


@event_kind("turmoil.ocean_removed", "table", icon="tile-ocean", places="hex:{hex}")
def ocean_removed(*, hex: int) -> None: ...


def _remove_ocean(table: Mars) -> bool:
    state = table.state
    oceans = sorted(at for at, tile in state.tiles.items() if tile.type == "ocean")
    if not oceans or not 0 < state.oceans < OCEAN_TILES:
        return False
    at = int(table.choose("turmoil.ocean_hex", [str(at) for at in oceans]))
    del state.tiles[at]
    state.oceans -= 1
    table.tell(ocean_removed(hex=at))
    return True


@event_kind("turmoil.colder", "table", icon="temperature", places="temperature")
def temperature_lowered(*, value: Annotated[int, "signed"]) -> None: ...


def _lower_temperature(table: Mars, steps: int) -> bool:
    state = table.state
    if state.temperature in (LOWEST_TEMPERATURE, HIGHEST_TEMPERATURE):
        return False
    state.temperature = max(LOWEST_TEMPERATURE, state.temperature - 2 * steps)
    table.tell(temperature_lowered(value=state.temperature))
    return True
