"""Today's build against the released one. They take turns, so that the machine's changing speed falls on both."""

import json
from contextlib import ExitStack
from operator import truediv
from statistics import mean, median, quantiles

from e2e.benchmark.rig import Figure, opened
from e2e.benchmark.startup import STEPS_PLAYED, starts_in_turn
from e2e.benchmark.taps import OTHER_TAPS, PRESS_MS, STEPS_AHEAD, repeat
from e2e.harness.games import EVERYTHING
from e2e.harness.release import in_the_release, released_site
from rywal.core.storage import MemoryStorage

MOST_SLOWER = 1.1
ROUNDS = 6
# Chromium keeps different machine code in each profile, and that alone can change a start by a fifth.
PROFILES = 4


def saved_by_the_release(*game):
    storage = MemoryStorage()
    script = f"import json, e2e.harness.games as games; print(json.dumps(games.prepared{game!r}[1].values))"
    storage.values = json.loads(in_the_release("-c", script))
    return storage


def both(stack, browser, storage):
    """The two builds, each opened on a copy of this storage."""
    sites = {"release": released_site(), "today": None}
    return {name: stack.enter_context(opened(browser, storage, site)) for name, site in sites.items()}


def starts(browser):
    for name, game, options in [("MarsBot", "marsbot", EVERYTHING), ("Paolo", "paolo", {})]:
        storage = saved_by_the_release(game, options, 0.8)
        with ExitStack() as stack:
            pages = {}
            for profile in range(PROFILES):
                for build, page in both(stack, browser, storage).items():
                    repeat(page, ["undo", "primary"], STEPS_PLAYED)
                    pages[build, profile] = page
            runs = starts_in_turn(pages, ROUNDS)
        today, release = (
            [mean(run[build, profile][1] for profile in range(PROFILES)) for run in runs]
            for build in ("today", "release")
        )
        detail = f"{median(today):.0f} and {median(release):.0f} ms"
        ratio = median(map(truediv, today, release))
        yield Figure(f"Warm start against the release: {name}", ratio, MOST_SLOWER, "x", detail)


def taps(browser):
    with ExitStack() as stack:
        pages = both(stack, browser, saved_by_the_release("marsbot", EVERYTHING, 0.75))
        steps, others = ({build: [] for build in pages} for _ in range(2))
        for run in range(ROUNDS):
            for build in sorted(pages, reverse=run % 2):
                steps[build] += repeat(pages[build], ["primary"], STEPS_AHEAD)
                repeat(pages[build], ["undo"], STEPS_AHEAD, rest=0)
                others[build] += repeat(pages[build], OTHER_TAPS, 1, press=PRESS_MS)
    for kind, taken in [("the big button and answers", steps), ("other taps", others)]:
        for name, statistic in [("median", median), ("p95", lambda times: quantiles(times, n=20)[-1])]:
            today, release = statistic(taken["today"]), statistic(taken["release"])
            detail = f"{today:.1f} and {release:.1f} ms"
            yield Figure(f"Tap against the release, {name}: {kind}", today / release, MOST_SLOWER, "x", detail)


def measure(browser):
    yield from starts(browser)
    yield from taps(browser)
