"""`rywal simulate`: whole games against a game's stand-in player.

A game's `stand_in` module has `setup_for(options)`, which reads the command's flags, and a `Player`.
"""

import json
from collections import deque
from importlib import import_module
from statistics import mean

from rywal.core.links import to_link
from rywal.core.model import Json
from rywal.core.simulation import play_out
from rywal.games import find_game

SEEDS_PER_RUN = 1_000_000


def simulate(
    game_id: str, options: dict[str, str], games: int, seed: int, stop_after: int | None, *, as_json: bool
) -> None:
    game, stand_in = find_game(game_id), import_module(f"rywal.{game_id}.stand_in")
    setup, player = stand_in.setup_for(options), stand_in.Player.chosen_by(options)
    results = []
    for number in range(games):
        last = deque(play_out(game, setup, player, seed * SEEDS_PER_RUN + number, stop_after), maxlen=1)[0]
        standing = game.standing(last.position.state)
        result = {
            "finished": standing.winner is not None,
            "winner": standing.winner,
            "bot_score": standing.bot_score,
            "bot_turns": last.bot_turns,
            "asking_turns": last.asking_turns,
        } | stand_in.Player.figures(last)
        results.append(result)
        if as_json:
            print(json.dumps(result | {"link": to_link(game, last.position)}))
    if not as_json:
        print(summary(results))


def summary(results: list[Json]) -> str:
    turns = sum(result["bot_turns"] for result in results)
    asking = sum(result["asking_turns"] for result in results)
    winners = [result["winner"] for result in results]
    lines = {
        "games": len(results),
        "finished": sum(result["finished"] for result in results),
        "bot wins": winners.count("bot"),
        "player wins": winners.count("player"),
        "mean bot score": f"{mean(result['bot_score'] for result in results):.1f}",
        "mean bot turns": f"{turns / len(results):.1f}",
        "bot turns that ask nothing": f"{1 - asking / turns:.1%}" if turns else "none played",
    }
    return "\n".join(f"{name}: {value}" for name, value in lines.items())
