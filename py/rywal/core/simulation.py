"""Whole games through the real engine, against a simple stand-in for the player."""

from collections.abc import Callable, Iterator
from random import Random
from typing import Any, NamedTuple

from rywal.core.engine import Outcome, new_game, step
from rywal.core.events import Event
from rywal.core.game import AnyGame
from rywal.core.inputs import Act, Answer
from rywal.core.model import Json, Model
from rywal.core.position import Action, Position
from rywal.core.questions import Choice, Doubt, Draw, Number, Question, YesNo

MOST_STEPS = 20_000


class StandIn:
    """Plays one game for the player. A game's subclass says what to do next, and may answer more sensibly."""

    def __init__(self, seed: int) -> None:
        self.random = Random(seed)

    @classmethod
    def chosen_by(cls, options: dict[str, str]) -> type["StandIn"]:
        """For a game with several, the one that the command's flags ask for."""
        return cls

    def act(self, state: Any) -> Action:
        """The next action, the bot's turns included."""
        raise NotImplementedError

    def answer(self, state: Any, question: Question) -> object:
        match question:
            case Choice() | Draw():
                return self.random.choice(question.options)
            case Number() | YesNo():
                return question.default
            case Doubt():
                return True
        raise NotImplementedError(question.topic)

    def is_bot_turn(self, state: Any, action: Action) -> bool:
        """Whether the action counts among the bot's turns. A pass does not."""
        return action.role == "bot"

    def table_moves(self, state: Any, action: Action | None, told: list[Event]) -> int:
        """How many moves an action's events tell the player to copy onto a shared board. None is the set-up."""
        return 0

    @staticmethod
    def figures(played: "Played") -> Json:
        """What this game adds to a line of `rywal simulate --json`."""
        return {}


class Played(NamedTuple):
    outcome: Outcome[Any]
    bot_turns: int
    asking_turns: int
    """Bot turns that put a question to the player."""
    table_moves: int = 0

    @property
    def position(self) -> Position[Any]:
        return self.outcome.position


def play_out(
    game: AnyGame,
    setup: Model,
    stand_in: Callable[[int], StandIn],
    seed: int,
    stop_after: int | None = None,
    components: Model | None = None,
) -> Iterator[Played]:
    """Every step of one game, until it is over or the bot has had `stop_after` turns."""
    player = stand_in(seed)
    outcome = new_game(game, setup, components or game.components(), seed)
    bot_turns = asking_turns = table_moves = 0
    action = None
    for _ in range(MOST_STEPS):
        position = outcome.position
        table_moves += player.table_moves(position.state, action, outcome.events)
        yield Played(outcome, bot_turns, asking_turns, table_moves)
        if outcome.question:
            value = player.answer(position.state, outcome.question)
            outcome = step(game, position, Answer(step=position.step, value=value))
            continue
        if bot_turns == stop_after or game.standing(position.state).winner:
            return
        action = player.act(position.state)
        outcome = step(game, position, Act.of(position.step, action))
        if player.is_bot_turn(position.state, action):
            bot_turns += 1
            asking_turns += outcome.question is not None
