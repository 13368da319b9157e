import pytest

from rywal.core.engine import step
from rywal.core.inputs import Act
from rywal.core.links import from_link, to_link
from rywal.core.simulation import play_out
from rywal.games import find_game
from rywal.marsbot.corporations.card import part
from rywal.marsbot.game import GAME
from rywal.marsbot.rules.generation import BotTurn
from rywal.marsbot.stand_in import Player, setup_for
from tests.marsbot.corporations.sweep import finish

LINK_FROM_BEFORE_CORPORATIONS = (
    "#r1.535.pVPbboMwDP0X7zWagG5dxUul_gZCVZp4HaMFlKStpop_n20ohKlvQyIi9vHx7XCHoz4j5HDWzh_aAAq61lehahvI7-ADdpCvFHhEC3"
    "mayKPAOn3zDOCw10PbXPzeoqkJogabNswxGrPR2Ln2G00gVE-UQQdkDkq7p4sLnCK4C1INJ_2Dbt9p72djcNrUktWbChtDwRnxLDIVsKUWtlAq"
    "iKsqYJek5NglmZwrOd_kXMv5IecmCqy80c76IfidHVKVZUOyWUNJuR0abKif4g6uPfEchxnilcxe7HXV2HG-U_8KPqlqaYVzkJsJqUN9lHyP_s"
    "q-V0sGQsTRfM0nOBVksQtfMt9lnLZXzZA4lscZRdNGOs1DpRVWhvcPj6iZOPsPcTYRR4yrvuxLnmTQtchh2Cd_jXlYH-HiGg7Sjb-hm6UXLf8l"
    "JSxvPx51_hfAg5bF3YS8KIpRiJO-SlUsFEb3kt4ZFwtOZexWLLslaNSK2EQtE83w7zz5TcjLbOkT2EM44mYiFp83rUPWS5aoLCGt_AIa08e882"
    "2"
)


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


def test_a_link_from_before_corporations_opens_and_plays_on():
    _, position = from_link(LINK_FROM_BEFORE_CORPORATIONS, find_game)
    after = step(GAME, position, Act.of(position.step, BotTurn())).position
    assert (len(position.state.action_deck), len(after.state.action_deck), after.state.parts) == (2, 1, {})
