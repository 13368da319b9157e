"""The boards that both sides share, each of which is on the table or on the screen alone. No rule depends on which."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import ClassVar, Literal

from rywal.core.errors import Refused
from rywal.core.events import Event, audience_of, event_kind, places_of
from rywal.core.game import Layout
from rywal.core.mirror import covers, lies_within
from rywal.core.position import Action, Role
from rywal.marsbot.layout import Area, layout, shared_places
from rywal.marsbot.plugins import BASE, Hook
from rywal.marsbot.setup import SharedBoard
from rywal.marsbot.state import Mars, MarsState

BOARD_OF: dict[Area, SharedBoard] = {
    "committee": "committee",
    "colonies": "colonies",
    "parameters": "mars",
    "map": "mars",
    "goals": "mars",
}


@Hook
def places_on_screen(state: MarsState, /) -> list[str]:
    """The names of the places that are on the screen alone."""
    if not (boards := state.setup.on_screen):
        return []
    names = [name for name, area in shared_places(state).items() if BOARD_OF[area] in boards]
    return [*names, *(f"put_away:{board}" for board in boards)]


def table_layout(state: MarsState) -> Layout:
    """What is really on the table. A board in the box has a place of its own, so that its return is listed."""
    if not (names := places_on_screen(state)):
        return layout(state)
    put_away: Layout = {f"put_away:{board}": True for board in state.setup.on_screen}
    return put_away | {place: held for place, held in layout(state).items() if not covers(names, place)}


def is_on_screen(state: MarsState, event: Event) -> bool:
    """Whether this would be a move on the table, but all that it moves is on the screen alone."""
    return lies_within(places_on_screen(state), event) and audience_of(event) == "table"


def area_of(state: MarsState, place: str) -> Area | None:
    """None for what is on no shared board, such as the real deck's cards."""
    return shared_places(state).get(place.partition(":")[0])


def moves_to_copy(state: MarsState, told: Iterable[Event], entered: Sequence[str] = ()) -> Counter[Area]:
    """How many moves these events tell the player to copy onto a shared board, by area.

    With the action's `entered()`, a move that the player made before entering it, such as their tile, is not counted.
    """
    moves = (event for event in told if audience_of(event) == "table" and not is_on_screen(state, event))
    places = (places_of(event) for event in moves if not lies_within(entered, event))
    return Counter(area for names in places if names and (area := area_of(state, names[0])))


class KeepBoard(Action):
    """Move a board from the table to the screen alone, or back."""

    role: ClassVar[Role] = "correction"
    is_timeless: ClassVar[bool] = True
    kind: Literal["keep_board"] = "keep_board"
    board: SharedBoard
    on_screen: bool

    def entered(self) -> tuple[str, ...]:
        """Unlike after other corrections, the table has yet to follow."""
        return ()


@event_kind("mars.board_kept", "screen", icon="box")
def board_kept(*, board: SharedBoard, on_screen: bool) -> None: ...


@BASE.handles(KeepBoard)
def _keep_board(table: Mars, move: KeepBoard) -> None:
    setup = table.state.setup
    if move.board not in setup.boards:
        raise Refused("mars.not_in_play")
    others = [board for board in setup.on_screen if board != move.board]
    setup.on_screen = [*others, move.board] if move.on_screen else others
    table.tell(board_kept(board=move.board, on_screen=move.on_screen))
