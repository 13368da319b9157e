"""The districts and Paolo's row, with what the latest action changed marked on them."""

from functools import cached_property
from typing import Literal, NamedTuple

from markupsafe import Markup, escape

from rywal.core.events import Event
from rywal.core.questions import Number
from rywal.paolo import los_angeles, supply
from rywal.paolo.choice import tokens_tied
from rywal.paolo.placement import marker_moved, token_placed
from rywal.paolo.printed import Space
from rywal.paolo.state import District, Placed
from rywal.paolo.tokens import token
from rywal.views.controls import Control, answer, open_sheet
from rywal.views.paolo.placing import Placing, Spot
from rywal.views.ui_state import UiState


class InRow(NamedTuple):
    token: str
    mark: str = ""
    """`played` for one that has just left the row, `new` for one that has just joined it."""


class ShownSpace(NamedTuple):
    id: str
    label: Markup
    printed: Space
    placed: Placed | None
    tap: Control
    is_lit: bool
    is_chosen: bool
    invites: bool

    @property
    def has_ring(self) -> bool:
        return self.is_lit or self.is_chosen


class Skirmish(NamedTuple):
    wealth: int
    status: Literal["scored", "active", "later"]
    spaces: list[ShownSpace]

    @property
    def is_marked(self) -> bool:
        """A phone shows it, active or not."""
        return any(space.has_ring or space.invites for space in self.spaces)


class Unfolded(UiState):
    whole_board: bool | None = None
    """Whether a phone shows the scored and the later skirmishes too. None until the player chooses."""


class Board(Placing):
    # What has just happened

    @cached_property
    def paolos_events(self) -> list[Event]:
        """His last turn, for as long as nothing else has happened."""
        return self.story[0].events if self.story and self.story[0].role == "bot" else []

    @property
    def row(self) -> list[InRow]:
        """With the tokens that he has just played back in their places, unless the real row must copy this one."""
        row = [InRow(held) for held in self.state.paolo.hand]
        unmarked = len(row)
        for event in [] if self.is_listed("row") else reversed(self.paolos_events):
            match event.kind, event.facts:
                case token_placed.kind, {"token": str(played), "place": int(place)}:
                    row.insert(place, InRow(played, "played"))
                    unmarked += 1
                case supply.token_drawn.kind | supply.gang_reinforced.kind, {"side": "paolo"} if unmarked:
                    unmarked -= 1
                    row[unmarked] = InRow(row[unmarked].token, row[unmarked].mark or "new")
        return row

    @cached_property
    def lit(self) -> set[tuple[object, ...]]:
        """The spaces that he has just taken or is about to, or those in the list of moves."""
        if self.table.is_mending and self.table.exists:
            return {(district, int(row) - 1, int(space) - 1) for district, row, space in self._listed("space")}
        placed = (event.facts for event in self.paolos_events if event.is_a(token_placed, tokens_tied))
        return {(facts["district"], facts["row"], facts["space"]) for facts in placed}

    @cached_property
    def moved(self) -> set[object]:
        """The districts whose markers the latest action moved, or those in the list of moves."""
        if self.table.is_mending and self.table.exists:
            return {district for (district,) in self._listed("marker") + self._listed("district")}
        events = self.story[0].events if self.story else []
        return {event.facts["district"] for event in events if event.is_a(marker_moved, los_angeles.district_opened)}

    def is_listed(self, place: str) -> bool:
        return place in self.table.places

    def _listed(self, kind: str) -> list[list[str]]:
        return [place.split(":")[1:] for place in self.table.places if place.startswith(f"{kind}:")]

    # Districts

    @property
    def districts(self) -> list[District]:
        """Los Angeles has too many to show the closed ones in their places."""
        if self.state.setup.board == "new_york":
            return self.state.districts
        return sorted(self.state.districts, key=lambda district: not (district.is_open or district.id in self.moved))

    @property
    def is_unfolded(self) -> bool:
        """Also when the next tap may belong in any skirmish: with an informant in hand, or a token to be moved."""
        holds_informant = self.placing and any(token(held).ability == "informant" for held in self.state.player.hand)
        is_needed = bool(holds_informant or self.moving or self.lifted or self.state.ending)
        chosen = self.entered(Unfolded).whole_board
        return is_needed if chosen is None else chosen

    @property
    def fold(self) -> Control:
        return Unfolded.change(whole_board=not self.is_unfolded)

    def tap_district(self, district: District) -> Control:
        return answer(district.id) if self.is_answer(district) else open_sheet("district", district=district.id)

    def marker(self, district: District) -> int:
        """A new district's marker follows the stepper that asks about it."""
        question = self.question
        is_asked = isinstance(question, Number) and question.facts.get("about") == district.id
        return self.number if is_asked else district.marker

    def marker_colour(self, marker: int) -> str:
        return self.colours["paolo" if marker > 0 else "player"] if marker else "tied"

    def end_icon(self, side: str) -> str:
        """In Blitzkrieg! each end of a track has its side's emblem."""
        return f"emblem_{self.colours[side]}" if self.edition == "blitzkrieg" else "hat"

    def purse_name(self, side: str) -> Markup:
        """Blitzkrieg! names the sides, as they are on its markers."""
        return self.t(self.most_specific(f"paolo.side.{side}", [self.state.setup.board]))

    @property
    def wealth_comes_first(self) -> bool:
        """Blitzkrieg! has its victory track at the upper left, which also puts each theatre in its printed place."""
        return self.edition == "blitzkrieg" or self.state.setup.board != "new_york"

    def skirmishes(self, district: District) -> list[Skirmish]:
        active = district.active
        return [
            Skirmish(
                printed.wealth,
                "scored" if active is None or row < active else "active" if row == active else "later",
                [self._shown(Spot(district, row, space)) for space in range(len(printed.spaces))],
            )
            for row, printed in enumerate(district.plan.rows)
        ]

    # Spaces. Their labels are put together from safe HTML by hand, since `listed` is slow for a whole board.

    def _shown(self, spot: Spot) -> ShownSpace:
        printed, placed = spot.printed, spot.placed
        content = self._placed_label(placed) if placed else self.space_label(printed)
        return ShownSpace(
            id=f"{spot.district.id}-{spot.row + 1}-{spot.space + 1}",
            label=Markup(f"{self.spot_name(spot)}: {content}"),
            printed=printed,
            placed=placed,
            tap=self.tap_space(*spot),
            is_lit=(spot.district.id, spot.row, spot.space) in self.lit,
            is_chosen=spot == self.spot or (self.moving is not None and spot.address == self.picked.moving),
            invites=self.invites(*spot),
        )

    def spot_name(self, spot: Spot) -> Markup:
        return Markup(
            f"{escape(self.plan_name(spot.district.plan))}, {self.space_name(spot.district.id, spot.row, spot.space)}"
        )

    def space_label(self, space: Space) -> Markup:
        return Markup(f"{self.t(f'paolo.terrain.{space.terrain}')}, {self.effect_name(space)}")

    def _placed_label(self, placed: Placed) -> Markup:
        return Markup(f"{self.t(f'paolo.side.{placed.owner}')}, {self.token_name(placed.token)}")
