"""The installed release updates to this checkout, and everything goes on. It builds both, so CI leaves it out."""

from playwright.sync_api import expect

from e2e.harness.profiles import wait_ready
from e2e.harness.release import released_site
from e2e.harness.server import built_site
from e2e.harness.steps import step_of, tap_for_a_step
from e2e.paolo_player import topic
from e2e.test_update import LOOK_FOR_UPDATE, reopen

DISTRICT = "Żółty Port"


def start(page, game, choice):
    page.get_by_test_id(f"new-{game}").tap()
    page.get_by_role("button", name=choice, exact=True).tap()
    page.get_by_test_id("start").tap()


def go_home(page):
    page.locator(".bar > .tool").first.tap()


def resume(page, bot):
    page.locator(".saves button").filter(has_text=bot).first.tap()


def finish_a_game(page):
    start(page, "paolo", "No box")
    while not page.get_by_test_id("result").count():
        if topic(page):
            tap_for_a_step(page, page.get_by_test_id("question").get_by_role("button").first)
        elif page.locator("[data-testid=primary]:enabled").count():
            tap_for_a_step(page, page.get_by_test_id("primary"))
        else:
            page.locator(".space.is-inviting").first.tap()
            tap_for_a_step(page, page.get_by_test_id("hand").locator("[data-token]:not(.is-dim)").last)


def teach_los_angeles(page):
    """The release remembers a box once the set-up is over."""
    names = iter([DISTRICT, "Second", "Third"])
    while asked := topic(page):
        if asked == "paolo.district":
            page.get_by_label("Name").fill(next(names))
            for _ in range(3):
                page.locator("[data-tile=both-money]").tap()
            tap_for_a_step(page, page.get_by_test_id("primary"))
        elif asked == "paolo.bag" and page.get_by_test_id("other-token").count():
            page.get_by_test_id("other-token").tap()
            tap_for_a_step(page, page.get_by_test_id("described"))
        else:
            tap_for_a_step(page, page.get_by_test_id("question").get_by_role("button").first)


def test_the_update_is_offered_and_everything_goes_on(profiles, server):
    server.files = dict(released_site())
    page = profiles.open(fast=True)
    released = page.locator("html").get_attribute("data-version")
    finish_a_game(page)
    go_home(page)
    page.get_by_test_id("new-paolo").tap()
    page.get_by_role("button", name="Los Angeles", exact=True).tap()
    page.get_by_role("button", name="Real bags", exact=True).tap()
    page.get_by_test_id("start").tap()
    teach_los_angeles(page)
    tap_for_a_step(page, page.get_by_test_id("primary"))
    paolo = topic(page), step_of(page)
    go_home(page)
    start(page, "marsbot", "Real deck")
    while topic(page) != "mars.project":
        tap_for_a_step(page, page.get_by_test_id("primary"))
    page.locator('[data-key="9"]').tap()
    asked_at = step_of(page)

    server.files = dict(built_site())
    page.evaluate(LOOK_FOR_UPDATE)
    with page.expect_navigation():
        page.locator(".banner.update button").tap()
    assert wait_ready(page).locator("html").get_attribute("data-version") != released

    # The half-typed card is still there: number 9 is Asteroid.
    assert (topic(page), step_of(page)) == ("mars.project", asked_at)
    expect(page.get_by_test_id("question")).to_contain_text("Asteroid")
    tap_for_a_step(page, page.get_by_test_id("primary"))
    page.get_by_test_id("undo").tap()
    assert topic(page) == "mars.project"

    page.context.set_offline(True)
    page = reopen(page, server)
    assert topic(page) == "mars.project"
    go_home(page)
    resume(page, "Paolo")
    assert paolo[0]
    assert (topic(page), step_of(page)) == paolo
    page.get_by_test_id("undo").tap()
    page.get_by_test_id("redo").tap()
    assert (topic(page), step_of(page)) == paolo
    go_home(page)
    expect(page.get_by_test_id("history").locator(".count")).to_have_text("1")
    page.get_by_test_id("history").tap()
    expect(page.locator("main")).to_contain_text("Paolo")
    page.go_back()

    start(page, "paolo", "Los Angeles")
    tap_for_a_step(page, page.get_by_test_id("question").get_by_role("button", name=DISTRICT).first)
