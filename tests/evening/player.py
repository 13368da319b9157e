"""Plays the evening of `evening.json` by the controls that the screen shows, and counts every tap."""

import json
import re
from collections import Counter
from pathlib import Path
from random import Random

from rywal.marsbot.boards import moves_to_copy
from rywal.marsbot.rules.projects import project_deck
from rywal.marsbot.stand_in import Player as StandIn
from rywal.marsbot.turmoil.printed import neutrals
from tests.app.driver import Driver, Screen
from tests.evening import moves

EVENING = json.loads(Path(__file__).with_name("evening.json").read_text(encoding="utf-8"))
ACTIONS_A_TURN = 2
SHAPES = re.compile(r"</?(?:g|svg)\b[^>]*>|<(?:path|circle|rect|ellipse|polygon)\b(?![^>]*data-do)[^>]*/>")
TAP_KINDS = OWN, OWN_CARDS, BOT, UPKEEP, NAMING, OTHER = (
    "The player's moves",
    "Naming the player's cards",
    "MarsBot's turns",
    "Passing, upkeep, naming events",
    "Naming MarsBot's cards",
    "Questions, set-up, scoring",
)


class Player(Driver):
    """Their choices of set-up are remembered from an earlier game, so two taps start this one."""

    def __init__(self, seed, **setup):
        super().__init__()
        self.app._seed = lambda: seed
        self.random, self.stand_in, self.taps = Random(seed), StandIn(seed), Counter()
        self.press(OTHER, self.find(testid="new-marsbot"))
        self.do({"do": "setup", "set": EVENING["setup"] | setup})
        self.press(OTHER, self.find(testid="start"))

    @property
    def made_twice(self):
        """The changes to a shared board on the table, the player's own included, by area."""
        return moves_to_copy(self.state, [event for recap in self.app.save.log() for event in recap.events])

    def play(self, last_generation=None):
        self.go_on_while("setup", OTHER)
        for name in EVENING["preludes"]:
            self.take(EVENING["actions"][name])
        while self.state.phase == "action" and self.state.generation - 1 != last_generation:
            self.play_generation(*EVENING["generations"][: self.state.generation][-1])
        self.go_on_while("final", OTHER)
        return self

    def play_generation(self, *names):
        generation = self.state.generation
        for taken, name in enumerate(names):
            if taken % ACTIONS_A_TURN == 0 and (taken or self.state.first_player == "marsbot"):
                self.bots_turn()
            self.take(EVENING["actions"][name])
        if not self.state.bot_passed:
            self.big_button(UPKEEP, "pass")
        while not self.state.bot_passed:
            self.bots_turn()
        while self.state.phase in ("action", "closing") and self.state.generation == generation:
            self.big_button(UPKEEP)

    def take(self, action):
        """By its single moves. A player who names their cards overrides this, and enters `action["card"]`."""
        for name, *details in action["moves"]:
            getattr(moves, name)(self, *details)

    def bots_turn(self):
        if not self.state.bot_passed:
            self.big_button(BOT)

    def go_on_while(self, phase, kind):
        while self.state.phase == phase:
            self.big_button(kind)

    def big_button(self, kind, testid="primary"):
        self.press(kind, self.find(testid=testid))
        self.answer_all(OTHER)

    # Taps

    def _look(self):
        """Without the drawings, which take most of the time to parse."""
        self.html = self.app.render()
        self.elements = Screen(SHAPES.sub("", self.html)).elements

    def press(self, kind, found):
        assert found, f"no such control among {[control.label for control in self.controls]}"
        folded = (above for above in found[0].lineage() if above.tag == "details" and "open" not in above.attributes)
        if "data-hex" in found[0].attributes and (closing := self.find(testid="tab-map")):
            self.press(kind, closing)  # A panel covers the map.
        self.taps[kind] += 1 + len(list(folded))
        self.do(found[0].command)

    def offering(self, part, wanted):
        """The controls with these values in one part of their command: its `action`, or what it would `set`."""
        return [
            control
            for control in self.controls
            if part in control.command and all(control.command[part].get(name) == wanted[name] for name in wanted)
        ]

    def enter(self, action, *way):
        """`way` is what to open or pick, in order, until a control for the action is in reach."""
        for picked in way:
            if not self.offering("action", action):
                self.press(OWN, self.offering("set", picked))
        self.press(OWN, self.offering("action", action))
        if "sheet" in self.app.place.ui:
            self.press(OWN, [control for control in self.controls if control.command["do"] == "back"])
        self.answer_all(OWN)

    # Questions

    def answer_all(self, kind):
        while question := self.question:
            if question.topic == "mars.project":
                self.name_card(self.stand_in.answer(self.state, question))
            elif question.topic == "turmoil.event":
                self.name_event(self.random.choice(question.options[:-1]))
            elif question.topic == "mars.draft_matches":
                self.press(NAMING, self.answering(str(self.matches_in_pile(**question.facts))))
            elif question.kind == "number":
                value = self.stand_in.answer(self.state, question)
                self.taps[kind] += 1 if value == question.default else 2
                self.do({"do": "answer", "value": value})
            else:
                value = self.stand_in.answer(self.state, question)
                self.press(NAMING if question.topic.startswith("mars.draft") else kind, self.answering(value))

    def answering(self, value):
        return [each for each in self.controls if each.command["do"] == "answer" and each.command["value"] == value]

    def name_card(self, card_id):
        """Its whole number without leading zeros, and then the card, unless the last digit has named it."""
        step = self.app.save.position.step
        for digit in card_id.lstrip("CPTX0"):
            self.press(NAMING, self.find(key=digit))
        if self.app.save.position.step == step:
            if not self.answering(card_id):  # Others crowd it out, so its letter is typed too.
                self.taps[NAMING] += 2
                self.type("search", card_id)
            self.press(NAMING, self.answering(card_id))

    def name_event(self, event):
        """The party in its corner narrows the list."""
        self.press(UPKEEP, self.offering("set", {"corner": neutrals(self.state, event)[0]}))
        self.press(UPKEEP, self.answering(event))

    def matches_in_pile(self, size, priority):
        pile = self.random.sample(sorted(project_deck(self.state)), size)
        return sum(bool(set(priority) & set(self.state.card(card_id).tags)) for card_id in pile)
