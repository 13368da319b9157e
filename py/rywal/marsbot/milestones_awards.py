"""The Milestones & Awards module: any five of each, on any map."""

from typing import Literal, Self

from pydantic import Field, model_validator

from rywal.core.errors import Refused
from rywal.core.events import event_kind
from rywal.core.game import Layout
from rywal.core.model import Model
from rywal.marsbot.layout import Area, layout, shared_places
from rywal.marsbot.plugins import Module
from rywal.marsbot.printed.boards import printed_tracks
from rywal.marsbot.printed.goals import Goal, Kind, goal, goals_of
from rywal.marsbot.printed.maps import printed_hexes
from rywal.marsbot.rules.corrections import Correction
from rywal.marsbot.rules.decks import starting_bonus_cards, swapped
from rywal.marsbot.rules.generation import set_up
from rywal.marsbot.rules.measures import bot_values, goal_ids
from rywal.marsbot.rules.placement import extra_icons, tiebreaks
from rywal.marsbot.rules.rewards import grant_colony
from rywal.marsbot.rules.supply import lose_mc
from rywal.marsbot.rules.tracks import Mark, board_id, marks, resolve_space
from rywal.marsbot.setup import Setup
from rywal.marsbot.state import Mars, MarsState

KINDS: tuple[Kind, Kind] = ("milestone", "award")
TILES_OF_A_KIND = 5
COLONY_PRICE = 5
BOARD = "tharsis"


class Tiles(Model):
    """The module's tiles, from the left. As set-up options there may be fewer than five: the app draws the rest."""

    milestones: list[str] = Field(default=[], max_length=TILES_OF_A_KIND)
    awards: list[str] = Field(default=[], max_length=TILES_OF_A_KIND)

    def of(self, kind: Kind) -> list[str]:
        return self.milestones if kind == "milestone" else self.awards

    @model_validator(mode="after")
    def _from_the_module(self) -> Self:
        for kind in KINDS:
            ids = self.of(kind)
            if len(set(ids).intersection(goals_of("module", kind))) < len(ids):
                raise ValueError(f"each {kind} must be a different tile of the module")
            if not all(goal(goal_id).supported for goal_id in ids):
                raise ValueError("Terraformer cannot be used against MarsBot")
        return self


class SwapTile(Correction):
    """Put another tile in the place of one. If that tile is in play too, the two change places."""

    kind: Literal["milestones_awards.swap"] = "milestones_awards.swap"
    goal: str
    to: str


MODULE = Module("milestones_awards", part=Tiles, options=Tiles)


def misfit(setup: Setup, tile: Goal) -> Literal["unsupported", "expansion", "out_of_reach", "no_volcanoes"] | None:
    """Why a tile makes no sense in this set-up (MX-MOD-3). It also serves to warn of a map's own tiles."""
    if not tile.supported:
        return "unsupported"
    if not set(tile.needs) <= set(setup.modules):
        return "expansion"
    for condition in tile.conditions:
        value = condition.value
        if "venus" in value.tags and "venus" not in setup.modules and condition.at_least == len(value.tags):
            return "out_of_reach"
        if value.filter == "on_or_next_to_volcanic" and not any(
            at.volcanic for at in printed_hexes(setup.map).values()
        ):
            return "no_volcanoes"
    return None


def measures(tile: Goal) -> set[str]:
    """What a tile looks at in MarsBot's play. Two tiles that share anything measure it alike (MX-MOD-4)."""
    track_of = {tag: track.id for track in printed_tracks(BOARD).values() for tag in track.tags}
    alike = {"colonies_plus_cities": {"colonies", "city"}, "green_or_blue": {"green"}, "largest_group": {"any"}}
    found: set[str] = set()
    for value in bot_values(tile):
        if value.tags:
            found |= {f"track:{track_of.get(tag, tag)}" for tag in value.tags}
        elif value.filter:
            found |= alike.get(value.filter, {value.filter})
        else:
            found.add("tracks_at_least" if value.op == "ranked_track" else value.op)
    return found


def chosen(state: MarsState) -> list[Goal]:
    tiles = MODULE.part_of(state, Tiles)
    return [goal(goal_id) for goal_id in tiles.milestones + tiles.awards]


@event_kind("mars.goals_laid_out", "table", icon="milestone", places="goal_tile")
def goals_laid_out(*, milestones: list[str], awards: list[str]) -> None:
    """The module's tiles, from the left."""


@MODULE.before(set_up)
def _lay_out(table: Mars) -> None:
    state = table.state
    tiles = state.parts[MODULE.name] = MODULE.options_of(state, Tiles)
    for kind in KINDS * TILES_OF_A_KIND:
        if len(tiles.of(kind)) < TILES_OF_A_KIND:
            measured = {what for tile in chosen(state) for what in measures(tile)}
            unused = [goal(goal_id) for goal_id in goals_of("module", kind) if goal_id not in tiles.of(kind)]
            fitting = [tile for tile in unused if not misfit(state.setup, tile)]
            unlike = [tile for tile in fitting if measured.isdisjoint(measures(tile))]
            tiles.of(kind).append(table.draw("mars.goal_tiles", [tile.id for tile in unlike or fitting]))
    table.tell(goals_laid_out(milestones=list(tiles.milestones), awards=list(tiles.awards)))


@MODULE.adjust(shared_places)
def _tiles_on_mars(others: dict[str, Area], _: MarsState) -> dict[str, Area]:
    return others | {"goal_tile": "goals"}


@MODULE.adjust(layout)
def _tiles_from_the_left(others: Layout, state: MarsState) -> Layout:
    """Before the markers that go on them."""
    tiles = MODULE.part_of(state, Tiles)
    return {f"goal_tile:{kind}:{n}": tile for kind in KINDS for n, tile in enumerate(tiles.of(kind), 1)} | others


@MODULE.adjust(goal_ids)
def _in_place_of_the_maps(ids: list[str], state: MarsState, kind: Kind) -> list[str]:
    printed = goals_of(state.setup.map, kind)
    return MODULE.part_of(state, Tiles).of(kind) + [goal_id for goal_id in ids if goal_id not in printed]


@MODULE.adjust(board_id)
def _tharsis_board(_: str, state: MarsState) -> str:
    """MX-MOD-1: with the module, MarsBot uses its Tharsis board and tiebreaks on every map."""
    return BOARD


@MODULE.adjust(starting_bonus_cards)
def _own_competition(cards: list[str], state: MarsState) -> list[str]:
    """MX-MOD-2: the module's Corporate Competition card (B14) replaces the base game's (B08)."""
    return swapped(cards, "B08", "B14")


@MODULE.adjust(extra_icons)
def _extra_icons(extras: list[str], state: MarsState) -> list[str]:
    """MX-MOD-5: Geologist, Founder and Suburbian each make certain hexes rank as if they had one more icon."""
    return extras + [tile.extra_icon for tile in chosen(state) if tile.extra_icon]


@MODULE.adjust(tiebreaks)
def _icons_before_oceans(order: list[str], state: MarsState) -> list[str]:
    """MX-MOD-5: with Highlander in play, a hex's icons break a tie before its adjacent oceans do."""
    return ["icons", "oceans"] if any(tile.icons_first for tile in chosen(state)) else order


def _colony_markers(state: MarsState) -> set[tuple[str, int]]:
    if "colonies" not in state.setup.modules:
        return set()
    return {marker for tile in chosen(state) for marker in tile.colony_markers}


@event_kind("mars.colony_marker", "screen", icon="colony")
def colony_marker_reached(*, track: str, space: int) -> None:
    """A tracker reaches a colony marker that Pioneer or Constructor put on its track."""


@MODULE.before(resolve_space)
def _reach_colony_marker(table: Mars, track: str, space: int) -> None:
    """MX-MOD-6: with Pioneer or Constructor, reaching a marked space costs MarsBot 5 M€ and builds a colony."""
    if (track, space) in _colony_markers(table.state):
        with table.cause(colony_marker_reached(track=track, space=space)):
            lose_mc(table, COLONY_PRICE)
            grant_colony(table, "marsbot")


@MODULE.adjust(marks)
def _markers_not_yet_reached(others: list[Mark], state: MarsState) -> list[Mark]:
    return others + [
        Mark(track, space, "colony")
        for track, space in sorted(_colony_markers(state))
        if space > state.peaks.get(track, state.position(track))
    ]


@event_kind("mars.goal_swapped", "screen", icon="edit")
def goal_swapped(*, goal: str, to: str) -> None: ...


@MODULE.handles(SwapTile)
def _swap(table: Mars, fix: SwapTile) -> None:
    state = table.state
    tiles = MODULE.part_of(state, Tiles)
    ids = next((tiles.of(kind) for kind in KINDS if fix.goal in tiles.of(kind)), None)
    if ids is None:
        raise Refused("mars.not_in_play")
    if fix.to not in ids:
        for taken in (state.claimed, state.funded):
            if fix.goal in taken:
                taken[fix.to] = taken.pop(fix.goal)
    ids[:] = [{fix.goal: fix.to, fix.to: fix.goal}.get(goal_id, goal_id) for goal_id in ids]
    table.tell(goal_swapped(goal=fix.goal, to=fix.to))
