"""A strong player for simulations. It searches as the thinking Paolo does, and sees only what a player sees."""

from rywal.core.questions import Question
from rywal.core.simulation import StandIn
from rywal.core.thinking import think
from rywal.paolo.actions import Action, PaolosTurn, Place, SkipSupport
from rywal.paolo.mind.compact import PAOLO, Compact
from rywal.paolo.mind.search import search
from rywal.paolo.mind.sight import players_sight
from rywal.paolo.state import State


class StrongPlayer(StandIn):
    playouts = 400

    def act(self, state: State) -> Action:
        if state.turn == "paolo":
            return PaolosTurn()
        choice = think(search, players_sight(state), self.playouts)[0].choice
        return Place(**choice._asdict()) if choice else SkipSupport()

    def answer(self, state: State, question: Question) -> object:
        """As the player does in a playout."""
        game, ids = Compact(state, [], self.random.random), [district.id for district in state.districts]
        if question.kind == "choice" and question.topic == "paolo.target":
            return ids[game.players_target(list(map(ids.index, question.options)), int(str(question.facts["n"])))]
        if question.topic == "paolo.shot":
            return str(game.hands[PAOLO].index(game.players_victim()))
        return super().answer(state, question)
