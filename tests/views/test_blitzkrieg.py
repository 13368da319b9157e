"""Blitzkrieg! is the same rules in another box."""

import re

import pytest

from rywal.locales import LANGUAGES
from rywal.locales.sources import read_catalogue
from rywal.paolo.components import Components, our_plans
from rywal.paolo.decide import decide
from rywal.paolo.setup import Setup
from rywal.paolo.stand_in import setup_for
from tests.app.driver import Driver
from tests.mending.teaching import ROW, answer, begin, box, copy_district, link
from tests.views.gangsters import GANGSTER, behind_controls

# These name Syndykat's own things, or belong to MarsBot.
NOT_IN_THIS_BOX = re.compile(
    r"home\.unofficial|paolo\.edition\.syndykat|history\.usual_edition\.paolo"
    r"|components\.part\.(new_york|los_angeles|blue|orange|grey|reinforcements)$"
    r"|(.*\.)?(mars|marsbot|turmoil|colonies|corporations?|corp|cards?)\b"
)


def blitzkrieg(language="en", **setup):
    driver = Driver(language=language)
    driver.app._seed = lambda: 3
    return begin(driver, "paolo", edition="blitzkrieg", **setup)


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_message_has_a_gangster_in_it(language):
    """If this fails, word the message again in `locales/*/blitzkrieg/`: see docs/adding.md."""
    messages = {entry.msgid: entry for edition in ("", "blitzkrieg") for entry in read_catalogue(language, edition)}
    texts = {key: " ".join([entry.msgstr, *entry.msgstr_plural.values()]) for key, entry in messages.items()}

    left = [key for key, text in texts.items() if GANGSTER[language].search(re.sub(r"{.*?}", "", text))]

    assert "home.unofficial" in left
    assert [key for key in left if not NOT_IN_THIS_BOX.match(key)] == []


def test_no_screen_has_a_gangster_on_it():
    driver, seen = blitzkrieg(), set()
    driver.tap(testid="primary")

    assert behind_controls(driver, seen) == set()
    assert {"why", "legend", "district", "log", "edit_components", "pack_up"} <= seen


def test_two_taps_start_a_game_of_either_box_with_its_own_solo_rules():
    driver = Driver()
    for cover, expected in (("blitzkrieg", ("blitzkrieg", "english", True)), ("paolo", ("syndykat", "polish", False))):
        driver.tap(testid=f"new-{cover}")
        driver.tap(testid="start")
        setup = driver.state.setup
        assert (setup.edition, setup.priorities, setup.solo_tokens) == expected
        driver.do({"do": "back"})

    assert [save.label.split(" ·")[0] for save in driver.find(testid="resume")] == [
        "Paolo New York",
        "AI bot Blitzkrieg!",
    ]


def test_the_edition_alone_gives_its_priorities_everywhere():
    # Paolo leads the Bronx, which only the Polish general list (PA-G1) prefers to the emptier row of Queens (PA-D4).
    position = {"markers": {"bronx": 2}, "paolo_row": ["gangster_1"]}

    assert Setup.from_json({"edition": "blitzkrieg"}).priorities == "english"
    assert setup_for({"edition": "blitzkrieg"}).priorities == "english"
    assert decide(position)["district"] == "bronx"
    assert decide(position | {"edition": "blitzkrieg"})["district"] == "queens"
    assert decide(position | {"edition": "blitzkrieg", "priorities": "polish"})["district"] == "bronx"


def test_choices_that_are_syndykats_defaults_survive_a_link():
    friend = Driver()

    friend.do({"do": "open_link", "link": link(blitzkrieg(priorities="polish", solo_tokens=False))})

    assert (friend.state.setup.priorities, friend.state.setup.solo_tokens) == ("polish", False)
    assert "edition-blitzkrieg" in friend.html


def test_the_board_is_arranged_as_printed():
    driver = blitzkrieg()

    assert re.findall(r' id="(wealth)"|<b>([^<]+)</b>\s*<span>(?:Tied|Bot)', driver.html) == [
        *(("wealth", ""), ("", "Eastern Europe")),
        *(("", "Western Europe"), ("", "Africa &amp; Middle East")),
        *(("", "Pacific Ocean"), ("", "South East Asia")),
    ]


def test_steamroll_is_not_offered_on_the_first_turn():
    driver = blitzkrieg(mode="real_bags")
    answer(driver, "1", "2", "3", *ROW)

    driver.tap(testid="primary")

    assert "then add Steamroll to the cup" in driver.text("question")
    assert driver.find("Big Guns")
    assert not driver.find("Steamroll")


def test_what_is_taught_about_nippon_stays_out_of_los_angeles():
    driver = blitzkrieg(board="los_angeles")
    for name in ("East", "West"):
        copy_district(driver, name)
    answer(driver, "cop_3")

    taught = box(driver)
    assert [plan.name for plan in taught.plans("nippon")] == ["East", "West"]
    assert (taught.tokens("japan"), taught.tokens("grey"), taught.plans("los_angeles")) == (["cop_3"], [], [])
    assert begin(driver, "paolo", edition="blitzkrieg", board="los_angeles").find("West", inside="question")
    assert begin(driver, "paolo", edition="syndykat", board="los_angeles").question.kind == "form"


def test_a_correction_of_the_world_map_leaves_new_york_alone():
    driver = blitzkrieg()
    driver.tap(district="bronx")
    driver.tap("My board is different")
    driver.tap("Victory points: more", inside="skirmish-1")

    driver.tap(testid="keep-both")

    assert driver.state.district("bronx").plan.rows[0].wealth == 3
    assert [box(driver).plans(board)[0].rows[0].wealth for board in ("world", "new_york")] == [3, 2]


def test_the_world_map_cannot_be_given_other_theatres():
    first, *rest = our_plans("world")

    with pytest.raises(ValueError, match="five theatres"):
        Components(boards={"world": [first.model_copy(update={"id": "moon"}), *rest]})
