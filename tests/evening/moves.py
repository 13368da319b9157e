"""How the player enters each move of `evening.json`. One that has become impossible is skipped."""

from rywal.marsbot.colonies.building import open_to
from rywal.marsbot.colonies.state import colonies
from rywal.marsbot.rules.measures import goals, seen_value
from rywal.marsbot.rules.milestones import players_target
from rywal.marsbot.rules.surface import legal_hexes
from rywal.marsbot.rules.terraforming import steps_left
from rywal.marsbot.rules.tracks import tracks
from rywal.marsbot.state import GOAL_SLOTS, OCEAN_TILES
from rywal.marsbot.turmoil.printed import PARTIES
from rywal.marsbot.turmoil.state import turmoil
from rywal.marsbot.venus import HIGHEST_VENUS, venus_scale

MOVES_SHEET, PICKED_HEX_SHEET, COLONIES = {"sheet": "moves"}, {"sheet": "hex", "hex": None}, {"tab": "colonies"}


def _free_hex(player, kind):
    hexes = legal_hexes(player.state, kind, "player")
    return player.random.choice(hexes) if hexes and (kind != "ocean" or player.state.oceans < OCEAN_TILES) else None


def tile(player, kind):
    if at := _free_hex(player, kind):
        player.enter({"kind": "place_tile", "tile": kind, "hex": at}, {"hex": at})


def capital(player):
    if at := _free_hex(player, "city"):
        player.enter({"kind": "place_tile", "tile": "capital", "hex": at}, {"hex": at}, PICKED_HEX_SHEET)


def claim_land(player):
    if at := _free_hex(player, "special"):
        player.enter({"kind": "claim_land", "hex": at}, {"hex": at}, PICKED_HEX_SHEET)


def city_on_greenery(player):
    own = [at for at, lying in player.state.tiles.items() if (lying.type, lying.owner) == ("greenery", "player")]
    if own:
        player.enter({"kind": "place_tile", "tile": "city", "hex": own[0]}, {"hex": own[0]})


def off_map_city(player):
    player.enter({"kind": "place_off_map_city"}, MOVES_SHEET)


def step(player, parameter):
    if parameter == "venus" and venus_scale(player.state) < HIGHEST_VENUS:
        player.enter({"kind": "venus.raise"})
    elif parameter != "venus" and steps_left(player.state)[parameter]:
        player.enter({"kind": "raise", "parameter": parameter})


def remove(player, n):
    if player.state.mc:
        player.enter({"kind": "take_resources", "n": n, "steal": False}, MOVES_SHEET)


def steal(player, loot, n):
    theft = {"kind": "take_resources", "n": n, "steal": True, "resource": None if loot == "other" else loot}
    if player.state.mc:
        player.enter(theft, MOVES_SHEET, {"taking": "steal"}, {"loot": loot})


def lower(player, production, n):
    track = next(track.id for track in tracks(player.state).values() if track.production == production)
    if player.state.position(track) >= n:
        player.enter({"kind": "lower_production", "production": production, "n": n}, MOVES_SHEET, {"steps": n})


def colony(player):
    if sites := open_to(player.state, "player"):
        player.enter({"kind": "colonies.build", "tile": player.random.choice(sites).name}, COLONIES)


def fleet(player):
    more = {"kind": "colonies.correct_fleets", "side": "player", "value": colonies(player.state).fleets("player") + 1}
    player.enter(more, COLONIES, {"sheet": "colonies_row"})


def trade(player):
    part = colonies(player.state)
    if part.free_fleets("player") and (free := [each for each in part.tiles if each.fleet is None]):
        player.enter({"kind": "colonies.trade", "tile": max(free, key=lambda each: each.marker).name}, COLONIES)


def delegate(player):
    part = turmoil(player.state)
    if part.lobby or part.reserve("player"):
        player.enter({"kind": "turmoil.send", "party": player.random.choice(PARTIES)}, {"tab": "turmoil"})


def swap_delegate(player):
    part = turmoil(player.state)
    party = next((name for name in PARTIES if part.parties[name].members("neutral")), None)
    if party and part.reserve("player"):
        swap = {"kind": "turmoil.remove", "party": party, "owner": "neutral", "swap": True}
        player.enter(swap, {"tab": "turmoil"}, {"sheet": "turmoil_party", "party": party})


def milestone(player):
    """One that the player has reached, or may have as far as the app can see."""
    state = player.state
    for goal in _open_goals(state, "milestone", state.claimed):
        value = seen_value(state, goal)
        if value is None or value >= (players_target(state, goal) or 0):
            player.enter({"kind": "claim_milestone", "milestone": goal.id}, {"tab": "goals"})
            return


def award(player):
    if awards := _open_goals(player.state, "award", player.state.funded):
        player.enter({"kind": "fund_award", "award": player.random.choice(awards).id}, {"tab": "goals"})


def _open_goals(state, kind, taken):
    return [goal for goal in goals(state) if goal.kind == kind and goal.id not in taken and len(taken) < GOAL_SLOTS]
