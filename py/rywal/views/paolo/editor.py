"""The form in which a district is copied from the table or corrected."""

from functools import cached_property
from math import ceil
from typing import Literal
from zlib import crc32

from typing_extensions import TypedDict

from rywal.core.model import Json
from rywal.paolo import printed
from rywal.paolo.components import START_DISTRICTS, BoardId, our_plans
from rywal.paolo.printed import Effect, Plan, Row, Space, name_key, unused_id
from rywal.paolo.tokens import Terrain
from rywal.views.controls import Control
from rywal.views.ui_state import UiState

MOST_THRESHOLDS = 3
USUAL_TRACK = {"end": 10, "bonuses": [], "barrels": []}


class RowDraft(TypedDict):
    wealth: int
    spaces: list[Json]
    """Each is a `Space`."""


class Draft(TypedDict, total=False):
    """The fields of a `Plan` that the player has touched. They are not checked yet, so a fault loses nothing."""

    name: str
    height: int
    start: bool
    end: int
    bonuses: list[int]
    barrels: list[int]
    rows: list[RowDraft]


class DistrictEntry(UiState):
    draft: Draft = Draft()
    row: int = 0
    picked: int | None = None
    """A space in `row`."""
    checked: bool = False
    """Whether the player has tried to finish."""
    shapes: bool = False
    """Whether the skirmishes to start from are unfolded."""


def usual_bonuses(end: int) -> list[int]:
    """Where New York would have them on a track of this length. It is a proposal, which the player checks.

    >>> usual_bonuses(14), usual_bonuses(11)
    ([5, 10], [4, 8])
    """
    return [ceil(end / 3), 2 * ceil(end / 3)]


class DistrictEditor:
    """What has been entered, laid over the district that is corrected or over a blank one."""

    limits = printed

    def __init__(
        self,
        ui: DistrictEntry | Json,
        known: list[Plan],
        board: BoardId,
        editing: Plan | None = None,
        start: bool = False,
    ) -> None:
        self.entry = ui if isinstance(ui, DistrictEntry) else DistrictEntry(ui)
        self.board, self.editing = board, editing
        self.others = [plan for plan in known if plan is not editing]
        self.draft: Json = {**(editing.model_dump() if editing else self._blank(start)), **self.entry.draft}

    def _blank(self, start: bool) -> Json:
        # Tracks tend to be alike, so the form begins with one that the player has copied.
        track: Json = self.others[-1].model_dump(include=set(USUAL_TRACK)) if self.others else USUAL_TRACK
        if (end := self.entry.draft.get("end", track["end"])) != track["end"]:
            # The marks of another length would be wrong. A board whose tracks have no bonuses gets none.
            has_bonuses = track["bonuses"] or not self.others
            track = {"bonuses": usual_bonuses(end) if has_bonuses else [], "barrels": []}
        taken = {plan.height for plan in self.others}
        height = next((free for free in range(1, printed.LOWEST_HEIGHT) if free not in taken), printed.LOWEST_HEIGHT)
        return {"name": "", "height": height, "start": start, "rows": [{"wealth": 3, "spaces": []}], **track}

    @property
    def id(self) -> str:
        """From the name, so that two games that meet the same district agree on it."""
        suggested = f"d{crc32(name_key(self.draft['name']).encode(errors='replace')):x}"
        return self.editing.id if self.editing else unused_id(suggested, self.others)

    @property
    def namesake(self) -> Plan | None:
        return next((plan for plan in self.others if name_key(plan.name) == name_key(self.draft["name"])), None)

    @property
    def swaps_with(self) -> Plan | None:
        """Which borough is which is our inference, so in New York two districts can swap names."""
        return self.namesake if self.board == "new_york" and self.editing else None

    @cached_property
    def faults(self) -> dict[str, str]:
        """Catalogue keys, by field."""
        draft, name = self.draft, name_key(self.draft["name"])
        checks = [
            ("name", "no_name", not name),
            ("name", "long_name", len(draft["name"].strip()) > printed.LONGEST_NAME),
            ("name", "name_taken", self.namesake and not self.swaps_with),
            ("start", "too_many_starts", draft["start"] and sum(p.start for p in self.others) >= START_DISTRICTS),
            *((f"rows.{number}", "no_spaces", not row["spaces"]) for number, row in enumerate(draft["rows"])),
            *((cells, "off_track", max(draft[cells], default=0) > draft["end"]) for cells in ("bonuses", "barrels")),
        ]
        return {field: f"paolo.fault.{fault}" for field, fault, found in checks if found}

    def fault(self, field: str) -> str | None:
        """A field that is merely empty is not at fault until the player tries to finish."""
        found = self.faults.get(field)
        is_empty = found in ("paolo.fault.no_name", "paolo.fault.no_spaces")
        return found if self.entry.checked or not is_empty else None

    @property
    def failed_check(self) -> bool:
        return self.entry.checked and bool(self.faults)

    def check(self) -> Control:
        """Takes the place of finishing while there are faults, and shows them all."""
        return DistrictEntry.change(checked=True)

    @property
    def plan(self) -> Plan | None:
        return None if self.faults else Plan.model_validate(self.draft | {"id": self.id})

    @property
    def same_height(self) -> list[str]:
        return [plan.name for plan in self.others if plan.height == self.draft["height"]]

    def set(self, **fields: object) -> Control:
        return DistrictEntry.change({f"draft.{field}": value for field, value in fields.items()})

    # Starting from something known

    @property
    def is_new(self) -> bool:
        return self.editing is None

    @property
    def shapes(self) -> list[tuple[Plan, Row]]:
        """The skirmishes of the districts that have been copied, then New York's."""
        return [(plan, row) for plan in (*self.others, *our_plans("new_york")) for row in plan.rows]

    def toggle_shapes(self) -> Control:
        return DistrictEntry.change(shapes=not self.entry.shapes or None)

    def start_from(self, plan: Plan, row: Row) -> Control:
        copied = plan.model_dump(include=set(USUAL_TRACK)) | {"rows": [row.model_dump()]}
        return DistrictEntry.change(
            {f"draft.{field}": value for field, value in copied.items()}, picked=None, shapes=None
        )

    @property
    def tracks(self) -> list[Json]:
        """Each track once, of those copied and New York's."""
        known = (plan.model_dump(include=set(USUAL_TRACK)) for plan in (*self.others, *our_plans("new_york")))
        return list({str(track): track for track in known}.values())

    def has_track(self, track: Json) -> bool:
        return all(self.draft[field] == value for field, value in track.items())

    # The track

    @property
    def thresholds(self) -> list[Literal["bonuses", "barrels"]]:
        """The fields that mark cells of the track."""
        return ["bonuses"] if self.board == "new_york" else ["bonuses", "barrels"]

    def cells(self, field: str) -> range:
        """A marked cell stays on offer when the track is made too short for it, so that it can be unmarked."""
        return range(1, max([self.draft["end"], *self.draft[field]]) + 1)

    def toggle(self, field: str, cell: int) -> Control | None:
        cells = sorted({*self.draft[field]} ^ {cell})
        return self.set(**{field: cells}) if len(cells) <= MOST_THRESHOLDS else None

    # Skirmishes and their spaces

    @property
    def row(self) -> int:
        """The skirmish that the palette adds to."""
        return min(self.entry.row, len(self.draft["rows"]) - 1)

    @property
    def picked(self) -> int | None:
        """The space that the palette replaces. With none, it adds one."""
        return self.entry.picked

    def is_picked(self, row: int, space: int | None) -> bool:
        """With no space, the empty slot at the end of the row."""
        return (row, space) == (self.row, self.picked)

    def tap(self, row: int, space: int | None) -> Control:
        return DistrictEntry.change(row=row, picked=None if self.is_picked(row, space) else space)

    @property
    def current(self) -> int | None:
        """The space whose number can be changed: the picked one, or else the last."""
        count = len(self._spaces)
        return self.picked if self.picked is not None else count - 1 if count else None

    @property
    def current_space(self) -> Space | None:
        return None if self.current is None else self.spaces(self.row)[self.current]

    @property
    def _spaces(self) -> list[Json]:
        return list(self.draft["rows"][self.row]["spaces"])

    def spaces(self, row: int) -> list[Space]:
        return [Space.model_validate(space) for space in self.draft["rows"][row]["spaces"]]

    def has_room(self, row: int) -> bool:
        return len(self.draft["rows"][row]["spaces"]) < printed.MOST_SPACES

    @property
    def palette(self) -> dict[Effect, list[int]]:
        """Each effect with each number that it has in New York, so that a space is usually one tap."""
        spaces = [space for plan in our_plans("new_york") for row in plan.rows for space in row.spaces]
        return {effect: sorted({each.amount for each in spaces if each.effect == effect}) for effect in printed.EFFECTS}

    @staticmethod
    def tile(terrain: Terrain, effect: Effect, amount: int = 1) -> Space:
        return Space(terrain=terrain, effect=effect, amount=amount)

    def put(self, space: Space) -> Control | None:
        spaces = self._spaces
        place = len(spaces) if self.picked is None else self.picked
        spaces[place : place + 1] = [space.to_json()]
        return self._with_row(self.row, None, spaces=spaces) if len(spaces) <= printed.MOST_SPACES else None

    def set_amount(self, amount: int) -> Control:
        spaces = [space | {"amount": amount} if n == self.current else space for n, space in enumerate(self._spaces)]
        return self._with_row(self.row, self.picked, spaces=spaces)

    def remove_space(self) -> Control:
        return self._with_row(self.row, None, spaces=[s for n, s in enumerate(self._spaces) if n != self.current])

    def set_wealth(self, row: int, wealth: int) -> Control:
        return self._with_row(row, self.picked, wealth=wealth)

    def set_row_count(self, count: int) -> Control:
        rows = [*self.draft["rows"], {"wealth": 3, "spaces": []}][:count]
        return DistrictEntry.change({"draft.rows": rows}, row=count - 1, picked=None)

    def _with_row(self, number: int, picked: int | None, **fields: object) -> Control:
        rows = [row | fields if n == number else row for n, row in enumerate(self.draft["rows"])]
        return DistrictEntry.change({"draft.rows": rows}, picked=picked)
