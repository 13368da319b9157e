import os
from itertools import product
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

from e2e.harness.games import EVERYTHING, prepared
from e2e.harness.profiles import PHONE, PORTRAIT, TABLET
from e2e.screens import GAMES, draw, empty_page, screens
from rywal.cli.site.downloads import node_modules
from rywal.marsbot.colonies.printed import TILE_IDS
from tests.app.driver import Driver, next_tap

HERE = Path(__file__).parent
AXE = """async () => (await axe.run(document, { resultTypes: ["violations"] })).violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 160)}`)"""
EVERY_WAY = list(product((PHONE, PORTRAIT, TABLET), ("en", "pl"), ("100%", "200%")))
# Polish has the longer words, and a phone the least room.
TIGHTEST = [way for way in EVERY_WAY if way[1] == "pl" or way in [(PHONE, "en", "200%"), (TABLET, "en", "100%")]]
WAYS = EVERY_WAY if os.environ.get("RYWAL_SWEEP") else TIGHTEST
# What a tap in the middle of each hex would pick.
TAPS_ON_THE_MAP = """() => [...new Set([...document.querySelectorAll("[data-hex]")].map((hex) => {
    const { x, y, width, height } = hex.getBoundingClientRect();
    const control = document.elementFromPoint(x + width / 2, y + height / 2).closest("[data-do]");
    return Object.keys(JSON.parse(control.dataset.do).set).join();
}))].sort()"""
SCROLLING = """() => [...document.querySelectorAll("html, .frame, .play, .board, .mb-gauges, .dock")]
    .filter((part) => part.scrollHeight > part.clientHeight + 1).map((part) => part.className)"""


@pytest.mark.parametrize("subject", ["new", *GAMES])
def test_every_screen_fits_and_axe_finds_no_serious_fault(profiles, server, subject):
    page = empty_page(profiles, server)
    page.evaluate((node_modules(HERE) / "axe-core/axe.min.js").read_text())
    find_faults = (HERE / "layout_faults.js").read_text()
    drawn = {language: screens(subject, language) for language in ("en", "pl")}
    faults = {}

    for (width, height), language, text_size in WAYS:
        page.set_viewport_size({"width": width, "height": height})
        for name, html in drawn[language].items():
            draw(page, html, text_size)
            found = page.evaluate(find_faults)
            if ((width, height), language, text_size) == (TABLET, "en", "100%"):
                found += page.evaluate(AXE)
            if found:
                faults[f"{name}, {width}x{height}, {language}, {text_size}"] = found[:3]

    assert len(drawn["en"]) > 1
    assert not faults, "\n".join(f"{where}: {found}" for where, found in faults.items())


@pytest.mark.parametrize("language", ["en", "pl"])
def test_mars_its_moves_and_the_big_button_are_in_view_together(profiles, server, language):
    page, driver = empty_page(profiles, server), Driver(prepared("marsbot", EVERYTHING, 0.6)[1], language)
    while driver.question or 'data-table-move="hex' not in driver.html:
        driver.do(next_tap(driver, Random(0)))
    moves = page.locator("[data-table-move]")

    for (width, height), least_hex in [(TABLET, 64), (PORTRAIT, 64), (PHONE, 20)]:
        page.set_viewport_size({"width": width, "height": height})
        draw(page, driver.html)
        assert page.locator('[data-hex="31"]').bounding_box()["width"] >= least_hex
        for part in [*map(page.get_by_test_id, ["map", "tracks", "primary"]), *moves.all()]:
            expect(part).to_be_in_viewport(ratio=0.99)
        assert page.evaluate(SCROLLING) == []


def test_on_a_phone_the_map_gives_way_to_marsbots_moves_until_it_is_tapped(profiles, server):
    page, driver = empty_page(profiles, server), Driver(prepared("marsbot", EVERYTHING, 0.4)[1], "pl")
    page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    small = 0

    for _ in range(12):
        passing = driver.find(testid="pass")  # MarsBot then plays all its cards, which makes the longest lists.
        driver.do(passing[0].command if passing else next_tap(driver, Random(0)))
        if "recap is-bot is-latest" not in driver.html or driver.question:
            continue
        draw(page, driver.html)
        for part in page.locator("[data-table-move], .is-latest .for-you, [data-testid=primary], .mb-map").all():
            expect(part).to_be_in_viewport(ratio=0.99)
        if page.get_by_test_id("enlarge-map").is_visible():
            small += 1
            assert page.evaluate(TAPS_ON_THE_MAP) == ["hex", "tab"]
            driver.tap(testid="enlarge-map")
            draw(page, driver.html)
            assert page.locator('[data-hex="31"]').bounding_box()["width"] >= 38

    assert small, "no turn was long enough to shrink the map"


@pytest.mark.parametrize("on_screen", ["", "colonies"])
def test_seven_colony_tiles_fit(profiles, server, on_screen):
    page = empty_page(profiles, server)
    driver = Driver(prepared("marsbot", EVERYTHING | {"on-screen": on_screen}, 0)[1], "pl")
    driver.do({"do": "act", "action": {"kind": "colonies.correct_row", "tiles": TILE_IDS[:7]}})
    driver.tap(testid="tab-colonies")

    for width, height in (TABLET, PORTRAIT, PHONE):
        page.set_viewport_size({"width": width, "height": height})
        draw(page, driver.html)
        expect(page.locator(".co-tile")).to_have_count(7)
        for part in [*page.locator(".co-tile").all(), page.get_by_test_id("primary")]:
            expect(part).to_be_in_viewport(ratio=0.99)


def test_the_set_ups_map_leaves_the_level_in_view(profiles, server):
    page, driver = empty_page(profiles, server), Driver()
    driver.tap(testid="new-marsbot")
    draw(page, driver.html)

    expect(page.get_by_test_id("adjust")).to_be_in_viewport(ratio=0.99)


def test_a_passing_notice_leaves_when_motion_is_reduced(profiles, server):
    page, driver = empty_page(profiles, server), Driver()
    driver.do({"do": "tell", "key": "notice.restored", "is_error": False})
    draw(page, driver.html)
    expect(page.get_by_test_id("notice")).to_be_visible()

    page.evaluate("document.getAnimations().forEach((animation) => animation.finish())")

    expect(page.get_by_test_id("notice")).to_be_hidden()
