"""Links between profiles, and the browser's part in sharing them."""

from playwright.sync_api import expect

from e2e.harness.profiles import wait_ready
from e2e.harness.steps import step_of, tap_for_a_step
from rywal.core.links import to_link
from rywal.games import find_game
from tests.fixtures.played import EVERYTHING, played, position_of

REFUSE = "() => Promise.reject(new DOMException('No', 'NotAllowedError'))"


def link_to(record):
    return to_link(find_game(record.game), position_of(record))


def shared_link(page):
    page.get_by_test_id("menu").tap()
    page.get_by_test_id("share").tap()
    link = page.get_by_test_id("link").input_value()
    page.keyboard.press("Escape")
    return link


def test_a_link_carried_to_a_clean_offline_profile_gives_the_same_next_move(profiles):
    mine = profiles.open(link_to(played("marsbot", 60, modules=EVERYTHING, asking=True)), fast=True)
    link = shared_link(mine)
    installed = profiles.open(fast=True).context
    installed.pages[0].close()
    installed.set_offline(True)
    theirs = installed.new_page()

    theirs.goto(link)

    expect(wait_ready(theirs).get_by_test_id("question")).to_have_text(mine.get_by_test_id("question").text_content())
    assert theirs.url == profiles.url, "a reload would add the game again"
    for page in (mine, theirs):
        for _ in range(2):
            tap_for_a_step(page, page.get_by_test_id("primary"))
    assert shared_link(theirs) == shared_link(mine) != link


def test_links_reach_a_running_app_and_sharing_tells_the_truth(profiles):
    page = profiles.blank(fast=True, permissions=["clipboard-read", "clipboard-write"])
    page.add_init_script("navigator.share = async ({ url }) => { document.body.dataset.sent = url }")
    first, second = link_to(played("paolo", 4)), link_to(played("paolo", 9))
    page.goto(profiles.url + first)
    wait_ready(page)

    page.goto(profiles.url + second[:-20])
    expect(page.get_by_test_id("error")).to_contain_text("cut off")
    assert step_of(page) == 4
    page.goto(profiles.url + second)
    expect(page.locator("main")).to_have_attribute("data-step", "9")

    page.get_by_test_id("menu").tap()
    page.get_by_test_id("share").tap()
    expect(page.get_by_test_id("qr")).to_be_visible()
    link = page.get_by_test_id("link").input_value()
    page.get_by_test_id("send").tap()
    expect(page.locator("body")).to_have_attribute("data-sent", link)
    page.get_by_test_id("copy").tap()
    expect(page.get_by_test_id("notice")).to_contain_text("Copied")
    assert page.evaluate("() => navigator.clipboard.readText()") == link

    page.evaluate(f"() => {{ navigator.share = navigator.clipboard.writeText = {REFUSE} }}")
    page.get_by_test_id("copy").tap()
    expect(page.get_by_test_id("error")).to_contain_text("would not copy")
    page.get_by_test_id("send").tap()
    expect(page.get_by_test_id("error")).to_contain_text("would not send")

    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.get_by_test_id("menu")).to_be_focused()
    page.go_back()
    expect(page.get_by_test_id("resume")).to_have_count(2)
    page.reload()
    expect(wait_ready(page).get_by_test_id("resume")).to_have_count(2)
