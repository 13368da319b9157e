"""What the player's cards read of the position, and their requirements."""

from typing import NamedTuple, get_args

from rywal.marsbot.player_cards.tableau import effects, tableau, with_rule
from rywal.marsbot.plugins import Hook
from rywal.marsbot.printed.cards import Tag
from rywal.marsbot.printed.effects import Measure, Need, Note, Parameter
from rywal.marsbot.printed.maps import HEXES
from rywal.marsbot.rules.measures import count_tiles
from rywal.marsbot.rules.rating import tr_seen
from rywal.marsbot.rules.surface import adjacent, is_special, tiles_around
from rywal.marsbot.rules.terraforming import steps_left
from rywal.marsbot.rules.tracks import tag_count
from rywal.marsbot.state import MarsState

UNITS_IN_STEP = {"temperature": 2, "venus": 2}


@Hook
def measure(state: MarsState, of: Measure, tag: Tag | None, /) -> int | None:
    """None where the app cannot see it, as without the expansion that it belongs to.

    MarsBot's tags are the positions of its tracks (MB-INT-5), but its cities are its real tiles (MB-INT-6).
    """
    cities = [at for at, tile in state.tiles.items() if tile.type == "city"]
    match of:
        case "temperature" | "oxygen" | "oceans":
            return int(getattr(state, of))
        case "completed_parameters":
            return list(steps_left(state).values()).count(0)
        case "cities" | "cities_on_mars":
            return len(cities) + state.off_map_cities * (of == "cities")
        case "own_cities" | "own_greeneries":
            return count_tiles(state, "city" if of == "own_cities" else "greenery", "player")
        case "coastal_cities":
            return _coastal(state, cities)
        case "own_coastal_cities":
            return _coastal(state, [at for at in cities if state.tiles[at].owner == "player"])
        case "coastal_cities_and_specials":
            specials = [at for at, tile in state.tiles.items() if is_special(tile, "player")]
            return _coastal(state, list({*cities, *specials}))
        case "empty_next_to_own":
            empty = (at for at in HEXES if at not in state.tiles)
            return sum(any(tile.owner == "player" for tile in tiles_around(state, at)) for at in empty)
        case "bot_track" | "half_bot_track":
            return tag_count(state, tag or "") // (1 if of == "bot_track" else 2)
        case "own_tr":
            return tr_seen(state) if state.knows_tr else None
        case "bot_not_passed":
            return int(not state.bot_passed)
    return int(of in tableau(state).notes) if of in get_args(Note) else None


def _coastal(state: MarsState, hexes: list[int]) -> int:
    return sum(adjacent(state, at, "ocean") > 0 for at in hexes)


class Unmet(NamedTuple):
    need: Need
    found: int


def unmet_needs(state: MarsState, card_id: str) -> list[Unmet]:
    """The requirements that the app can see to be unmet, with the leeway that the player's other cards give."""
    unmet = []
    for need in effects(state, card_id).needs:
        found = measure(state, need.of, None)
        if found is not None and (found - need.n) * (1 if need.at_most else -1) > _leeway(state, need.of):
            unmet.append(Unmet(need, found))
    return unmet


def _leeway(state: MarsState, of: Measure) -> float:
    """By how much a requirement may be missed. Only those of the global parameters bend."""
    if of not in get_args(Parameter):
        return 0
    just_played = tableau(state).just_played
    if just_played in with_rule(state, "next_ignores"):
        return float("inf")
    steps = sum(with_rule(state, "leeway").values()) + with_rule(state, "next_leeway").get(just_played or "", 0)
    if of == "venus":
        steps += sum(with_rule(state, "venus_leeway").values())
    return steps * UNITS_IN_STEP.get(of, 1)
