"""One tap for a run of actions between which the player has nothing to decide.

Each is carried out as if it had been entered alone, so the rules and the draws are those of playing step by step.
"""

from collections.abc import Iterator
from typing import ClassVar, Literal

from rywal.core.errors import Refused
from rywal.core.position import Action, Role
from rywal.core.turns import turn_ended
from rywal.marsbot.rules import scoring
from rywal.marsbot.rules.generation import BotTurn, EndGeneration, NextStep, Pass, next_action, waits_for_player
from rywal.marsbot.state import Mars, MarsState


class Shortcut(Action):
    def parts(self, table: Mars) -> Iterator[Action]:
        """Each is carried out before the next is asked for."""
        raise NotImplementedError


class PlayOut(Shortcut):
    """The player passes, if they have not yet, and MarsBot takes all its remaining turns."""

    role: ClassVar[Role] = "bot"
    kind: Literal["play_out"] = "play_out"

    def parts(self, table: Mars) -> Iterator[Action]:
        state = table.state
        if state.phase != "action":
            raise Refused("mars.not_now")
        if state.bot_passed:
            raise Refused("mars.bot_has_passed")
        if not state.player_passed:
            yield Pass()
        while not state.bot_passed:
            yield BotTurn()
            if not state.bot_passed:
                table.tell(turn_ended(score=scoring.standing(state).bot_score))


class Upkeep(Shortcut):
    """Once MarsBot has passed: the player's pass, production and all that follows, up to the next generation."""

    role: ClassVar[Role] = "upkeep"
    kind: Literal["upkeep"] = "upkeep"

    def parts(self, table: Mars) -> Iterator[Action]:
        state = table.state
        if state.phase == "action" and state.bot_passed and not state.player_passed:
            yield Pass()
        yield NextStep() if state.phase == "closing" else EndGeneration()
        while state.phase == "closing" and not waits_for_player(state):
            yield NextStep()


SHORTCUTS: dict[str, type[Shortcut]] = {"play_out": PlayOut, "upkeep": Upkeep}


def next_tap(state: MarsState) -> Action | None:
    """What the big button does. A game that something else has left between two closing steps goes on step by step."""
    if (state.phase == "closing" and waits_for_player(state)) or (state.phase == "action" and state.bot_passed):
        return Upkeep()
    return PlayOut() if state.phase == "action" and state.player_passed else next_action(state)
