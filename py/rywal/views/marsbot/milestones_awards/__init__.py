"""The Milestones & Awards module on the screen: picking its tiles, and swapping one during a game."""

from markupsafe import Markup

from rywal.marsbot.milestones_awards import TILES_OF_A_KIND, Tiles, measures, misfit
from rywal.marsbot.printed.goals import Goal, Kind, goal, goals_of
from rywal.marsbot.search import fold
from rywal.views.controls import Control, act, option
from rywal.views.marsbot.plugin import ModuleView
from rywal.views.table_list import TableMove, Worded


class TilesView(ModuleView):
    slots = ("setup", "goal", "sheets")
    TILES_OF_A_KIND = TILES_OF_A_KIND

    def checklist(self) -> list[Markup]:
        return [] if self.view.is_mars_on_screen else [self.t("marsbot.check.milestones_awards")]

    def table_move(self, move: TableMove) -> Worded | None:
        match move.place.split(":"):
            case "goal_tile", kind, number:
                name = self.view.name("goal", move.to)
                return Worded(self.t(f"marsbot.move.goal_tile.{kind}", n=int(number), goal=name), kind)
        return None

    def picked(self, kind: Kind) -> list[str]:
        return Tiles.model_validate(self.view.setup.options.get("milestones_awards", {})).of(kind)

    def left_to_draw(self, kind: Kind) -> int:
        return TILES_OF_A_KIND - len(self.picked(kind))

    def tiles(self, kind: Kind) -> list[Goal]:
        usable = [tile for tile in map(goal, goals_of("module", kind)) if tile.supported]
        return sorted(usable, key=lambda tile: fold(self.view.own_name(tile)))

    def toggle(self, tile: Goal) -> Control | None:
        picked = self.picked(tile.kind)
        chosen = [other for other in picked if other != tile.id] if tile.id in picked else [*picked, tile.id]
        return self.choose(tile.kind, chosen) if len(chosen) <= TILES_OF_A_KIND else None

    @staticmethod
    def choose(kind: Kind, chosen: list[str]) -> Control:
        return option({f"options.milestones_awards.{kind}s": chosen})

    def replacements(self, tile: Goal) -> list[Goal]:
        """Empty for a milestone or award that is not one of this module's tiles."""
        return (
            [other for other in self.tiles(tile.kind) if other.id != tile.id] if tile.id.startswith("module.") else []
        )

    @staticmethod
    def swap(tile: Goal, other: Goal) -> Control:
        return act(kind="milestones_awards.swap", goal=tile.id, to=other.id).keeping(["tab"])

    def fault(self, tile: Goal) -> Markup | None:
        fault = misfit(self.view.setup, tile)
        return self.t(f"marsbot.misfit.{fault}", goal=self.view.own_name(tile)) if fault else None

    def warnings(self) -> list[Markup]:
        """Picked tiles that do not suit the set-up, and pairs that measure the same thing (MX-MOD-3, MX-MOD-4)."""
        tiles = [goal(goal_id) for goal_id in self.picked("milestone") + self.picked("award")]
        alike = [
            self.t("marsbot.misfit.alike", goal=self.view.own_name(tile), other=self.view.own_name(other))
            for place, tile in enumerate(tiles, 1)
            for other in tiles[place:]
            if measures(tile) & measures(other)
        ]
        return [fault for fault in map(self.fault, tiles) if fault] + alike


VIEW = TilesView
