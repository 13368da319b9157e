"""A new version arrives whole, and only when the player agrees."""

from playwright.sync_api import expect

from e2e.harness.profiles import wait_ready
from e2e.test_boot import WASM, start_game
from rywal.cli.site.assemble import sealed

# Resolves when the browser has fetched the service worker and is done with it, for better or worse.
LOOK_FOR_UPDATE = """async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    const worker = registration.installing;
    while (worker && !["activated", "redundant"].includes(worker.state)) {
        await new Promise((changed) => (worker.onstatechange = changed));
    }
}"""
UNTIL_ONE_CACHE = """async () => {
    for (let tries = 100; tries-- && (await caches.keys()).length > 1; ) await new Promise((r) => setTimeout(r, 50));
}"""


def publish(server, main=None):
    """Put a second version on the server. Its Python marks the page."""
    main = main or server.files["main.py"] + b"\nimport js\njs.document.body.dataset.second = 'yes'\n"
    server.files = sealed(server.files | {"main.py": main, "second.txt": b"new in this version"})


def reopen(page, server):
    """Close the only tab, and start the app in another."""
    context = page.context
    page.close()
    page = context.new_page()
    page.goto(server.url)
    return wait_ready(page)


def test_update_in_mid_game_waits_for_the_player_and_keeps_the_game(page, server):
    step = start_game(page)
    page.evaluate("() => caches.open('another-site').then(() => {})")
    publish(server)
    page.evaluate(LOOK_FOR_UPDATE)
    expect(page.locator("html[data-update]")).to_be_attached()
    assert server.requests.count(WASM) == 1

    page.context.set_offline(True)
    page = reopen(page, server)
    expect(page.locator("html[data-update]")).to_be_attached()
    expect(page.locator("[data-second]")).to_have_count(0)

    page.add_init_script("addEventListener('DOMContentLoaded', () => (window.paintedFirst = app.innerHTML))")
    with page.expect_navigation():
        page.evaluate("() => dispatchEvent(new Event('rywal:update'))")
    expect(wait_ready(page).locator("[data-second]")).to_be_attached()
    assert page.evaluate("paintedFirst") == ""  # The old version's screen may not fit the new styles.
    expect(page.locator("main")).to_have_attribute("data-step", str(step))
    expect(page.locator("html[data-update]")).to_have_count(0)
    version = page.locator("html").get_attribute("data-version")
    assert page.evaluate("() => caches.keys()") == ["another-site", f"rywal:{server.url}:{version}"]


def test_half_finished_update_leaves_the_old_version_working_offline(page, server):
    publish(server)
    whole = server.files
    server.files = whole | {"second.txt": b"new in th"}
    page.evaluate(LOOK_FOR_UPDATE)
    assert "second.txt" in server.requests

    page.context.set_offline(True)
    page = reopen(page, server)
    expect(page.get_by_test_id("new-paolo")).to_be_visible()
    expect(page.locator("[data-second], [data-update]")).to_have_count(0)

    server.files = whole
    page.context.set_offline(False)
    page.evaluate(LOOK_FOR_UPDATE)
    expect(page.locator("html[data-update]")).to_be_attached()


def test_version_that_cannot_start_takes_the_update_on_trying_again(profiles, server):
    good = server.files
    publish(server, main=b"raise ValueError('a bad release')")
    page = profiles.blank()
    page.goto(server.url)
    expect(page.get_by_test_id("error")).to_contain_text("a bad release", timeout=90_000)
    server.files = good
    page.evaluate(LOOK_FOR_UPDATE)
    expect(page.locator("html[data-update]")).to_be_attached()

    with page.expect_navigation():
        page.get_by_role("button", name="Try again").tap()

    expect(wait_ready(page).get_by_test_id("new-paolo")).to_be_visible()


def test_caches_emptied_by_another_site_fill_again(page, server):
    page.evaluate("async () => { for (const name of await caches.keys()) await caches.delete(name) }")
    page.reload()
    wait_ready(page)
    page.evaluate("async () => { while (!(await caches.match('whole'))) await new Promise((r) => setTimeout(r, 50)) }")

    page.context.set_offline(True)

    expect(reopen(page, server).get_by_test_id("new-paolo")).to_be_visible()


def test_forced_reload_is_not_followed_by_the_version_before(page, server):
    publish(server)
    with page.expect_navigation():
        page.context.new_cdp_session(page).send("Page.reload", {"ignoreCache": True})
    expect(wait_ready(page).locator("[data-second]")).to_be_attached()
    page.evaluate(LOOK_FOR_UPDATE)
    page.evaluate(UNTIL_ONE_CACHE)

    expect(reopen(page, server).locator("[data-second]")).to_be_attached()
