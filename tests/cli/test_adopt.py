"""From an owner's download to a board that is built in. The board here is made up."""

import json
from pathlib import Path

import pytest

from rywal.cli import adopt
from rywal.cli.main import main
from rywal.paolo.components import TAUGHT_GANGS, Components, our_plans
from tests.app.driver import Driver
from tests.mending.teaching import set_box

SHIPPED = adopt.DATA
PLANS = our_plans("practice_city")
GANG = ["cop_3"] * 11 + ["gangster_4_by_hand"] * 11


@pytest.fixture
def data(tmp_path, monkeypatch):
    monkeypatch.setattr(adopt, "DATA", tmp_path)
    return tmp_path


def sending(components, cover="paolo", tab="Los Angeles", address="https://example.org/"):
    driver = Driver()
    driver.device.address = address
    set_box(driver, components)
    driver.tap(testid=f"new-{cover}")
    driver.tap(testid="components")
    driver.tap(tab)
    driver.tap(testid="send-board")
    return driver


def downloaded(driver, folder, *, is_backup=False):
    """Only a backup holds both boxes."""
    driver.do({"do": "export"} if is_backup else driver.find(testid="export")[0].command)
    name, text = driver.device.download.call_args.args
    (folder / name).write_text(text)
    return str(folder / name)


@pytest.mark.parametrize(
    ("board", "cover", "name"), [("los_angeles", "paolo", "Los Angeles"), ("nippon", "blitzkrieg", "Nippon")]
)
def test_a_finished_copy_is_built_in_with_its_credit(data, build_in, board, cover, name):
    owner = sending(Components(boards={board: PLANS}, token_sets={TAUGHT_GANGS[board]: GANG}), cover, name)

    assert main(["adopt", downloaded(owner, data), "--credit", "Żaneta <b>"]) == 0

    build_in(board, json.loads((data / f"{board}.json").read_text(encoding="utf-8")))
    newcomer = Driver()
    newcomer.tap(testid=f"new-{cover}")
    newcomer.tap(name)
    assert "copied from the box by Żaneta <b>." in newcomer.text("known")
    assert newcomer.find("No box")
    newcomer.tap(testid="start")
    state = newcomer.state
    assert newcomer.question is None
    assert sorted(state.plans, key=lambda plan: plan.height) == PLANS
    assert sorted(state.paolo.hand + state.paolo.bag) == GANG


@pytest.mark.parametrize(
    ("boards", "flags", "cause"),
    [
        ({"los_angeles": PLANS[:14]}, [], "los_angeles is not finished: it has 14 of 15 districts, 0 of 22 tokens"),
        ({"los_angeles": PLANS, "nippon": PLANS}, [], "choose one with --board"),
        ({"los_angeles": PLANS}, ["--board", "nippon"], "no copy of nippon"),
        ({"los_angeles": PLANS}, ["--credit", " "], "--credit must be a name"),
    ],
)
def test_anything_else_is_refused_by_its_cause(data, capsys, boards, flags, cause):
    file = downloaded(sending(Components(boards=boards)), data, is_backup=len(boards) > 1)

    assert main(["adopt", file, "--credit", "Ann", *flags]) == 2

    assert cause in capsys.readouterr().err
    assert list(data.iterdir()) == [Path(file)]


def test_the_sheet_says_what_is_missing_and_links_only_to_a_form_that_exists():
    unfinished = Components(boards={"los_angeles": PLANS[:2]})

    elsewhere, on_pages = sending(unfinished), sending(unfinished, address="https://someone.github.io/fork/")

    assert elsewhere.text("counts") == "Districts: 2 of 15 Start districts: 1 of 4 Grey tokens: 0 of 22"
    assert elsewhere.text("form") is None
    assert 'href="https://github.com/someone/fork/issues/new?template=board.yml"' in on_pages.html
    assert (Path(__file__).parents[2] / ".github/ISSUE_TEMPLATE/board.yml").exists()


@pytest.mark.parametrize("board", TAUGHT_GANGS)
def test_what_is_shipped_is_empty_or_credited(board):
    shipped = json.loads((SHIPPED / f"{board}.json").read_text(encoding="utf-8"))

    assert (len(shipped["districts"]), sum(shipped["tokens"].values())) == ((15, 22) if shipped["credit"] else (0, 0))
