from copy import deepcopy
from random import Random
from unittest.mock import patch

import pytest

from rywal.app import app, rehearsal
from rywal.core import saves
from tests.app.driver import Driver, next_tap


def started(game="marsbot"):
    driver = Driver()
    driver.app._seed = lambda: 1
    driver.tap(testid=f"new-{game}")
    driver.tap(testid="start")
    return driver


def rehearse_big_button(driver):
    rehearsal.rehearse(driver.app, driver.find(testid="primary")[0].command)


def test_a_rehearsal_draws_the_next_step_and_changes_nothing():
    driver = started()
    stored, position = deepcopy(driver.storage.values), driver.app.save.position

    with patch.object(rehearsal, "render", wraps=rehearsal.render) as render:
        rehearse_big_button(driver)

    assert (driver.storage.values, driver.app.save.position) == (stored, position)
    assert not driver.app.save.history.can_undo
    driver.tap(testid="primary")
    assert render.call_args.args[0].save.position == driver.app.save.position


def test_the_rehearsed_tap_runs_no_rules_and_draws_nothing():
    driver = started()
    rehearse_big_button(driver)

    with patch.object(saves, "step") as step, patch.object(app, "render") as render:
        driver.tap(testid="primary")

    assert (step.call_count, render.call_count, driver.app.save.position.step) == (0, 0, 1)


@pytest.mark.parametrize("game", ["paolo", "marsbot"])
def test_rehearsing_changes_neither_the_screens_nor_the_save(game):
    plain, rehearsing, chance = started(game), started(game), Random(1)

    for tap in range(40):
        for _ in range(3):
            rehearsal.rehearse(rehearsing.app, next_tap(plain, chance))
        command = {"do": "undo"} if tap % 7 == 6 else next_tap(plain, chance)
        for driver in (plain, rehearsing):
            driver.do(command)
        assert rehearsing.html.replace(rehearsing.app.save.id, plain.app.save.id) == plain.html

    assert plain.app.save.position.step > 8
    assert rehearsing.storage.get(f"game:{rehearsing.app.save.id}") == plain.storage.get(f"game:{plain.app.save.id}")


def test_a_screen_rehearsed_in_another_language_is_not_shown():
    driver = started()
    rehearse_big_button(driver)
    driver.app.language = "pl"

    driver.tap(testid="primary")

    assert driver.text("undo") == "Cofnij"
