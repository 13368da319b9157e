import pytest

from rywal.core.links import from_link, to_link
from rywal.core.simulation import play_out
from rywal.games import find_game
from rywal.marsbot.corporations.card import part
from rywal.marsbot.game import GAME
from rywal.marsbot.stand_in import Player, setup_for
from tests.marsbot.corporations.sweep import finish


@pytest.mark.parametrize(
    ("name", "seed", "everything"),
    [("mining_guild", 3, False), ("philares", 2, False), ("tycho", 1, False), ("aridor", 0, True), ("helion", 4, True)],
)
def test_a_game_finishes_and_survives_a_link(name, seed, everything):
    position, _ = finish(name, seed, everything)
    assert from_link(to_link(GAME, position), find_game)[1].to_json() == position.to_json()


def test_simulate_draws_a_corporation_for_each_game():
    setup = setup_for({"with": "corporations"})
    games = [list(play_out(GAME, setup, Player, seed, stop_after=1))[-1] for seed in range(6)]
    assert len({part(game.position.state).id for game in games} - {""}) > 3
