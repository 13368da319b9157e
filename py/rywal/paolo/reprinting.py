"""Changing what a game in progress takes to be printed."""

from collections import Counter
from typing import ClassVar, Literal

from pydantic import Field

from rywal.core import position
from rywal.core.errors import Refused
from rywal.core.events import event_kind
from rywal.core.model import Json
from rywal.paolo import supply
from rywal.paolo.actions import Action
from rywal.paolo.components import LOS_ANGELES_DISTRICTS, Components, colours, numbered
from rywal.paolo.opening import full_bag
from rywal.paolo.printed import DistrictId, Plan, name_key
from rywal.paolo.state import District, Side, State, Table
from rywal.paolo.tokens import FACE_DOWN, UNKNOWN, is_reinforcement


@event_kind("paolo.components_used", "screen", icon="edit")
def components_used() -> None: ...


class UseComponents(Action):
    """Bring a game in progress up to date with the player's board and tokens."""

    role: ClassVar[position.Role] = "correction"
    kind: Literal["use_components"] = "use_components"
    components: Components

    def run(self, table: Table) -> None:
        state = table.state
        self._redraw_board(state)
        gangs = colours(state.setup.board)
        self._refill(table, "paolo", full_bag(self.components, state.setup, gangs.paolo))
        self._refill(table, "player", full_bag(self.components, state.setup, gangs.player))
        seen = Counter(supply.known_reinforcements(state)) - Counter(state.unseen)
        in_box = self.components.tokens(state.setup.filed_set("reinforcements"))
        state.unseen = list((Counter(in_box) - seen).elements())
        if not state.has_box:
            state.pile = len(state.unseen) - (state.paolo.bag + state.player.bag).count(FACE_DOWN)
        table.tell(components_used())

    def changes(self, state: State) -> bool:
        """Whether the game differs from the components, in more than the order of what has none."""
        table = Table(state.model_copy(deep=True))
        try:
            self.run(table)
        except Refused:
            return True
        return _contents(table.state) != _contents(state)

    def _redraw_board(self, state: State) -> None:
        plans = {plan.id: plan for plan in self.components.plans(state.setup.filed_board)}
        edited = {district.id: plans.pop(district.id, None) for district in state.districts}
        # Someone else's board has its own ids, so a district is also known by its name.
        ids_by_name = {name_key(plan.name): plan.id for plan in plans.values()}
        for district in state.districts:
            if plan := edited[district.id] or plans.pop(ids_by_name.get(name_key(district.plan.name), ""), None):
                _reprint(district, plan)
        state.districts.sort(key=lambda district: district.plan.height)
        room = 0 if state.setup.board == "new_york" else LOS_ANGELES_DISTRICTS - len(state.districts)
        state.unopened = list(plans.values())[:room]

    @staticmethod
    def _refill(table: Table, side: Side, whole_set: list[str]) -> None:
        gang = table.state.gang(side)
        out_of_bag = Counter(supply.known_gang(table.state, side)) - Counter(gang.bag)
        # A token in play that the set does not list is one of the set's unknown ones.
        out_of_bag[UNKNOWN] = (out_of_bag - Counter(whole_set)).total()
        called = [piece for piece in gang.bag if piece == FACE_DOWN or is_reinforcement(piece)]
        gang.bag = list((Counter(whole_set) - out_of_bag).elements()) + called


def _contents(state: State) -> tuple[object, ...]:
    bags = (sorted(pieces) for pieces in (state.paolo.bag, state.player.bag, state.unseen))
    return {name_key(plan.name): plan.model_dump(exclude={"id"}) for plan in state.plans}, *bags


def _reprint(district: District, plan: Plan) -> None:
    district.plan = plan.model_copy(update={"id": district.id})
    fits = all(district.has_space(placed.row, placed.space) for placed in district.placed)
    if not fits or abs(district.marker) > district.plan.end:
        raise Refused("paolo.board_does_not_fit", name=district.plan.name)


@event_kind("paolo.district_corrected", "screen", icon="edit")
def district_corrected(*, district: str, entry: str) -> None:
    """`entry` is its id among the player's components."""


class CorrectDistricts(Action):
    """Correct what is printed on districts, for this game and later ones. Two are corrected to swap their names."""

    role: ClassVar[position.Role] = "correction"
    kind: Literal["correct_districts"] = "correct_districts"
    plans: dict[DistrictId, Plan] = Field(min_length=1, max_length=LOS_ANGELES_DISTRICTS)
    """By their ids in this game. Each has the id that it has among the player's components."""

    def amend(self, answers: Json) -> Json | None:
        """A district that the turn itself has copied from the table."""
        copied = {
            key: self.plans[answer["id"]].to_json() | {"id": answer["id"]}
            for key, answer in answers.items()
            if key.startswith("paolo.district:") and isinstance(answer, dict) and str(answer.get("id")) in self.plans
        }
        return answers | copied if copied else None

    def run(self, table: Table) -> None:
        state = table.state
        for district_id, plan in self.plans.items():
            if state.setup.board == "new_york" or any(district.id == district_id for district in state.districts):
                _reprint(state.district(district_id), plan)
            else:
                others = [other for other in state.unopened if other.id != district_id]
                state.unopened = _top_first([*others, plan.model_copy(update={"id": district_id})])
            table.tell(district_corrected(district=district_id, entry=plan.id))
        if len({name_key(plan.name) for plan in state.plans}) < len(state.plans):
            raise Refused("paolo.district_known")
        if len(state.plans) > LOS_ANGELES_DISTRICTS:
            raise Refused("paolo.none_to_open")
        if state.setup.board == "new_york":
            for district, plan in zip(state.districts, numbered(state.plans), strict=False):
                district.plan = plan
        state.districts.sort(key=lambda district: district.plan.height)


def _top_first(plans: list[Plan]) -> list[Plan]:
    return sorted(plans, key=lambda plan: plan.height)
