"""A district's free spaces, with all that follows from them worked out once for every playout."""

from functools import cached_property

from rywal.paolo.printed import Plan, Space

Taken = frozenset[tuple[int, int]]
"""Rows and spaces. It is only looked up, never walked through: its order differs between CPython and Pyodide."""


class Stage:
    """A district with certain spaces taken."""

    def __init__(self, plan: Plan, taken: Taken, known: dict[Taken, "Stage"]) -> None:
        self.plan, self.end, self._taken, self._known = plan, plan.end, taken, known
        free = [
            [space for space in range(len(printed.spaces)) if (row, space) not in taken]
            for row, printed in enumerate(plan.rows)
        ]
        self.spots = [Spot(self, row, space, len(spaces)) for row, spaces in enumerate(free) for space in spaces]
        self.active = [spot for spot in self.spots if spot.row == self.spots[0].row]
        self.rows = tuple((plan.rows[row].wealth, len(spaces)) for row, spaces in enumerate(free) if spaces)
        """The wealth and the number of free spaces of each row that is still to be scored."""

    def with_taken(self, row: int, space: int) -> "Stage":
        taken = self._taken | {(row, space)}
        if taken not in self._known:
            self._known[taken] = Stage(self.plan, taken, self._known)
        return self._known[taken]


class Spot:
    """A free space."""

    def __init__(self, stage: Stage, row: int, space: int, free_in_row: int) -> None:
        self._stage, self.row, self.space = stage, row, space
        self.printed: Space = stage.plan.rows[row].spaces[space]
        self.effect, self.amount = self.printed.effect, self.printed.amount
        self.push = self.amount if self.effect == "smuggle_here" else 0
        self.fills_row = free_in_row == 1
        self.wealth = stage.plan.rows[row].wealth

    @cached_property
    def after(self) -> Stage:
        return self._stage.with_taken(self.row, self.space)
