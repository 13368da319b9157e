"""Where the expansions meet one another and the maps, and whole games with their invariants.

The long sweep is not part of the suite: `PYTHONPATH=py python -m tests.marsbot.test_expansions_together [GAMES]`.
"""

import sys
from collections import Counter
from itertools import combinations

import pytest

from rywal.core.links import from_link, to_link
from rywal.core.simulation import play_out
from rywal.games import find_game
from rywal.marsbot.colonies.state import colonies
from rywal.marsbot.game import GAME
from rywal.marsbot.printed.goals import goal
from rywal.marsbot.rules.measures import measure, seen_value
from rywal.marsbot.rules.milestones import meets
from rywal.marsbot.rules.placement import Spot, icons_ranked, put_tile
from rywal.marsbot.rules.tracks import perform
from rywal.marsbot.setup import LEVELS, Setup
from rywal.marsbot.stand_in import Player
from rywal.marsbot.turmoil.state import turmoil
from tests.marsbot.colonies.builder import BOT, ME, ROW, built, facts, holding, turn, with_colonies
from tests.marsbot.scripted import CITY, TERRAFORMED, all_tracks, table
from tests.marsbot.turmoil.builder import committee, letters, sent, with_turmoil

EXPANSIONS = ("prelude", "venus", "colonies", "turmoil")
COMBINATIONS = [chosen for n in range(5) for chosen in combinations(EXPANSIONS, n)]
RECURRING = {"B16", "B19", "B20", "B21"}
CURIOSITY, VIKING = 14, 26
ALL_BUILT = {name: holding(BOT) for name in ROW}


@pytest.mark.parametrize("modules", [[], ["venus"]])
def test_mx_col_12_titan_fills_the_one_floater_counter_and_is_never_exchanged(modules):
    t = with_colonies(*modules, row=["titan"], mc=1, floaters=1)
    turn(t, "B18")
    assert (turn(t, "B19").stores, t.state.floaters, t.state.tracks) == ({}, 1 + 2 + 3, {})


@pytest.mark.parametrize(("modules", "left"), [([], 1), (["venus"], 6)])
def test_mx_col_13_titans_floaters_wait_for_hoverlord_only_with_venus_next(modules, left):
    assert with_colonies(*modules, floaters=6).next_generation().floaters == left


def test_mx_col_11_with_venus_next_floater_icons_need_no_titan():
    t = with_colonies("venus", later_rulings=True)
    perform(t, "floater:1")
    assert t.state.floaters == 1


def test_mx_gen_9_invasive_species_pays_a_floater_with_colonies_alone():
    state = with_colonies().bonus("B02")
    assert (state.mc, state.floaters) == (2, 1)


def test_mx_prel_3_a_wild_tag_takes_the_venus_track_or_reaches_the_spare_fleet():
    t = with_colonies("prelude", "venus", tracks=all_tracks(10, power=8, venus=0))
    assert (t.project("wild").position("venus"), t.state.floaters) == (1, 1)
    t = with_colonies("prelude", "venus", tracks=all_tracks(10, power=8, venus=8))
    assert colonies(t.project("wild")).fleets(BOT) == 2


@pytest.mark.parametrize(("level", "size"), [("normal", 3 + 3 + 1 + 2), ("brutal", 4 + 3 + 1 + 2)])
def test_mx_gen_8_the_first_deck_with_everything_on(level, size):
    played = play_out(GAME, Setup(modules=EXPANSIONS, level=level), Player, 1)
    deck = next(step.position.state.action_deck for step in played if step.position.state.phase == "action")
    assert (len(deck), RECURRING.intersection(deck)) == (size, {"B16", "B21"})


def test_mx_gen_7_mx_gen_8_colonies_produce_before_turmoil_and_then_comes_the_largest_deck():
    values = {"generation": 6, "second_fleet": 6, "floaters": 5, "claimed": {"venus.hoverlord": ME}}
    t = with_colonies("prelude", "venus", "turmoil", level="brutal", says={"turmoil.event": "riots"}, **values)
    assert (colonies(t.next_generation()).tile("io").marker, len(t.state.steps)) == (2, 4)
    for _ in range(4):
        deck = t.do("next_step").action_deck
    assert (t.state.generation, deck.count("?"), len(deck), set(deck) >= RECURRING) == (7, 5, 5 + 1 + 4, True)


def test_mx_gen_7_the_last_generation_has_no_colony_production():
    assert colonies(with_colonies(**TERRAFORMED).next_generation()).tile("io").marker == 1


@pytest.mark.parametrize(("on", "builds", "failures"), [({}, ["luna"], []), (ALL_BUILT, [], ["colony"])])
def test_mx_map_3_utopia_planitias_icon_builds_for_nothing(on, builds, failures):
    t = with_colonies(map="utopia_planitia", tracks={"space": 4}, on=on)
    assert (t.project("space").mc, built(t), t.failures) == (5 * len(failures), builds, failures)


@pytest.mark.parametrize(
    ("mc", "on", "rank", "builds", "left"), [(5, {}, 2.5, ["luna"], 0), (4, {}, 0, [], 4), (9, ALL_BUILT, 0, [], 9)]
)
def test_mx_map_6_7_8_curiosity_sells_marsbot_a_colony(mc, on, rank, builds, left):
    t = with_colonies(map="terra_cimmeria", mc=mc, on=on)
    assert icons_ranked(t.state, CURIOSITY) == rank
    put_tile(t, Spot(CURIOSITY), CITY, BOT)
    assert (built(t), t.state.mc) == (builds, left)


def test_mx_map_6_curiosity_sells_the_player_a_colony():
    t = with_colonies(map="terra_cimmeria", says={"colonies.where": "io"})
    state = t.do("place_tile", tile="city", hex=CURIOSITY)
    assert (colonies(state).tile("io").colonies, t.told("player_pays")) == ([ME], [{"n": 5}])


def test_mx_map_10_a_viking_hex_is_1_mc_for_marsbot_and_a_delegate_for_the_player():
    t = with_turmoil(map="vastitas_borealis")
    put_tile(t, Spot(VIKING), CITY, BOT)
    assert (t.state.mc, sent(t)) == (1, [])
    t = with_turmoil(map="vastitas_borealis", says={"turmoil.party": "unity"})
    state = t.do("place_tile", tile="city", hex=VIKING)
    assert (letters(state, "unity"), turmoil(state).lobby, t.told("player_pays")) == ("p", True, [])


@pytest.mark.parametrize("tiles", [{"milestones": ["module.pioneer"]}, {"awards": ["module.constructor"]}])
@pytest.mark.parametrize(("track", "space"), [("space", 7), ("space", 10), ("power", 8)])
@pytest.mark.parametrize(("mc", "left"), [(7, 2), (3, 0)])
def test_mx_mod_6_a_marker_of_pioneer_or_constructor_buys_a_colony(tiles, track, space, mc, left):
    laid_out = table("colonies", "milestones_awards", options={"milestones_awards": tiles}).state.parts[
        "milestones_awards"
    ]
    t = with_colonies("milestones_awards", parts={"milestones_awards": laid_out}, tracks={track: space - 1}, mc=mc)
    assert (t.project(track).mc, built(t), facts(t, "colonies.stored")[0]["n"]) == (left, ["luna"], 2)


@pytest.mark.parametrize(("n", "met"), [(2, [False, False]), (3, [True, False]), (4, [True, True])])
def test_both_pioneers_and_constructor_count_colonies(n, met):
    state = with_colonies(on={name: holding(BOT) for name in ROW[:n]} | {"triton": holding(ME)}, tiles={1: CITY}).state
    assert [meets(state, goal(f"{name}.pioneer")) for name in ("utopia_planitia", "module")] == met
    constructor = goal("module.constructor")
    assert (measure(state, constructor.value), seen_value(state, constructor)) == (n + 1, 1)


@pytest.mark.parametrize(("chairman", "met", "placed", "politics"), [(BOT, True, 3, 3), (ME, False, 4, 4)])
def test_lobbyist_and_politician_read_the_committee(chairman, met, placed, politics):
    state = with_turmoil(committee("reds", reds="pp", greens="b", unity="bp", chairman=chairman)).state
    lobbyist, politician = goal("module.lobbyist"), goal("module.politician")
    assert (meets(state, lobbyist), seen_value(state, lobbyist), seen_value(state, politician)) == (
        met,
        placed,
        politics,
    )


class Ledger:
    """Counts delegates and fleets from what the player is told, apart from the state."""

    def __init__(self):
        self.parties, self.chairman, self.fleets = Counter(), "neutral", {}

    def follow(self, event):
        told = event.facts
        match event.kind:
            case "turmoil.delegate":
                self.parties[told["party"], told["owner"]] += 1
            case "turmoil.removed" | "turmoil.swapped":
                self.parties[told["party"], told["owner"]] -= 1
                self.parties[told["party"], ME] += event.kind == "turmoil.swapped"
            case "turmoil.chairman":
                self.chairman = told["owner"]
                self.parties = Counter({key: n for key, n in self.parties.items() if key[0] != told["party"]})
            case "colonies.traded":
                assert told["tile"] not in self.fleets
                self.fleets[told["tile"]] = told["side"]
            case "colonies.production":
                self.fleets = {}

    def check(self, state):
        assert RECURRING.isdisjoint(state.bonus_deck + state.bonus_discards + state.destroyed)
        if "colonies" in state.parts:
            tiles = colonies(state).tiles
            assert {tile.name: tile.fleet for tile in tiles if tile.fleet} == self.fleets
            assert all(tile.colonies.count(BOT) <= 1 for tile in tiles)
        if "turmoil" in state.parts:
            part = turmoil(state)
            for owner, total in ((ME, 7 - part.lobby), (BOT, 7), ("neutral", 14)):
                placed = [self.parties[name, owner] for name in part.parties]
                assert placed == [party.count(owner) for party in part.parties.values()]
                assert 0 <= part.reserve(owner) == total - sum(placed) - (self.chairman == owner)


def checked_game(setup, seed):
    ledger, moves = Ledger(), Counter()
    for played in play_out(GAME, setup, Player, seed):
        for event in played.outcome.events:
            ledger.follow(event)
            moves[event.kind, event.facts.get("side") or event.facts.get("owner")] += 1
        if not played.outcome.question:
            ledger.check(played.position.state)
    assert GAME.standing(played.position.state).winner
    return played.position, moves


@pytest.mark.parametrize(
    "choices",
    [
        {"modules": ["colonies"], "level": "easy", "map": "utopia_planitia"},
        {"modules": ["turmoil"], "level": "hard", "map": "vastitas_borealis"},
        {"modules": [*EXPANSIONS, "milestones_awards"], "level": "brutal", "map": "terra_cimmeria"},
        {"modules": EXPANSIONS, "cards": "real", "real_count_off": True, "options": {"colonies": {"tiles": "table"}}},
    ],
)
def test_a_whole_game_keeps_its_invariants_and_survives_a_link(choices):
    games = [checked_game(Setup(**choices), seed) for seed in range(2)]
    position, moves = games[0][0], games[0][1] + games[1][1]
    kinds = {"colonies": ["colonies.built", "colonies.traded"], "turmoil": ["turmoil.delegate"]}
    assert all(moves[kind, side] for name in choices["modules"] for kind in kinds.get(name, []) for side in (ME, BOT))
    assert from_link(to_link(GAME, position), find_game)[1].to_json() == position.to_json()


def sweep(games):
    """Every combination at every level."""
    for modules in COMBINATIONS:
        for level in LEVELS:
            ends = [checked_game(Setup(modules=modules, level=level), seed)[0] for seed in range(games)]
            winners = Counter(GAME.standing(position.state).winner for position in ends)
            longest = max(len(to_link(GAME, position)) for position in ends)
            print(",".join(modules) or "base", level, dict(winners), f"longest link {longest}", flush=True)


if __name__ == "__main__":
    sweep(int(sys.argv[1]) if sys.argv[1:] else 50)
