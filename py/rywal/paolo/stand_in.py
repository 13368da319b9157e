"""A simple player for simulations: it holds no box, and takes the move that pays most at once."""

from rywal.core.errors import RywalError
from rywal.core.simulation import StandIn
from rywal.paolo.actions import Action, PaolosTurn, Place
from rywal.paolo.moves import Move, legal_moves
from rywal.paolo.setup import Setup
from rywal.paolo.state import State


def setup_for(options: dict[str, str]) -> Setup:
    if foreign := options.keys() - {"level", "board"}:
        raise RywalError(f"--{min(foreign)} is not an option for paolo")
    if options.get("board", "new_york") not in ("new_york", "practice_city"):
        raise RywalError(f"--board must be new_york or practice_city, not {options['board']!r}")
    return Setup.model_validate({"mode": "no_box", "solo_tokens": True, **options})


class Player(StandIn):
    def act(self, state: State) -> Action:
        if state.turn == "paolo":
            return PaolosTurn()
        move = max(legal_moves(state, "player", state.player.hand), key=self._worth)
        return Place(district=move.district.id, row=move.row, space=move.space, token=move.held)

    def _worth(self, move: Move) -> float:
        row = move.district.plan.rows[move.row].wealth * move.fills_row
        money = move.printed.amount * (move.effect == "money")
        recruits = move.effect == "recruit"
        return (row if move.wins_row else -row) + money + 2 * recruits + move.strength / 2 + self.random.random()
