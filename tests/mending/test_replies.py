"""Paolo replies as soon as the player's move is complete."""

import re

import pytest

from tests.mending.paolo_table import board, moves, play, seated
from tests.paolo.builder import plan

NORTH = plan("north", "none none none none none")
SOUTH = plan("south", "smuggle_elsewhere money none", height=2)
EAST = plan("east", "none none", height=3)


def replying(**layout):
    driver = seated(NORTH, SOUTH, EAST, row="gangster_2", **layout)
    driver.tap(testid="menu")
    driver.do(next(each for each in driver.controls if "replies at once" in each.label).command)
    driver.do({"do": "back"})
    return driver


def owners(driver):
    return sorted(held.split()[0] for held in board(driver).values())


def test_he_waits_for_the_big_button_unless_the_player_has_chosen_otherwise():
    driver = seated(NORTH, SOUTH)

    play(driver, "cop_1", "south-1-2")

    assert (owners(driver), driver.text("primary")) == (["player"], "Paolo's turn")


def test_the_moves_of_both_are_shown_in_the_order_to_make_them():
    driver = replying()

    play(driver, "cop_1", "south-1-2")

    # He takes the lead away (PA-G2) on the space that smuggles elsewhere (PA-S4), into the emptiest row (PA-D4).
    assert re.findall(r'data-table-move="(.*?)"', driver.html) == [
        *("wealth:player", "marker:south"),
        *("space:south:1:1", "marker:north", "marker:south"),
    ]
    assert driver.text("own-move").endswith("South: move the marker 1 your way (You +1). Draw 1 token from your bag.")
    assert driver.text("table-list") is None


def test_with_no_box_what_came_of_the_players_move_stays_in_sight():
    driver = replying(mode="no_box")

    driver.tap(space="south-1-2")
    driver.tap(token="cop_1", inside="hand")

    assert owners(driver) == ["paolo", "player"]
    assert "You gain 1 wealth" in driver.text("own-move")


def test_a_follow_up_question_comes_first():
    driver = replying()
    play(driver, "cop_1", "south-1-1")
    assert owners(driver) == ["player"]

    driver.tap(district="east")

    assert owners(driver) == ["paolo", "player"]
    assert "marker:east" in moves(driver)


@pytest.mark.parametrize("places_again", [True, False])
def test_so_does_the_extra_placement(places_again):
    driver = replying()
    play(driver, "cop_0_fast", "south-1-2")
    assert owners(driver) == ["player"]

    if places_again:
        play(driver, "cop_1", "south-1-3")
    else:
        driver.tap("No second token")

    assert owners(driver) == ["paolo", "player", *["player"] * places_again]


def test_the_players_moves_stand_beside_his_first_question():
    driver = replying(mode="real_bags", solo_tokens=True)

    play(driver, "cop_1", "south-1-2")

    assert driver.question.topic == "paolo.cup"
    assert list(moves(driver)) == ["wealth:player", "marker:south"]


def test_undo_stops_at_each_step_and_nothing_answers_it():
    driver = replying()
    play(driver, "cop_1", "south-1-2")

    driver.tap(testid="undo")
    assert (owners(driver), driver.text("primary")) == (["player"], "Paolo's turn")
    assert moves(driver).keys() == {"space:south:1:1", "marker:north", "marker:south"}

    driver.tap(testid="undo")
    assert (owners(driver), driver.state.turn) == ([], "player")

    driver.tap(testid="redo")
    assert owners(driver) == ["player"]


def test_after_i_forgot_something_he_waits_for_all_that_was_forgotten():
    driver = replying()
    play(driver, "cop_1", "south-1-2")

    driver.tap(testid="forgot")
    play(driver, "cop_2", "east-1-1")
    assert owners(driver) == ["player", "player"]

    driver.tap("Play Paolo's turn again")
    assert owners(driver) == ["paolo", "player", "player"]


def test_he_does_not_reply_to_the_move_that_ends_the_game():
    driver = replying(wealth=(0, 24))

    play(driver, "cop_1", "south-1-2")

    assert (owners(driver), driver.state.winner, driver.text("error")) == (["player"], "player", None)


def test_a_thinking_paolo_replies_once_he_has_thought():
    driver = replying(mind="thinking")
    waiting = driver.app.waiting
    waiting.is_on = True

    play(driver, "cop_1", "south-1-2")
    assert owners(driver) == ["player"]
    while not waiting.thought.is_done:
        waiting.work()
    driver.do(waiting.step.command)

    assert owners(driver) == ["paolo", "player"]
    assert "wealth:player" in moves(driver)


def test_a_finger_on_the_token_rehearses_both_steps(monkeypatch):
    driver = replying()
    driver.tap(space="south-1-2")
    command = driver.find(token="cop_1", inside="hand")[0].command
    foreseen = driver.app.rehearsal.try_out(command)
    monkeypatch.setattr("rywal.core.saves.step", None)

    driver.do(command)

    assert driver.html is foreseen
    assert owners(driver) == ["paolo", "player"]
