"""Correcting a number: a gauge, or one that the screen does not show."""

from functools import cached_property

from rywal.views.controls import Control, act
from rywal.views.marsbot.correcting import CorrectingSheet
from rywal.views.marsbot.plugin import Gauge, correcting
from rywal.views.marsbot.sheets import score

HIGHEST_FOR_STEPPER = 99


class ValueSheet(CorrectingSheet):
    page_keeps = ("tab",)

    value: str
    """The gauge's id."""

    @cached_property
    def gauge(self) -> Gauge:
        return self.view.gauge(self.value)

    @property
    def needs_dial(self) -> bool:
        return self.gauge.high > HIGHEST_FOR_STEPPER

    def correct(self, value: int) -> Control:
        return self.stay(self.gauge.correct(value))


class OtherValuesSheet(CorrectingSheet):
    HIGHEST = 20

    @property
    def flags(self) -> dict[str, bool]:
        state = self.state
        passes = {"player_passed": state.player_passed, "bot_passed": state.bot_passed}
        return (passes if state.phase in ("action", "final") else {}) | {"vermin": state.vermin}

    @property
    def counts(self) -> dict[str, int]:
        tallies = {tally: self.state.tallies.get(tally, 0) for tally in self.view.TALLIES}
        return {"off_map_cities": self.state.off_map_cities} | tallies

    def toggle(self, flag: str) -> Control:
        return self.stay(act(kind="correct_flag", field=flag, value=not self.flags[flag]))

    def correct(self, count: str, value: int) -> Control:
        return self.stay(correcting(count)(value))


# A released name.

ScoreSheet = score.ScoreSheet
