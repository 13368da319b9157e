"""Shared boards on the screen alone: the same game, and nothing to copy."""

from itertools import islice, zip_longest

import pytest
from pydantic import ValidationError

from rywal.core.simulation import play_out
from rywal.marsbot.boards import area_of, moves_to_copy
from rywal.marsbot.game import GAME
from rywal.marsbot.layout import layout
from rywal.marsbot.rules.placement import tile_placed
from rywal.marsbot.rules.supply import player_gains
from rywal.marsbot.rules.terraforming import oxygen_raised
from rywal.marsbot.setup import SWITCHES, Setup
from rywal.marsbot.stand_in import Player as StandIn
from rywal.marsbot.state import MarsState
from tests.app.driver import Driver
from tests.mending.mars_player import Player
from tests.mending.model_table import Evening

ALL = ["committee", "colonies", "mars"]


def on_screen():
    return Player(on_screen=["mars"])


def toggle(player, board="Mars"):
    player.tap(testid="menu")
    player.tap(testid="boards")
    player.do(next(each for each in player.find(inside="on-screen") if each.label.startswith(board)).command)
    player.do({"do": "back"})


def test_rules_and_draws_are_the_same_wherever_the_boards_are_and_nothing_is_copied():
    dealing = {"modules": list(SWITCHES), "options": {"turmoil": {"events": "app"}}}
    games = (play_out(GAME, Setup(**dealing, on_screen=boards), StandIn, 4) for boards in ([], ALL))
    areas = set()
    for table, screen in islice(zip_longest(*games), 70):
        state = screen.position.state
        assert (screen.outcome.events, screen.outcome.question) == (table.outcome.events, table.outcome.question)
        assert screen.position.draws == table.position.draws
        assert state.model_copy(update={"setup": table.position.state.setup}) == table.position.state
        assert not moves_to_copy(state, screen.outcome.events)
        areas |= moves_to_copy(table.position.state, table.outcome.events).keys()

    assert areas == {"committee", "colonies", "parameters", "map", "goals"}
    assert [place for place in layout(state) if not area_of(state, place)] == []


def test_with_all_three_on_the_screen_no_slip_lists_a_move_for_a_shared_board():
    class Watched(Evening):
        def _correct(self):
            command = super()._correct()
            return None if command and command["action"]["kind"] == "keep_board" else command

        def follow_the_screen(self, before):
            assert self.screen.count("data-table-move") == self.screen.count('data-table-move="table"')
            super().follow_the_screen(before)

    assert {"bot", "undo", "forget"} <= Watched("on_screen", seed=2).play(50).keys()


def test_moves_to_copy_are_counted_by_area_without_what_the_player_has_made():
    told = [
        tile_placed(tile="greenery", hex=26, side="player"),
        player_gains(resource="plant", n=2),
        oxygen_raised(value=1, side="player"),
    ]

    assert moves_to_copy(MarsState(), told) == {"map": 1, "parameters": 1}
    assert moves_to_copy(MarsState(), told, ["hex:26"]) == {"parameters": 1}


def test_the_set_up_offers_the_boards_in_play_and_remembers_the_choice():
    driver = Driver()
    driver.tap(testid="new-marsbot")
    assert [each.attributes["aria-checked"] for each in driver.find(inside="on-screen")] == ["false"]
    assert "Lay out Tharsis" in driver.text("checklist")

    driver.tap("Turmoil")
    for number in range(2):
        driver.do(driver.find(inside="on-screen")[number].command)
    assert "lay out" not in driver.text("checklist").lower()
    driver.tap("Turmoil")

    later = Driver(driver.storage)
    later.tap(testid="start")
    assert later.state.setup.on_screen == ["mars"]


def test_the_choice_is_validated():
    assert Setup(on_screen=["mars", "committee", "mars"]).on_screen == ["committee", "mars"]
    with pytest.raises(ValidationError):
        Setup(on_screen=["moon"])
    player = Player()
    player.act("keep_board", board="committee", on_screen=True)
    assert player.text("error")
    assert player.state.setup.on_screen == []


def test_marsbots_tile_is_told_and_lit_but_is_no_move():
    player = on_screen()
    player.bot_plays(plant="greenery")

    assert "MarsBot's greenery: row" in player.text("story")
    assert "Oxygen rises to 1%." in player.text("story")
    assert "Place" not in player.text("story")
    assert (player.moves, player.lit_hexes, player.lit_gauges) == ({}, set(player.state.tiles), {"oxygen"})


def test_the_player_is_told_what_they_would_have_read_off_the_board():
    player = on_screen()
    player.correct(oxygen=7, temperature=-26)
    player.act("correct_tile", hex=2, tile={"type": "ocean"})
    player.act("place_tile", tile="greenery", hex=1)  # Tharsis prints 2 steel there.

    for gain in ("Gain 2 steel.", "Gain 2 M€.", "Raise your heat production by 1.", "Gain 1 TR. (already counted)"):
        assert gain in player.text("story")
    assert player.text("player_tr") == "Your TR 22"

    player.tap(testid="undo")
    assert player.moves == {}
    assert "Lower your TR by 2. (already counted)" in player.text("mend-for-you")


def test_the_screen_shows_what_is_printed_around_the_map():
    assert not Player().find(testid="tab-mars")
    player = Player(on_screen=["mars"], modules=["venus"])
    player.correct(oceans=3)
    player.tap(testid="tab-mars")

    prices = [word for word in player.text("standard-projects").split() if word.isdigit() and word != "1"]
    assert prices == ["11", "14", "15", "18", "23", "25"]
    assert "19 steps to +8°C" in player.text("scale-temperature")
    assert "8%: a card 16%: 1 more TR" in player.text("scale-venus")
    assert "6 oceans left You are first player" in player.text("mars")

    player.act("fund_award", award="tharsis.banker")
    player.tap(testid="tab-goals")
    assert "your cities: 3+" in player.text("goals")
    assert {each.label for each in player.find(testid="take")} == {"Claim 8 M€", "Fund 14 M€"}


def test_a_board_that_goes_to_the_screen_is_only_put_away_and_undo_sets_it_up_again():
    player = Player()
    player.act("place_tile", tile="city", hex=20)
    toggle(player)
    assert "You can put its board away." in player.text("story")
    assert player.moves == {}

    player.tap(testid="undo")
    assert list(player.moves) == ["put_away:mars", "hex:20", "temperature", "oxygen", "generation"]
    player.tap(testid="redo")
    assert player.moves == {}


def test_a_board_that_returns_to_the_table_is_listed_as_it_stands():
    player = on_screen()
    player.act("place_tile", tile="greenery", hex=20)
    toggle(player)

    assert player.moves["put_away:mars"].startswith("Lay out Tharsis with your TR marker on 21,")
    assert player.moves["hex:20"] == "Put your greenery on row 4, second from the left, one plant."
    assert player.moves["oxygen"] == "Oxygen should stand at 1%."
    player.act("raise", parameter="temperature")
    assert player.moves == {}


def test_a_board_stays_on_the_screen_while_a_forgotten_move_is_entered():
    player = Player()
    player.bot_plays(plant="greenery")
    toggle(player)
    assert not player.find(testid="rerun")

    player.tap(testid="forgot")
    assert player.state.setup.on_screen == ["mars"]
    assert not any(area_of(player.state, place) for place in player.moves)
    player.act("raise", parameter="oxygen")
    player.act("bot_turn")
    assert (player.state.oxygen, player.moves, player.lit_hexes) == (2, {}, set(player.state.tiles))
