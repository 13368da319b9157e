"""PA-MIND: the thinking Paolo picks his placement by search. This is ours, and in no booklet."""

from typing import Any

from rywal.core.envelope import checksum
from rywal.core.events import Reason
from rywal.core.thinking import think
from rywal.paolo.mind.search import FINALISTS, PLAYOUTS, Choice, deep_search
from rywal.paolo.mind.sight import paolos_sight
from rywal.paolo.moves import Move
from rywal.paolo.state import Table

FOLLOW_UP_PLAYOUTS = PLAYOUTS // 4
"""Fast support leaves few moves, and comes on top of a whole search."""


def think_of_move(table: Table, legal: list[Move], placed: int) -> tuple[Move, list[Reason]]:
    """`placed` counts his placements so far in this turn.

    The verdict is kept like a draw, with a mark of what he saw, so a turn that runs again need not think again.
    """
    moves = {Choice(move.district.id, move.row, move.space, move.held): move for move in reversed(legal)}
    choices, sight = sorted(moves), paolos_sight(table.state, legal[0].district.id if placed else None)
    key, mark = f"paolo.thought#{placed + 1}", checksum(sight)
    if not _still_holds(table.answers.get(key), mark, len(choices)):
        rated = think(deep_search, sight, FOLLOW_UP_PLAYOUTS if placed else PLAYOUTS)
        table.answers[key] = [mark, *([choices.index(each.choice), each.percent] for each in rated if each.choice)]
    numbers, chances = zip(*table.answers[key][1:], strict=True)
    kept = [":".join(map(str, choices[number])) for number in numbers]
    return moves[choices[numbers[0]]], [Reason(rule="PA-MIND", kept=kept, facts={"chances": list(chances)})]


def _still_holds(verdict: Any, mark: str, choices: int) -> bool:
    """It may have come in a link."""

    def fits(rated: Any) -> bool:
        is_pair = isinstance(rated, list) and list(map(type, rated)) == [int, int]
        return is_pair and 0 <= rated[0] < choices and 0 <= rated[1] <= 100

    is_list = isinstance(verdict, list) and 1 < len(verdict) <= FINALISTS + 1
    return is_list and verdict[0] == mark and all(map(fits, verdict[1:]))
