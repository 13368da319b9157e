"""Corporations that save something up on their card."""

from collections.abc import Sequence

from rywal.marsbot.corporations.card import acts, effects, lapse, push, store, stored
from rywal.marsbot.plugins import Fate
from rywal.marsbot.rules.bonus_cards import no_effect
from rywal.marsbot.rules.generation import before_actions
from rywal.marsbot.rules.projects import resolve_project, resolve_tag
from rywal.marsbot.rules.supply import gain_mc, gain_tr
from rywal.marsbot.rules.surface import legal_hexes
from rywal.marsbot.rules.terraforming import place_city, place_greenery
from rywal.marsbot.rules.tracks import can_advance, move_up
from rywal.marsbot.state import Mars

FACTORUM, ECOTEC, SPIRE = effects("factorum"), effects("ecotec"), effects("spire")


@effects("ecoline").bonus_card("B23")
def rapid_sprouting(table: Mars) -> Fate:
    if not stored(table.state, "plant"):
        store(table, "plant", 1)
    elif legal_hexes(table.state, "greenery"):
        store(table, "plant", -1)
        place_greenery(table)
    else:
        no_effect(table, "MC-NO-HEX")
    return "discard"


@effects("mining_guild").after(gain_mc)
def _mine(table: Mars, n: int, source: str) -> None:
    state = table.state
    while n and can_advance(state, "building"):
        mined = min(n, stored(state, "mc"))
        n -= mined
        store(table, "mc", -mined)
        if not stored(state, "mc"):
            with acts(table, "store_empty"):
                store(table, "mc", 10)
                push(table, "building")


@FACTORUM.after(move_up)
def _save_for_building(table: Mars, track: str) -> None:
    if track == "building":
        with acts(table, "track", track=track):
            store(table, "mc", 1)


@FACTORUM.bonus_card("B24")
def supply_and_demand(table: Mars) -> Fate:
    if taken := min(3, stored(table.state, "mc")):
        store(table, "mc", -taken)
        gain_mc(table, taken, "effect")
    else:
        push(table, "power")
    return "discard"


@ECOTEC.after(resolve_tag)
def _grow(table: Mars, tag: str) -> None:
    if tag in ("plant", "microbe", "animal"):
        with acts(table, "tag", tag=tag):
            store(table, "plant", 1)


@ECOTEC.after(before_actions)
def _harvest(table: Mars) -> None:
    if stored(table.state, "plant") >= 5:
        with acts(table, "store_full"):
            store(table, "plant", -5)
            push(table, "plant")


@SPIRE.after(resolve_project)
def _study(table: Mars, card_id: str, tags: Sequence[str]) -> None:
    if len(tags) >= 2:
        with acts(table, "several_tags"):
            store(table, "science", 1)


@SPIRE.after(before_actions)
def _found_a_city(table: Mars) -> None:
    if stored(table.state, "science") >= 10:
        with acts(table, "store_full"):
            store(table, "science", -10)
            if not place_city(table):
                lapse(table)
            gain_tr(table, 1)
