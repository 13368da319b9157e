"""A large library: how long it takes to export and import, and whether play feels it."""

from contextlib import ExitStack
from statistics import median

from e2e.benchmark.rig import Figure, opened
from e2e.benchmark.taps import repeat
from e2e.harness.games import EVERYTHING, prepared
from e2e.harness.profiles import wait_ready
from rywal.app.library import summary_of
from rywal.core.saves import stored_record
from rywal.games import find_game
from rywal.views.home import LOGS_KEPT

STARTS = 5
LONG_MS = 600_000
WATCH_PAUSES = """() => {
    let last = performance.now();
    window.longestPause = 0;
    clearInterval(window.watch);
    window.watch = setInterval(() => {
        longestPause = Math.max(longestPause, performance.now() - last);
        last = performance.now();
    }, 10);
}"""


def with_copies(results, playing):
    """A game of MarsBot with everything on that is open, and copies of it, each a play of its own."""
    app, storage, _ = prepared("marsbot", EVERYTHING, 0.75)
    ended = prepared("marsbot", EVERYTHING, 2, seed=2)[0]
    long, finished = (stored_record(each.library.storage, each.save.id, find_game) for each in (app, ended))
    bare = finished.model_copy(update={"steps": [], "done": 1})
    for record, count in [(long, playing - 1), (finished, min(results, LOGS_KEPT)), (bare, results - LOGS_KEPT)]:
        for _ in range(count):
            copy = app.library.draft(record)
            app.library.store(copy, summary_of(copy, played=1_700_000_000, play=copy.id[-12:]))
    app.library.storage.flush()
    return storage


def lengthened(times):
    app, storage, length = prepared("marsbot", EVERYTHING, 0.75)
    while (step := app.save.position.step) < times * length:
        app.handle({"do": "act", "action": {"kind": "correct", "field": "mc", "value": step % 50}}, step)
    return storage


def timed(page, act):
    """The processor time of the page's thread in ms, which a busy machine does not stretch, and its longest pause."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
    page.evaluate(WATCH_PAUSES)
    result = act()
    metrics = {metric["name"]: metric["value"] for metric in devtools.send("Performance.getMetrics")["metrics"]}
    return 1000 * metrics["TaskDuration"], page.evaluate("longestPause"), result


def out_and_in(browser, storage):
    """The time and the longest pause of "Export everything", and of importing that file into an empty library."""

    def export():
        with page.expect_download(timeout=LONG_MS) as download:
            page.get_by_test_id("export-all").tap()
        return download.value.path()

    def bring():
        page.get_by_test_id("import").set_input_files(file)
        page.wait_for_selector("[data-testid=notice], main[data-step]", timeout=LONG_MS)

    with opened(browser, storage, fast=True) as page:
        page.locator(".bar > .tool").first.tap()
        *exporting, file = timed(page, export)
        page.evaluate("localStorage.clear()")
        page.reload()
        wait_ready(page)
        *importing, _ = timed(page, bring)
        return {"Export": exporting, "Import": importing}, file.stat().st_size / 1e6


def transfer(browser):
    small, large = (out_and_in(browser, with_copies(50 * times, times + 1)) for times in (1, 4))
    short, long = (out_and_in(browser, lengthened(times)) for times in (1, 12))
    for way in ("Export", "Import"):
        ms, pause = large[0][way]
        detail = f"{large[1]:.1f} MB; longest pause {pause:.0f} ms"
        yield Figure(f"{way} of 200 results and 5 long games, processor time", ms, None, " ms", detail)
        for name, times, less, more in [
            ("four times the results", 4, small, large),
            ("12 times the steps", 12, short, long),
        ]:
            first, second = less[0][way][0], more[0][way][0]
            detail = f"{second:.0f} ms for {more[1]:.1f} MB, {first:.0f} ms for {less[1]:.1f} MB"
            yield Figure(f"{way} of {name}", second / first, times, "x", detail)


def crowded(browser):
    """The same open game, with 1,000 results beside it and with none. The two take turns."""
    full, empty = with_copies(1_000, 1), with_copies(0, 1)
    with ExitStack() as stack:
        pages = [stack.enter_context(opened(browser, storage)) for storage in (full, empty)]
        starts, taps = {page: [] for page in pages}, {page: [] for page in pages}
        for _ in range(STARTS):
            for page in pages:
                page.reload()
                starts[page].append(wait_ready(page).evaluate("readyMs"))
                taps[page] += repeat(page, ["primary", "undo"], 3)
    for name, taken in [("A start", starts), ("A tap", taps)]:
        with_results, without = map(median, taken.values())
        detail = f"{with_results:.0f} and {without:.0f} ms"
        yield Figure(f"{name} with 1,000 results, against none", with_results / without, 1.1, "x", detail)
