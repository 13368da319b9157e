"""How a list of moves and the story under it share the screen."""

import pytest

from tests.app.driver import Driver
from tests.mending.mars_player import Player


@pytest.mark.parametrize("later_steps", [0, 2, 8])
def test_a_later_move_that_no_longer_fits_is_named_once_at_the_head_of_the_list(later_steps):
    player = Player()
    player.bot_plays(plant="greenery")
    player.tap(hex="23")
    player.tap("City")
    for _ in range(later_steps):
        player.tap(testid="raise-temperature")
    player.tap(testid="forgot")
    player.tap(hex="1")
    player.tap("City")

    player.tap(testid="primary")

    named = "This no longer fits, and is left out: Your city: row 4, fifth from the left, two plants."
    assert player.text("table-list").startswith(named)
    assert player.text("story").count(named) == 1
    assert Driver(player.storage).text("left-out") == named


def test_a_step_that_only_instructed_the_player_leaves_no_empty_card_under_the_list():
    player = Player(modules=["turmoil"])
    player.finish_set_up()
    player.bot_plays(plant="greenery")
    player.end_generation()
    player.tap("1. TR revision")
    player.tap("2. Global event")

    player.tap(testid="undo")

    assert [card.label.split(" Why?")[0] for card in player.of_class("recap")][-1] == "MarsBot's turn"
    assert not {"On the table", "On the table I forgot something"} & {card.label for card in player.of_class("recap")}
    assert len(player.find(testid="forgot")) == 1


def test_a_long_list_says_how_long_it_is():
    player = Player()
    player.bot_plays(building="city", space="ocean", plant="greenery")
    player.tap(testid="raise-temperature")

    player.tap(testid="undo")
    assert "things to do" not in player.text("table-list")
    for _ in range(3):
        player.tap(testid="undo")

    lines = [each for each in player.elements if each.tag == "li" and each.parent.parent.has(testid="table-list")]
    assert f"{len(lines) + 1} things to do" in player.text("table-list")  # The player's TR is the last.


def test_a_card_entered_by_its_tags_alone_is_not_given_a_name():
    player = Player("pl")
    player.bot_plays(plant="greenery")
    player.tap(testid="undo")
    player.tap(testid="table-done")

    player.tap(testid="redo")

    assert "Połóż kartę wprowadzoną przez ciebie przy odkrytych kartach MarsBota." in player.text("table-list")
