"""The two sides' turns, in which each places a token and draws one (SZ-TURN, PA-TURN), and the end of the game."""

from rywal.core.errors import Refused
from rywal.core.events import Reason, event_kind
from rywal.paolo import los_angeles, supply
from rywal.paolo.choice import choose_move
from rywal.paolo.moves import Move, acts_as, fault, legal_moves
from rywal.paolo.placement import place
from rywal.paolo.solo import draw_solo_token
from rywal.paolo.state import WEALTH_TO_END, District, Ending, Side, Skipped, State, Table, opponent
from rywal.paolo.tokens import token


def paolos_turn(table: Table) -> None:
    state = table.state
    _open_skipped_district(table)
    moves = legal_moves(state, "paolo", state.paolo.hand)
    if not moves:
        give_up(table, "paolo")
        return
    if state.setup.uses_solo_tokens:
        draw_solo_token(table)
    placed = 0
    while moves:
        move, why = choose_placement(table, moves, placed)
        placed += 1
        del state.paolo.hand[move.place]
        place(table, move, why)
        # PA-FX-FAST: after fast support he must place again in that district. If nothing fits, we skip it (OP-FAST).
        follow_ups = legal_moves(state, "paolo", state.paolo.hand) if move.acts_as.ability == "fast" else []
        moves = [each for each in follow_ups if each.district is move.district]
    end_turn(table, "paolo", None if move.district.is_open else move.district)


def choose_placement(table: Table, moves: list[Move], placed: int = 0) -> tuple[Move, list[Reason]]:
    """`placed` counts Paolo's placements so far in this turn."""
    if table.state.setup.mind == "booklet":
        return choose_move(table, moves)
    from rywal.paolo.mind.choosing import think_of_move  # Most games do without it, so start-up does.

    return think_of_move(table, moves, placed)


def _open_skipped_district(table: Table) -> None:
    """The player closed a district in a turn that seemed to be the last, until a correction reopened the game."""
    state = table.state
    skipped, state.skipped = state.skipped, None
    for district in state.districts:
        if skipped and district.id == skipped.closed and not district.is_open:
            los_angeles.open_next(table, district, "player")


def players_placement(table: Table, district: District, row: int, space: int, held: str, *, forgotten: bool) -> None:
    state = table.state
    if not district.has_space(row, space):
        raise Refused("paolo.no_such_space")
    if district.at(row, space):
        raise Refused("paolo.space_taken")
    acting = acts_as(state, "player", held)
    move = Move("player", district, row, space, held, acting or token(held))
    if state.turn != "player" and not forgotten:
        table.doubt("paolo.not_your_turn")
    if problem := "nothing_to_copy" if acting is None else fault(state, move):
        table.doubt(f"paolo.{problem}")
    if held in state.player.hand:
        state.player.hand.remove(held)
    else:
        if not (state.has_box and supply.could_be_in_bag(state, "player", held)):
            table.doubt("paolo.not_held", token=held)
        supply.take_from_bag(table, "player", held)

    was_open = district.is_open
    place(table, move)
    state.support = district.id
    can_follow_up = district.is_open if state.has_box else legal_moves(state, "player", state.player.hand)
    if move.acts_as.ability == "fast" and can_follow_up and not forgotten:
        state.turn = "player"
    else:
        end_turn(table, "player", district if was_open and not district.is_open else None, draws=not forgotten)


def end_turn(table: Table, side: Side, closed: District | None = None, *, draws: bool = True) -> None:
    state = table.state
    state.turn, state.support = opponent(side), None
    replaced = closed if state.setup.board != "new_york" else None
    # SZ-END: both sides get as many turns, so 25 wealth ends the game only after the player's, which comes second.
    if side == "player" and is_won_by_wealth(state):
        end_game(table, "wealth", Skipped(draw=draws, closed=replaced.id if replaced else None))
        return
    if replaced:
        los_angeles.open_next(table, replaced, side)
    if not state.open_districts:
        end_game(table, "no_district", Skipped(draw=draws))
        return
    if draws:
        supply.draw(table, side)
    if side == "paolo" and not state.has_box and not legal_moves(state, "player", state.player.hand):
        give_up(table, "player")


def is_won_by_wealth(state: State) -> bool:
    return max(state.paolo.wealth, state.player.wealth) >= WEALTH_TO_END


def give_up(table: Table, side: Side) -> None:
    """SZ-STUCK: whoever cannot place a token loses, unless no district is open."""
    stuck: Ending = "paolo_stuck" if side == "paolo" else "player_stuck"
    end_game(table, stuck if table.state.open_districts else "no_district", Skipped())


@event_kind("paolo.game_over", "screen", icon="flag")
def game_ended(*, ending: Ending, side: Side) -> None:
    """`side` wins."""


def end_game(table: Table, ending: Ending, skipped: Skipped) -> None:
    state = table.state
    state.ending, state.skipped, state.reopened = ending, skipped, None
    assert state.winner
    table.tell(game_ended(ending=ending, side=state.winner))
