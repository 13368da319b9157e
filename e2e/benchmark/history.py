"""History with 1,000 results: how long it takes to open."""

import random
import time
from statistics import median
from unittest.mock import Mock

from e2e.benchmark.rig import Figure, opened
from e2e.benchmark.taps import REST_MS, TAPPING
from e2e.harness.games import prepared
from e2e.harness.profiles import wait_ready
from rywal.app.app import App
from rywal.core.storage import MemoryStorage
from rywal.marsbot.printed.maps import MAP_IDS
from rywal.marsbot.setup import LEVELS, SWITCHES
from tests.app.results import result, shelved

RESULTS = 1_000
STARTS = 5


def many_results():
    """All against MarsBot, in set-ups that seldom repeat. History reads summaries alone, so the games are left out."""
    chance = random.Random(1)
    return shelved(
        result(
            *(chance.randint(60, 130), chance.randint(60, 130)),
            *(f"map.{chance.choice(MAP_IDS)}", f"level.{chance.choice(list(LEVELS))}"),
            *(f"set.{switch}" for switch in SWITCHES if chance.random() < 0.5),
            scores=list(range(20, 90)),
            seconds=5_400,
        )
        for _ in range(RESULTS)
    )


def measure(browser):
    results, storage = many_results(), MemoryStorage()
    storage.values = prepared("paolo", {}, 0.2)[1].values | results.values
    first, busy = [], []
    with opened(browser, storage) as page:
        page.locator(".bar > .tool").first.tap()
        tools = page.context.new_cdp_session(page)
        tools.send("Performance.enable")
        for _ in range(STARTS):
            page.reload()
            wait_ready(page).evaluate(TAPPING)
            page.wait_for_timeout(REST_MS)
            before = busy_ms(tools)
            first.append(page.evaluate("tap('history', 1, 0)"))
            busy.append(busy_ms(tools) - before)
            assert str(RESULTS) in page.get_by_test_id("played").inner_text()
            page.locator(".bar > .tool").first.tap()
    detail = f"first time after a start, median of {STARTS}; fastest {min(first):.0f} ms"
    yield Figure("History opens with 1,000 results", median(first), 500, " ms", detail)
    yield Figure("The same, processor time of the page's thread", median(busy), None, " ms")
    yield Figure("The same in CPython, processor time", processor_time(results), None, " ms", "a later time")


def busy_ms(tools):
    """Unlike the clock, it does not count what other programs take of the machine."""
    metrics = tools.send("Performance.getMetrics")["metrics"]
    return 1000 * next(metric["value"] for metric in metrics if metric["name"] == "ThreadTime")


def processor_time(storage):
    taken = []
    for _ in range(STARTS):
        app = App(storage, Mock(address="", languages=["en"]))
        app.handle({"do": "back"})
        began = time.process_time()
        app.handle({"do": "history"})
        app.render()
        taken.append(1000 * (time.process_time() - began))
    return median(taken)
