"""An owner of both editions shares and takes the components of one box at a time."""

import pytest

from rywal.core.links import components_link
from rywal.paolo.components import Components, our_plans
from tests.app.driver import Driver
from tests.app.keeping import downloaded
from tests.mending.teaching import PAOLO, box, set_box
from tests.views.gangsters import GANGSTER, on_screen

GREY, JAPAN = {"grey": ["cop_1"]}, {"japan": ["cop_2"]}
OTHER_GREY, OTHER_JAPAN = {"grey": ["cop_3"]}, {"japan": ["gangster_3", "gangster_3"]}


def owner(token_sets, language="en"):
    set_box(driver := Driver(language=language), Components(token_sets=token_sets))
    return Driver(driver.storage, language)


def offered(driver, token_sets):
    driver.do({"do": "open_link", "link": components_link(PAOLO, Components(token_sets=token_sets))})
    return driver


def sharing(driver, cover):
    driver.tap(testid=f"new-{cover}")
    driver.do({"do": "edit_components", "ui": {}})
    driver.tap(testid="share-components")
    return driver


@pytest.mark.parametrize(("cover", "shared"), [("paolo", GREY), ("blitzkrieg", JAPAN)])
def test_the_link_and_the_file_hold_the_box_whose_page_is_open(cover, shared):
    driver, by_link, by_file = sharing(owner(GREY | JAPAN), cover), Driver(), Driver()
    by_link.do({"do": "open_link", "link": driver.text("link")})
    driver.tap(testid="export")
    by_file.do({"do": "open_file", "content": downloaded(driver).encode()})

    for friend in (by_link, by_file):
        friend.tap(testid="use-shared")
        assert box(friend).token_sets == shared


@pytest.mark.parametrize(
    ("taken", "kept", "edition"),
    [(OTHER_JAPAN, GREY, "blitzkrieg"), (OTHER_GREY, JAPAN, "syndykat"), (OTHER_GREY | OTHER_JAPAN, {}, "blitzkrieg")],
)
def test_an_offer_replaces_only_the_boxes_that_it_describes_and_shows_one_of_them(taken, kept, edition):
    driver = owner(GREY | JAPAN)
    driver.tap(testid="new-blitzkrieg")

    offered(driver, taken).tap(testid="use-shared")
    assert (box(driver).token_sets, driver.app.preferences.setup(PAOLO).edition) == (taken | kept, edition)

    driver.do(driver.app.notice.offer[1].command)
    assert box(driver).token_sets == GREY | JAPAN


def test_a_box_that_is_here_already_is_not_offered():
    assert not offered(owner(GREY | JAPAN), JAPAN).find(testid="use-shared")


@pytest.mark.parametrize("language", ["en", "pl"])
def test_sharing_blitzkrieg_shows_no_gangster_and_going_back_spares_the_other_box(language):
    driver = offered(owner(GREY | JAPAN, language), OTHER_JAPAN)
    theirs, own = (each.text for each in driver.elements if each.attributes.get("class") == "parts")
    assert ("2" in theirs, "1" in own, GANGSTER[language].search(theirs + own)) == (True, True, None)
    driver.tap(testid="use-shared")
    set_box(driver, box(driver).with_tokens("grey", ["cop_3"]).with_plans("los_angeles", our_plans("practice_city")))

    driver.tap(testid="share-components")
    assert on_screen(driver) == set()
    driver.tap(testid="swap-back")

    assert box(driver).token_sets == OTHER_GREY | JAPAN


@pytest.mark.parametrize(("cover", "can_undo"), [("paolo", True), ("blitzkrieg", False)])
def test_an_edit_can_be_undone_only_on_the_page_of_its_box(cover, can_undo):
    driver = owner(GREY)
    driver.tap(testid=f"new-{cover}")
    driver.tap(testid="components")

    assert any(control.command["do"] == "undo_edit" for control in driver.controls) == can_undo
