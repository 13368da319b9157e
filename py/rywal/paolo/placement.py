"""Placing a token: the space's effect, the marker, the token's ability and scoring (SZ-ORDER)."""

from collections.abc import Sequence

from rywal.core.events import Facts, Reason, event_kind, nothing
from rywal.paolo import supply
from rywal.paolo.general import choose_target
from rywal.paolo.layout import space_of
from rywal.paolo.moves import Move, copied
from rywal.paolo.printed import Space
from rywal.paolo.state import MOST_WEALTH, SIDES, District, Placed, Side, Source, Table, opponent, towards

BOMB_RECOIL = 2


def _space_and_row(facts: Facts) -> list[str]:
    return space_of(facts) + ["row"] * (facts["side"] == "paolo")


@event_kind("paolo.placed", "table", icon="hat", places=_space_and_row)
def token_placed(
    *, side: Side, district: str, row: int, space: int, token: str, acts_as: str, strength: int, place: int | None
) -> None:
    """`place` is where the token lay in Paolo's row."""


def place(table: Table, move: Move, why: Sequence[Reason] = ()) -> None:
    """Put a token on its space and resolve all that follows. It has left its hand already."""
    state, side, district = table.state, move.side, move.district
    was_open, lead, strength, fills_row = district.is_open, move.lead_after, move.strength, move.fills_row
    state.gang(side).last = copied(state, side, move.held)
    district.placed.append(Placed(row=move.row, space=move.space, owner=side, token=move.held))
    placed = token_placed(
        side=side,
        district=district.id,
        row=move.row,
        space=move.space,
        token=move.held,
        acts_as=move.acts_as.id,
        strength=strength,
        place=move.place,
    )
    with table.cause(placed, why=why):
        if move.effect != "none":
            _resolve_space(table, side, district, move.printed)
        if was_open:
            _move_marker(table, side, district, lead)
        _use_ability(table, move)
        if was_open and lead == district.plan.end:
            _close_by_track(table, side, district, move.row)
        elif was_open and fills_row:
            _score_row(table, district, move.row)


def _resolve_space(table: Table, side: Side, district: District, space: Space) -> None:
    """Do what a space shows, except smuggling here, which is counted in the token's own push."""
    match space.effect:
        case "recruit":
            supply.draw(table, side, space.amount)
        case "call_reinforcement":
            supply.call_reinforcements(table, side, space.amount)
        case "reinforce_gang":
            supply.reinforce_gang(table, side, space.amount)
        case "shot":
            for _ in range(space.amount):
                supply.shoot(table, side)
        case "money":
            _gain(table, side, space.amount, "money")
        case "smuggle_elsewhere":
            _smuggle_elsewhere(table, side, district, space.amount)


@event_kind("paolo.by_hand", "table", icon="warning")
def ability_by_hand(*, token: str) -> None:
    """The app does not know the ability, so the player resolves it."""


def _use_ability(table: Table, move: Move) -> None:
    match move.acts_as.ability:
        case "shot":
            supply.shoot(table, move.side)
        case "bomb":
            for other in table.state.elsewhere(move.district):
                _nudge(table, opponent(move.side), other, BOMB_RECOIL)
        case "by_hand":
            table.tell(ability_by_hand(token=move.held))


@event_kind("paolo.nowhere_else", "screen", icon="smuggle_elsewhere")
def smuggling_lost() -> None:
    """No other district is open."""


def _smuggle_elsewhere(table: Table, side: Side, district: District, cells: int) -> None:
    if not (others := table.state.elsewhere(district)):
        table.tell(smuggling_lost())
    elif side == "paolo":
        target, why = choose_target(others, cells, table.state.setup.target_priorities)
        _nudge(table, side, target, cells, why)
    else:
        chosen = table.choose("paolo.target", [other.id for other in others], n=cells)
        _nudge(table, side, table.state.district(chosen), cells)


def _nudge(table: Table, side: Side, district: District, cells: int, why: Sequence[Reason] = ()) -> None:
    """A push from another district stops one cell short of the end."""
    _move_marker(table, side, district, min(district.lead(side) + cells, district.plan.end - 1), why)


@event_kind("paolo.marker", "table", icon="smuggle_here", places="marker:{district}")
def marker_moved(*, side: Side, district: str, n: int, marker: int) -> None:
    """By `n` cells towards `side`, to `marker`."""


def _move_marker(table: Table, side: Side, district: District, lead: int, why: Sequence[Reason] = ()) -> None:
    if cells := lead - district.lead(side):
        district.marker = lead * towards(side)
        table.tell(marker_moved(side=side, district=district.id, n=cells, marker=district.marker), why=why)


@event_kind("paolo.wealth", supply.by_side(paolo="table"), icon="money", places="wealth:{side}", gives=nothing)
def wealth_gained(*, side: Side, n: int, source: str, bonus: int, total: int) -> None:
    """`n` includes the `bonus`."""


def _gain(table: Table, side: Side, wealth: int, source: Source, bonus: int = 0) -> None:
    gang = table.state.gang(side)
    gang.wealth = min(gang.wealth + wealth + bonus, MOST_WEALTH)
    parts: dict[Source, int] = {source: wealth, "bonus": bonus}
    gang.earned = gang.earned | {at: min(gang.earned.get(at, 0) + n, MOST_WEALTH) for at, n in parts.items() if n}
    table.tell(wealth_gained(side=side, n=wealth + bonus, source=source, bonus=bonus, total=gang.wealth))


@event_kind("paolo.closed", "screen", icon="flag")
def district_closed(*, district: str) -> None: ...


def _score_row(table: Table, district: District, row: int) -> None:
    """A full row pays the district's leader (SZ-ROW), more for a big lead (SZ-BONUS). A tie pays both (SZ-TIE)."""
    for side in SIDES:
        if district.lead(side) >= 0:
            source: Source = "row" if district.leader else "tie"
            _gain(table, side, district.plan.rows[row].wealth, source, district.plan.bonus(district.lead(side)))
    if not district.is_open:
        table.tell(district_closed(district=district.id))


@event_kind("paolo.swept", "screen", icon="flag")
def district_swept(*, side: Side, district: str) -> None:
    """The marker reaches the hat, which closes the district."""


def _close_by_track(table: Table, side: Side, district: District, placed_in: int) -> None:
    """SZ-CLOSE: the end cell wins the district's unscored rows, and the effects of their free spaces.

    We pay the bonus once, however many rows that takes (OP-BONUS).
    """
    plan = district.plan
    unscored = [row for row in range(len(plan.rows)) if row == placed_in or district.free(row)]
    with table.cause(district_swept(side=side, district=district.id)):
        _gain(table, side, sum(plan.rows[row].wealth for row in unscored), "district", plan.bonus(plan.end))
        free = [plan.rows[row].spaces[space] for row in unscored for space in district.free(row)]
        # PA-SWEEP: we resolve Paolo's spaces from the top, left to right. The player may choose their order.
        for space in free if side == "paolo" else _players_order(table, free):
            _resolve_space(table, side, district, space)


def _players_order(table: Table, spaces: list[Space]) -> list[Space]:
    """The order matters only for whether called reinforcements can be recruited at once.

    A player with a box draws for themselves, so only one without is asked.
    """
    if table.state.has_box or not {"call_reinforcement", "recruit"} <= {space.effect for space in spaces}:
        return spaces
    calls_first = table.yes_no("paolo.calls_first", True)
    return sorted(spaces, key=lambda space: (space.effect == "call_reinforcement") != calls_first)
