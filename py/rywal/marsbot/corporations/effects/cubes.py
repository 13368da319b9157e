"""Corporations whose effects lie on the tracks as white and black cubes."""

from collections.abc import Callable

from rywal.marsbot.corporations.card import (
    corporation,
    effects,
    lapse,
    open_business,
    push,
    push_lowest,
    reach_cube,
    store,
    stored,
    warm,
)
from rywal.marsbot.corporations.effects.decks import seed_bonus_deck
from rywal.marsbot.rules.decks import play_from_bonus_deck, projects_due
from rywal.marsbot.rules.projects import draw_project, play_project
from rywal.marsbot.rules.terraforming import place_ocean
from rywal.marsbot.rules.tracks import icon_at, resolve_icon
from rywal.marsbot.state import Mars


@effects("helion").after(reach_cube)
@effects("valley_trust").after(reach_cube)
def _card_or_heat(table: Mars, colour: str) -> None:
    if colour == "white":
        play_project(table, draw_project(table))
    else:
        warm(table)


@effects("helion").around(resolve_icon)
def _card_replaces_heat(resolve: Callable[[Mars, str, int], None], table: Mars, track: str, space: int) -> None:
    covered = space in corporation(table.state).white.get(track, ())
    if not (covered and icon_at(table.state, track, space).startswith("temperature")):
        resolve(table, track, space)


@effects("valley_trust").adjust(projects_due)
def _one_more_at_first(due: int, table: Mars) -> int:
    return due + (table.state.generation == 1)


@effects("phobolog").after(open_business)
def _two_space_cards(table: Mars) -> None:
    seed_bonus_deck(table, "space")
    seed_bonus_deck(table, "space")


@effects("phobolog").after(reach_cube)
def _bonus_card(table: Mars, colour: str) -> None:
    play_from_bonus_deck(table)


@effects("thorgate").after(reach_cube)
def _first_tag_and_heat(table: Mars, colour: str) -> None:
    card_id = draw_project(table)
    play_project(table, card_id, table.state.card(card_id).tags[:1])
    warm(table)


@effects("point_luna").after(reach_cube)
@effects("astro_drill").after(reach_cube)
def _lowest_or_space(table: Mars, colour: str) -> None:
    if colour == "white":
        push_lowest(table)
    else:
        push(table, "space")


@effects("recyclon").after(reach_cube)
def _plant(table: Mars, colour: str) -> None:
    push(table, "plant")


@effects("kuiper").after(reach_cube)
def _heat_or_ocean(table: Mars, colour: str) -> None:
    if colour == "white":
        warm(table)
    elif not place_ocean(table, "marsbot", None):
        lapse(table)


@effects("palladin").after(reach_cube)
def _pair_up(table: Mars, colour: str) -> None:
    store(table, "white" if colour == "white" else "black", 1)
    while stored(table.state, "white") and stored(table.state, "black"):
        store(table, "white", -1)
        store(table, "black", -1)
        warm(table)
