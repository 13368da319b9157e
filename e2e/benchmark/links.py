"""The longest link, and whether its QR code can be read from a screenshot."""

import subprocess
from pathlib import Path
from statistics import median

from e2e.benchmark.rig import Figure
from e2e.harness.profiles import PHONE, TABLET, Profiles
from e2e.harness.server import serving
from rywal.cli.site.downloads import node_modules
from rywal.core.links import to_link
from rywal.marsbot.game import GAME
from tests.fixtures.long_links import positions

GAMES = 20
HERE = Path(__file__).parent


def read_qr(picture):
    reader = ["node", HERE / "read_qr.cjs", node_modules(HERE.parent) / "zxing-wasm"]
    return subprocess.check_output(reader, input=picture).decode()


def measure(browser):
    longest = [max((to_link(GAME, position) for position in positions(seed)), key=len) for seed in range(GAMES)]
    with serving() as server:
        profiles = Profiles(browser, server.url)
        for screen in (TABLET, PHONE):
            page = profiles.open(max(longest, key=len), viewport=screen, device_scale_factor=2, fast=True)
            page.get_by_test_id("menu").tap()
            page.get_by_test_id("share").tap()
            link = page.get_by_test_id("link").input_value()
            assert read_qr(page.screenshot()) == link
        profiles.close()
    detail = f"with the address; median {median(map(len, longest)):.0f} without; its QR code decodes at both sizes"
    yield Figure(f"The longest link of {GAMES} games", len(link), 2000, " characters", detail)
