"""A warm offline start, against stock Pyodide that runs one statement. They take turns, each in a new tab."""

import json
from contextlib import ExitStack, contextmanager
from random import Random
from statistics import median

from e2e.benchmark.rig import Figure, opened
from e2e.benchmark.taps import repeat
from e2e.harness.games import EVERYTHING, prepared
from e2e.harness.server import serving
from rywal.cli.site.downloads import node_modules

RUNS = 21
STEPS_PLAYED = 20
# Chromium stores a page's machine code a while after the page has last needed more.
SETTLE_MS = 3000
STOCK = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip"]
PAGE = """<!doctype html><link rel="icon" href="data:,"><script type="module">
import { loadPyodide } from "./pyodide.mjs";
(await loadPyodide()).runPython("1 + 1");
window.readyMs = performance.now();
</script>"""
WORKER = f"""
oninstall = (event) => event.waitUntil(caches.open("bare").then((cache) => cache.addAll({json.dumps(["./", *STOCK])})));
onfetch = (event) => event.respondWith(caches.match(event.request));"""
TIMES = "() => [performance.getEntriesByName('first-contentful-paint')[0]?.startTime, readyMs]"


@contextmanager
def bare_pyodide(browser):
    with serving() as server, browser.new_context() as context:
        server.files = {name: (node_modules() / "pyodide" / name).read_bytes() for name in STOCK}
        server.files |= {"index.html": PAGE.encode(), "sw.js": WORKER.encode()}
        page = context.new_page()
        page.goto(server.url)
        page.evaluate(
            "navigator.serviceWorker.register('sw.js').then(() => navigator.serviceWorker.ready).then(() => 0)"
        )
        page.reload()
        page.wait_for_function("() => window.readyMs")
        yield page


def start(context, url):
    """Milliseconds from navigation to the first paint with content, and to readiness."""
    page = context.new_page()
    page.wait_for_timeout(1000)  # For the last tab's process to be gone.
    page.goto(url, wait_until="commit")
    page.wait_for_timeout(600)  # Or Playwright's own scripts would run in the page ahead of the first paint.
    page.wait_for_function("() => window.readyMs", polling=200, timeout=60_000)
    times = page.evaluate(TIMES)
    page.close()
    return times


def starts_in_turn(pages, rounds=RUNS):
    """Closes these first visits, and starts each again offline once in every round."""
    places = {name: (page.context, page.url) for name, page in pages.items()}
    for page in pages.values():
        page.wait_for_timeout(SETTLE_MS)
        page.context.set_offline(True)
        page.close()
    orders = (Random(run).sample(list(places), len(places)) for run in range(rounds))
    return [{name: start(*places[name]) for name in order} for order in orders]


def measure(browser):
    (_, marsbot, _), (_, paolo, _) = prepared("marsbot", EVERYTHING, 0.8), prepared("paolo", {}, 0.8)
    games = {
        "MarsBot": (marsbot, STEPS_PLAYED),
        "Paolo": (paolo, STEPS_PLAYED),
        "MarsBot, never played in this browser": (marsbot, 0),
    }
    with ExitStack() as stack:
        pages = {}
        for name, (storage, steps) in games.items():
            pages[name] = stack.enter_context(opened(browser, storage))
            repeat(pages[name], ["undo", "primary"], steps)
        pages["bare"] = stack.enter_context(bare_pyodide(browser))
        runs = starts_in_turn(pages)
    bare = median(run["bare"][1] for run in runs)
    for name in games:
        for index, (until, target) in enumerate([("the game is visible", 0.1), ("it takes input", 0.7)]):
            ms = median(run[name][index] for run in runs)
            # Within one round the machine's speed changes less than between rounds.
            ratio = median(run[name][index] / run["bare"][1] for run in runs)
            yield Figure(f"Warm start until {until}: {name}", ratio, target, "x", f"{ms:.0f} and {bare:.0f} ms")
