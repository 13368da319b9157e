"""What the printed board of Mars shows around its map, for a player who keeps it on the screen alone."""

from typing import NamedTuple

from markupsafe import Markup

from rywal.marsbot.rules.awards import AWARD_PRICES
from rywal.marsbot.rules.milestones import MILESTONE_PRICE
from rywal.marsbot.rules.scoring import GOAL_VP
from rywal.marsbot.rules.terraforming import HEAT_STEPS, OCEAN_STEP, TEMPERATURE_STEP, steps_left
from rywal.marsbot.venus import CARD_STEP, TR_STEP
from rywal.views.marsbot.plugin import Gauge, StandardProject
from rywal.views.marsbot.wording import Wording

STANDARD_PROJECTS = (
    StandardProject("sell_patents", "res-card", None),
    StandardProject("power_plant", "res-energy", 11),
    StandardProject("asteroid", "temperature", 14),
    StandardProject("aquifer", "tile-ocean", 18),
    StandardProject("greenery", "tile-greenery", 23),
    StandardProject("city", "tile-city", 25),
)
BONUS_ICONS = {
    "temperature": dict.fromkeys(HEAT_STEPS, "res-heat") | {OCEAN_STEP: "tile-ocean"},
    "oxygen": {TEMPERATURE_STEP: "temperature"},
    "venus": {CARD_STEP: "res-card", TR_STEP: "res-tr"},
}
"""By gauge and value. The message `marsbot.step_bonus.<icon>` says what each gives."""


class Step(NamedTuple):
    bonus: str | None
    is_reached: bool


class Scale(NamedTuple):
    gauge: Gauge
    steps: list[Step]
    bonuses: list[tuple[Markup, bool]]
    """Each in words, and whether it has been taken."""

    @property
    def left(self) -> int:
        return sum(not step.is_reached for step in self.steps)


class MarsPanel:
    AWARD_PRICES, GOAL_VP, MILESTONE_PRICE = AWARD_PRICES, GOAL_VP, MILESTONE_PRICE

    def __init__(self, view: Wording, gauges: list[Gauge]) -> None:
        self._view, self._gauges = view, gauges

    @property
    def projects(self) -> list[StandardProject]:
        """The cheapest first."""
        added = [project for module in self._view.modules.values() for project in module.standard_projects()]
        return sorted([*STANDARD_PROJECTS, *added], key=lambda project: project.price or 0)

    @property
    def scales(self) -> list[Scale]:
        return [self._scale(gauge, BONUS_ICONS[gauge.id]) for gauge in self._gauges if gauge.id in BONUS_ICONS]

    @property
    def oceans_left(self) -> int:
        return steps_left(self._view.state)["oceans"]

    def _scale(self, gauge: Gauge, icons: dict[int, str]) -> Scale:
        values = range(gauge.low + gauge.by, gauge.high + 1, gauge.by)
        bonuses = [
            (self._view.t(f"marsbot.step_bonus.{icon}", at=gauge.reading(at)), at <= gauge.value)
            for at, icon in icons.items()
        ]
        return Scale(gauge, [Step(icons.get(at), at <= gauge.value) for at in values], bonuses)
