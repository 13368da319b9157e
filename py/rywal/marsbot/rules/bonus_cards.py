"""The base game's bonus cards B01 to B07. Options that other cards share return whether they were possible."""

from typing import Literal

from rywal.core.events import event_kind, loss_of
from rywal.marsbot.plugins import BASE, Fate, Hook
from rywal.marsbot.printed.maps import HEXES
from rywal.marsbot.rules.awards import fund_award
from rywal.marsbot.rules.milestones import claim_milestone
from rywal.marsbot.rules.named_cards import exposed_cards, is_spared, names_every_card
from rywal.marsbot.rules.placement import choose_hex, prefer_for, put_tile, restricted, settle
from rywal.marsbot.rules.projects import draw_project, play_project
from rywal.marsbot.rules.supply import gain_mc, player_loses_cube
from rywal.marsbot.rules.surface import adjacent, legal_hexes
from rywal.marsbot.rules.terraforming import (
    Parameter,
    because,
    place_greenery,
    place_ocean,
    raise_lagging,
    raise_oxygen,
    raise_temperature,
)
from rywal.marsbot.state import Mars, Tile

NEAR_TEMPERATURE = (-28, -26, -24, -22, -4, -2, 4, 6)
NEAR_OXYGEN = (6, 7, 12, 13)
FIRST_AWARD_GENERATION = 6


@event_kind("mars.lose_plants", "player", icon="res-plant", gives=loss_of("plant_at_most"))
def player_loses_plants(*, n: int) -> None:
    """The player loses up to `n` plants, unless they are protected."""


@BASE.bonus_card("B01")
def meteor_shower(table: Mars) -> Fate:
    """One question settles its fate: has the player 3 or more plants, or are their plants protected?"""
    if is_spared(table, "plants"):
        return "destroy"
    hit_or_stopped = table.yes_no("mars.meteor_shower")
    table.tell(player_loses_plants(n=5))
    return "destroy" if hit_or_stopped else "discard"


@BASE.bonus_card("B02")
def invasive_species(table: Mars) -> Fate:
    if not is_spared(table, "cube"):
        take_cube(table)
    invasive_species_pays(table)
    return "discard"


def take_cube(table: Mars) -> None:
    if names_every_card(table.state):
        table.tell(player_loses_cube(own_cards=exposed_cards(table.state)))
    else:
        table.tell(player_loses_cube())


@Hook
def invasive_species_pays(table: Mars, /) -> None:
    gain_mc(table, 5, "effect")


@BASE.bonus_card("B03")
def research_and_development(table: Mars) -> Fate:
    play_project(table, draw_project(table))
    return "discard"


@BASE.bonus_card("B04")
def overachievement(table: Mars) -> Fate:
    if claim_milestone(table) or (table.state.generation >= FIRST_AWARD_GENERATION and fund_award(table)):
        return "destroy"
    gain_mc(table, 5, "effect")
    return "discard"


@BASE.bonus_card("B05")
def expedited_construction(table: Mars) -> Fate:
    if expedite_city(table):
        return "destroy"
    no_effect(table, "MB-B05-none")
    return "discard"


def expedite_city(table: Mars) -> bool:
    """A city next to 2 or more greeneries and oceans."""
    state = table.state
    touched = {at: adjacent(state, at, "greenery") + adjacent(state, at, "ocean") for at in HEXES}
    hexes = restricted(state, "city", "MB-B05", (at for at in HEXES if touched[at] >= 2))
    if not hexes.candidates:
        return False
    if state.setup.later_rulings:
        prefer_for(state, "city", hexes)
    else:
        hexes.most("MB-B05-most", touched.__getitem__)
    put_tile(table, settle(table, hexes), Tile(type="city", owner="marsbot"), "marsbot")
    return True


@BASE.bonus_card("B06")
def lobbyists(table: Mars) -> Fate:
    if lobby_temperature(table) or lobby_oxygen(table) or lobby_ocean(table):
        return "destroy"
    lobby_lagging(table)
    return "discard"


@event_kind("mars.lobbies", "screen", icon="next")
def lobbyists_push(*, parameter: Parameter | Literal["venus"]) -> None: ...


def lobby_temperature(table: Mars) -> bool:
    if table.state.temperature not in NEAR_TEMPERATURE:
        return False
    with table.cause(lobbyists_push(parameter="temperature"), why=because("MB-B06-a")):
        raise_temperature(table, "marsbot")
        raise_temperature(table, "marsbot")
    return True


def lobby_oxygen(table: Mars) -> bool:
    if table.state.oxygen not in NEAR_OXYGEN or not legal_hexes(table.state, "greenery"):
        return False
    with table.cause(lobbyists_push(parameter="oxygen"), why=because("MB-B06-b")):
        place_greenery(table)
        raise_oxygen(table, "marsbot")
    return True


def lobby_ocean(table: Mars) -> bool:
    state = table.state
    hexes = restricted(state, "ocean", "MB-B06-c", (at for at in HEXES if adjacent(state, at, "ocean") >= 2))
    if not hexes.candidates:
        return False
    with table.cause(lobbyists_push(parameter="oceans"), why=because("MB-B06-c")):
        return place_ocean(table, "marsbot", hexes)


def lobby_lagging(table: Mars) -> None:
    if not raise_lagging(table, "marsbot"):
        no_effect(table, "MB-B06-none")


@BASE.bonus_card("B07")
def local_neural_instance(table: Mars) -> Fate:
    spot = choose_hex(table, "neural_instance")
    if spot:
        put_tile(table, spot, Tile(type="neural_instance", owner="marsbot"), "marsbot")
        return "destroy"
    no_effect(table, "MB-B07-none")
    play_project(table, draw_project(table))
    return "discard"


@event_kind("mars.no_effect", "screen", icon="failed")
def card_cannot_act() -> None:
    """A bonus card has no effect. The event's reason says why."""


def no_effect(table: Mars, rule: str) -> None:
    """A bonus card cannot do its job, which is no Failed Action (MB-FAIL-5)."""
    table.tell(card_cannot_act(), why=because(rule))
