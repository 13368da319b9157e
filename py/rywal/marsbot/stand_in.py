"""A simple player for `rywal simulate` and the tests. It does more as the generations go by, and never plans.

A module that is a package may have a `stand_in` of its own, with `move(state, random)` and
`answer(state, question, random)`. Each returns `None` when it has nothing to offer.
"""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import Literal, get_args

from rywal.core.errors import RywalError
from rywal.core.events import Event
from rywal.core.model import Json
from rywal.core.position import Action
from rywal.core.questions import Number, Question
from rywal.core.simulation import Played, StandIn
from rywal.marsbot.boards import moves_to_copy
from rywal.marsbot.plugins import REGISTRY, in_play
from rywal.marsbot.printed.maps import MAP_IDS
from rywal.marsbot.rules import moves
from rywal.marsbot.rules.generation import BotTurn, Pass, next_action
from rywal.marsbot.rules.measures import goals, seen_value
from rywal.marsbot.rules.milestones import players_target
from rywal.marsbot.rules.projects import project_deck
from rywal.marsbot.rules.surface import legal_hexes
from rywal.marsbot.rules.terraforming import steps_left
from rywal.marsbot.setup import LEVELS, SWITCHES, Setup, SharedBoard
from rywal.marsbot.state import GOAL_SLOTS, MarsState
from rywal.marsbot.venus import HIGHEST_VENUS, RaiseVenus, venus_scale

GROWTH = 0.32
"""How many more terraforming steps it takes in each generation than in the one before."""
DISTRACTIONS = {"venus": 0.04, "colonies": 0.02, "turmoil": 0.01, "corporations": 0.03}
"""How much of that growth goes into each of these instead."""
PRELUDE_HEAD_START = 2
"""In generations."""


def setup_for(options: dict[str, str]) -> Setup:
    if "board" in options:
        raise RywalError("--board is for paolo; marsbot takes --map")
    if foreign := options.keys() - {"level", "map", "with", "on-screen", "player"}:
        raise RywalError(f"--{min(foreign)} is not an option for marsbot")
    level, map_id = options.get("level", "normal"), options.get("map", "tharsis")
    switches, boards = (_names_in(options.get(flag, "")) for flag in ("with", "on-screen"))
    for flag, names, known in (
        ("level", [level], LEVELS),
        ("map", [map_id], MAP_IDS),
        ("with", switches, SWITCHES),
        ("on-screen", boards, get_args(SharedBoard)),
    ):
        for name in names:
            if name not in known:
                raise RywalError(f"--{flag}: {name!r} is not one of {', '.join(known)}")
    # The app deals the global events too, so that a seed gives the same game wherever the committee is kept.
    dealt = {"turmoil": {"events": "app"}} if "turmoil" in switches else {}
    return Setup.model_validate(
        {"level": level, "map": map_id, "modules": switches, "on_screen": boards, "options": dealt}
    )


def _names_in(listed: str) -> list[str]:
    return [name.strip() for name in listed.split(",") if name.strip()]


class Player(StandIn):
    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.generation = 0
        self.moves_left = 0
        self.steps_left = 0
        """How many of those moves terraform Mars."""
        self.my_turn = True

    @classmethod
    def chosen_by(cls, options: dict[str, str]) -> type[StandIn]:
        if (name := options.get("player", "simple")) not in ("simple", "cards"):
            raise RywalError(f"--player must be simple or cards, not {name!r}")
        # By name, since the one who plays by card builds on this one.
        return import_module("rywal.marsbot.player_cards.stand_in").Player if name == "cards" else cls

    def act(self, state: MarsState) -> Action:
        if state.phase == "action" and state.generation != self.generation:
            self._begin_generation(state)
        if state.phase == "action" and not state.player_passed and (self.my_turn or state.bot_passed):
            self.my_turn = False
            return self._next_move(state)
        self.my_turn = True
        action = next_action(state)
        assert action is not None
        return action

    def _begin_generation(self, state: MarsState) -> None:
        """The pace ends a game in the designers' 11 to 13 generations, or 9 to 11 with Prelude."""
        engine = state.generation + PRELUDE_HEAD_START * in_play(state, "prelude")
        self.generation, self.my_turn = state.generation, state.first_player == "player"
        growth = GROWTH - sum(DISTRACTIONS.get(switch, 0) for switch in state.setup.modules)
        self.steps_left = int(engine * growth + self.random.random())
        self.moves_left = self.steps_left + self.random.randint(0, 1 + engine // 6) + len(_helpers(state))

    def _next_move(self, state: MarsState) -> Action:
        while self.moves_left > 0:
            terraforms = self.random.randrange(self.moves_left) < self.steps_left
            self.moves_left -= 1
            self.steps_left -= terraforms
            if move := self._terraform(state) if terraforms else self._move(state):
                return move
        return Pass()

    def answer(self, state: MarsState, question: Question) -> object:
        for helper in _helpers(state):
            if (answer := helper.answer(state, question, self.random)) is not None:
                return answer
        match question.topic:
            case "mars.project":
                wanted = str(question.facts.get("filter", ""))
                deck = sorted(project_deck(state))
                return self.random.choice([card for card in deck if wanted and state.card(card).fits(wanted)] or deck)
            case "mars.meteor_shower" | "mars.has_cube":
                return self.random.random() < 0.5
            case "mars.final_cards":
                return self.random.randint(10, 50)
            case "mars.flip_cost":
                return self.random.randint(0, 35)
            case "mars.award_value" | "mars.milestone_value" | "mars.final_award" if isinstance(question, Number):
                grown = question.default + self.random.randint(0, 3)
                return min(question.high, max(grown, self.random.randint(0, 3 * state.generation // 2)))
        return super().answer(state, question)

    def is_bot_turn(self, state: MarsState, action: Action) -> bool:
        return isinstance(action, BotTurn) and state.phase == "action" and bool(state.action_deck)

    def table_moves(self, state: MarsState, action: Action | None, told: list[Event]) -> int:
        return moves_to_copy(state, told, action.entered() if action else ()).total()

    @staticmethod
    def figures(played: Played) -> Json:
        return {"generations": played.position.state.generation, "table_moves": played.table_moves}

    def _terraform(self, state: MarsState) -> Action | None:
        """The further a parameter has to go, the likelier it is raised. Once all are complete, a greenery scores."""
        due = [parameter for parameter, left in steps_left(state).items() for _ in range(left)]
        match self.random.choice(due) if due else None:
            case "temperature":
                return moves.Raise(parameter="temperature")
            case "oxygen":
                greenery = self._tile(state, "greenery") if self.random.random() < 0.8 else None
                return greenery or moves.Raise(parameter="oxygen")
            case None:
                return self._tile(state, "greenery")
        return self._tile(state, "ocean")

    def _tile(self, state: MarsState, tile: Literal["ocean", "greenery", "city", "special"]) -> Action | None:
        hexes = legal_hexes(state, tile, "player")
        return moves.PlaceTile(tile=tile, hex=self.random.choice(hexes)) if hexes else None

    def _move(self, state: MarsState) -> Action | None:
        """Any other move."""
        options: list[Action | None] = [helper.move(state, self.random) for helper in _helpers(state)]
        if self.random.random() < 0.7:
            options.append(self._tile(state, "city" if self.random.random() < 0.7 else "special"))
        if "venus" in state.setup.modules and venus_scale(state) < HIGHEST_VENUS and self.random.random() < 0.5:
            options.append(RaiseVenus())
        if self.random.random() < 0.3:
            options.append(self._attack(state))
        options.append(self._goal(state))
        offered = [option for option in options if option]
        return self.random.choice(offered) if offered else None

    def _attack(self, state: MarsState) -> Action:
        if state.position("power") and self.random.random() < 0.5:
            return moves.LowerProduction(production="energy")
        return moves.TakeResources(n=self.random.randint(1, 5))

    def _goal(self, state: MarsState) -> Action | None:
        tile = self.random.choice(goals(state))
        if tile.id in state.claimed or tile.id in state.funded or state.generation < 5:
            return None
        if tile.kind == "award":
            return moves.FundAward(award=tile.id) if len(state.funded) < GOAL_SLOTS and state.generation > 7 else None
        value = seen_value(state, tile)
        met = value is None or value >= (players_target(state, tile) or 0)
        return moves.ClaimMilestone(milestone=tile.id) if met and len(state.claimed) < GOAL_SLOTS else None


def _helpers(state: MarsState) -> list[ModuleType]:
    return [helper for switch in state.setup.modules if (helper := _stand_in_of(switch))]


@cache
def _stand_in_of(switch: str) -> ModuleType | None:
    name = f"rywal.marsbot.{switch}.stand_in"
    return import_module(name) if REGISTRY.get(switch, "").endswith(".module") and find_spec(name) else None
