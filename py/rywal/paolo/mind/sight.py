"""What a person in one seat can know. The search is given this text and nothing else, so it cannot cheat."""

from collections.abc import Sequence

from rywal.core.model import Model
from rywal.paolo.opening import PLAYERS_HAND
from rywal.paolo.setup import Setup
from rywal.paolo.state import District, Gang, Side, State
from rywal.paolo.tokens import FACE_DOWN, is_reinforcement, token


class Sight(Model):
    state: State
    hidden_hand: int = 0
    """How many tokens of what `state` calls the player's bag are in their hand."""


def paolos_sight(state: State, support: str | None = None) -> str:
    """Of the player's tokens he knows which are still to come, but not which are held, nor any reinforcement's face.

    `support` is the district to which his fast support is bound.
    """
    pieces = state.player.hand + state.player.bag
    bag = [FACE_DOWN if is_reinforcement(piece) else piece for piece in pieces]
    unseen = state.unseen + list(filter(is_reinforcement, pieces))
    return _sight(state, "paolo", support, [], bag, unseen, hand_size(state))


def players_sight(state: State, named: Sequence[str] = ()) -> str:
    """With a box, the app knows only the tokens of the hand that the player has `named`."""
    bag, unseen = list(state.player.bag), list(state.unseen)
    for held in named:
        piece = held if held in bag else FACE_DOWN
        for pieces, gone in [(bag, piece), (unseen, held if piece == FACE_DOWN else "")]:
            if gone in pieces:
                pieces.remove(gone)
    hidden = max(hand_size(state) - len(named), 0) if state.has_box else 0
    return _sight(state, "player", state.support, [*state.player.hand, *named], bag, unseen, hidden)


def hand_size(state: State) -> int:
    """Anyone can count the player's tokens. With a box the app cannot, and works the number out from the board."""
    if not state.has_box:
        return len(state.player.hand)
    return max(PLAYERS_HAND + sum(map(_change_of_hand, state.districts)), 1)


def _change_of_hand(district: District) -> int:
    change = 0
    sweeper = district.leader if abs(district.marker) == district.plan.end else None
    for row, printed in enumerate(district.plan.rows):
        for number, space in enumerate(printed.spaces):
            placed = district.at(row, number)
            owner, ability = (placed.owner, token(placed.token).ability) if placed else (sweeper, None)
            effect = "none" if ability == "no_effect" else space.effect
            if owner == "player":
                change += space.amount * (effect in ("recruit", "reinforce_gang")) - (ability == "fast")
            elif owner == "paolo":
                change -= space.amount * (effect == "shot") + (ability == "shot")
    return change


def _sight(
    state: State, turn: Side, support: str | None, hand: list[str], bag: list[str], unseen: list[str], hidden: int
) -> str:
    """Everything is sorted, since the order of a list tells what was drawn or put back."""
    setup, paolo, player = state.setup, state.paolo, state.player
    seen = State(
        setup=Setup(board=setup.board, mind=setup.mind, priorities=setup.priorities, head_start=setup.head_start),
        districts=[
            District(plan=each.plan, marker=each.marker, placed=sorted(each.placed, key=lambda at: (at.row, at.space)))
            for each in state.districts
        ],
        unopened=state.unopened,
        paolo=Gang(wealth=paolo.wealth, hand=sorted(paolo.hand), bag=sorted(paolo.bag), last=paolo.last),
        player=Gang(wealth=player.wealth, hand=sorted(hand), bag=sorted(bag), last=player.last),
        pile=state.pile,
        unseen=sorted(unseen),
        turn=turn,
        support=support,
    )
    return Sight(state=seen, hidden_hand=hidden).model_dump_json(exclude_defaults=True)
