"""A game through the real engine, in a prepared position, with what its last action asked, told and gave."""

from collections import Counter

from rywal.core.engine import new_game, step
from rywal.core.events import HINT, gains_of, is_errand
from rywal.core.inputs import Act, Answer
from rywal.marsbot.game import GAME
from rywal.marsbot.player_cards.tableau import tableau
from rywal.marsbot.rules.generation import next_action
from rywal.marsbot.setup import Setup
from rywal.marsbot.state import MarsState


def usual(question):
    """What the big button answers, except that a doubt is overruled."""
    if question.kind == "doubt":
        return True
    default = getattr(question, "default", None)
    return question.options[0] if default is None else default


class Game:
    def __init__(self, *modules, cards=(), parts=None, **values):
        """In the middle of generation 2. `values` are fields of the set-up or the state, and `cards` are named."""
        choices = {name: values.pop(name) for name in Setup.model_fields if name in values}
        setup = Setup(modules=list(modules), cards=values.pop("deck", "app"), **choices)
        self.asked = []
        self.position = new_game(GAME, setup, GAME.components(), 1).position
        self.settle()
        while self.state.phase == "setup":
            self.do(**next_action(self.state).model_dump())
            self.settle()
        self.set(parts, **{"generation": 2, "bot_started": True, "mc": 0} | values)
        self.set({"player_cards": {"cards": list(cards)}} if cards else {})

    @property
    def state(self):
        return self.position.state

    @property
    def tableau(self):
        return tableau(self.state)

    @property
    def question(self):
        return self.position.question

    def set(self, parts=None, **values):
        state = self.state.to_json() | values
        for name, part in (parts or {}).items():
            state["parts"] = state.get("parts", {}) | {name: state.get("parts", {}).get(name, {}) | part}
        self.position = self.position.model_copy(update={"state": MarsState.model_validate(state)})

    def do(self, kind, *answers, **fields):
        self.asked = []
        self._step(Act(step=self.position.step, action={"kind": kind, **fields}))
        return self.answer(*answers)

    def answer(self, *answers):
        for value in answers:
            self._step(Answer(step=self.position.step, value=str(value) if self.question.kind == "choice" else value))
        return self

    def settle(self):
        while self.question:
            self.answer(usual(self.question))
        return self

    def play(self, card, *answers):
        return self.do("player_card", *answers, card=card)

    def use(self, card, *answers):
        return self.do("player_cards.use", *answers, card=card)

    def bot_plays(self, card):
        """A project card or a bonus card."""
        self.set(action_deck=[card], bonus_deck=[held for held in self.state.bonus_deck if held != card])
        return self.do("bot_turn")

    def next_generation(self):
        self.set(action_deck=[], bot_passed=True, player_passed=True)
        return self.do("upkeep").settle()

    @property
    def hexes(self):
        return [int(option) for option in self.question.options]

    @property
    def gains(self):
        """What the finished action gives the player."""
        assert not self.question, self.question
        total = Counter()
        for event in filter(is_errand, self.events):
            total.update(gains_of(event) or {})
        return {resource: n for resource, n in total.items() if n and not resource.startswith(HINT)}

    @property
    def rulings(self):
        return [reason.rule for event in self.events for reason in event.why if reason.rule.startswith("MB-INT")]

    def told(self, kind):
        return [event.facts for event in self.events if event.kind == f"mars.{kind}"]

    def _step(self, given):
        self.position, self.events, question = step(GAME, self.position, given)
        self.asked += [question.topic.partition(".")[2]] if question else []
