"""The browser's part in each fault. tests/app/test_faults.py has the logic."""

from playwright.sync_api import expect

from e2e.harness.profiles import wait_ready
from e2e.harness.steps import step_of, tap_for_a_step
from e2e.test_links import link_to
from rywal.cli.site.assemble import sealed
from rywal.core.links import from_link
from rywal.games import find_game
from tests.fixtures.played import played, position_of

FILL = """() => {
    localStorage.removeItem("rywal:snapshot");
    for (let size = 1 << 22, filler = ""; size; size >>= 1) {
        try { localStorage.setItem("another-site", filler + "x".repeat(size)); filler += "x".repeat(size) } catch {}
    }
}"""
BLOCK = "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('No', 'SecurityError') } })"
HEAD = "Object.keys(localStorage).find((key) => key.startsWith('rywal:game:'))"
BROKEN_RULE = b"""
from rywal.paolo.game import Paolo
Paolo.play = lambda *_: 1 / 0
"""


def paolo_to_move():
    return next(record for steps in range(2, 9) if is_paolos(position_of(record := played("paolo", steps))))


def is_paolos(position):
    return position.state.turn == "paolo" and not position.question


def step_in_link(page):
    return from_link(page.get_by_test_id("link").input_value(), find_game)[1].step


def play_on_with_a_warning_and_a_link(page):
    tap_for_a_step(page, page.get_by_test_id("primary"))
    page.get_by_test_id("storage-warning").get_by_role("button").tap()
    assert step_in_link(page) == step_of(page)
    page.keyboard.press("Escape")


def test_full_storage_warns_and_saving_resumes_when_there_is_room(profiles):
    page = profiles.open(link_to(paolo_to_move()), fast=True)
    page.wait_for_function("() => localStorage.getItem('rywal:snapshot')")
    page.evaluate(FILL)

    play_on_with_a_warning_and_a_link(page)

    assert page.evaluate("() => localStorage.getItem('another-site').length") > 1_000_000
    before = page.evaluate(f"() => {{ localStorage.removeItem('another-site'); return localStorage[{HEAD}] }}")
    page.get_by_test_id("log").tap()
    expect(page.get_by_test_id("storage-warning")).to_have_count(0)
    assert page.evaluate(f"() => localStorage[{HEAD}]") != before


def test_blocked_storage_warns_and_play_goes_on(profiles):
    page = profiles.blank(fast=True)
    page.add_init_script(BLOCK)
    page.goto(profiles.url + link_to(paolo_to_move()))

    play_on_with_a_warning_and_a_link(wait_ready(page))


def test_a_second_tab_follows_and_a_tap_held_on_an_outdated_screen_is_dropped(profiles, server):
    first = profiles.open(link_to(paolo_to_move()), fast=True)
    step = step_of(first)
    first.wait_for_function("() => localStorage.getItem('rywal:snapshot')?.includes('data-step')")
    snapshot = first.evaluate("() => localStorage.getItem('rywal:snapshot')")
    tap_for_a_step(first, first.get_by_test_id("primary"))
    first.wait_for_function("(old) => localStorage.getItem('rywal:snapshot') !== old", arg=snapshot)
    held = snapshot.replace('data-testid="undo" disabled', 'data-testid="undo" data-held')
    assert held != snapshot
    first.evaluate("(html) => localStorage.setItem('rywal:snapshot', html)", held)

    second = first.context.new_page()
    second.goto(server.url)
    assert step_of(wait_ready(second)) == step + 1

    second.get_by_test_id("undo").tap()
    expect(first.locator("main")).to_have_attribute("data-step", str(step))
    expect(first.get_by_test_id("notice")).to_contain_text("another tab")


def test_a_bug_in_a_rule_and_an_unreadable_save_are_reported_and_lose_nothing(profiles, server):
    server.files = sealed(server.files | {"main.py": server.files["main.py"] + BROKEN_RULE})
    page = profiles.open(link_to(paolo_to_move()), fast=True)
    step = step_of(page)

    page.get_by_test_id("primary").tap()
    page.get_by_test_id("error").get_by_role("button", name="Bug report").tap()
    assert step_in_link(page) == step_of(page) == step
    expect(page.get_by_test_id("fault")).to_contain_text("ZeroDivisionError")
    profiles.problems[:] = [problem for problem in profiles.problems if "ZeroDivisionError" not in problem]

    spoilt = page.evaluate(f"() => (localStorage[{HEAD}] = localStorage[{HEAD}].slice(0, 200))")
    page.reload()
    expect(wait_ready(page).get_by_test_id("error")).to_contain_text("cannot be read")
    with page.expect_download() as download:
        page.get_by_test_id("unreadable").get_by_role("button", name="Export").tap()
    assert spoilt in download.value.path().read_text()
    assert page.evaluate(f"() => localStorage[{HEAD}]") == spoilt
