"""The set-up page's choices, and the checklist for the box."""

from typing import get_args

from markupsafe import Markup

from rywal.marsbot.printed.goals import goal, goals_of
from rywal.marsbot.printed.maps import MAP_IDS
from rywal.marsbot.setup import LEVELS, SWITCHES, Adjustment, Setup, SharedBoard
from rywal.views.controls import Control, option
from rywal.views.game_view import listed
from rywal.views.marsbot.wording import Wording
from rywal.views.ui_state import UiState

EXPANSIONS = ("prelude", "prelude2", "venus", "colonies", "turmoil")
ADJUSTMENTS: tuple[Adjustment, ...] = get_args(Adjustment)


class Adjusting(UiState):
    adjusting: bool = False
    """The switches that make up a level are shown."""


def level_of(setup: Setup) -> str:
    return setup.level if setup.adjustments is None else "own"


class Preparing:
    MAP_IDS, LEVELS, ADJUSTMENTS, EXPANSIONS = MAP_IDS, LEVELS, ADJUSTMENTS, EXPANSIONS
    OTHER_MODULES = tuple(switch for switch in SWITCHES if switch not in EXPANSIONS)

    def __init__(self, view: Wording) -> None:
        self.view, self.setup, self.t = view, view.setup, view.t

    def is_on(self, *switches: str) -> bool:
        return all(switch in self.setup.modules for switch in switches)

    def toggle(self, *switches: str) -> Control:
        others = [switch for switch in self.setup.modules if switch not in switches]
        return option(modules=others if self.is_on(*switches) else [*others, *switches])

    @property
    def card_options(self) -> list[str]:
        with_real_cards = ["draft", "real_count_off"] if self.setup.cards == "real" else []
        return [*with_real_cards, "corporate_era", "promos"]

    @property
    def rule_options(self) -> list[str]:
        return ["later_rulings", "leftover_vp"] if "floaters" in self.view.modules else ["later_rulings"]

    def toggle_option(self, name: str) -> Control:
        return option({name: not getattr(self.setup, name)})

    def toggle_board(self, board: SharedBoard) -> Control:
        return option(on_screen=sorted({*self.setup.on_screen} ^ {board}))

    @property
    def level(self) -> str:
        return level_of(self.setup)

    @property
    def is_adjusting(self) -> bool:
        return self.setup.adjustments is not None or self.view.entered(Adjusting).adjusting

    @property
    def begin_adjusting(self) -> Control:
        return Adjusting.change(adjusting=True)

    def adjust(self, adjustment: Adjustment) -> Control:
        """A choice that amounts to a level becomes that level."""
        chosen = tuple(each for each in ADJUSTMENTS if self.setup.adjusted(each) != (each == adjustment))
        level = next((level for level, adjustments in LEVELS.items() if adjustments == chosen), None)
        return option(level=level, adjustments=None) if level else option(adjustments=list(chosen))

    @property
    def warnings(self) -> list[Markup]:
        """Of the map's own milestones that cannot work in this set-up."""
        if self.setup.map == "tharsis" or self.is_on("milestones_awards"):
            return []
        from rywal.marsbot.milestones_awards import misfit  # A game without the module never loads it.

        faults = [(tile, misfit(self.setup, tile)) for tile in map(goal, goals_of(self.setup.map, "milestone"))]
        return [self.t(f"marsbot.misfit.{fault}", goal=self.view.own_name(tile)) for tile, fault in faults if fault]

    @property
    def checklist(self) -> list[Markup]:
        setup, t = self.setup, self.t
        sets = [name for name in ("base", "corporate_era", "promo", *EXPANSIONS) if name in setup.card_sets]
        lines = [
            t(self._board_line, map=t(f"marsbot.map.{setup.map}")),
            t("marsbot.check.deck", sets=listed(t(f"marsbot.set.{name}") for name in sets)),
            t("marsbot.check.player" if setup.corporate_era else "marsbot.check.player.beginner"),
        ]
        if setup.promos:
            lines.append(t("marsbot.check.promos"))
        lines += [line for module in self.view.modules.values() for line in module.checklist()]
        return [*lines, t(f"marsbot.check.cards.{setup.cards}")]

    @property
    def _board_line(self) -> str:
        """MarsBot needs a colour as long as any board is on the table."""
        if not self.view.is_mars_on_screen:
            return "marsbot.check.board"
        return "marsbot.check.no_board" if {*self.setup.boards} <= {*self.setup.on_screen} else "marsbot.check.colour"
