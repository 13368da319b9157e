import gc
from random import Random
from unittest.mock import patch

from rywal.views import drawn, game_view
from tests.app.driver import next_tap, started


def test_what_is_drawn_once_follows_the_position_and_the_language():
    driver = started("marsbot")

    driver.tap(testid="raise-oxygen")
    assert driver.text("oxygen") == "Oxygen 1%"
    driver.do({"do": "language", "language": "pl"})
    assert driver.text("oxygen") == "Tlen 1%"
    driver.tap(testid="undo")
    assert driver.text("oxygen") == "Tlen 0%"


def test_it_is_forgotten_with_its_position():
    driver = started("marsbot")
    left = id(driver.app.save.position)
    assert left in drawn._drawn

    driver.app.handle({"do": "back"})
    gc.collect()

    assert left not in drawn._drawn


def test_every_screen_is_as_if_nothing_had_been_kept():
    driver, chance = started("marsbot", "All expansions", seed=1), Random(3)

    for tap in range(120):
        looks = [each.command for each in driver.controls if each.command["do"] == "ui"]
        if "sheet" in driver.app.place.ui:
            driver.do({"do": "back"})
        elif driver.text("placing"):
            driver.tap(testid="place-special")
        else:
            driver.do(chance.choice(looks) if tap % 3 else next_tap(driver, chance))
        with patch.object(game_view.GameView, "once", lambda _view, _name, caller: caller()):
            assert driver.app.render() == driver.html

    assert driver.app.save.position.step > 10
