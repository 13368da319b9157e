"""A table for tests of single rules: every flip and answer is given in advance, and any other question fails."""

from rywal.core.table import Table
from rywal.marsbot.game import GAME
from rywal.marsbot.printed.cards import Card
from rywal.marsbot.printed.goals import goal
from rywal.marsbot.printed.maps import printed_hexes
from rywal.marsbot.rules.decks import play_card, withdraw
from rywal.marsbot.rules.generation import set_up
from rywal.marsbot.rules.projects import play_project
from rywal.marsbot.setup import Setup
from rywal.marsbot.state import MarsState, Tile

OCEAN = Tile(type="ocean")
CITY = Tile(type="city", owner="marsbot")
GREENERY = Tile(type="greenery", owner="marsbot")
NEURAL = Tile(type="neural_instance", owner="marsbot")
MY_CITY = Tile(type="city", owner="player")
MY_GREENERY = Tile(type="greenery", owner="player")
MY_SPECIAL = Tile(type="special", owner="player")
TERRAFORMED = {"temperature": 8, "oxygen": 14, "oceans": 9}


class Scripted(Table):
    def __init__(self, state, says, flips, cost):
        super().__init__(state)
        self.says, self.flips, self.cost = says, list(flips), cost
        self.asked = []

    def _said(self, topic, facts):
        if topic == "mars.flip_cost":
            return self.cost
        subject = facts.get("about", topic.removeprefix("mars."))
        self.asked.append(subject)
        assert subject in self.says, f"unexpected question: {topic} {facts}"
        return self.says[subject]

    def number(self, topic, low, high, default=0, /, **facts):
        return self._said(topic, facts)

    def yes_no(self, topic, default=False, /, **facts):
        return self._said(topic, facts)

    def choose(self, topic, options, /, **facts):
        return options[0] if len(options) == 1 else self._said(topic, facts)

    def doubt(self, topic, /, **facts):
        self.asked.append(topic.removeprefix("mars."))

    def draw(self, source, pieces, accepts=None, /, **facts):
        if source == "mars.project" and not self.state.app_deals(source):
            flipped = self.flips.pop(0)
            return flipped if isinstance(flipped, str) else self.new_card(*flipped)
        return super().draw(source, pieces, accepts, **facts)

    def new_card(self, *tags, **facts):
        card_id = f"test{len(self.state.components.cards)}"
        known = {"cost": 15, "colour": "blue", "requirement": False, "vp": "none", "action": False}
        self.state.components.cards[card_id] = Card(tags=tags, **known | facts)
        return card_id

    def project(self, *tags):
        play_project(self, self.new_card(*tags))
        return self.state

    def bonus(self, card_id):
        withdraw(self.state, card_id)
        play_card(self, card_id)
        return self.state

    def do(self, kind, **fields):
        GAME.play(self, GAME.action({"kind": kind, **fields}))
        MarsState.from_json(self.state.to_json())
        return self.state

    def next_generation(self):
        self.state.action_deck, self.state.bot_passed, self.state.player_passed = [], True, True
        return self.do("end_generation")

    def told(self, kind):
        return [event.facts for event in self.events if event.kind == f"mars.{kind}"]

    def why(self, kind):
        event = next(event for event in self.events if event.kind == f"mars.{kind}")
        return [reason.rule for reason in event.why]

    @property
    def placed(self):
        return [(facts["tile"], facts["hex"]) for facts in self.told("tile")]

    @property
    def failures(self):
        return [facts["cause"] for facts in self.told("failed")]


def table(*modules, says=None, flips=(), cost=1, **values):
    """A game in its action phase with an empty action deck. `values` are fields of the set-up or the state.

    `says` answers by topic, or by milestone or award. `flips` are card ids or lists of tags. Count-offs use `cost`.
    """
    choices = {name: values.pop(name) for name in Setup.model_fields if name in values}
    setup = Setup(**{"cards": "real", "real_count_off": True, "modules": list(modules)} | choices)
    scripted = Scripted(MarsState(setup=setup), says or {}, flips, cost)
    set_up(scripted)
    scripted.state = MarsState.model_validate(scripted.state.to_json() | values)
    scripted.events.clear()
    return scripted


def with_goal(goal_id, *modules, **values):
    """A table on which this milestone or award is in play."""
    from_set = goal_id.partition(".")[0]
    if from_set == "venus":
        return table("venus", *modules, **values)
    if from_set != "module":
        return table(*modules, map=from_set, **values)
    tiles = {f"{goal(goal_id).kind}s": [goal_id]}
    return table("milestones_awards", *modules, options={"milestones_awards": tiles}, **values)


def all_tracks(position, /, **others):
    return dict.fromkeys(["building", "space", "event", "science", "power", "earth", "plant"], position) | others


def land_full(but=(), tile=MY_SPECIAL, map="tharsis"):
    """Tiles on every land hex."""
    return {at: tile for at, ground in printed_hexes(map).items() if ground.type == "land" and at not in but}
