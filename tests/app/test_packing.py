"""The page for packing a game up and setting its table up again."""

import time
from functools import partial

from rywal.paolo.components import GANG_SIZE
from tests.app.driver import Driver, started
from tests.mending.mars_player import Player

TIMES = "\N{MULTIPLICATION SIGN}"


def pack_up(driver):
    driver.tap(testid="menu")
    driver.tap(testid="pack-up")
    return driver


def tokens_in_supply(driver, side):
    counts = (each for each in driver.elements if each.tag == "b" and each.text.endswith(TIMES))
    return sum(int(each.text[:-1]) for each in counts if any(up.has(testid=f"supply-{side}") for up in each.lineage()))


def test_mars_is_listed_with_its_markers_and_the_real_cards():
    player = Player()
    for at in (30, 2):
        player.act("place_tile", tile="ocean", hex=at)
    player.act("claim_milestone", milestone="tharsis.builder")
    player.act("correct_played", card="009", played=True)
    before = player.app.save.position
    pack_up(player)

    for line in (
        f"2{TIMES} ocean: row 1, second from the left; row 5, fourth from the left.",
        "Your TR marker goes on 22. MarsBot's, if you use one, goes on 20.",
        "Put your marker on the milestone Builder.",
        "Oxygen should stand at 0%.",
    ):
        assert line in player.text("packing-mars")
    assert "MarsBot's pile should have 3 cards. MarsBot's face-up cards (1): Asteroid." in player.text("packing-cards")
    assert (player.drawn("tile-ocean"), player.moves) == (2, {})
    player.tap(testid="play-on")
    assert (player.app.place.page, player.app.save.position) == ("play", before)


def test_a_board_on_the_screen_alone_is_left_out_even_while_a_question_waits():
    player = Player(modules=["colonies", "turmoil"], on_screen=["mars", "committee"])
    player.finish_set_up()
    player.leave_in_deck(projects=1)
    player.act("bot_turn")
    pack_up(player)

    assert (player.text("packing-mars"), player.text("packing-committee")) == (None, None)
    assert "MarsBot should have 1 trade fleet in all." in player.text("packing-colonies")
    assert player.find(inside="packing") == []
    player.tap(testid="play-on")
    assert player.question.topic == "mars.project"


def test_a_table_rebuilt_while_a_turn_is_taken_back_gets_that_turn_listed_again():
    player = Player()
    player.bot_plays(plant="greenery")
    (at,) = player.state.tiles
    player.tap(testid="forgot")
    pack_up(player)
    assert player.text("moves-included")
    assert "greenery" not in player.text("packing-mars")

    player.tap(testid="rebuilt")
    assert player.moves == {}
    player.act("bot_turn")
    assert {f"hex:{at}", "oxygen"} <= player.moves.keys()


def test_rebuilding_ticks_off_the_moves_but_not_what_the_player_gains():
    player = Player()
    player.act("place_tile", tile="greenery", hex=1)
    pack_up(player).tap(testid="play-on")
    assert list(player.moves) == ["oxygen"]

    pack_up(player).tap(testid="rebuilt")
    assert player.moves == {}
    assert [each.label for each in player.of_class("for-player") if "is-done" in each.attributes["class"]] == []


def test_a_note_is_marked_as_outdated_from_the_next_move_until_it_is_changed(monkeypatch):
    player = pack_up(Player())
    player.type("packing_note", "12 M€")
    assert not player.text("note-outdated")

    monkeypatch.setattr(time, "time", partial(float, time.time() + 60))
    player.do({"do": "back"})
    player.act("raise", parameter="oxygen")
    assert pack_up(player).text("note-outdated")

    player.type("packing_note", "3 M€")
    assert not player.text("note-outdated")


def test_the_note_outlasts_a_reload_leaving_and_play_and_stays_text():
    player = pack_up(Player())
    player.type("packing_note", "12 M€ </textarea><b>\n")
    assert Driver(player.storage).text("packing-note") == "12 M€ </textarea><b>"

    player.do({"do": "back"})
    player.act("raise", parameter="oxygen")
    player.do({"do": "back"})
    home = Driver(player.storage)
    home.tap(testid="game-options")
    home.tap(testid="pack-up")
    assert home.text("packing-note") == "12 M€ </textarea><b>"

    home.type("packing_note", "")
    home.do({"do": "back"})
    assert (home.app.place.page, home.app.library.summaries("card")[0].packing_note) == ("home", "")


def test_paolos_tokens_are_all_accounted_for():
    driver = started("paolo", seed=1)
    while driver.question:
        driver.do({"do": "answer", "value": driver.question.options[0]})
    driver.tap(testid="primary")
    (district,) = [district for district in driver.state.districts if district.placed]
    pack_up(driver)

    assert "Put Paolo's" in driver.text(f"packing-{district.id}")
    assert (tokens_in_supply(driver, "paolo"), tokens_in_supply(driver, "player")) == (GANG_SIZE - 1, GANG_SIZE)
    assert driver.text("packing-row") is None


def test_with_real_bags_his_row_is_shown_apart_from_his_bag():
    driver = started("paolo", "Real bags")
    while driver.question:
        driver.do({"do": "answer", "value": driver.question.options[0]})
    pack_up(driver)

    assert "5. " in driver.text("packing-row")
    assert tokens_in_supply(driver, "paolo") == GANG_SIZE - 5


def test_a_game_with_no_box_has_only_the_note():
    driver = pack_up(started("paolo", "No box"))

    assert (driver.text("packing"), driver.text("packing-note")) == (None, "")
