"""The choices made before a game."""

from typing import Literal, Self, get_args

from pydantic import field_validator, model_validator

from rywal.core.model import Json, Model
from rywal.marsbot.hooks import find
from rywal.marsbot.printed.maps import MapId

Level = Literal["easy", "normal", "hard", "brutal"]
Adjustment = Literal["no_advance", "cheap_failure", "lower_awards", "card_vp", "buys_milestones", "extra_card"]
"""What a level changes (MB-DIFF-2 to MB-DIFF-7, in that order). `LEVELS` says which level has which."""
Switch = Literal["prelude", "prelude2", "venus", "colonies", "turmoil", "milestones_awards", "corporations"]
SWITCHES: tuple[Switch, ...] = get_args(Switch)
SharedBoard = Literal["committee", "colonies", "mars"]
"""`mars` is the map with its parameters, milestones and awards."""
BOARD_NEEDS: dict[SharedBoard, Switch | None] = {"mars": None, "committee": "turmoil", "colonies": "colonies"}

LEVELS: dict[Level, tuple[Adjustment, ...]] = {
    "easy": ("no_advance", "cheap_failure", "lower_awards"),
    "normal": (),
    "hard": ("card_vp", "buys_milestones"),
    "brutal": ("card_vp", "buys_milestones", "extra_card"),
}


class Setup(Model):
    map: MapId = "tharsis"
    level: Level = "normal"
    adjustments: list[Adjustment] | None = None
    """The difficulty adjustments picked singly, in place of the level's."""
    cards: Literal["app", "real"] = "app"
    """Whether the app deals MarsBot's project cards, or they come from the real deck."""
    draft: bool = False
    """Whether the research phase is a draft. With the real deck only."""
    real_count_off: bool = False
    """With the real deck only: the player flips a card for each count-off."""
    corporate_era: bool = True
    promos: bool = False
    modules: list[Switch] = []
    later_rulings: bool = False
    leftover_vp: bool = False
    on_screen: list[SharedBoard] = []
    """The boards that are not on the table at all. No rule of the game depends on it."""
    options: dict[Switch, Json] = {}
    """Each module's own choices, in the shape of its `options` model."""

    def adjusted(self, adjustment: Adjustment) -> bool:
        return adjustment in (LEVELS[self.level] if self.adjustments is None else self.adjustments)

    @property
    def card_sets(self) -> frozenset[str]:
        chosen = {"base": True, "corporate_era": self.corporate_era, "promo": self.promos}
        return frozenset([*(name for name, used in chosen.items() if used), *self.modules])

    @property
    def boards(self) -> list[SharedBoard]:
        """The shared boards that are in play."""
        return [board for board, module in BOARD_NEEDS.items() if module in (None, *self.modules)]

    @field_validator("on_screen")
    @classmethod
    def _each_board_once(cls, boards: list[SharedBoard]) -> list[SharedBoard]:
        return [board for board in get_args(SharedBoard) if board in boards]

    @field_validator("modules")
    @classmethod
    def _once_each(cls, modules: list[Switch]) -> list[Switch]:
        return [switch for switch in SWITCHES if switch in modules]

    @model_validator(mode="after")
    def _options_fit(self) -> Self:
        for switch, options in self.options.items():
            if switch in self.modules:
                find(switch).options.model_validate(options)
        return self
