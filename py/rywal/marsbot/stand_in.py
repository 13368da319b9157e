"""A simple player for `rywal simulate` and the tests. It does more as the generations go by, and never plans.

A module that is a package may have a `stand_in` of its own, with `move(state, random)` and
`answer(state, question, random)`. Each returns `None` when it has nothing to offer.
"""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

from rywal.core.errors import RywalError
from rywal.core.position import Action
from rywal.core.questions import Number, Question
from rywal.core.simulation import StandIn
from rywal.marsbot.plugins import REGISTRY
from rywal.marsbot.printed.maps import MAP_IDS
from rywal.marsbot.rules import moves
from rywal.marsbot.rules.generation import BotTurn, Pass, next_action
from rywal.marsbot.rules.measures import goals, seen_value
from rywal.marsbot.rules.milestones import players_target
from rywal.marsbot.rules.projects import project_deck
from rywal.marsbot.rules.surface import legal_hexes
from rywal.marsbot.rules.terraforming import steps_left
from rywal.marsbot.setup import LEVELS, SWITCHES, Setup
from rywal.marsbot.state import GOAL_SLOTS, MarsState
from rywal.marsbot.venus import HIGHEST_VENUS, RaiseVenus, venus_scale


def setup_for(options: dict[str, str]) -> Setup:
    if "board" in options:
        raise RywalError("--board is for paolo; marsbot takes --map")
    level, map_id = options.get("level", "normal"), options.get("map", "tharsis")
    switches = [name.strip() for name in options.get("with", "").split(",") if name.strip()]
    for flag, names, known in (("level", [level], LEVELS), ("map", [map_id], MAP_IDS), ("with", switches, SWITCHES)):
        for name in names:
            if name not in known:
                raise RywalError(f"--{flag}: {name!r} is not one of {', '.join(known)}")
    return Setup.model_validate({"level": level, "map": map_id, "modules": switches})


class Player(StandIn):
    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.generation = 0
        self.moves_left = 0
        self.my_turn = True

    def act(self, state: MarsState) -> Action:
        if state.phase == "action" and state.generation != self.generation:
            self.generation = state.generation
            self.moves_left = self.random.randint(0, 1 + state.generation // 2) + len(_helpers(state))
            self.my_turn = state.first_player == "player"
        if state.phase == "action" and not state.player_passed and (self.my_turn or state.bot_passed):
            self.my_turn = False
            self.moves_left -= 1
            return (self.moves_left >= 0 and self._move(state)) or Pass()
        self.my_turn = True
        action = next_action(state)
        assert action is not None
        return action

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

    def _move(self, state: MarsState) -> Action | None:
        options: list[Action | None] = [helper.move(state, self.random) for helper in _helpers(state)]
        for tile in ("ocean", "greenery", "city", "special"):
            hexes = legal_hexes(state, tile, "player")
            if hexes and self.random.random() < {"city": 0.5, "special": 0.2}.get(tile, 1):
                options.append(moves.PlaceTile(tile=tile, hex=self.random.choice(hexes)))
        left = steps_left(state)
        options += [moves.Raise(parameter="temperature")] * (2 if left["temperature"] else 0)
        if left["oxygen"] and self.random.random() < 0.3:
            options.append(moves.Raise(parameter="oxygen"))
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
