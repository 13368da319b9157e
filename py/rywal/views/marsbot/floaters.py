"""MarsBot's floaters, which Venus Next and Colonies share."""

from typing import ClassVar

from rywal.views.marsbot.plugin import Gauge, ModuleView, correcting


class FloatersView(ModuleView):
    icons: ClassVar = {"mars.floaters_gained": "res-floater", "mars.floaters_spent": "res-floater"}

    def counters(self) -> list[Gauge]:
        return [Gauge("floaters", "res-floater", self.state.floaters, correcting("floaters"))]


VIEW = FloatersView
