"""The longest link, and whether its QR code can be read from a screenshot."""

import base64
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
DECODE = """async (bytes) => {
    const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(bytes), (each) => each.charCodeAt(0))]));
    const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    canvas.drawImage(picture, 0, 0);
    return jsQR(canvas.getImageData(0, 0, picture.width, picture.height).data, picture.width, picture.height)?.data;
}"""


def measure(browser):
    longest = [max((to_link(GAME, position) for position in positions(seed)), key=len) for seed in range(GAMES)]
    with serving() as server:
        profiles = Profiles(browser, server.url)
        for screen in (TABLET, PHONE):
            page = profiles.open(max(longest, key=len), viewport=screen, device_scale_factor=2, fast=True)
            page.get_by_test_id("menu").tap()
            page.get_by_test_id("share").tap()
            link = page.get_by_test_id("link").input_value()
            page.evaluate((node_modules(Path(__file__).parents[1]) / "jsqr/dist/jsQR.js").read_text())
            assert page.evaluate(DECODE, base64.b64encode(page.get_by_test_id("qr").screenshot()).decode()) == link
        profiles.close()
    detail = f"with the address; median {median(map(len, longest)):.0f} without; its QR code decodes at both sizes"
    yield Figure(f"The longest link of {GAMES} games", len(link), 2000, " characters", detail)
