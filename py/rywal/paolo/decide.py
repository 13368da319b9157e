"""Paolo's choice in a position given from outside. Here rows, spaces and places count from 1."""

from pydantic import Field, StrictInt

from rywal.core.errors import RywalError
from rywal.core.events import Reason
from rywal.core.model import Fact, Json, Model
from rywal.core.table import Table
from rywal.paolo.components import Components
from rywal.paolo.general import choose_target
from rywal.paolo.moves import copied, legal_moves
from rywal.paolo.opening import unpack
from rywal.paolo.setup import Edition, Mind, Priorities, Setup
from rywal.paolo.solo import RULE_IDS
from rywal.paolo.state import Placed, Side, SoloToken, State
from rywal.paolo.tokens import TokenId
from rywal.paolo.turns import choose_placement


class GivenToken(Model):
    district: str
    row: int = Field(ge=1, strict=True)
    space: int = Field(ge=1, strict=True)
    owner: Side
    token: TokenId


class Given(Model):
    markers: dict[str, StrictInt] = {}
    wealth: dict[Side, StrictInt] = {}
    placed: list[GivenToken] = []
    """In the order of placing, which matters to the impostor."""
    paolo_row: list[TokenId]
    solo_token: SoloToken | None = None
    previous_solo_token: SoloToken | None = None
    die: int | None = Field(default=None, ge=1, le=6, strict=True)
    edition: Edition = "syndykat"
    priorities: Priorities = "polish"
    """Left out, they are the edition's."""
    mind: Mind = "booklet"


class TableWithDie(Table[State]):
    die: int | None

    def roll(self, source: str, /, **facts: Fact) -> int:
        if self.die is None:
            raise RywalError("die: needed, because several tokens are equally good")
        return self.die


def decide(position: Json) -> Json:
    given = Given.model_validate(position)
    table = TableWithDie(_state(given))
    table.die = given.die
    if not (moves := legal_moves(table.state, "paolo", given.paolo_row)):
        return {"district": None, "row": None, "space": None, "token": None, "why": ["SZ-STUCK"]}
    move, why = choose_placement(table, moves)
    choice: Json = {"district": move.district.id, "row": move.row + 1, "space": move.space + 1, "token": move.place + 1}
    others = table.state.elsewhere(move.district)
    if move.effect == "smuggle_elsewhere" and others:
        choice["target"] = choose_target(others, move.printed.amount, table.state.setup.target_priorities)[0].id
    if given.mind == "thinking":
        choice["chances"] = why[0].facts["chances"]
    return choice | {"why": _rule_ids(why, table.state.solo_rule)}


def _rule_ids(why: list[Reason], solo: SoloToken | None) -> list[str]:
    """A solo token's own id follows the step that applied it."""
    ids = []
    for reason in why:
        ids += [reason.rule, RULE_IDS[solo]] if solo and "solo" in reason.facts else [reason.rule]
    return list(dict.fromkeys(ids))


def _state(given: Given) -> State:
    choices = given.model_dump(include={"edition", "priorities", "mind"}, exclude_unset=True)
    state = unpack(Setup(**choices), Components())
    for district, marker in given.markers.items():
        state.district(district).marker = marker
    for side, wealth in given.wealth.items():
        state.gang(side).wealth = wealth
    for each in given.placed:
        placed = Placed(row=each.row - 1, space=each.space - 1, owner=each.owner, token=each.token)
        state.district(each.district).placed.append(placed)
        state.gang(each.owner).last = copied(state, each.owner, each.token)
        _take_out(state, each.owner, each.token)
    state.paolo.hand = given.paolo_row
    for held in given.paolo_row:
        _take_out(state, "paolo", held)
    state.solo_rule = given.previous_solo_token if given.solo_token == "repeat" else given.solo_token
    if given.solo_token == "repeat" and state.solo_rule is None:
        raise RywalError("solo_token: repeat needs previous_solo_token, or name the repeated token itself")
    return State.from_json(state.to_json())


def _take_out(state: State, side: Side, shown: str) -> None:
    """The thinking Paolo counts what is still to come."""
    if shown in (bag := state.gang(side).bag):
        bag.remove(shown)
    elif shown in state.unseen:
        state.unseen.remove(shown)
        state.pile -= 1
