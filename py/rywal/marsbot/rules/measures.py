"""The one evaluator of milestone and award criteria."""

from typing import Literal

from rywal.marsbot.plugins import BASE, Hook
from rywal.marsbot.printed.boards import MAIN_TRACKS
from rywal.marsbot.printed.goals import Goal, Kind, Value, goal, goals_of
from rywal.marsbot.printed.maps import NEIGHBOURS
from rywal.marsbot.rules.projects import card_filters
from rywal.marsbot.rules.surface import fits, is_special, owned
from rywal.marsbot.rules.tracks import tag_count, tracks
from rywal.marsbot.rules.unseen import Count, counted_tr
from rywal.marsbot.state import MarsState, Side


@Hook
def goal_ids(state: MarsState, kind: Kind, /) -> list[str]:
    """The milestones or the awards in play, from the left."""
    return list(goals_of(state.setup.map, kind))


def goals(state: MarsState, kind: Kind | None = None) -> list[Goal]:
    ids = goal_ids(state, kind) if kind else goal_ids(state, "milestone") + goal_ids(state, "award")
    return [goal(goal_id) for goal_id in ids]


def bot_values(tile: Goal) -> list[Value]:
    """All that a milestone or award counts for MarsBot."""
    return [condition.value for condition in tile.conditions] or [tile.value]


@BASE.adjust(card_filters)
def _cards_that_goals_count(filters: set[str], state: MarsState) -> set[str]:
    return filters | {value.filter for tile in goals(state) for value in bot_values(tile) if value.op == "cards"}


@Hook
def stat(state: MarsState, name: str, side: Side, /) -> int | None:
    """A side's number, or `None` where the app cannot see it.

    Modules add `colonies`, `party_leaders`, `chairman`, `delegates_placed` and `leaders_and_influence`.
    """
    bot = side == "marsbot"
    match name:
        case "oceans_placed":
            return state.tallies.get("marsbot_oceans" if bot else "player_oceans", 0)
        case "temperature_steps":
            return state.tallies.get("marsbot_temperature" if bot else "player_temperature", 0)
        case "destroyed_bonus_cards" if bot:
            return sum(not state.knows_card(card_id) for card_id in state.destroyed)
        case "colonies_plus_cities":
            return (stat(state, "colonies", side) or 0) + count_tiles(state, "city", side)
    own = {"tr": state.tr, "mc": state.mc, "floaters": state.floaters}
    return own.get(name) if bot else None


def track_ids(state: MarsState, of: Literal["all", "main"]) -> list[str]:
    return list(MAIN_TRACKS if of == "main" else tracks(state))


def measure(state: MarsState, value: Value) -> int:
    """MarsBot's value."""
    return _count(state, value) // value.divide * value.times + value.plus


def seen_value(state: MarsState, tile: Goal) -> int | None:
    """The player's value, where the app can see it."""
    if tile.seen is None:
        return None
    if tile.seen.op == "tiles":
        return count_tiles(state, tile.seen.filter, "player")
    return stat(state, tile.seen.filter, "player")


@Hook
def players_value(state: MarsState, tile: Goal, /) -> Count | None:
    """The player's value as far as the app has an idea of it: by what it sees, their TR or their named cards."""
    if (seen := seen_value(state, tile)) is not None:
        return Count(seen)
    return counted_tr(state) if bot_values(tile)[0].filter == "tr" else None


def sure_value(state: MarsState, tile: Goal) -> int | None:
    """The player's value, where nobody need be asked for it."""
    value = players_value(state, tile)
    return value.n if value and value.is_sure else None


def count_tiles(state: MarsState, which: str, side: Side) -> int:
    hexes = owned(state, side)
    off_map = state.off_map_cities if side == "player" else 0
    match which:
        case "any":
            return len(hexes) + off_map
        case "city":
            return len(owned(state, side, "city")) + off_map
        case "greenery":
            return len(owned(state, side, "greenery"))
        case "special":
            return sum(is_special(state.tiles[at], side) for at in hexes)
        case "kinds":
            return sum(count_tiles(state, kind, side) > 0 for kind in ("city", "greenery", "special"))
        case "largest_group":
            return _largest_group(set(hexes))
    return sum(fits(state, at, which, side) for at in hexes)


def _count(state: MarsState, value: Value) -> int:
    match value.op:
        case "const":
            return 0
        case "stat":
            return stat(state, value.filter, "marsbot") or 0
        case "tiles":
            return count_tiles(state, value.filter, "marsbot")
        case "cards":
            return sum(state.card(card_id).fits(value.filter) for card_id in state.played)
    positions = sorted((tag_count(state, tag) for tag in value.tags or track_ids(state, value.of)), reverse=True)
    match value.op:
        case "track_sum":
            return sum(positions)
        case "track_max":
            return positions[0]
        case "tracks_at_least":
            return sum(position >= value.space for position in positions)
        case "top_tracks_sum":
            return sum(positions[: value.n])
        case "ranked_track":
            return positions[value.n - 1]


def _largest_group(hexes: set[int]) -> int:
    largest = 0
    while hexes:
        group = [hexes.pop()]
        for at in group:
            joined = hexes.intersection(NEIGHBOURS[at])
            hexes -= joined
            group += joined
        largest = max(largest, len(group))
    return largest
