"""Clean browser profiles that notice what the app must never do."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import Browser, BrowserContext, ConsoleMessage, Page, Request

from e2e.harness.chromium import chromium
from e2e.harness.server import serving

TABLET, PORTRAIT, PHONE = (1180, 820), (820, 1180), (390, 844)
BOOT_TIMEOUT_MS = 90_000
# The app holds its controls with one timer of exactly 400 ms after each step.
SKIP_HOLD = """{
    const wait = setTimeout;
    window.setTimeout = (callback, ms, ...rest) => wait(callback, ms === 400 ? 0 : ms, ...rest);
}"""
# A new game takes its seed from the browser's randomness. With a fixed sequence, a test always plays one game.
SEEDED = """{
    let state = 2026;
    crypto.getRandomValues = (array) => {
        for (let i = 0; i < array.length; i++) array[i] = (state = (state * 48271) % 2147483647) >> 8;
        return array;
    };
}"""


def wait_ready(page: Page) -> Page:
    """Wait until the app takes input. A failed start raises at once, with the reason on the screen."""
    # A stall is no failure yet: on a busy machine the start goes on.
    over = "html[data-ready], #boot[data-cause]:not([data-cause=stall])"
    page.wait_for_selector(over, state="attached", timeout=BOOT_TIMEOUT_MS)
    assert page.locator("html[data-ready]").count(), page.locator("#boot").inner_text()
    return page


class Profiles:
    """Opens the app in clean profiles. `problems` collects outside requests, CSP violations and uncaught errors."""

    def __init__(self, browser: Browser, url: str) -> None:
        self.browser = browser
        self.url = url
        self.problems: list[str] = []
        self._contexts: list[BrowserContext] = []

    def blank(
        self, *, locale: str = "en-GB", viewport: tuple[int, int] = TABLET, fast: bool = False, **options: Any
    ) -> Page:
        """A touch screen that has not been to the app. `fast` skips animations and the hold after each step.

        Other options go to Playwright's `new_context`.
        """
        size = {"width": viewport[0], "height": viewport[1]}
        options.setdefault("reduced_motion", "reduce" if fast else "no-preference")
        context = self.browser.new_context(locale=locale, viewport=size, has_touch=True, **options)
        self._contexts.append(context)
        context.set_default_timeout(20_000)
        context.on("request", self._check_request)
        context.on("console", self._check_message)
        context.on("weberror", lambda error: self.problems.append(f"uncaught: {error.error.message}"))
        context.add_init_script(SEEDED)
        if fast:
            context.add_init_script(SKIP_HOLD)
        return context.new_page()

    def open(self, fragment: str = "", **options: Any) -> Page:
        """The app, ready for input, in a new `blank` profile. `fragment` is a link's `#...` part."""
        page = self.blank(**options)
        page.goto(self.url + fragment)
        return wait_ready(page)

    def close(self) -> None:
        for context in self._contexts:
            context.close()

    def _check_request(self, request: Request) -> None:
        if not request.url.startswith((self.url, "blob:", "data:")):
            self.problems.append(f"request outside the site: {request.url}")

    def _check_message(self, message: ConsoleMessage) -> None:
        if "Content Security Policy" in message.text or message.text.startswith("Rywal fault:"):
            self.problems.append(message.text)


@contextmanager
def open_app(fragment: str = "", **options: Any) -> Iterator[Page]:
    """For scripts: build this checkout, serve it and open it. Takes the arguments of `Profiles.open`."""
    with serving() as server, chromium() as browser:
        profiles = Profiles(browser, server.url)
        try:
            yield profiles.open(fragment, **options)
        finally:
            print(*profiles.problems, sep="\n", end="")
