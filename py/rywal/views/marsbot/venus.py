"""Venus Next on the screen: the Venus scale. Its track, milestone and award need nothing of their own."""

from markupsafe import Markup

from rywal.marsbot.venus import CARD_STEP, HIGHEST_VENUS, TR_STEP, venus_scale
from rywal.views.controls import act
from rywal.views.marsbot.plugin import Gauge, ModuleView, StandardProject


class VenusView(ModuleView):
    def checklist(self) -> list[Markup]:
        return [self.t("marsbot.check.venus" + ".on_screen" * self.view.is_mars_on_screen)]

    def standard_projects(self) -> list[StandardProject]:
        return [StandardProject("air_scrapping", "venus", 15)]

    def gauges(self) -> list[Gauge]:
        return [
            Gauge(
                "venus",
                "venus",
                venus_scale(self.state),
                lambda value: act(kind="venus.correct", value=value),
                high=HIGHEST_VENUS,
                by=2,
                unit="%",
                step_up=act(kind="venus.raise"),
                bonus_steps=(CARD_STEP, TR_STEP),
            )
        ]


VIEW = VenusView
