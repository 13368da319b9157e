"""Whole games against the stand-in player, with the invariants checked after every step."""

from collections import Counter
from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rywal.core.errors import RywalError
from rywal.core.links import from_link, to_link
from rywal.core.simulation import play_out
from rywal.games import find_game
from rywal.marsbot.game import GAME
from rywal.marsbot.printed.maps import MAP_IDS, NEIGHBOURS
from rywal.marsbot.setup import LEVELS, Setup
from rywal.marsbot.stand_in import Player, setup_for

TABLE_CHOICES = {
    "level": st.sampled_from(list(LEVELS)),
    "cards": st.sampled_from(["app", "real"]),
    "draft": st.booleans(),
    "real_count_off": st.booleans(),
    "corporate_era": st.booleans(),
    "later_rulings": st.booleans(),
}
SEEDS = st.integers(0, 10**6)
seeded = settings(derandomize=True, deadline=None, database=None, max_examples=10)


def checked_game(setup, seed):
    tiles, bonus_cards = {}, None
    for played in play_out(GAME, setup, Player, seed):
        state = played.position.state
        for event in played.outcome.events:
            if event.kind == "mars.tile":
                place_legally(state, tiles, event.facts["hex"], event.facts["tile"], event.facts["side"])
        if played.outcome.question:
            continue
        piles = state.action_deck + state.bonus_deck + state.bonus_discards + state.destroyed
        held = Counter(card for card in piles if card not in ("?", "B16"))
        bonus_cards = bonus_cards or held
        assert (held, len(held), max(held.values())) == (bonus_cards, 8, 1)
        assert {at: (tile.type, tile.owner) for at, tile in state.tiles.items()} == tiles
        assert state.oceans == sum(kind == "ocean" for kind, _ in tiles.values())
        assert state.mc >= 0
        assert max(len(state.claimed), len(state.funded)) <= 3
        assert len(set(state.played + state.discards)) == len(state.played + state.discards)
    assert GAME.standing(state).winner
    return played.position


def place_legally(state, tiles, at, kind, side):
    def around(hex_id):
        return [tiles[near] for near in NEIGHBOURS[hex_id] if near in tiles]

    def touches_own(hex_id):
        return any(owner == side for _, owner in around(hex_id))

    assert at not in tiles
    assert state.hex(at).type == ("ocean" if kind == "ocean" else "land")
    if kind == "city":
        assert all(other != "city" for other, _ in around(at))
    if kind == "greenery" and not touches_own(at):
        assert not any(touches_own(free) for free in NEIGHBOURS if free not in tiles and state.hex(free).type == "land")
    if kind == "neural_instance":
        assert (len(NEIGHBOURS[at]), around(at)) == (6, [])
    tiles[at] = (kind, None if kind == "ocean" else side)


def recount(state):
    """MarsBot's score on Tharsis, straight from the rules."""
    level, at = state.setup.level, state.position
    mine = {hex_id: tile.type for hex_id, tile in state.tiles.items() if tile.owner == "marsbot"}
    theirs = [hex_id for hex_id, tile in state.tiles.items() if tile.owner == "player"]
    greeneries = [hex_id for hex_id, tile in state.tiles.items() if tile.type == "greenery"]
    score = state.tr + 5 * list(state.claimed.values()).count("marsbot")
    for hex_id, kind in mine.items():
        score += {
            "greenery": 1,
            "city": sum(near in greeneries for near in NEIGHBOURS[hex_id]),
            "neural_instance": sum(near not in theirs for near in NEIGHBOURS[hex_id]),
        }[kind]
    values = {
        "tharsis.landlord": len(mine),
        "tharsis.banker": at("building") + at("event"),
        "tharsis.scientist": at("science"),
        "tharsis.thermalist": at("power") + 5,
        "tharsis.miner": at("space") + 5,
    }
    players = {"tharsis.landlord": len(theirs)} | state.reported
    score += sum(5 for award in state.funded if values[award] - 5 * (level == "easy") >= players[award])
    if level in ("hard", "brutal"):
        score += sum(state.card(card).vp in ("fixed", "variable") for card in state.played)
    return score + state.mc // {13: 7, 14: 6, 15: 5, 16: 4, 17: 3, 18: 2, 19: 1}.get(state.generation, 8)


@seeded
@given(st.builds(Setup, **TABLE_CHOICES), SEEDS)
def test_a_base_game_keeps_its_invariants_and_its_score_survives_a_recount(setup, seed):
    state = checked_game(setup, seed).state
    assert (state.phase, GAME.standing(state).bot_score) == ("scored", recount(state))


@seeded
@given(
    st.builds(
        Setup,
        map=st.sampled_from(MAP_IDS),
        modules=st.lists(st.sampled_from(["prelude", "prelude2", "venus", "milestones_awards"]), min_size=1),
        **TABLE_CHOICES,
    ),
    SEEDS,
)
def test_a_game_on_any_map_keeps_its_invariants_and_survives_a_link(setup, seed):
    position = checked_game(setup, seed)
    assert from_link(to_link(GAME, position), find_game)[1].to_json() == position.to_json()


def test_most_bot_turns_ask_nothing():
    games = [list(play_out(GAME, Setup(), Player, seed))[-1] for seed in range(12)]
    assert mean(game.asking_turns for game in games) <= 0.15 * mean(game.bot_turns for game in games)


@pytest.mark.parametrize("options", [{"level": "medium"}, {"map": "amazonis"}, {"with": "venus,moon"}, {"board": "x"}])
def test_simulate_names_a_bad_flag(options):
    with pytest.raises(RywalError, match=f"--{next(iter(options))}"):
        setup_for(options)
