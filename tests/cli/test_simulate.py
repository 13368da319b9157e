"""`rywal simulate`, for Paolo."""

import json

import pytest

from rywal.cli.main import main
from rywal.core.links import from_link
from rywal.games import find_game


@pytest.fixture
def simulate(capsys):
    def run(flags):
        assert main(["simulate", "paolo", *flags.split()]) == 0
        lines = capsys.readouterr().out.splitlines()
        return [json.loads(line) for line in lines] if "--json" in flags else dict(line.split(": ") for line in lines)

    return run


@pytest.mark.parametrize("board", ["new_york", "practice_city"])
def test_games_finish_and_each_link_opens_its_last_position(simulate, board):
    results = simulate(f"--games 2 --board {board} --level hard --json")

    assert len(results) == 2
    for result in results:
        game, position = from_link(result["link"], find_game)
        assert (position.state.setup.board, position.state.setup.level) == (board, "hard")
        assert (result["finished"], result["winner"]) == (True, game.standing(position.state).winner)
        assert result["bot_score"] == position.state.paolo.wealth
        assert result["asking_turns"] < result["bot_turns"]


def test_the_summary_counts_the_same_games(simulate):
    summary, results = simulate("--games 3 --seed 4"), simulate("--games 3 --seed 4 --json")
    wins = sum(result["winner"] == "bot" for result in results)

    assert [int(summary[name]) for name in ("games", "finished", "bot wins", "player wins")] == [3, 3, wins, 3 - wins]


def test_the_seed_decides_the_games(simulate):
    first, same, other = (simulate(f"--games 2 --stop-after 2 --json --seed {seed}") for seed in (1, 1, 2))

    assert first == same
    assert len({result["link"] for result in first + other}) == 4


@pytest.mark.parametrize("turns", [0, 3])
def test_stop_after_leaves_the_game_unfinished(simulate, turns):
    [result] = simulate(f"--games 1 --stop-after {turns} --json")

    assert (result["finished"], result["winner"], result["bot_turns"]) == (False, None, turns)
    assert simulate(f"--games 1 --stop-after {turns}")["finished"] == "0"


@pytest.mark.usefixtures("brief_thoughts")
def test_the_mind_and_the_stand_in_are_chosen_apart(simulate):
    flags = ["", "--mind booklet --player simple", "--mind thinking", "--player strong"]
    usual, same, thinking, strong = (simulate(f"--games 1 --stop-after 3 --json {each}")[0]["link"] for each in flags)

    assert usual == same
    assert len({usual, thinking, strong}) == 3
