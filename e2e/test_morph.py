"""The page is changed in place, and must end up as if it had been drawn anew."""

import pytest
from playwright.sync_api import expect

from e2e.harness.profiles import wait_ready
from e2e.marsbot_player import Player, hex_at, place, start, tap

# A page that is being left stores the HTML that the app last drew.
IS_AS_DRAWN = """() => {
    dispatchEvent(new Event("pagehide"));
    const shown = document.getElementById("app").cloneNode(true), drawn = shown.cloneNode();
    for (const asleep of shown.querySelectorAll("[data-asleep]")) asleep.replaceChildren();
    drawn.innerHTML = localStorage.getItem("rywal:snapshot");
    return shown.isEqualNode(drawn);
}"""


def test_kept_parts_follow_steps_tabs_sheets_pages_and_a_restart(fast_page):
    page, by_id = fast_page, fast_page.get_by_test_id
    start(page, switches=["All expansions"])
    player = Player(page)

    for act in [
        *[player.settle, player.bot_turn] * 3,
        hex_at(page, 20).tap,
        by_id("place-greenery").tap,
        # A press that turns into a scroll.
        lambda: by_id("tab-colonies").dispatch_event("pointerdown"),
        by_id("tab-turmoil").tap,
        by_id("undo").tap,
        by_id("tab-colonies").tap,
        player.bot_turn,
        by_id("tab-turmoil").tap,
        by_id("tab-tracks").tap,
        by_id("menu").tap,
        page.get_by_role("button", name="Polski").tap,
        lambda: page.keyboard.press("Escape"),
        lambda: (page.reload(), wait_ready(page)),
        player.bot_turn,
        page.locator(".bar > .tool").tap,
        by_id("resume").tap,
    ]:
        act()
        page.wait_for_function(IS_AS_DRAWN)

    by_id("tab-tracks").tap()
    expect(by_id("whole-tracks")).to_be_visible()
    by_id("tab-cards").tap()
    expect(by_id("whole-tracks")).to_be_hidden()
    # Decoration is inert, but a card's tags are read out.
    spoken = page.context.new_cdp_session(page).send("Accessibility.getFullAXTree")["nodes"]
    assert any(node["role"]["value"] == "image" and node["name"]["value"] for node in spoken)


@pytest.mark.parametrize(("motion", "flashes"), [("no-preference", True), ("reduce", False)])
def test_a_new_tile_flashes_unless_motion_is_reduced(profiles, motion, flashes):
    page = profiles.open(fast=True, reduced_motion=motion)
    start(page)
    Player(page).settle()
    page.evaluate("addEventListener('animationstart', ({ target }) => (window.flashed ||= target.matches('.mb-lit')))")

    place(page, 44, "city")
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")

    assert page.evaluate("!!window.flashed") == flashes


def test_after_an_answer_the_keyboard_is_on_the_big_button(fast_page):
    page = fast_page
    start(page, switches=["All expansions"])
    player = Player(page)
    player.settle()
    while not page.get_by_test_id("pass").count():
        tap(page, "primary")
        while page.get_by_test_id("question").count():
            expect(page.locator("[data-wait]")).to_have_count(0)
            page.get_by_test_id("primary").press("Enter")

    expect(page.get_by_test_id("primary")).to_be_focused()


def test_a_sheet_shuts_off_the_page_and_a_double_tap_does_not_fall_through_its_closing(page):
    start(page)
    page.get_by_test_id("menu").tap()
    expect(page.locator(".frame")).to_have_attribute("inert", "")

    expect(page.locator("[data-wait]")).to_have_count(0)
    held = page.evaluate("""() => {
        document.querySelector(".veil-back").click();
        const all = (selector) => [...document.querySelectorAll(selector)].map((each) => each.ariaDisabled);
        return [all("[data-hex]"), all("[data-track]"), document.querySelector(".frame").inert];
    }""")

    assert held == [["true"] * 61, ["true"] * 7, False]
    page.wait_for_function(IS_AS_DRAWN)


def test_the_keyboard_leaves_a_panel_that_a_step_hides(fast_page):
    page = fast_page
    start(page, switches=["All expansions"])
    Player(page).settle()
    page.get_by_test_id("tab-colonies").tap()
    page.locator("#panel-colonies button").first.focus()

    page.get_by_test_id("raise-oxygen").dispatch_event("click")

    expect(page.locator("#panel-colonies")).to_have_attribute("hidden", "")
    expect(page.get_by_test_id("primary")).to_be_focused()
