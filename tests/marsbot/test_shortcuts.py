"""One tap for MarsBot's remaining turns, and one for the upkeep, against the same game played step by step."""

from itertools import islice

import pytest

from rywal.core.engine import step
from rywal.core.errors import Refused
from rywal.core.inputs import Act, Answer, Forget
from rywal.core.running import retold
from rywal.core.simulation import play_out
from rywal.core.turns import split_turns
from rywal.marsbot.game import GAME
from rywal.marsbot.rules.generation import next_action
from rywal.marsbot.setup import SWITCHES, Setup
from rywal.marsbot.stand_in import Player

SETUPS = [
    Setup(modules=list(SWITCHES)),
    Setup(cards="real", draft=True, level="brutal", map="hellas", modules=["prelude", "colonies", "turmoil"]),
]


def do(position, kind, player=None, **fields):
    """With every question answered."""
    outcome = step(GAME, position, Act(step=position.step, action={"kind": kind, **fields}))
    while outcome.question:
        position = outcome.position
        outcome = step(
            GAME, position, Answer(step=position.step, value=player.answer(position.state, outcome.question))
        )
    return outcome


def step_by_step(position, player, is_done):
    events = []
    while not is_done(position.state):
        position, told, _ = do(position, next_action(position.state).kind, player)
        events += told
    return position, events


def positions(setup, is_wanted, n):
    played = (each.position for each in play_out(GAME, setup, Player, 3))
    found = list(islice((each for each in played if not each.pending and is_wanted(each.state)), n))
    assert len(found) == n
    return found


def is_opening(state):
    return state.phase == "action" and not (state.bot_started or state.player_passed)


@pytest.mark.parametrize("setup", SETUPS)
def test_playing_out_gives_the_draws_events_and_scores_of_turn_by_turn(setup):
    for start in positions(setup, is_opening, 3):
        passed = do(start, "pass")
        slow, events = step_by_step(passed.position, Player(1), lambda state: state.bot_passed)

        quick = do(start, "play_out", Player(1))

        assert (quick.position.state, quick.position.draws) == (slow.state, slow.draws)
        assert quick.position.scores == slow.scores
        assert len(split_turns(quick.events)) == len(slow.scores) - len(start.scores) > 3
        assert [event for turn in split_turns(quick.events) for event in turn] == passed.events + events
        assert retold(GAME, quick.position) == quick.events


@pytest.mark.parametrize("setup", SETUPS)
def test_one_tap_of_upkeep_gives_the_game_of_step_by_step(setup):
    for start in positions(setup, lambda state: state.phase == "action" and state.bot_passed, 3):
        following = start.state.generation + 1
        slow, events = step_by_step(start, Player(1), lambda state: state.generation == following)  # noqa: B023

        quick = do(start, "upkeep", Player(1))

        assert (quick.position.state, quick.position.draws, quick.events) == (slow.state, slow.draws, events)


def test_forgetting_takes_back_the_pass_with_every_turn_and_its_score():
    start = do(positions(Setup(), is_opening, 1)[0], "bot_turn").position
    first = do(start, "play_out").position
    later = do(first, "upkeep").position

    back = step(GAME, later, Forget(step=later.step)).position
    assert (back.state, back.scores) == (start.state, start.scores)

    again = do(do(back, "place_off_map_city").position, "play_out").position
    assert (again.state.played, again.scores) == (first.state.played, first.scores)
    assert (again.state.generation, again.state.off_map_cities) == (2, 1)


def test_neither_shortcut_is_taken_out_of_turn():
    start = positions(Setup(), is_opening, 1)[0]
    with pytest.raises(Refused, match="both_must_pass"):
        do(start, "upkeep")
    with pytest.raises(Refused, match="bot_has_passed"):
        do(do(start, "play_out").position, "play_out")
