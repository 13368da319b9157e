"""What this device can do, and a report of it for an issue. `rywal.browser.checkup` fills it in."""

from typing import NamedTuple

from markupsafe import Markup
from typing_extensions import TypedDict

from rywal.views.controls import Control, do
from rywal.views.sheet import Sheet
from rywal.views.view import View
from rywal.views.words import Words

GOOD = {"kept", "yes", "files", "links", "en_pl"}


class Checkup(TypedDict):
    results: dict[str, str]
    """By check. Each is worded by the message `about.<check>.<result>`."""
    start_ms: int
    taps: int
    usual_tap_ms: int
    slowest_tap_ms: int
    version: str
    browser: str
    screen: str


class Finding(NamedTuple):
    name: Markup
    text: Markup
    icon: str


class DeviceSheet(Sheet[View]):
    checkup: Checkup | None = None

    @property
    def findings(self) -> list[Finding]:
        return self._findings(self.t)

    @property
    def report(self) -> str:
        """In English, so that any maintainer can read it."""
        assert self.checkup
        lines = [f"{name.unescape()}: {text.unescape()}" for name, text, _ in self._findings(Words("en"))]
        facts = self.checkup
        return "\n".join([f"Rywal {facts['version']}", facts["browser"], f"Screen: {facts['screen']}", *lines])

    @property
    def copy(self) -> Control:
        return do("copy", text=self.report)

    def _findings(self, t: Words) -> list[Finding]:
        if not (checkup := self.checkup):
            return []
        checks = [
            Finding(t(f"about.{check}"), t(f"about.{check}.{result}"), "check" if result in GOOD else "warning")
            for check, result in checkup["results"].items()
        ]
        taps = t("about.taps.took", n=checkup["taps"], usual=checkup["usual_tap_ms"], slowest=checkup["slowest_tap_ms"])
        return [
            *checks,
            Finding(t("about.start"), t("about.start.took", ms=checkup["start_ms"]), "stopwatch"),
            Finding(t("about.taps"), taps, "stopwatch"),
        ]
