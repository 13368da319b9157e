import time
from copy import deepcopy
from random import Random
from unittest.mock import patch

import pytest

from rywal.app import app, rehearsal
from rywal.app.guard import Guard
from rywal.app.library import Library
from rywal.core import saves
from rywal.core.history import CHUNK
from rywal.marsbot.rules import scoring
from tests.app.driver import next_tap, started


def rehearse_big_button(driver):
    rehearsal.rehearse(driver.app, driver.find(testid="primary")[0].command)


def test_a_rehearsal_draws_the_next_step_and_changes_nothing():
    driver = started("marsbot", seed=1)
    stored, position = deepcopy(driver.storage.values), driver.app.save.position

    with patch.object(rehearsal, "render", wraps=rehearsal.render) as render:
        rehearse_big_button(driver)

    assert (driver.storage.values, driver.app.save.position) == (stored, position)
    assert not driver.app.save.history.can_undo
    driver.tap(testid="primary")
    assert render.call_args.args[0].save.position == driver.app.save.position


def test_the_rehearsed_tap_runs_no_rules_and_draws_nothing():
    driver = started("marsbot", seed=1)
    rehearse_big_button(driver)

    with patch.object(saves, "step") as step, patch.object(app, "render") as render:
        driver.tap(testid="primary")

    assert (step.call_count, render.call_count, driver.app.save.position.step) == (0, 0, 1)


def test_the_games_card_takes_the_rehearsed_score_only_for_that_step():
    driver = started("marsbot", seed=1)
    library, save = driver.app.library, driver.app.save
    raise_tr = {"do": "act", "action": {"kind": "correct", "field": "tr", "value": 30}}
    rehearsal.rehearse(driver.app, raise_tr)
    rehearse_big_button(driver)

    with patch.object(scoring, "standing") as standing:
        driver.do(raise_tr)
    assert (standing.call_count, library.card(save.id).standing.bot_score) == (0, 30)

    driver.tap(testid="undo")
    assert library.card(save.id).standing.bot_score == 20


@pytest.mark.parametrize("game", ["paolo", "marsbot"])
def test_rehearsing_changes_neither_the_screens_nor_the_save(game):
    plain, rehearsing, chance = started(game, seed=1), started(game, seed=1), Random(1)

    for tap in range(20):
        for _ in range(3):
            rehearsal.rehearse(rehearsing.app, next_tap(plain, chance))
        command = {"do": "undo"} if tap % 7 == 6 else next_tap(plain, chance)
        for driver in (plain, rehearsing):
            driver.do(command)
        assert rehearsing.html.replace(rehearsing.app.save.id, plain.app.save.id) == plain.html

    assert plain.app.save.position.step > 8
    assert rehearsing.storage.get(f"game:{rehearsing.app.save.id}") == plain.storage.get(f"game:{plain.app.save.id}")


@pytest.mark.parametrize("game", ["paolo", "marsbot"])
def test_pressing_any_control_changes_no_screen_whether_or_not_it_is_then_tapped(game):
    plain, pressing, chance = started(game, seed=1), started(game, seed=1), Random(2)
    pressing_id = pressing.app.save.id

    for tap in range(40):
        commands = [each.command for each in plain.controls if each.command["do"] in ("ui", *app.INPUTS)]
        commands += [{"do": "back"}] * 5 * ("sheet" in plain.app.place.ui)
        pressed = chance.choices(commands, k=3)
        for command in pressed:
            rehearsal.rehearse(pressing.app, command)
        tapped = pressed[0] if tap % 4 else chance.choice(commands)
        for driver in (plain, pressing):
            driver.do(tapped)
        assert pressing.html.replace(pressing_id, plain.app.save.id) == plain.html


@pytest.mark.parametrize(("game", "choices"), [("paolo", ["No box"]), ("marsbot", ["All expansions"])])
def test_with_the_rehearsal_switched_off_every_screen_and_all_that_is_stored_are_the_same(game, choices, monkeypatch):
    monkeypatch.setattr(Library, "_new_id", lambda _: "same")
    monkeypatch.setattr(time, "time", lambda: 1_798_000_000)
    on, off, chance = started(game, *choices, seed=1), started(game, *choices, seed=1), Random(4)
    off.app.rehearsal.is_on = False
    drawn_ahead = {on: 0, off: 0}

    for tap in range(40):
        # Undoing and going on again crosses the edge of a stored chunk of steps in both directions.
        command = {"do": "undo"} if tap % 13 > 9 else next_tap(off, chance)
        for driver in (on, off):
            ahead = [driver.app.rehearsal.try_out(each) for each in driver.app.rehearsal.likely_taps(driver.html)]
            ahead.append(driver.app.rehearsal.try_out(command))
            driver.do(command)
            drawn_ahead[driver] += any(screen is driver.html for screen in ahead)
        assert (on.html, on.html.controls, on.storage.values) == (off.html, off.html.controls, off.storage.values)

    assert drawn_ahead[on] > 30
    assert drawn_ahead[off] == 0
    assert len(on.app.save.history) > CHUNK


def test_the_big_button_and_the_pass_are_likely_and_nothing_is_under_a_sheet():
    driver = started("marsbot", seed=1)

    assert [each["action"]["kind"] for each in driver.app.rehearsal.likely_taps(driver.html)] == [
        "bot_turn",
        "play_out",
    ]
    driver.tap(testid="moves")
    assert driver.app.rehearsal.likely_taps(driver.html) == []


def test_a_sheet_is_drawn_while_its_button_is_pressed_and_so_is_its_closing():
    driver = started("marsbot", seed=1)

    for command in (driver.find(testid="log")[0].command, {"do": "back"}):
        before = driver.html
        html = rehearsal.rehearse(driver.app, command)
        assert driver.app.place.ui.get("sheet") == (None if command["do"] == "ui" else "log")
        with patch.object(app, "render") as render:
            driver.do(command)
        assert (render.call_count, driver.html) == (0, html)
        assert html != before


def test_the_guard_foresees_its_marks_without_beginning_a_wait():
    driver, guard = started("marsbot", seed=1), Guard()
    guard.mark(driver.html, hold=False)
    html = rehearsal.rehearse(driver.app, driver.find(testid="primary")[0].command)

    foreseen = guard.foresee(html, hold=True)

    assert guard.mark(driver.html, hold=False) == driver.html
    assert guard.mark(html, hold=True) == foreseen != html


def test_a_screen_rehearsed_in_another_language_is_not_shown():
    driver = started("marsbot", seed=1)
    rehearse_big_button(driver)
    driver.app.language = "pl"

    driver.tap(testid="primary")

    assert driver.text("undo") == "Cofnij"


def test_an_undo_is_drawn_while_its_button_is_pressed():
    driver = started("marsbot", seed=1)
    driver.tap(testid="raise-oxygen")
    ahead = rehearsal.rehearse(driver.app, {"do": "undo"})

    driver.tap(testid="undo")

    assert driver.html is ahead
    assert driver.text("oxygen") == "Oxygen 0%"


def test_a_step_rehearsed_before_the_list_was_confirmed_is_worked_out_again():
    driver = started("marsbot", seed=1)
    for testid in ("raise-oxygen", "undo"):
        driver.tap(testid=testid)
    rehearsal.rehearse(driver.app, {"do": "redo"})

    driver.tap(testid="table-done")
    driver.tap(testid="redo")

    assert [each.attributes["data-table-move"] for each in driver.elements if "data-table-move" in each.attributes] == [
        "oxygen"
    ]
