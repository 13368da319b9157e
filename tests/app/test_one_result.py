"""One game is one result, a friend's is not the player's, and nothing goes without a word."""

import json
from functools import cache

import pytest

from rywal.core import migrations
from rywal.core.envelope import seal, unseal
from rywal.core.links import to_link
from rywal.games import find_game
from tests.app.driver import Driver
from tests.app.keeping import HOME, bring, downloaded, exported, holding, kept, move
from tests.app.test_transfer import GREY, OTHER_GREY, shared_link
from tests.fixtures.played import played, position_of

pytestmark = pytest.mark.usefixtures("without_trial")
LONG_AGO = 1_700_000_000


@cache
def result(**particulars):
    """Without a `play`, as the first release wrote it."""
    record = played("paolo")
    return record.model_copy(update={"steps": record.steps[-3:], "done": 3, "played": LONG_AGO} | particulars)


def bare_link(record):
    return {"do": "open_link", "link": to_link(find_game(record.game), position_of(record))}


def counted(driver):
    return [summary for summary in driver.app.library.summaries("result") if summary.counts]


def shelves(driver):
    return [len(driver.app.library.summaries(shelf)) for shelf in ("card", "result", "bin")]


def finish(driver):
    while not driver.app.save.standing.winner:
        move(driver)


def correct(driver):
    """Paolo's wealth, after the end."""
    wealth = driver.state.paolo.wealth + 1
    driver.do({"do": "act", "action": {"kind": "set_wealth", "side": "paolo", "value": wealth}})
    assert driver.app.save.standing.bot_score == wealth, driver.text("error")


def test_a_finished_link_is_one_entry_and_a_friends_until_the_player_says_otherwise():
    driver = Driver()
    driver.do(bare_link(result()))
    assert (shelves(driver), counted(driver)) == ([0, 1, 0], [])

    driver.tap("I played it")
    driver.do(bare_link(result()))
    by_qr_code = {name: value for name, value in result().position.items() if name not in ("retake", "since")}
    driver.do({"do": "open_link", "link": seal({"game": "paolo", "position": by_qr_code})})

    assert (shelves(driver), len(counted(driver))) == ([0, 1, 0], 1)
    assert driver.text("notice") == "This game is already here."


@pytest.mark.parametrize("play", ["", "abc123"])
def test_a_result_its_link_and_its_backup_count_once_and_keep_their_date(play):
    driver = holding(result(play=play))
    link, save_id = shared_link(driver), driver.app.save.id
    driver.do({"do": "open_link", "link": link})
    driver.do(bare_link(result()))
    driver.do({"do": "delete", "save": save_id})
    bring(driver, result(play=play))
    driver.do({"do": "restore", "save": save_id})

    assert (shelves(driver), [summary.played for summary in counted(driver)]) == ([0, 1, 0], [LONG_AGO])


def test_the_doubles_in_a_backup_of_the_first_release_become_one():
    by_link = result().model_copy(update={"steps": [], "done": 1, "played": LONG_AGO + 9})

    [only] = counted(holding(by_link, result(name="Sunday"), result()))

    assert (only.name, only.played, only.has_log) == ("Sunday", LONG_AGO, True)


@pytest.mark.parametrize("play", ["", "abc123"])
def test_the_backup_of_a_result_that_was_corrected_since_waits_in_the_bin(play):
    driver = holding(result(play=play))
    before = driver.app.save.standing.bot_score
    correct(driver)
    for _ in range(2):
        bring(driver, result(play=play))
        assert "ends differently" in driver.text("notice")
    assert [(each.standing.bot_score, each.played) for each in counted(driver)] == [(before + 1, LONG_AGO)]

    driver.tap(testid="bin")
    driver.tap(testid="restore")

    assert "counts once" in driver.text("notice")
    assert (shelves(driver), counted(driver)[0].standing.bot_score) == ([0, 1, 1], before)


def test_a_backup_brings_no_second_result_while_the_game_is_reopened():
    driver = holding(result(play="abc123"))
    save_id = driver.app.save.id
    driver.tap(testid="undo")
    bring(driver, result(play="abc123"))
    driver.do({"do": "resume", "save": save_id})
    driver.tap(testid="redo")

    assert [(each.id, each.played, each.is_replay) for each in counted(driver)] == [(save_id, LONG_AGO, False)]


def test_a_game_moved_by_link_keeps_its_name_and_identity_and_stays_the_players():
    tablet, phone = holding(result(play="abc123", name="Sunday", note="private", packing_note="private")), Driver()
    tablet.tap(testid="undo")
    link = shared_link(tablet)
    assert "private" not in json.dumps(unseal(link.partition("#")[2]).content)

    for _ in range(2):
        phone.do({"do": "open_link", "link": link})
        finish(phone)

    [moved] = counted(phone)
    assert (moved.name, moved.identity) == ("Sunday", tablet.app.library.summary(tablet.app.save.id).identity)


def test_a_second_copy_played_to_another_end_is_a_replay():
    driver, link = Driver(), bare_link(played("paolo", result().position["step"] - 1))
    driver.do(link)
    finish(driver)
    driver.do(link)
    correct(driver)
    finish(driver)

    second, first = counted(driver)
    assert (first.is_replay, second.is_replay, first.identity == second.identity) == (False, True, False)


def test_a_deal_that_comes_by_link_is_a_timed_play_of_its_own_and_a_replay_once_it_has_a_result():
    driver = Driver()
    for _ in range(2):
        driver.do(bare_link(played("paolo", 0)))
        for step in played("paolo").steps[1:]:
            driver.app.handle(step["input"], driver.app.save.position.step)

    second, first = counted(driver)
    assert (first.is_replay, second.is_replay, first.identity == second.identity) == (False, True, False)
    assert first.seconds > 0


def test_a_shared_file_is_a_friends_and_a_backup_says_whose_each_game_is():
    friend, mine, new = holding(result()), holding(played("paolo", seed=1)), Driver()
    shared_link(friend)
    friend.tap(testid="export")
    mine.do({"do": "open_file", "content": downloaded(friend)})
    mine.do({"do": "export"})

    new.do({"do": "open_file", "content": downloaded(mine)})

    assert (shelves(new), [summary.seed for summary in counted(new)]) == ([0, 2, 0], [1])


def test_a_backup_holds_the_bin_and_the_replaced_components():
    old, new = holding(played("paolo", 2), played("paolo", 3), paolo=GREY), Driver()
    old.tap(testid="use-shared")
    bring(old, paolo=OTHER_GREY)
    old.tap(testid="use-shared")
    old.do({"do": "delete", "save": old.app.library.summaries("card")[0].id})
    file = exported(old)

    for _ in range(2):
        new.do({"do": "open_file", "content": downloaded(old)})
    new.tap(testid="use-shared")

    assert shelves(new) == [1, 0, 1]
    assert (file["earlier"], exported(new)) == ({"paolo": [GREY]}, file)


def test_a_full_bin_names_what_a_deletion_destroys_and_cancel_returns_to_it():
    driver = holding(*(played("paolo", 0).model_copy(update={"name": f"No. {n}", "played": 99 - n}) for n in range(11)))
    for summary in driver.app.library.summaries("card")[:10]:
        driver.do({"do": "delete", "save": summary.id})
    driver.tap(testid="game-options")
    assert "gone for good: No. 0 " in driver.text("bin-full")
    driver.tap(testid="delete")
    assert "gone for good" in driver.text("notice")

    for label in ("Bin10", "Empty the bin", "Cancel"):
        driver.tap(label)
    assert len(driver.find(testid="restore")) == 10


def test_a_typed_name_is_kept_on_play_on():
    driver = holding(played("paolo", 2))
    driver.do(HOME)
    driver.tap(testid="game-options")
    driver.type("name", "Sunday")
    driver.tap("Play on")

    assert driver.text("game-name") == "Sunday"


def test_a_link_from_a_newer_version_opens_once_after_the_update(monkeypatch):
    def updated():
        monkeypatch.setattr(migrations, "MIGRATIONS", [migrations.Migration()])

    updated()
    link = seal({"game": "paolo", "position": position_of(result()).to_json()})
    monkeypatch.undo()
    driver = Driver()
    driver.do({"do": "open_link", "link": link})
    assert "newer version" in driver.text("error")
    assert Driver(driver.storage).text("error") is None

    updated()

    assert Driver(driver.storage).app.save.position == position_of(result())
    assert "awaited" not in kept(driver)
