"""Links, files and storage of every format version open whole."""

import itertools
import json
from pathlib import Path

import pytest

from rywal.core.envelope import checksum, dictionary
from rywal.core.migrations import current_version
from rywal.core.storage import MemoryStorage
from rywal.games import find_game
from tests.app.driver import Driver
from tests.fixtures.played import next_input, stand_in

FIXTURES = Path(__file__).parents[1] / "fixtures"
VERSIONS = range(1, current_version() + 1)
GAME_IDS = ("paolo", "marsbot")
"""Those of version 1. A later game has no fixtures there."""
GAMES = [f"{game}-{stage}" for game in GAME_IDS for stage in ("asking", "finished")]


def read(version, name):
    return (FIXTURES / f"v{version}" / name).read_text()


def opened(version, name, form):
    if form == "storage.json":
        storage = MemoryStorage()
        storage.values = json.loads(read(version, f"{name}.{form}"))
        return Driver(storage)
    driver = Driver()
    driver.do({"do": "open_file", "content": read(version, f"{name}.{form}")})
    return driver


@pytest.mark.parametrize("version", VERSIONS)
def test_a_released_dictionary_never_changes(version):
    assert checksum(dictionary(version).decode()) == json.loads(read(version, "facts.json"))["dictionary"]


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("version", VERSIONS)
def test_all_three_forms_give_the_position_and_the_same_next_move(version, name):
    facts = json.loads(read(version, "facts.json"))["games"][name]
    saves = [opened(version, name, form).app.save for form in ("link.txt", "export.json", "storage.json")]

    for save in saves:
        standing = save.game.standing(save.position.state)
        assert (standing.bot_score, standing.winner) == (facts["bot_score"], facts["winner"])
        assert (save.position.step, bool(save.position.question)) == (facts["step"], facts["asking"])
        if not standing.winner:
            assert save.play(next_input(stand_in(save.game.id).Player(0), save.position))
    assert saves[0].position == saves[1].position == saves[2].position


@pytest.mark.parametrize("form", ["export.json", "storage.json"])
@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("version", VERSIONS)
def test_the_name_the_log_and_undo_to_the_start_survive(version, name, form):
    driver = opened(version, name, form)
    save, latest = driver.app.save, driver.app.save.position

    assert driver.app.library.card(save.id).name == name
    assert len(list(save.log())) == json.loads(read(version, "facts.json"))["games"][name]["log"]
    driver.do({"do": "ui", "set": {"sheet": "log", "log_pages": 99}})
    while save.history.can_undo:
        save.undo()
    assert save.position.step == 0
    while save.history.can_redo:
        save.redo()
    assert save.position == latest


@pytest.mark.parametrize("game_id", GAME_IDS)
@pytest.mark.parametrize("version", VERSIONS)
def test_components_open_from_link_file_and_storage(version, game_id):
    stored = opened(version, "components", "storage.json").app.preferences.components(find_game(game_id)).to_json()

    assert stored
    assert opened(version, "components", "export.json").app.place.ui["offers"][game_id] == stored
    assert opened(version, f"{game_id}-components", "link.txt").app.place.ui["offers"][game_id] == stored


def left_at(name, place):
    storage = MemoryStorage()
    storage.values = json.loads(read(1, f"{name}.storage.json")) | {"place": json.dumps(place)}
    return Driver(storage)


@pytest.mark.parametrize("line", read(1, "open-sheets.jsonl").splitlines(), ids=itertools.count())
def test_a_sheet_that_version_1_left_open_opens_again(line):
    left = json.loads(line)

    driver = left_at(left["storage"], left["place"])

    [title] = [each.label for each in driver.elements if each.attributes.get("id") == "sheet-title"]
    # After the colon, version 1 named the global event from before the waiting step, and not the one on the panel.
    was = left["title"].partition(":")[0].replace("hex 1", "first from the left")  # Hexes have been renamed since.
    was = {"Score": "If it ended now"}.get(was, was)
    assert (title.partition(":")[0], driver.app.place.ui) == (was, left["place"]["ui"])


@pytest.mark.parametrize("ui", [{"sheet": "attic"}, {"sheet": "log", "log_pages": "all"}, {"sheet": ["log"]}])
def test_a_stored_sheet_that_is_gone_or_holds_something_else_closes_without_a_word(ui):
    place = json.loads(json.loads(read(1, "marsbot-asking.storage.json"))["place"])

    driver = left_at("marsbot-asking", place | {"ui": ui, "beneath": {"tab": "goals"}})

    assert (driver.app.place.ui, driver.text("error")) == ({"tab": "goals"}, None)
    assert driver.text("question")


WAITING = list(map(json.loads, read(1, "waiting.jsonl").splitlines()))
"""Links that version 1 made at a question or after "I forgot something", each with where an input led it."""


@pytest.mark.parametrize("case", WAITING, ids=lambda case: case["at"])
def test_what_version_1_left_waiting_goes_on_as_it_did_there(case):
    driver = Driver(language="pl")
    driver.do({"do": "open_link", "link": case["link"]})
    left = driver.app.save.position

    driver.do({name: value for name, value in case["input"].items() if name != "step"})
    while driver.question and driver.question.kind == "doubt":  # Version 1 had fewer warnings.
        driver.tap(testid="anyway")

    assert driver.text("error") is None
    assert (driver.question and driver.question.key) == case["next"]
    assert driver.app.save.standing.bot_score == case["bot_score"]
    driver.do({"do": "go_back", "to": 1})
    assert driver.app.save.position == left
    assert driver.text("table-list")
