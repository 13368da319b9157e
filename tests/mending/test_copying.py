"""Copying a district of Los Angeles in few taps."""

from e2e.benchmark.copying import taps_before_the_first_move
from rywal.paolo.components import our_plans
from tests.app.driver import Driver
from tests.mending.paolo_table import play, seated
from tests.mending.teaching import ROW, begin, copy_district, districts
from tests.paolo.builder import plan


def at_the_form():
    return begin(Driver(), "paolo", board="los_angeles")


def track(driver, name):
    copied = districts(driver)[name]
    return copied.end, copied.bonuses, copied.barrels


def test_two_start_districts_like_the_practice_citys_take_half_of_43_taps():
    starts = [each for each in our_plans("practice_city") if each.start]

    assert taps_before_the_first_move(starts[2:], ROW, with_barrels=False) <= 43 / 2


def test_bonus_cells_follow_the_length_until_the_player_marks_one():
    driver = at_the_form()
    for _ in range(4):
        driver.tap("Track length: more")
    driver.tap("3", inside="barrels")
    copy_district(driver, "Long")

    driver.tap("Track length: less")
    driver.tap("10", inside="bonuses")
    driver.tap("Track length: less")
    copy_district(driver, "Short")

    assert (track(driver, "Long"), track(driver, "Short")) == ((14, [5, 10], [3]), (12, [5], []))


def test_a_district_starts_from_a_new_york_shape_or_from_the_one_before():
    driver, queens = at_the_form(), our_plans("new_york")[2]
    for name, shape in (("First", "queens"), ("Second", None)):
        driver.type("draft.name", name)
        driver.tap(testid="shapes")
        shapes = [each for each in driver.controls if "data-shape" in each.attributes]
        driver.do((driver.find(shape=shape) if shape else shapes)[0].command)
        driver.tap(testid="primary")

    assert [each.rows for each in districts(driver).values()] == [queens.rows[:1]] * 2
    assert track(driver, "First") == track(driver, "Second") == (11, [4, 8], [])


def test_barrels_that_were_left_out_are_asked_for_when_the_district_is_won():
    driver = seated(plan("venice", "none"), plan("watts", height=2), board="los_angeles")
    play(driver, "gangster_3", "venice-1-1")
    copy_district(driver, "Next")
    assert "Venice closed at You +3, and has no barrels marked" in driver.text("question")

    driver.tap(testid="mark-barrels")
    for cell in ("2", "3", "7"):
        driver.tap(cell, inside="barrels")
    driver.tap(testid="keep-both")
    driver.tap("Back")

    assert "You won 2 barrels" in driver.text("question")
    assert driver.question.default == -2
