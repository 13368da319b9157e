"""Whatever a link, a file or a keyboard brings is refused at once, or works."""

import pytest

from rywal.core.envelope import seal
from tests.app import mutants
from tests.app.driver import Driver, started
from tests.app.keeping import holding, kept
from tests.fixtures.played import played, position_of

LUNA = mutants.COMPONENTS["marsbot"]["extras"]["colonies:luna"]


@pytest.mark.parametrize(
    "extras",
    [
        {"colonies:luna": LUNA | {"income": [1]}},
        {"colonies:moon": LUNA},
        {"turmoil:riots": LUNA},
        {"chess:luna": LUNA},
    ],
)
def test_a_modules_malformed_component_is_refused_on_opening(extras):
    driver = Driver()
    driver.do({"do": "open_link", "link": seal({"components": {"marsbot": {"extras": extras}}})})

    assert "components that cannot exist" in driver.text("error")
    assert (kept(driver), driver.app.place.ui) == ({}, {})


def test_half_an_emoji_is_dropped_from_any_field():
    driver = started("paolo", "Los Angeles")

    driver.do({"do": "ui", "set": {"draft.name": "abc\ud83c"}})

    assert driver.app.place.ui["draft"]["name"] == "abc"
    assert 'value="abc"' in driver.html


def test_changed_links_and_files_are_refused_or_play_on():
    assert set(mutants.outcomes("new_york", range(8), count=1)) == {"accepted", "refused"}


def test_undo_and_redo_return_to_the_position_that_was_checked():
    record = played("paolo", 6)
    last = record.steps[-1]
    astray = [(["recent", 0, "events", 0, "kind"], [record.position["recent"][0]["events"][0]["kind"]], ["nap"])]
    steps = [*record.steps[:-1], last | {"changes": [*last["changes"], *astray]}]
    driver = holding(record.model_copy(update={"steps": steps}))

    driver.tap(testid="undo")
    driver.tap(testid="redo")

    assert driver.app.save.position == position_of(record)


def test_an_amount_that_is_no_number_is_found_in_a_story_that_only_undo_shows():
    record = played("marsbot", 6)
    story = record.position["recent"]
    spoilt = [story[0] | {"events": [*story[0]["events"], {"kind": "mars.mc_lost", "facts": {"n": True}, "depth": 9}]}]
    last = record.steps[-1]
    steps = [*record.steps, last | {"changes": [(["recent"], [story], [spoilt])]}]

    driver = holding(record.model_copy(update={"steps": steps}))

    assert "log in this file cannot be shown" in driver.text("notice")


def test_a_game_whose_log_cannot_be_shown_comes_without_it_and_says_so():
    record = played("paolo", 6)
    steps = [record.steps[0], record.steps[1] | {"events": [{"kind": "nap"}]}, *record.steps[2:]]

    driver = holding(record.model_copy(update={"steps": steps}))

    assert "log in this file cannot be shown" in driver.text("notice")
    assert (driver.app.save.position, driver.find(testid="undo")) == (position_of(record), [])
