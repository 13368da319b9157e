"""The steps that put something on the map, and where each may go."""

from collections.abc import Callable

from rywal.marsbot.player_cards.steps import Play, does
from rywal.marsbot.player_cards.tableau import tableau
from rywal.marsbot.printed.effects import Step, Where
from rywal.marsbot.printed.maps import HEXES, NEIGHBOURS
from rywal.marsbot.rules.moves import bonus_fault, build_off_map, offer_cathedral
from rywal.marsbot.rules.named_cards import city_goes_off_mars, piece_moved
from rywal.marsbot.rules.placement import Spot, hex_shortlist, pay_for_oceans, pay_printed_bonus, put_tile
from rywal.marsbot.rules.surface import adjacent, free_hexes, legal_hexes, owned, tiles_around
from rywal.marsbot.rules.terraforming import because, place_ocean, raise_oxygen
from rywal.marsbot.state import MOST_OFF_MAP, OCEAN_TILES, MarsState, Tile, TileType

OFF_MARS = "off_mars"
"""Among the hexes of a question, a city that is on none."""
TYPES: dict[str, TileType] = {"ocean": "ocean", "greenery": "greenery", "city": "city", "capital": "city"}


def has_metal(state: MarsState, at: int) -> bool:
    return not {"steel", "titanium"}.isdisjoint(state.hex(at).bonus)


def _touches_own_tile(state: MarsState, at: int) -> bool:
    return any(tile.owner == "player" for tile in tiles_around(state, at))


ON_LAND: dict[Where, Callable[[MarsState, int], bool]] = {
    "land_hex": lambda state, at: True,
    "volcanic": lambda state, at: state.hex(at).volcanic,
    "isolated": lambda state, at: not tiles_around(state, at),
    "next_to_city": lambda state, at: adjacent(state, at, "city") > 0,
    "next_to_two_cities": lambda state, at: adjacent(state, at, "city") > 1,
    "away_from_cities": lambda state, at: not adjacent(state, at, "city"),
    "next_to_greenery": lambda state, at: adjacent(state, at, "greenery") > 0,
    "next_to_ocean": lambda state, at: adjacent(state, at, "ocean") > 0,
    "next_to_own": lambda state, at: _touches_own_tile(state, at) or "player" in map(state.markers.get, NEIGHBOURS[at]),
    "metal": has_metal,
    "metal_next_to_own": lambda state, at: has_metal(state, at) and _touches_own_tile(state, at),
}
"""The placement rules that pick among the free land hexes."""


def hexes_for(state: MarsState, kind: TileType, where: Where | None) -> list[int]:
    """The legal hexes under a card's own rule. On a map with no volcano or no Noctis, the usual rule applies."""
    match where:
        case "ocean_hex":
            return free_hexes(state, "ocean", "player")
        case "own_greenery":
            return sorted(owned(state, "player", "greenery"))
        case "on_ocean":
            oceans = (at for at, tile in state.tiles.items() if tile.type == "ocean")
            return sorted(at for at in oceans if not adjacent(state, at, "city"))
        case "noctis" if noctis := [at for at in HEXES if state.hex(at).special == "noctis"]:
            return [at for at in noctis if at not in state.tiles]
        case "volcanic" if not any(state.hex(at).volcanic for at in HEXES):
            pass
        case str() if where in ON_LAND:
            return [at for at in free_hexes(state, "land", "player") if ON_LAND[where](state, at)]
    return legal_hexes(state, kind, "player")


def _ask_hex(play: Play, step: Step, legal: list[int]) -> int | None:
    """With no legal hex the player is warned, and may then take any empty one."""
    table, state = play.table, play.state
    if not legal:
        table.doubt("player_cards.nowhere", card=play.card, doing=step.do)
        legal = [at for at in HEXES if at not in state.tiles and at not in state.markers and at != state.nomads]
    if not legal:
        play.lapse(step, "impossible")
        return None
    options = [str(at) for at in legal]
    return int(table.choose("player_cards.card_hex", options, card=play.card, doing=step.do, where=step.where))


@does("ocean", "greenery", "city", "capital", "special")
def _place_tiles(play: Play, step: Step) -> None:
    for _ in range(step.n):
        if step.where == OFF_MARS:
            _build_off_mars(play, step)
        elif step.do == "ocean" and play.state.oceans == OCEAN_TILES:
            play.lapse(step, "complete")
        else:
            _place_tile(play, step)


def _build_off_mars(play: Play, step: Step) -> None:
    if play.state.off_map_cities == MOST_OFF_MAP:
        play.insist(step)
        return
    with play.table.cause(city_goes_off_mars()):
        build_off_map(play.table)


def _place_tile(play: Play, step: Step) -> None:
    table, state, kind = play.table, play.state, TYPES.get(step.do, "special")
    at = _ask_hex(play, step, [at for at in hexes_for(state, kind, step.where) if not bonus_fault(state, at)])
    if at is None:
        return
    play.placed.append(at)
    if kind == "ocean":
        place_ocean(table, "player", hex_shortlist([at]))
        return
    covers = at in state.tiles
    if covers and step.where == "own_greenery":
        table.tell(piece_moved(piece="greenery", hex=at))
    on_ocean = covers and step.where == "on_ocean"
    # Only a tile with a face of its own remembers its card, which keeps links short.
    card = play.card if (step.do == "special" or on_ocean) and state.knows_card(play.card) else None
    tile = Tile(type=kind, owner="player", capital=step.do == "capital", on_ocean=on_ocean, card=card)
    put_tile(table, Spot(at), tile, "player")
    pay_printed_bonus(table, at, step.bonus_times - 1)
    if kind == "greenery":
        raise_oxygen(table, "player")


def _unmarked(state: MarsState, hexes: list[int]) -> list[int]:
    return [at for at in hexes if at not in state.markers and at not in state.tiles]


@does("claim")
def _claim(play: Play, step: Step) -> None:
    """MB-INT-10-claim: MarsBot keeps off the hex, but may put the Neural Instance beside it."""
    state = play.state
    if at := _ask_hex(play, step, _unmarked(state, hexes_for(state, "special", step.where))):
        state.markers[at] = "player"
        play.table.tell(piece_moved(piece="claim", hex=at), why=because("MB-INT-10-claim"))


@does("nomads", "move_nomads")
def _nomads(play: Play, step: Step) -> None:
    """They stand on empty land, where no tile may go. Only a move, to a neighbour, collects its bonuses."""
    table, state, was = play.table, play.state, play.state.nomads
    moves = step.do == "move_nomads" and was is not None
    land = _unmarked(state, free_hexes(state, "land", "player"))
    at = _ask_hex(play, step, [at for at in land if not moves or was in NEIGHBOURS[at]])
    if at is None:
        return
    state.nomads = at
    if was:
        table.tell(piece_moved(piece="nomads_leave", hex=was))
    with table.cause(piece_moved(piece="nomads", hex=at)):
        if moves:
            pay_printed_bonus(table, at)
            pay_for_oceans(table, at)


@does("cathedral")
def _cathedral(play: Play, step: Step) -> None:
    """One to a city, of either side. Its owner may pay 2 M€ for a card, which MarsBot does its own way (MB-INT-10)."""
    table, state, part = play.table, play.state, tableau(play.state)
    cities = [str(at) for at, tile in sorted(state.tiles.items()) if tile.type == "city" and not tile.cathedral]
    cities += [OFF_MARS] * (part.off_mars_cathedrals < state.off_map_cities)
    if not cities:
        play.insist(step)
        return
    city = table.choose("player_cards.card_hex", cities, card=play.card, doing=step.do, where=None)
    if city == OFF_MARS:
        part.off_mars_cathedrals += 1
        play.leave("own_cathedral")
        return
    at = int(city)
    state.tiles[at] = state.tiles[at].model_copy(update={"cathedral": True})
    with table.cause(piece_moved(piece="cathedral", hex=at)):
        if state.tiles[at].owner == "marsbot":
            offer_cathedral(table)
        else:
            play.leave("own_cathedral")
