import gc

from rywal.views import game_view
from tests.app.driver import Driver


def started():
    driver = Driver()
    driver.tap(testid="new-marsbot")
    driver.tap(testid="start")
    return driver


def test_what_is_drawn_once_follows_the_position_and_the_language():
    driver = started()

    driver.tap(testid="raise-oxygen")
    assert driver.text("oxygen") == "Oxygen 1%"
    driver.do({"do": "language", "language": "pl"})
    assert driver.text("oxygen") == "Tlen 1%"
    driver.tap(testid="undo")
    assert driver.text("oxygen") == "Tlen 0%"


def test_it_is_forgotten_with_its_position():
    driver = started()
    left = id(driver.app.save.position)
    assert left in game_view._drawn

    driver.app.handle({"do": "back"})
    gc.collect()

    assert left not in game_view._drawn
