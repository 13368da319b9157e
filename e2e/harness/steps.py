"""The step that a game shows, and a tap that must make exactly one."""

from playwright.sync_api import expect


def step_of(page):
    return int(page.locator("main").get_attribute("data-step"))


def tap_for_a_step(page, control):
    before = step_of(page)
    control.tap()
    expect(page.locator("main")).to_have_attribute("data-step", str(before + 1))
