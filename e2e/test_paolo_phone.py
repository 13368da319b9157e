"""Paolo's play screen on a phone, sideways and upright, through whole games drawn from CPython's HTML."""

from random import Random

import pytest
from playwright.sync_api import expect

from e2e.harness.profiles import PHONE, PORTRAIT
from e2e.screens import draw, empty_page
from tests.app.driver import Driver, next_tap
from tests.mending.teaching import begin

SIDEWAYS = PHONE[::-1]
GAMES = [
    ("pl", {"edition": "blitzkrieg", "mode": "no_box"}),
    ("en", {"board": "practice_city", "mode": "app_draws"}),
]
NEEDED = ".is-active .space, .is-inviting, .is-lit, [data-testid=hand] button, .question button, .primary"
# What cannot be hit at its top and at its foot without scrolling, or is too small for a finger.
OUT_OF_REACH = """(needed) => [...document.querySelectorAll(needed)].filter((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const isHit = (at) => element.contains(document.elementFromPoint(x + width / 2, at));
    return Math.min(width, height) < 43.5 || !isHit(y + 8) || !isHit(y + height - 8);
}).map((element) => element.getAttribute("aria-label") ?? element.textContent.trim())"""
# The first line of Paolo's turn names his token and its space.
HIS_MOVE_IS_CUT = """() => {
    const line = document.querySelector(".recap.is-bot.is-latest li")?.getBoundingClientRect();
    return line?.bottom > document.querySelector(".story").getBoundingClientRect().bottom + 1;
}"""


def screens_of(language, setup, seed=2):
    """A first game, in which Paolo replies at once."""
    driver, chance = Driver(language=language), Random(seed)
    driver.app._seed = lambda: seed
    driver.do({"do": "settings", "set": {"replies": True}})
    begin(driver, "paolo", **setup)
    while not driver.state.ending:
        yield driver.html
        driver.do(next_tap(driver, chance))


def awaits_a_space(html):
    return "is-lit" in html and "is-inviting" in html and "is-chosen" not in html


def with_an_informant():
    """It may take any free space, so the whole board is open."""
    driver = begin(Driver(), "paolo", mode="no_box")
    driver.do({"do": "settings", "set": {"pointers_seen": "paolo"}})
    driver.tap(testid="primary")
    while driver.state.turn == "paolo" or driver.question:
        driver.do(next_tap(driver, Random(0)))
    hand = [*driver.state.player.hand, "r_informant"]
    driver.do({"do": "act", "action": {"kind": "set_hand", "side": "player", "tokens": hand}})
    assert driver.html.count("is-inviting") >= 39
    return driver.html


def test_the_open_spaces_paolos_move_the_hand_and_the_big_button_are_in_view_together(profiles, server):
    page, faults = empty_page(profiles, server), {}
    folded = [html for game in GAMES for html in screens_of(*game)]
    screens = [*folded, with_an_informant()]

    for (width, height), needed, shown in (
        (PHONE, f"{NEEDED}, .gang-row", screens),
        # Sideways, the whole board scrolls, and Paolo's gang makes way for the box's tokens.
        (SIDEWAYS, NEEDED, [html for html in folded if "is-unfolded" not in html][::2]),
        # Upright, a question may lie over Paolo's gang.
        (PORTRAIT, NEEDED, screens[::4]),
    ):
        page.set_viewport_size({"width": width, "height": height})
        for number, html in enumerate(shown):
            draw(page, html)
            if found := page.evaluate(OUT_OF_REACH, needed):
                faults[number, width] = found
            elif awaits_a_space(html) and page.evaluate(HIS_MOVE_IS_CUT):
                faults[number, width] = "Paolo's move"

    assert sum(map(awaits_a_space, screens)) > 15
    assert faults == {}


@pytest.mark.parametrize("mode", ["app_draws", "no_box"])
def test_the_whole_board_leaves_paolos_move_readable(profiles, server, mode):
    page, driver = empty_page(profiles, server), begin(Driver(language="pl"), "paolo", mode=mode)
    while not awaits_a_space(driver.html):
        driver.do(next_tap(driver, Random(0)))
    if "is-unfolded" not in driver.html:
        driver.tap(testid="whole-board")

    page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    draw(page, driver.html)

    assert page.evaluate(OUT_OF_REACH, ".space, .primary") == []
    expect(page.locator(".recap.is-bot li").first).to_be_in_viewport(ratio=0.95)
