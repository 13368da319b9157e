"""Setting a game up: the first tokens (PA-SETUP), and Paolo's head start by level and options (PA-LEVEL, PA-HARDER)."""

from rywal.core.events import event_kind
from rywal.paolo import los_angeles, supply
from rywal.paolo.components import (
    GANG_SIZE,
    LOS_ANGELES_DISTRICTS,
    REINFORCEMENTS_IN_BOX,
    TAUGHT_GANGS,
    BoardId,
    Components,
    FiledBoard,
    TokenSet,
    colours,
)
from rywal.paolo.placement import marker_moved, wealth_gained
from rywal.paolo.setup import Level, Setup
from rywal.paolo.state import District, Gang, State, Table
from rywal.paolo.tokens import UNKNOWN

ROLLS_AND_CELLS: dict[Level, tuple[int, int]] = {"easy": (3, 1), "medium": (3, 2), "hard": (4, 2)}
PLAYERS_HAND = 3
PAOLOS_ROW = 5


def unpack(setup: Setup, components: Components) -> State:
    """The box laid out, with nothing drawn or rolled yet."""
    plans, gangs = components.plans(setup.filed_board), colours(setup.board)
    reinforcements = components.tokens(setup.filed_set("reinforcements"))
    has_box, all_open = setup.mode != "no_box", setup.board == "new_york"
    return State(
        setup=setup,
        districts=[District(plan=plan) for plan in plans] if all_open else [],
        unopened=[] if all_open else plans,
        paolo=Gang(wealth=setup.extra_wealth, bag=full_bag(components, setup, gangs.paolo)),
        player=Gang(bag=full_bag(components, setup, gangs.player)),
        pile=max(len(reinforcements), REINFORCEMENTS_IN_BOX * has_box),
        unseen=reinforcements,
    )


def full_bag(components: Components, setup: Setup, colour: TokenSet) -> list[str]:
    """With a box, what is missing from a gang's 22 is described when it is drawn."""
    known = components.gang_tokens(setup.board, setup.filed_set(colour))
    return known + [UNKNOWN] * (GANG_SIZE - len(known)) * (setup.mode != "no_box")


def needs_box(components: Components, board: BoardId | FiledBoard) -> bool:
    """Whether the app would still have to ask about something printed."""
    if board == "practice_city" or board not in TAUGHT_GANGS:
        return False
    districts, tokens = components.plans(board), components.tokens(TAUGHT_GANGS[board])
    return len(districts) < LOS_ANGELES_DISTRICTS or len(tokens) < GANG_SIZE


@event_kind("paolo.laid_out", "table", icon="box")
def game_laid_out() -> None: ...


def set_up(table: Table) -> None:
    table.tell(game_laid_out())
    if table.state.setup.extra_wealth:
        wealth = table.state.paolo.wealth
        table.tell(wealth_gained(side="paolo", n=wealth, source="start", bonus=0, total=wealth))
    if table.state.setup.board == "new_york":
        _roll_head_starts(table)
    else:
        los_angeles.open_start_districts(table)
    supply.draw(table, "player", PLAYERS_HAND)
    supply.draw(table, "paolo", PAOLOS_ROW)


@event_kind("paolo.rolled", "log", icon="die", places="marker:{district}")
def die_rolled(*, die: int, district: str) -> None:
    """The marker is moved only once, after the last roll."""


def _roll_head_starts(table: Table) -> None:
    state = table.state
    rolls, cells = ROLLS_AND_CELLS[state.setup.level]
    ids = [district.id for district in state.districts]

    def push(district: District, by: int) -> None:
        district.marker = min(district.marker + by, district.plan.end - 1)

    for district in state.districts:
        push(district, state.setup.head_start)
    for number in range(1, rolls + 1):
        die = table.roll("paolo.setup_die", number=number, rolls=rolls)
        named = next((district for district in state.districts if district.plan.die == die), None)
        district = named or state.district(table.choose("paolo.six", ids, n=cells))
        push(district, cells)
        table.tell(die_rolled(die=die, district=district.id))
    for district in state.districts:
        if district.marker:
            table.tell(marker_moved(side="paolo", district=district.id, n=district.marker, marker=district.marker))
