"""The Colonies screens, through the controls that they show."""

import pytest

from rywal.core.links import to_link
from rywal.locales import LANGUAGES
from rywal.marsbot.colonies.printed import TILE_IDS
from rywal.marsbot.colonies.state import colonies
from rywal.marsbot.game import GAME
from tests.app.driver import Driver
from tests.marsbot.colonies.builder import BOT, ME, holding, with_colonies


def opened(scripted, language="en"):
    driver = Driver(language=language)
    driver.do({"do": "open_link", "link": to_link(GAME, GAME.position(seed=1, state=scripted.state))})
    return driver


def at_colonies(language="en", **values):
    driver = opened(with_colonies(real_count_off=False, **values), language)
    driver.tap(testid="tab-colonies")
    return driver


def try_every_control(driver):
    """Tap each control of the open sheet from the same position. Says how many changed the game."""
    app, ui, steps = driver.app, dict(driver.app.place.ui), 0
    for control in driver.controls:
        before = app.save.position.step
        app.handle(control.command, before)
        assert app.notice is None, control.label
        app.render()
        if app.save.position.step != before:
            steps += 1
            app.handle({"do": "undo"})
        app.place.ui = dict(ui)
    return steps


def test_the_player_builds_in_two_taps_and_is_told_the_reward():
    driver = at_colonies()
    driver.tap(testid="build-luna")
    assert colonies(driver.state).tile("luna").colonies == [ME]
    assert "For the colony: M€ production +2." in driver.text("story")


def test_the_player_trades_in_two_taps_and_is_told_income_bonus_and_marker():
    driver = at_colonies("pl", on={"ceres": holding(ME, BOT, marker=4)})
    driver.tap(testid="trade-ceres")
    story = driver.text("story")
    assert "Dochód z handlu: 6 jednostek stali." in story
    assert "Premia kolonialna: 2 jednostki stali." in story
    assert "na 3. pole od lewej" in story


def test_marsbots_trade_marks_the_tab_pays_the_players_bonus_and_says_why():
    driver = opened(with_colonies(generation=2, mc=1, action_deck=["B19"], on={"io": holding(ME, marker=5)}))
    driver.tap(testid="primary")
    assert "is-changed" in driver.find(testid="tab-colonies")[0].parent.attributes["class"]
    assert "put its fleet on Io" in driver.text("story")
    assert "Colony bonus: 2 heat." in driver.text("story")
    driver.tap(testid="why")
    assert "The marker furthest along its track" in driver.html


def test_the_player_is_told_when_marsbot_earns_its_second_fleet():
    driver = at_colonies(tracks={"power": 8}, stores={"callisto": 5}, row=["callisto"])
    driver.tap(testid="primary")
    assert "Give MarsBot its second trade fleet." in driver.text("story")


def test_the_player_steals_from_a_storage_area():
    driver = at_colonies(stores={"triton": 3})
    driver.tap(testid="open-triton")
    driver.tap(testid="steal-2")
    assert colonies(driver.state).stores == {"triton": 1}


def test_the_player_may_name_the_tiles_at_set_up():
    driver = Driver()
    driver.tap(testid="new-marsbot")
    driver.tap("Colonies")
    driver.tap("I name them")
    assert "draw 5 tiles" in driver.text("checklist")
    driver.tap(testid="start")
    for name in ["Titan", "Io", "Luna", "Pluto", "Europa"]:
        driver.tap(name, inside="question")
    assert [tile.name for tile in colonies(driver.state).tiles] == ["titan", "io", "luna", "pluto", "europa"]


@pytest.mark.parametrize("way", [["open-ceres"], ["open-ceres", "misprinted"], ["fleets"]])
def test_every_control_of_a_sheet_works(way):
    driver = at_colonies("pl", stores={"ceres": 2}, on={"ceres": holding(BOT, ME, marker=3)})
    for testid in way:
        driver.tap(testid=testid)
    assert try_every_control(driver) >= 15


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_tile_has_its_sheet(language):
    driver = at_colonies(language, row=TILE_IDS)
    for name in TILE_IDS:
        driver.tap(testid=f"open-{name}")
        assert driver.find(testid="misprinted")
        driver.do({"do": "back"})
        driver.tap(testid="tab-colonies")
