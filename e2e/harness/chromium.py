"""Find and start Chromium. Run as a module, it fails when there is none that starts."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, sync_playwright

NAMES = ("chromium", "google-chrome", "chromium-browser", "chrome", "chromium-headless-shell")
FLAGS = ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]


def executable() -> str | None:
    """The one named in RYWAL_CHROMIUM, or else one on PATH. None stands for Playwright's own."""
    return os.environ.get("RYWAL_CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)


@contextmanager
def chromium(*flags: str) -> Iterator[Browser]:
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=executable(), args=[*FLAGS, *flags]) as browser,
    ):
        yield browser


if __name__ == "__main__":
    with chromium() as started:
        print(started.version)
