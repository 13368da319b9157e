"""A bug in a rule or a screen costs one tap: the last good position stays, with a report to send."""

import json
import traceback
from collections.abc import Callable, Iterator
from contextlib import suppress

from rywal.app.app import App
from rywal.app.device import Device
from rywal.app.place import Whereabouts
from rywal.core.links import to_link
from rywal.core.model import Json
from rywal.core.saves import Save
from rywal.core.storage import Storage
from rywal.views.controls import open_sheet
from rywal.views.rendered import Rendered
from rywal.views.scene import Fault, Notice, Scene

LONGEST_COMMAND = 500


class SafeApp(App):
    def __init__(
        self, storage: Storage, device: Device, log: Callable[[str], None], tab: Storage | None = None
    ) -> None:
        self._log = log
        self._fault: Fault | None = None
        self._command: Json = {}
        self._last_good: tuple[Save, Save] | None = None
        super().__init__(storage, device, tab)

    def handle(self, command: Json, step: int = 0) -> None:
        self._command = command
        self._last_good = (self.save, self.save.branch()) if self.save else None
        try:
            super().handle(command, step)
        except Exception as error:
            self._take_back()
            self._report(error, self.save)

    def render(self) -> Rendered:
        try:
            return super().render()
        except Exception as error:
            save = self.save
            for _ in self._retreats():
                self._report(error, save, quietly=True)
                with suppress(Exception):
                    html = super().render()
                    self._report(error, save)
                    return html
            raise
        finally:
            self._last_good = None

    def _retreats(self) -> Iterator[None]:
        """Ever further back, until there is a screen that can be drawn."""
        if "sheet" in self.place.ui:
            self.place.back()
            yield
        self.place.keep_only()
        yield
        self._take_back()
        yield
        if self.place.page == "components":
            self.place.back()
            yield
        self.place, self.save = Whereabouts(), None
        yield

    def _take_back(self) -> None:
        if self._last_good and self._last_good[0] is self.save:
            save, good = self._last_good
            with suppress(Exception):
                if save.history.done != good.history.done:
                    save.go_to(good.history.done)
                    save.mirror = good.mirror
                    self.library.keep(save)
                    self.learning.after_going_to(save)

    def _report(self, error: Exception, save: Save | None, *, quietly: bool = False) -> None:
        command = json.dumps(self._command, default=lambda _: "...")[:LONGEST_COMMAND]
        details = f"{command}\n{''.join(traceback.format_exception(error))}"
        self._fault = Fault(self.device.address + to_link(save.game, save.position) if save else "", details)
        self.notice = Notice("notice.fault", offer=("fault.show", open_sheet("fault")))
        if not quietly:
            self._log(details)
            self._store()

    def scene(self) -> Scene:
        scene = super().scene()
        scene.fault = self._fault
        return scene

    def _return_to(self, stored: str | None) -> None:
        try:
            super()._return_to(stored)
        except Exception as error:
            self.place, self.save = Whereabouts(), None
            self._report(error, None)
