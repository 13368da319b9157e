"""A simple player for simulations: it holds no box, and looks one placement ahead."""

from rywal.core.errors import RywalError
from rywal.core.simulation import StandIn
from rywal.paolo.actions import Action, PaolosTurn, Place
from rywal.paolo.moves import Move, legal_moves
from rywal.paolo.setup import Setup
from rywal.paolo.state import State
from rywal.paolo.strong_stand_in import StrongPlayer

EFFECT_WORTH = {"money": 1, "recruit": 1.5, "reinforce_gang": 1.5, "smuggle_here": 0.5, "smuggle_elsewhere": 0.5}
PAOLOS_PUSH = 3


def setup_for(options: dict[str, str]) -> Setup:
    if foreign := options.keys() - {"level", "board", "edition", "mind", "player"}:
        raise RywalError(f"--{min(foreign)} is not an option for paolo")
    if options.get("board", "new_york") not in ("new_york", "practice_city"):
        raise RywalError(f"--board must be new_york or practice_city, not {options['board']!r}")
    chosen = {name: value for name, value in options.items() if name != "player"}
    return Setup.model_validate({"mode": "no_box", "solo_tokens": True, **chosen})


class Player(StandIn):
    @classmethod
    def chosen_by(cls, options: dict[str, str]) -> type[StandIn]:
        if (name := options.get("player", "simple")) not in ("simple", "strong"):
            raise RywalError(f"--player must be simple or strong, not {name!r}")
        return StrongPlayer if name == "strong" else cls

    def act(self, state: State) -> Action:
        if state.turn == "paolo":
            return PaolosTurn()
        move = max(legal_moves(state, "player", state.player.hand), key=self._worth)
        return Place(district=move.district.id, row=move.row, space=move.space, token=move.held)

    def _worth(self, move: Move) -> float:
        """A guess, in wealth."""
        district, lead = move.district, move.lead_after
        row = district.plan.rows[move.row].wealth
        worth = EFFECT_WORTH.get(move.effect, 0) * move.printed.amount
        if abs(district.marker) <= PAOLOS_PUSH:
            worth += move.strength * row / 10
        if move.fills_row or move.wins_district:
            worth += (row + district.plan.bonus(abs(lead))) * ((lead > 0) - (lead < 0))
        elif len(district.free(move.row)) == 2:
            # Paolo takes the last space if he can win the row by it.
            worth += row / 2 if lead >= PAOLOS_PUSH else -row
        return worth + self.random.random() / 10
