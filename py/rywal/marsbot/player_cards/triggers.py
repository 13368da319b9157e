"""What the named cards give when something happens, on either side's move, and their standing rules."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from rywal.core.events import Event
from rywal.core.position import Action
from rywal.marsbot.player_cards.steps import pay
from rywal.marsbot.player_cards.tableau import MODULE, effects, holders, owned_cards, tableau, with_rule
from rywal.marsbot.player_cards.tiles import has_metal
from rywal.marsbot.plugins import Hook
from rywal.marsbot.printed.effects import Occasion, Trigger
from rywal.marsbot.rules.bonus_cards import player_loses_plants
from rywal.marsbot.rules.generation import after_action, generation_begins, player_produces
from rywal.marsbot.rules.moves import off_map_city_built, resources_taken
from rywal.marsbot.rules.named_cards import (
    card_offers,
    card_played,
    card_protects,
    exposed_cards,
    is_spared,
    no_cube_to_lose,
    pays_for_goals,
    tr_forgone,
    tr_steps,
)
from rywal.marsbot.rules.placement import Spot, players_ocean_mc, put_tile, tile_placed
from rywal.marsbot.rules.projects import project_resolved, tag_resolved
from rywal.marsbot.rules.supply import gain_mc, player_loses_cube
from rywal.marsbot.rules.surface import tiles_around
from rywal.marsbot.rules.terraforming import because, temperature_raised
from rywal.marsbot.rules.tracks import advance_names_tag
from rywal.marsbot.rules.unseen import is_prelude
from rywal.marsbot.state import Actor, Mars, MarsState, Tile

RULINGS: dict[Occasion, str] = {
    "ocean": "MB-INT-7",
    "city": "MB-INT-7",
    "city_on_mars": "MB-INT-7",
    "greenery": "MB-INT-7",
    "adjacency": "MB-INT-7",
    "tag": "MB-INT-8",
    "space_event": "MB-INT-8",
}
"""The rules by which a move of MarsBot's sets off a trigger."""


class Happening(NamedTuple):
    on: Occasion
    side: object
    tag: object = None

    def sets_off(self, trigger: Trigger) -> bool:
        return (self.on, self.tag) == (trigger.on, trigger.tag) and trigger.by in ("any", self.side)


@Hook
def happenings(state: MarsState, event: Event, /) -> list[Happening]:
    """What a trigger may see in an event. Expansions add theirs."""
    match event.kind, event.facts:
        case tile_placed.kind, {"tile": "city", "side": side}:
            return [Happening("city", side), Happening("city_on_mars", side)]
        case tile_placed.kind, {"tile": "ocean" | "greenery" as tile, "side": side}:
            return [Happening("ocean" if tile == "ocean" else "greenery", side)]
        case off_map_city_built.kind, _:
            return [Happening("city", "player")]
        case temperature_raised.kind, {"side": side}:
            return [Happening("temperature_step", side)]
        case tag_resolved.kind | advance_names_tag.kind, {"tag": tag}:
            return [Happening("tag", "marsbot", tag)]
        case project_resolved.kind, {"tags": list(tags)}:
            return _space_event(tags, "marsbot")
        case card_played.kind, {"tags": list(tags)}:
            return [Happening("tag", "player", tag) for tag in tags] + _space_event(tags, "player")
        case player_produces.kind, _ if "tr_raised" not in tableau(state).notes:
            return [Happening("generation_without_tr", "player")]
    return []


def _space_event(tags: Sequence[object], side: str) -> list[Happening]:
    return [Happening("space_event", side)] if "space" in tags and "event" in tags else []


def set_off(table: Mars, happened: Sequence[Happening], cards: Sequence[str]) -> None:
    """Each trigger of these cards pays once, for all that has set it off."""
    for card_id in cards if happened else ():
        card = effects(table.state, card_id)
        for trigger in card.triggers:
            causes = [each for each in happened if each.sets_off(trigger)]
            by_bot = trigger.on in RULINGS and any(cause.side == "marsbot" for cause in causes)
            why = because(RULINGS[trigger.on]) if by_bot else []
            if trigger.may_pay:
                for _ in causes:
                    table.tell(card_offers(card=card_id, price=trigger.may_pay), why=why)
            elif n := trigger.n * len(causes):
                pay(table, card_id, trigger.resource, n, why)
        if price := card.rules.get("pays_for_microbes"):
            _pay_for_microbes(table, card_id, price, happened)


def _pay_for_microbes(table: Mars, card_id: str, price: int, happened: Sequence[Happening]) -> None:
    """Splice also pays whoever played the tag."""
    played = Counter(each.side for each in happened if (each.on, each.tag) == ("tag", "microbe"))
    gain_mc(table, price * played["marsbot"], "effect")
    if played["player"]:
        pay(table, card_id, "mc_or_microbe", played["player"])


@MODULE.before(after_action)
def _skip_first_tr(table: Mars, action: Action, told: list[Event]) -> None:
    """Preservation Program forgoes the first TR of each action phase, before any trigger or policy sees that step."""
    state, part = table.state, tableau(table.state)
    if state.phase != "action" or action.role != "player" or "tr_skipped" in part.notes:
        return
    if (cards := with_rule(state, "skip_first_tr")) and any(map(tr_steps, told)) and not is_prelude(state, action):
        part.note("tr_skipped")
        table.tell(tr_forgone(card=next(iter(cards))))
        told.append(table.events[-1])


@MODULE.after(after_action)
def _react(table: Mars, action: Action, told: list[Event]) -> None:
    state, steps = table.state, sum(map(tr_steps, told))
    happened = [Happening("tr_step", "player")] * steps
    if steps:
        tableau(state).note("tr_raised")
    for event in told:
        happened += happenings(state, event)
        _take_note(state, event)
    set_off(table, happened, tableau(state).cards)


def _take_note(state: MarsState, event: Event) -> None:
    """Keep what some cards ask of this generation, until the next begins."""
    part = tableau(state)
    if event.is_a(player_loses_plants, player_loses_cube):
        part.note("attacked")
    # An attack entered by hand does not say what it removes, so it may have been plants.
    if event.is_a(player_loses_plants) or (event.is_a(resources_taken) and event.facts["n"] and not event.why):
        part.note("plants_removed")
    if event.is_a(generation_begins) and event.facts["n"] != 1:
        part.used, part.notes, part.just_played = [], [], None


@MODULE.around(put_tile)
def _on_placing(
    put: Callable[[Mars, Spot, Tile, Actor], None], table: Mars, spot: Spot, tile: Tile, actor: Actor
) -> None:
    """The triggers that depend on the map as it was when the tile went down."""
    state = table.state
    borders = sum({tile.owner, near.owner} == {"marsbot", "player"} for near in tiles_around(state, spot.hex))
    happened = [Happening("adjacency", tile.owner)] * borders
    if actor == "player" and state.markers.get(spot.hex) == "player":
        happened.append(Happening("claimed_hex", actor))
    if actor == "player" and has_metal(state, spot.hex) and not tile.on_ocean:
        happened.append(Happening("metal_hex", actor))
    put(table, spot, tile, actor)
    set_off(table, happened, tableau(state).cards)


@MODULE.adjust(is_spared)
def _protected(_: bool, table: Mars, loss: Literal["plants", "cube"]) -> bool:
    """MB-INT-10-protected: protected resources are safe from the bonus cards too, and so are the animals on Pets."""
    why = because("MB-INT-10-protected")
    for card_id in with_rule(table.state, "protects_plants" if loss == "plants" else "protects_cubes"):
        table.tell(card_protects(card=card_id, loss=loss), why=why)
        return True
    if loss == "plants":
        return False
    for card_id in with_rule(table.state, "protects_itself"):
        table.tell(card_protects(card=card_id, loss="itself"), why=why)
    if has_none := tableau(table.state).names_all and not exposed_cards(table.state):
        table.tell(no_cube_to_lose())
    return has_none


@MODULE.adjust(exposed_cards)
def _dearest_first(_: list[str], state: MarsState) -> list[str]:
    """MB-B02: it takes the cube that is worth most VP by itself, and one that scores nothing last."""

    def worth(card_id: str) -> float:
        vp = effects(state, card_id).vp
        return vp.n / vp.per if vp and vp.of == "here" else 0

    safe = with_rule(state, "protects_itself")
    return sorted((card for card in holders(state, "animal", "microbe") if card not in safe), key=worth, reverse=True)


@MODULE.adjust(players_ocean_mc)
def _ocean_bonus(usual: int, state: MarsState) -> int:
    return max([usual, *with_rule(state, "ocean_bonus").values()])


@MODULE.adjust(pays_for_goals)
def _free_goals(pays: bool, state: MarsState) -> bool:
    return pays and not with_rule(state, "free_goals")


def is_hinted(state: MarsState, hint: str) -> bool:
    """Whether "may trigger your cards" is still worth saying of a tag or a tile, such as `tile-ocean`."""
    if tableau(state).names_all:
        return False
    triggers = (each for card in owned_cards(state).values() for each in card.triggers if each.by == "any")
    return all(hint not in (f"tile-{each.on.removesuffix('_on_mars')}", f"tag-{each.tag}") for each in triggers)
