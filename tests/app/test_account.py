"""A finished game's account: its ending, its page in History, and where they lead."""

import json
import re
from urllib.parse import unquote

import pytest

from rywal.core.course import course_of
from rywal.core.engine import new_game
from rywal.core.inputs import Act, Forget
from rywal.core.records import Record
from rywal.core.saves import Save
from rywal.core.storage import MemoryStorage
from rywal.games import find_game
from rywal.views.history import bg_stats
from rywal.views.words import Words
from tests.app.driver import Driver
from tests.app.keeping import HOME, holding, kept, move
from tests.app.results import result
from tests.fixtures.played import next_input, played, playing, position_of, stand_in

BOTH = pytest.mark.parametrize("game", ["paolo", "marsbot"])


def reviewing(record):
    driver = holding(record)
    driver.do({"do": "history"})
    driver.tap(testid="finished")
    return driver


def element(driver, testid):
    return next(each for each in driver.elements if each.has(testid=testid))


def test_paolos_course_has_both_scores_as_each_round_ended():
    seen = {}
    for save in playing("paolo", seed=1):
        if not save.position.question:
            seen[len(save.position.scores)] = save.position.state.paolo.wealth, save.position.state.player.wealth

    assert course_of(save.position) == [seen[turn] for turn in range(1, max(seen))]


def test_a_generation_that_ends_again_replaces_its_place_in_the_course():
    game = find_game("marsbot")
    save = Save.begin(MemoryStorage(), "a", game, new_game(game, game.setup(), game.components(), 1))

    def act(kind, **fields):
        save.play(Act(step=save.position.step, action={"kind": kind, **fields}))
        while save.position.question:
            save.play(next_input(stand_in("marsbot").Player(0), save.position))

    while not save.position.state.bot_passed:
        act("bot_turn")
    act("pass")
    act("end_generation")
    [(bot, player)] = course_of(save.position)
    assert player == 20

    save.play(Forget(step=save.position.step))
    act("place_tile", tile="greenery", hex=61)
    act("bot_turn")

    # A greenery scores 1, and its oxygen 1 TR.
    assert (save.position.state.generation, course_of(save.position)) == (2, [(bot, 22)])


@BOTH
def test_the_sources_add_up_and_the_course_ends_in_the_final_scores_even_without_a_log(game):
    record = played(game)
    driver = reviewing(Record(game=game, position=record.position, played=record.played))
    standing = driver.app.save.standing

    cells = [each for each in driver.elements if each.tag == "td" and each.parent.parent.tag == "tbody"]
    points = [0 if cell.label == "\N{EN DASH}" else int(cell.label) for cell in cells]
    assert (sum(points[::2]), sum(points[1::2])) == (standing.player_score, standing.bot_score)
    assert "Corrected" not in driver.text("score-lines")
    _, player, bot = element(driver, "chart").label.split(". ")
    assert (bot.rpartition(" ")[2], player.rpartition(" ")[2]) == (str(standing.bot_score), str(standing.player_score))
    assert driver.text("no-log")
    assert not driver.find(testid="look-back")


@BOTH
def test_looking_back_shows_earlier_positions_and_changes_nothing(game):
    driver = reviewing(played(game))
    stored, final = kept(driver), driver.text("final-board")
    assert not driver.find(inside="final-board")

    driver.tap(testid="look-back")
    first = driver.text("moment")
    assert (driver.find(testid="earlier"), driver.text("final-board") != final) == ([], True)
    driver.tap(testid="later")
    assert driver.text("moment") != first
    driver.type("moment", "9999")
    assert not driver.find(testid="later")
    for command in ({"do": "undo"}, {"do": "go_back", "to": 1}, HOME, {"do": "undo"}):
        driver.do(command)

    driver = Driver(driver.storage)
    assert (driver.text("final-board"), kept(driver)) == (final, stored)
    assert driver.app.save.position == position_of(played(game))


def test_a_game_ends_in_its_account_where_it_can_be_corrected_noted_and_undone():
    driver = holding(played("paolo", played("paolo").position["step"] - 1))
    move(driver)
    wealth = driver.state.paolo.wealth
    assert driver.text("final-board")

    driver.type("note", "So close <b> ")
    driver.tap("Correct the score")
    driver.tap("Paolo: more")
    driver.tap("Close")

    assert f"Corrected or not itemised 0 1 Total {driver.state.player.wealth} {wealth + 1}" in driver.text(
        "score-lines"
    )
    assert driver.app.library.summary(driver.app.save.id).note == "So close <b>"
    driver.tap(testid="show-table")
    assert driver.find(testid="paolo-row")
    driver.tap(testid="show-ending")
    for _ in range(2):
        driver.tap(testid="undo")
    assert driver.text("result") is None


def test_a_games_page_and_its_bg_stats_link_say_that_hints_were_used():
    driver = reviewing(played("paolo").model_copy(update={"hints": 2}))

    assert "With hints" in driver.text("result")
    assert "With%20hints" in element(driver, "bg-stats").attributes["href"]


def test_a_friends_result_does_not_call_the_player_its_winner():
    driver = holding(played("paolo", seed=12))
    assert "You win" in driver.text("result")

    driver.do({"do": "whose", "save": driver.app.save.id, "is_friends": True})

    assert "Your friend wins" in driver.text("result")
    assert not re.search(r"\bYou\b", driver.text("result") + driver.text("score-lines"))


def test_bg_stats_gets_no_score_for_a_player_who_lost_on_time():
    link = bg_stats.link(result(None, 79), Words("en"), "Terraforming Mars", 167791, "player")

    player, bot = json.loads(unquote(link.partition("?data=")[2]))["players"]
    assert ("score" in player, player["winner"], bot["score"], bot["winner"]) == (False, False, 79, True)


def test_a_game_that_another_tab_has_reopened_has_no_page():
    driver = reviewing(played("paolo"))
    other = Driver(driver.storage)
    other.do({"do": "resume", "save": driver.app.save.id})
    other.tap(testid="undo")

    driver.tap(testid="look-back")

    assert "has been reopened" in driver.html


@BOTH
def test_the_same_deal_begins_as_it_did_for_the_player_and_for_a_friend(game):
    start = next(playing(game)).position
    driver, friend = reviewing(played(game)), Driver()
    driver.tap(testid="deal")

    friend.do({"do": "open_link", "link": driver.text("link")})
    driver.tap(testid="replay")

    assert driver.app.save.position == friend.app.save.position == start
    mine, theirs = (each.app.library.summaries("card")[0] for each in (driver, friend))
    assert (mine.is_replay, theirs.is_replay, theirs.is_friends) == (True, False, False)
    assert len({mine.identity, driver.app.library.summaries("result")[0].identity}) == 2


def test_a_rematch_has_the_same_set_up_and_a_new_deal():
    driver = holding(played("paolo", level="hard"))
    driver.app._seed = lambda: 77

    driver.tap(testid="rematch")

    assert (driver.state.setup.level, driver.app.save.position.seed, driver.state.ending) == ("hard", 77, None)
    assert not driver.app.library.summary(driver.app.save.id).is_replay


@pytest.mark.parametrize(
    ("game", "title", "bgg_id", "board", "bot"),
    [
        ("marsbot", "Terraforming Mars", 167791, "Tharsis, Normal", "MarsBot"),
        ("paolo", "Syndykat Zbrodni", 258210, "New York, Easy", "Paolo"),
    ],
)
def test_the_bg_stats_link_has_every_field(game, title, bgg_id, board, bot):
    facts = {"played": 1_603_480_618, "seconds": 36 * 60, "note": "Żółć & 1+1 #?", "play": "abc"}
    driver = holding(played(game).model_copy(update=facts))
    standing, link = driver.app.save.standing, element(driver, "bg-stats").attributes["href"]

    address, _, data = link.partition("?data=")
    play = json.loads(unquote(data))
    assert (address, set(data) & set(" +&#?")) == ("https://app.bgstatsapp.com/createPlay.html", set())
    assert play.pop("comments").endswith(facts["note"])
    assert play == {
        "sourceName": "Rywal",
        "sourcePlayId": f"{game}-0-abc",
        "playDate": "2020-10-23 19:16:58",
        "durationMin": 36,
        "board": board,
        "location": "",
        "game": {"name": title, "sourceGameId": game, "bggId": bgg_id, "highestWins": True, "noPoints": False},
        "players": [
            {"name": name, "sourcePlayerId": known_as, "startPlayer": starts, "score": score, "role": ""}
            | {"winner": standing.winner == side, "rank": 1 if standing.winner == side else 2}
            for side, name, known_as, starts, score in [
                ("player", "Me", "player", game == "marsbot", standing.player_score),
                ("bot", bot, game, game == "paolo", standing.bot_score),
            ]
        ],
    }
    driver.do({"do": "history"})
    driver.tap(testid="finished")
    assert element(driver, "bg-stats").attributes["href"] == link
