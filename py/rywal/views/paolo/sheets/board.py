"""A closer look at a district or a space, and what the symbols mean."""

from functools import cached_property
from itertools import cycle

from rywal.paolo.printed import EFFECTS, Space
from rywal.paolo.state import District, Entry, Side, State, opponent
from rywal.paolo.tokens import Terrain
from rywal.views.controls import Control, act, pick
from rywal.views.paolo.placing import Address, Spot
from rywal.views.paolo.view import PaoloView
from rywal.views.sheet import Sheet


class DistrictSheet(Sheet[PaoloView]):
    district: str

    @cached_property
    def in_play(self) -> District:
        return self.view.state.district(self.district)

    @cached_property
    def correctable(self) -> District | None:
        return self.view.correctable(self.in_play)

    @property
    def marker(self) -> int:
        return (self.correctable or self.in_play).marker

    def set_marker(self, value: int) -> Control:
        return self.stay(act(kind="set_marker", district=self.district, value=value))

    @property
    def edit(self) -> Control | None:
        """The practice city is not in the box, so it cannot differ from it."""
        board = self.view.state.setup.board
        return None if board == "practice_city" else self.view.edit_district(self.in_play, board)

    @property
    def can_withdraw(self) -> bool:
        return self.view.state.setup.board != "new_york" and self.correctable is not None and not self.in_play.placed


class SpaceSheet(Sheet[PaoloView]):
    shares = ("spot",)

    spot: Address

    @cached_property
    def tapped(self) -> Spot:
        return Spot.at(self.spot, self.view.state)

    @property
    def can_correct(self) -> bool:
        return self.view.correctable(self.tapped.district) is not None and not self.view.setting_up

    @cached_property
    def entry(self) -> Entry | None:
        """None also for the token of a move that still waits for an answer, since a correction comes before that."""
        state: State = self.view.to_correct
        return state.entry_at(self.spot["district"], self.spot["row"], self.spot["space"])

    @property
    def is_being_placed(self) -> bool:
        return self.tapped.placed is not None and self.entry is None

    @property
    def sides(self) -> list[Side]:
        """Whose token may be said to lie here."""
        placed = self.tapped.placed
        return [opponent(placed.owner)] if placed and self.is_being_placed else ["player", "paolo"]

    @property
    def clear(self) -> Control:
        return act(kind="set_space", was=self.entry and self.entry.model_dump(), **self.spot)

    @property
    def move(self) -> Control:
        return pick(sheet=None, spot=None, moving=self.spot)

    @property
    def play_here(self) -> Control | None:
        """Closing the sheet with its space still picked begins the player's move."""
        return pick(sheet=None) if self.view.placing and self.view.lifted and not self.tapped.placed else None


class LegendSheet(Sheet[PaoloView]):
    # One of each kind, and one with each printed ability.
    TOKENS = (
        *("gangster_2", "smuggler_2", "cop_2", "gangster_boss", "cop_0_fast"),
        *("r_cop_1_shot", "r_gangster_5_no_effect", "r_bomb", "r_informant", "r_impostor"),
    )

    @property
    def spaces(self) -> list[Space]:
        """One for each effect, with the terrains in turn."""
        terrains: list[Terrain] = ["both", "land", "sea"]
        return [Space(terrain=terrain, effect=effect) for terrain, effect in zip(cycle(terrains), EFFECTS)]
