"""The app with a stored game, and a result as a row of a table."""

from contextlib import contextmanager
from typing import NamedTuple

from e2e.harness.profiles import Profiles, wait_ready
from e2e.harness.server import serving
from rywal.cli.site.assemble import sealed

PROBE = b"""
import gc, js
from pyodide.ffi import create_proxy
js.window.readyMs = js.performance.now()
js.window.pythonObjects = create_proxy(lambda: [gc.collect(), len(gc.get_objects())][1])
"""
DECIMALS = {" ms": 0, " characters": 0, " taps": 1}
STORE = "values => { for (const [key, value] of Object.entries(values)) localStorage.setItem('rywal:' + key, value) }"


class Figure(NamedTuple):
    name: str
    value: float
    target: float | None
    unit: str
    detail: str = ""

    def __str__(self):
        result = f"{self.value:.{DECIMALS.get(self.unit, 2)}f}{self.unit}"
        verdict = self.target and f"{self.target}{self.unit}, {'met' if self.value <= self.target else '**missed**'}"
        return f"| {self.name} | {result} | {verdict or ''} | {self.detail} |"


@contextmanager
def opened(browser, storage, site=None, **options):
    """The app on its first visit, with this storage's game on the screen. `site` is another build than today's."""
    with serving() as server:
        site = site or server.files
        server.files = sealed(site | {"main.py": site["main.py"] + PROBE})
        profiles = Profiles(browser, server.url)
        page = profiles.blank(**options)
        page.goto(server.url + "licences.txt")
        page.evaluate(STORE, storage.values)
        page.goto(server.url)
        wait_ready(page).wait_for_selector("main[data-step]")
        yield page
        profiles.close()
