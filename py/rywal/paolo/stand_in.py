"""A simple player for simulations: it holds no box, and looks one placement ahead."""

from rywal.core.errors import RywalError
from rywal.core.questions import Choice, Question
from rywal.core.simulation import StandIn
from rywal.paolo.actions import Action, PaolosTurn, Place
from rywal.paolo.moves import Move, legal_moves
from rywal.paolo.setup import Setup
from rywal.paolo.state import District, State

EFFECT_WORTH = {"money": 1, "recruit": 1, "reinforce_gang": 1.5, "call_reinforcement": 0.3, "smuggle_elsewhere": 0.5}
PAOLOS_PUSH = 3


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

    def answer(self, state: State, question: Question) -> object:
        if question.topic == "paolo.target" and isinstance(question, Choice):
            return min(question.options, key=lambda option: abs(state.district(option).marker - 1))
        return super().answer(state, question)

    def _worth(self, move: Move) -> float:
        district = move.district
        free = len(district.free(move.row))
        before = _prospect(district, district.lead("player"), free)
        after = _prospect(district, move.lead_after, free - 1)
        effect = EFFECT_WORTH.get(move.effect, 0) * move.printed.amount
        # Strong tokens are kept for where they turn a skirmish.
        return after - before + effect - move.strength / 5 + self.random.random() / 10


def _prospect(district: District, lead: int, free: int) -> float:
    """The wealth that the active row should bring, less Paolo's. He takes a last free space if he can win by it."""
    lead -= PAOLOS_PUSH * (free == 1)
    edge = max(-1, min(1, lead / (2 * free + 1)))
    return edge * (district.active_row.wealth + district.plan.bonus(abs(lead))) + lead / 5
