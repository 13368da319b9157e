"""The player's TR on the play screen."""

import pytest

from rywal.marsbot.rules.rating import tr_seen
from tests.mending.mars_player import Player


def test_the_stepper_adds_to_what_the_app_sees_and_is_a_move_that_undo_takes_back():
    player = Player()
    player.tap(testid="raise-oxygen")
    for way in ("raise", "raise", "lower"):
        player.tap(testid=f"{way}-player_tr")
    assert player.text("player_tr") == "Your TR 22"
    assert player.app.save.position.recent[-1].role == "player"

    player.tap(testid="undo")
    assert player.text("player_tr") == "Your TR 23"
    assert "Raise your TR by 1." in player.text("mend-for-you")


@pytest.mark.parametrize("by", [0, -3, 21, "much"])
def test_an_impossible_change_is_refused(by):
    player = Player()
    player.act("correct_tr", value=2)
    player.act("change_tr", by=by)

    assert player.text("error")
    assert tr_seen(player.state) == 2


def test_it_is_up_to_date_while_a_question_waits():
    player = Player()
    player.correct(temperature=-2)
    player.tap(testid="raise-temperature")

    assert (player.question.topic, player.text("player_tr")) == ("mars.ocean_hex", "Your TR 21")


def test_it_feeds_production_the_terraformer_and_the_final_score():
    player = Player()
    player.tap(testid="player_tr")
    player.tap("+5")
    player.do({"do": "back"})
    player.tap(testid="tab-goals")
    assert "25/35" in player.text("goals")

    player.reach_final_phase()
    assert "with 25 M€ for your TR" in player.text("story")
    player.score()
    assert (player.question.topic, player.question.default) == ("mars.final_tr", 25)


def test_a_forgotten_step_of_tr_is_paid_by_the_production_since():
    player = Player(cards="app")
    player.leave_in_deck()
    for kind in ("bot_turn", "pass", "end_generation"):
        player.act(kind)
    player.tap(testid="forgot")
    player.tap(testid="raise-player_tr")
    player.act("bot_turn")

    assert "Take 1 M€ more: your TR at production was higher." in player.text("mend-for-you")


def test_in_a_game_that_did_not_track_it_the_figure_is_a_guess_until_it_is_confirmed():
    player = Player()
    player.state.knows_tr, player.state.tallies = False, {"player_oxygen": 3}
    player.end_generation()
    assert player.text("player_tr") == "Your TR 23?"
    assert "Run your production. MarsBot has none." in player.text("story")
    player.tap(testid="tab-goals")
    assert "23/35" not in player.text("goals")

    player.tap(testid="player_tr")
    player.tap(testid="confirm")
    assert player.text("player_tr") == "Your TR 23"
