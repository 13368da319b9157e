"""The state of a game against Paolo. Rows, spaces and places in a hand count from 0."""

from typing import Annotated, Literal, Self, get_args

from pydantic import Field, model_validator

from rywal.core import position
from rywal.core.errors import Refused
from rywal.core.model import Model, Printed
from rywal.core.table import Table as AnyTable
from rywal.paolo.components import LOS_ANGELES_DISTRICTS, START_DISTRICTS, Plans, TokenSet
from rywal.paolo.printed import DistrictId, Plan, Row, distinct
from rywal.paolo.setup import Setup
from rywal.paolo.tokens import UNKNOWN, Piece, TokenId

Side = Literal["paolo", "player"]
SIDES: tuple[Side, ...] = get_args(Side)
SoloToken = Literal[
    "big_calibre", "counterattack", "no_mercy", "for_glory", "fast_transport", "more_guns", "hold_position", "repeat"
]
SOLO_TOKENS: tuple[SoloToken, ...] = get_args(SoloToken)
Ending = Literal["wealth", "no_district", "paolo_stuck", "player_stuck"]
Source = Literal["row", "tie", "district", "bonus", "money"]
"""Where wealth comes from in play. `bonus` is what a big lead adds to a row or a district."""

WEALTH_TO_END = 25
MOST_WEALTH = 999
MOST_PIECES = 200
MOST_LIFTED = 6


def opponent(side: Side) -> Side:
    return "player" if side == "paolo" else "paolo"


def towards(side: Side) -> int:
    """Markers are positive towards Paolo."""
    return 1 if side == "paolo" else -1


class Placed(Printed):
    row: int = Field(ge=0)
    space: int = Field(ge=0)
    owner: Side
    token: TokenId


class Entry(Placed):
    """A token on a space, as it was entered."""

    district: DistrictId


class Skipped(Printed):
    """What the end of the game left undone of the last turn."""

    draw: bool = False
    closed: DistrictId | None = None
    """Los Angeles: no district has been opened in this one's place."""
    is_drawn_late: bool = False
    """The player was told to make that draw from their real bag when a correction reopened the game."""


class District(Model):
    """Which row is active and whether the district is closed follow from its tokens and marker."""

    plan: Plan
    marker: int = 0
    placed: list[Placed] = []

    @model_validator(mode="after")
    def _possible(self) -> Self:
        if abs(self.marker) > self.plan.end:
            raise ValueError(f"the marker of {self.id} is off its track")
        if not all(self.has_space(placed.row, placed.space) for placed in self.placed):
            raise ValueError(f"a token lies on a space that {self.id} does not have")
        if len({(placed.row, placed.space) for placed in self.placed}) < len(self.placed):
            raise ValueError(f"two tokens share a space in {self.id}")
        return self

    @property
    def id(self) -> str:
        return self.plan.id

    @property
    def active(self) -> int | None:
        """SZ-ACTIVE: the topmost row that has not been scored, or None in a closed district."""
        if abs(self.marker) == self.plan.end:
            return None
        return next((row for row in range(len(self.plan.rows)) if self.free(row)), None)

    @property
    def is_open(self) -> bool:
        return self.active is not None

    @property
    def active_row(self) -> Row:
        return self.plan.rows[self.active or 0]

    @property
    def leader(self) -> Side | None:
        return next((side for side in SIDES if self.lead(side) > 0), None)

    def lead(self, side: Side) -> int:
        return self.marker * towards(side)

    def has_space(self, row: int, space: int) -> bool:
        return 0 <= row < len(self.plan.rows) and 0 <= space < len(self.plan.rows[row].spaces)

    def at(self, row: int, space: int) -> Placed | None:
        return next((placed for placed in self.placed if (placed.row, placed.space) == (row, space)), None)

    def free(self, row: int | None) -> list[int]:
        if row is None:
            return []
        taken = [placed.space for placed in self.placed if placed.row == row]
        return [space for space in range(len(self.plan.rows[row].spaces)) if space not in taken]


class Gang(Model):
    wealth: int = Field(default=0, ge=0, le=MOST_WEALTH)
    earned: dict[Source, Annotated[int, Field(ge=0, le=MOST_WEALTH)]] = {}
    """For the account of a finished game. No rule reads it."""
    hand: list[TokenId] = Field(default=[], max_length=MOST_PIECES)
    """Paolo's is his row (PA-ROW). A player with a box keeps theirs to themselves: it counts as part of `bag`."""
    bag: list[Piece] = Field(default=[], max_length=MOST_PIECES)
    last: TokenId | None = None
    """The last token placed, for the impostor to copy."""


class State(position.State):
    setup: Setup = Setup()
    districts: list[District] = Field(default=[], max_length=LOS_ANGELES_DISTRICTS)
    """Those in play, open or closed, top to bottom."""
    unopened: Plans = []
    """Los Angeles: the known districts that have not come into play."""
    paolo: Gang = Gang()
    player: Gang = Gang()
    pile: int = Field(default=0, ge=0, le=MOST_PIECES)
    """How many reinforcements the pile holds."""
    unseen: list[TokenId] = Field(default=[], max_length=MOST_PIECES)
    """The known reinforcements that have not turned up: they are in the pile, or face down in a bag."""
    described: dict[TokenSet, list[TokenId]] = {}
    """The tokens that the box was not known to hold until the player named them in this game."""
    confirmed: dict[TokenSet, list[TokenId]] = {}
    """Those of them that have been drawn again or put back as they are, so no correction forgets them."""
    turn: Side = "paolo"
    support: DistrictId | None = None
    """Where the player may place one more token by fast support."""
    solo: SoloToken | None = None
    """The solo token that is out of the cup."""
    solo_rule: SoloToken | None = None
    """The one whose rules apply. It differs from `solo` after Repeat."""
    ending: Ending | None = None
    skipped: Skipped | None = None
    reopened: Ending | None = None
    """The ending that a correction has lifted, until the next move."""
    lifted: list[Entry] = Field(default=[], max_length=MOST_LIFTED)
    """The latest tokens that corrections have taken off the board. They count as part of their bags."""

    @model_validator(mode="after")
    def _possible(self) -> Self:
        distinct(self.plans)
        if self.support and self.support not in (district.id for district in self.districts):
            raise ValueError("fast support goes to a district that is not in play")
        if self.solo_rule == "repeat":
            raise ValueError("Repeat has no rules of its own")
        return self

    @property
    def has_box(self) -> bool:
        return self.setup.mode != "no_box"

    @property
    def plans(self) -> list[Plan]:
        return [*(district.plan for district in self.districts), *self.unopened]

    @property
    def open_districts(self) -> list[District]:
        return [district for district in self.districts if district.is_open]

    @property
    def winner(self) -> Side | None:
        """More wealth wins, and the player, who moves second, wins a tie (SZ-END). A stuck side loses (SZ-STUCK)."""
        if self.ending in ("wealth", "no_district"):
            return "paolo" if self.paolo.wealth > self.player.wealth else "player"
        if self.ending:
            return "paolo" if self.ending == "player_stuck" else "player"
        return None

    def matches(self, other: Self) -> bool:
        unmended: dict[str, object] = {"skipped": None, "reopened": None, "lifted": [], "confirmed": {}}
        return self.model_copy(update=unmended) == other.model_copy(update=unmended)

    def entry_at(self, district_id: str, row: int, space: int) -> Entry | None:
        placed = next((each.at(row, space) for each in self.districts if each.id == district_id), None)
        return Entry(district=district_id, **placed.model_dump()) if placed else None

    def holds(self, entry: Entry) -> bool:
        return self.entry_at(entry.district, entry.row, entry.space) == entry

    def gang(self, side: Side) -> Gang:
        return self.paolo if side == "paolo" else self.player

    def district(self, district_id: str) -> District:
        for district in self.districts:
            if district.id == district_id:
                return district
        raise Refused("paolo.no_such_district", name=district_id[:40])

    def elsewhere(self, district: District) -> list[District]:
        """The other open districts."""
        return [other for other in self.open_districts if other is not district]

    def knows_hand(self, side: Side) -> bool:
        return side == "paolo" or not self.has_box

    def app_deals(self, source: str) -> bool:
        if source in ("paolo.pile", "paolo.player_bag", "paolo.player_hand"):
            return not self.has_box
        if source == "paolo.bag" and UNKNOWN in self.paolo.bag:
            return False
        if source == "paolo.start_district" and sum(plan.start for plan in self.plans) < START_DISTRICTS:
            return False
        return self.setup.mode != "real_bags"


Table = AnyTable[State]
