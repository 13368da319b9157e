"""The contents of the box: our data, and over it what the player has corrected or taught the app.

The two editions are two physical boxes, so what is taught about one is filed apart and never shows up in the other.
"""

import json
import pkgutil
from collections import Counter
from functools import cache
from typing import Annotated, Any, Literal, NamedTuple, Self, get_args

from pydantic import AfterValidator, Field, model_validator

from rywal.core.model import Printed
from rywal.paolo.printed import Plan, distinct, name_key
from rywal.paolo.tokens import TokenId, token

BoardId = Literal["new_york", "los_angeles", "practice_city"]
TokenSet = Literal["blue", "orange", "grey", "reinforcements"]
Edition = Literal["syndykat", "blitzkrieg"]
FiledBoard = Literal["new_york", "los_angeles", "world", "nippon"]
FiledSet = Literal[TokenSet, "allies", "axis", "japan", "special_weapons"]
BOARD_IDS: tuple[BoardId, ...] = get_args(BoardId)
TOKEN_SETS: tuple[TokenSet, ...] = get_args(TokenSet)

MAIN_BOARDS = ("new_york", "world")
TAUGHT_GANGS: dict[FiledBoard, FiledSet] = {"los_angeles": "grey", "nippon": "japan"}
"""The boards that we have not seen, each with the gang that comes with it."""
PILES = ("reinforcements", "special_weapons")
_BLITZKRIEG_BOARDS: dict[BoardId, FiledBoard] = {"new_york": "world", "los_angeles": "nippon"}
_BLITZKRIEG_SETS: dict[TokenSet, FiledSet] = {
    "blue": "allies",
    "orange": "axis",
    "grey": "japan",
    "reinforcements": "special_weapons",
}

GANG_SIZE = 22
REINFORCEMENTS_IN_BOX = 18
LOS_ANGELES_DISTRICTS = 15
START_DISTRICTS = 4
MOST_TOKENS = 40

Plans = Annotated[list[Plan], Field(max_length=LOS_ANGELES_DISTRICTS), AfterValidator(distinct)]


class Colours(NamedTuple):
    player: TokenSet
    paolo: TokenSet


def colours(board: BoardId) -> Colours:
    """PA-SIDES, PA-LA-SIDES: the player is blue and Paolo orange in New York; in Los Angeles, orange and grey."""
    return Colours("blue", "orange") if board == "new_york" else Colours("orange", "grey")


def filed_board(edition: Edition, board: BoardId) -> BoardId | FiledBoard:
    """The name under which `Components` keeps a board of this box."""
    return _BLITZKRIEG_BOARDS.get(board, board) if edition == "blitzkrieg" else board


def filed_set(edition: Edition, token_set: TokenSet) -> FiledSet:
    return _BLITZKRIEG_SETS[token_set] if edition == "blitzkrieg" else token_set


def _box_of(filed: FiledBoard | FiledSet) -> Edition:
    return "syndykat" if filed in (*BOARD_IDS, *TOKEN_SETS) else "blitzkrieg"


@cache
def _data(name: str) -> Any:
    return json.loads(pkgutil.get_data("rywal.paolo", f"data/{name}.json") or b"")


@cache
def our_plans(board: BoardId | FiledBoard) -> list[Plan]:
    """A board's districts in our data. The two main boards are alike but for their names, which the screens give."""
    return [Plan.model_validate(plan) for plan in _data("new_york" if board == "world" else board)["districts"]]


def credit(board: BoardId | FiledBoard) -> str | None:
    """The owner who has sent us a board that we have not seen ourselves (`rywal adopt`)."""
    return _data(board)["credit"] if board in TAUGHT_GANGS else None


@cache
def our_tokens(token_set: FiledSet) -> list[str]:
    """A set's tokens in our data."""
    if board := next((board for board, gang in TAUGHT_GANGS.items() if gang == token_set), None):
        return list(Counter(_data(board)["tokens"]).elements())
    return list(Counter(_data("tokens")["reinforcements" if token_set in PILES else "standard"]).elements())


def printed_total(token_set: FiledSet) -> int:
    return REINFORCEMENTS_IN_BOX if token_set in PILES else GANG_SIZE


def numbered(plans: list[Plan]) -> list[Plan]:
    """PA-LEVEL: a set-up roll names a borough, so the rolls of New York follow the names.

    A district with a name of the player's own takes a roll that is left, its old one if it can.
    """
    ours, dice = our_plans("new_york"), {}
    by_name, by_id = {name_key(plan.name): plan.die for plan in ours}, {plan.id: plan.die for plan in ours}
    left = sorted(plan.die or 0 for plan in ours)
    wishes = [(plan, by_name.get(name_key(plan.name))) for plan in plans]
    wishes += [(plan, plan.die or by_id.get(plan.id)) for plan in plans]
    for plan, die in [*wishes, *((plan, die) for plan in plans for die in left)]:
        if plan.id not in dice and die in left:
            dice[plan.id] = left.pop(left.index(die))
    return [plan.model_copy(update={"die": dice.get(plan.id)}) for plan in plans]


def _has_borrowed_name(plan: Plan) -> bool:
    return any(name_key(plan.name) == name_key(ours.name) and plan.id != ours.id for ours in our_plans("new_york"))


def _theatres(plans: list[Plan]) -> set[tuple[object, ...]]:
    return {(plan.id, plan.name, plan.die) for plan in plans}


class Components(Printed):
    """Only what differs from our data, so that a later fix to that data reaches everyone else."""

    boards: dict[FiledBoard, Plans] = {}
    token_sets: dict[FiledSet, Annotated[list[TokenId], Field(max_length=MOST_TOKENS)]] = {}

    @model_validator(mode="after")
    def _possible(self) -> Self:
        if sorted(plan.die or 0 for plan in self.boards.get("new_york", our_plans("new_york"))) != [1, 2, 3, 4, 5]:
            raise ValueError("New York has five districts, one for each roll from 1 to 5")
        if "world" in self.boards and _theatres(self.boards["world"]) != _theatres(our_plans("world")):
            raise ValueError("the world map has our five theatres, with their set-up rolls")
        for token_set, tokens in self.token_sets.items():
            if any(token(each).reinforcement != (token_set in PILES) for each in tokens):
                raise ValueError(f"{token_set}: reinforcements and gang tokens are mixed")
        return self

    @property
    def editions(self) -> set[Edition]:
        """The boxes in which something differs."""
        return set(map(_box_of, (*self.boards, *self.token_sets)))

    @property
    def edition(self) -> Edition:
        """Blitzkrieg! only if all that differs is in that box."""
        return "blitzkrieg" if self.editions == {"blitzkrieg"} else "syndykat"

    def with_box(self, edition: Edition, other: "Components") -> "Components":
        """That box as `other` has it, and the second box as it is."""

        def mixed(own: dict[Any, Any], theirs: dict[Any, Any]) -> dict[Any, Any]:
            kept = {name: value for name, value in own.items() if _box_of(name) != edition}
            return kept | {name: value for name, value in theirs.items() if _box_of(name) == edition}

        return Components(boards=mixed(self.boards, other.boards), token_sets=mixed(self.token_sets, other.token_sets))

    def plans(self, board: BoardId | FiledBoard) -> list[Plan]:
        """A board's districts, top to bottom."""
        taught = None if board == "practice_city" else self.boards.get(board)
        if taught and board == "new_york" and any(map(_has_borrowed_name, taught)):
            taught = numbered(taught)
        return sorted(our_plans(board) if taught is None else taught, key=lambda plan: plan.height)

    def tokens(self, token_set: FiledSet) -> list[str]:
        return list(self.token_sets.get(token_set, our_tokens(token_set)))

    def gang_tokens(self, board: BoardId, colour: FiledSet) -> list[str]:
        """The practice city is played with the standard tokens on both sides."""
        return list(our_tokens("orange")) if board == "practice_city" else self.tokens(colour)

    def with_plans(self, board: BoardId | FiledBoard, plans: list[Plan]) -> "Components":
        boards: dict[Any, list[Plan]] = {key: known for key, known in self.boards.items() if key != board}
        if sorted(plans, key=lambda plan: plan.height) != our_plans(board):
            boards[board] = plans
        return Components(boards=boards, token_sets=self.token_sets)

    def with_tokens(self, token_set: FiledSet, tokens: list[str]) -> "Components":
        token_sets = {key: known for key, known in self.token_sets.items() if key != token_set}
        if sorted(tokens) != sorted(our_tokens(token_set)):
            token_sets[token_set] = sorted(tokens)
        return Components(boards=self.boards, token_sets=token_sets)
