"""Whether an owner's copy of a board that we have not seen is finished, so that it can be built in."""

from typing import NamedTuple

from rywal.paolo.components import (
    GANG_SIZE,
    LOS_ANGELES_DISTRICTS,
    START_DISTRICTS,
    TAUGHT_GANGS,
    Components,
    FiledBoard,
)


class Count(NamedTuple):
    name: str
    known: int
    total: int

    @property
    def is_right(self) -> bool:
        return self.known == self.total


def counts(components: Components, board: FiledBoard) -> list[Count]:
    """All that we know such a board and its gang must have (SZ-LA-BOARD, SZ-LA-GANGS)."""
    plans = components.plans(board)
    return [
        Count("districts", len(plans), LOS_ANGELES_DISTRICTS),
        Count("starts", sum(plan.start for plan in plans), START_DISTRICTS),
        Count("tokens", len(components.tokens(TAUGHT_GANGS[board])), GANG_SIZE),
    ]
