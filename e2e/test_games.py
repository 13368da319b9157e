"""The home screen by keyboard and file, and what the app asks of the device."""

from playwright.sync_api import expect

from e2e.harness.profiles import wait_ready
from e2e.test_links import REFUSE, link_to
from rywal.core.files import write_file
from rywal.core.records import Parcel
from tests.fixtures.played import played

IPAD = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) Safari/605.1.15"
MARKUP = "<img src=x onerror=alert(1)>"
WATCH_DEVICE = """
    window.locks = [];
    navigator.wakeLock.request = async () => {
        locks.push({ released: false, async release() { this.released = true } });
        return locks.at(-1);
    };
    navigator.storage.persist = async () => { window.askedToPersist = true };
"""


def test_games_are_pasted_renamed_deleted_exported_and_imported(fast_page, tmp_path):
    page, by_id = fast_page, fast_page.get_by_test_id
    expect(by_id("install")).to_be_hidden()
    by_id("paste").press("Enter")
    page.keyboard.insert_text(f"Your move!\n{link_to(played('paolo', 9))}.")
    page.keyboard.press("Enter")
    expect(page.locator("main")).to_have_attribute("data-step", "9")
    page.go_back()

    by_id("game-options").tap()
    page.get_by_label("Name", exact=True).fill(MARKUP)
    page.keyboard.press("Enter")
    expect(by_id("resume")).to_contain_text(MARKUP)
    with page.expect_download() as download:
        by_id("export-all").tap()
    by_id("game-options").tap()
    by_id("delete").tap()
    expect(by_id("resume")).to_have_count(0)
    expect(by_id("notice-offer")).to_be_focused()

    by_id("import").set_input_files(download.value.path())
    expect(page.locator("main")).to_have_attribute("data-step", "9")
    page.go_back()
    expect(by_id("resume")).to_contain_text(MARKUP)

    (tmp_path / "old.json").write_text(write_file(Parcel(games=[played("paolo"), played("marsbot")])), "utf-16")
    by_id("import").set_input_files(tmp_path / "old.json")
    expect(by_id("notice")).to_contain_text("Added 2 games")
    by_id("history").tap()
    by_id("finished").first.tap()
    expect(by_id("chart")).to_be_visible()


def test_safari_is_asked_to_keep_the_games_and_the_screen_stays_awake_in_one(profiles):
    page = profiles.blank(fast=True, user_agent=IPAD)
    page.add_init_script(WATCH_DEVICE)
    page.goto(profiles.url)
    expect(wait_ready(page).get_by_test_id("install")).to_be_visible()
    assert page.evaluate("() => locks.length") == 0

    page.goto(profiles.url + link_to(played("paolo", 9)))
    page.wait_for_function("() => locks.length === 1 && window.askedToPersist")
    page.evaluate("() => { locks[0].released = true; document.dispatchEvent(new Event('visibilitychange')) }")
    page.wait_for_function("() => locks.length === 2")
    page.go_back()
    page.wait_for_function("() => locks[1].released")

    page.evaluate(f"() => {{ navigator.wakeLock.request = {REFUSE} }}")
    page.get_by_test_id("resume").tap()
    page.get_by_test_id("menu").tap()
    expect(page.get_by_test_id("share")).to_be_visible()
    expect(page.get_by_test_id("error")).to_have_count(0)
