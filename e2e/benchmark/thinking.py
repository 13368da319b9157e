"""The thinking Paolo's moves in whole games, each thought out from nothing after the tap."""

from statistics import median

from e2e.benchmark.rig import Figure, opened
from e2e.thinking import TIMED_TAP, is_paolos, played, went_alike

SEEDS = (1, 2)


def measure(browser):
    times, pauses, busy = [], [], []
    for game in map(played, SEEDS):
        with opened(browser, game.start) as page:
            devtools = page.context.new_cdp_session(page)
            devtools.send("Performance.enable")
            for command in game.commands:
                before = thread_time(devtools)
                time, pause, thinks = page.evaluate(TIMED_TAP, command)
                if is_paolos(command) and thinks:
                    times, pauses, busy = [*times, time], [*pauses, pause], [*busy, thread_time(devtools) - before]
            assert went_alike(page, game), "Pyodide and CPython have moved differently"
    detail = f"{len(times)} moves, all as in CPython; longest {max(times):.0f} ms"
    yield Figure("The thinking Paolo's move", median(times), 1000, " ms", detail)
    yield Figure("Its processor time", median(busy), None, " ms", f"longest {max(busy):.0f} ms")
    yield Figure("The page's longest pause meanwhile", median(pauses), 100, " ms", "the median over the moves")


def thread_time(devtools):
    metrics = devtools.send("Performance.getMetrics")["metrics"]
    return 1000 * next(each["value"] for each in metrics if each["name"] == "ThreadTime")
