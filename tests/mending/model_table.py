"""A player who slips at random, at a model table on which they do only what the screen lists.

`python -m tests.mending.model_table GAMES [SET-UP ...]` plays many more games than the tests do.
"""

import re
import sys
from collections import Counter
from html import unescape
from importlib import import_module
from random import Random
from unittest.mock import Mock

from rywal.app.app import App
from rywal.core.events import Event, audience_of, gains_of, is_errand, places_of
from rywal.core.mirror import UNSURE, covers, without
from rywal.core.running import rewound, run
from rywal.core.storage import MemoryStorage
from rywal.marsbot.rules.shortcuts import SHORTCUTS
from rywal.marsbot.setup import SWITCHES
from rywal.paolo.components import our_plans
from rywal.paolo.moves import legal_moves
from rywal.paolo.tokens import is_token
from rywal.views.registry import view_for

SETUPS = {
    "tharsis": ("marsbot", {"promos": True}),
    "hellas": ("marsbot", {"map": "hellas", "cards": "real", "level": "brutal", "modules": ["prelude2", "venus"]}),
    "colonies": ("marsbot", {"map": "vastitas_borealis", "modules": ["colonies"]}),
    "turmoil": ("marsbot", {"map": "elysium", "modules": ["turmoil"]}),
    "dealt_events": (
        "marsbot",
        {"modules": ["prelude", "colonies", "turmoil"], "options": {"turmoil": {"events": "app"}}},
    ),
    "everything": ("marsbot", {"map": "terra_cimmeria", "promos": True, "modules": list(SWITCHES)}),
    "on_screen": ("marsbot", {"modules": ["colonies", "turmoil"], "on_screen": ["committee", "colonies", "mars"]}),
    "real_draft": ("marsbot", {"cards": "real", "draft": True, "modules": ["prelude", "corporations"]}),
    "by_card": ("marsbot", {"map": "hellas", "promos": True, "modules": list(SWITCHES)}),
    "new_york": ("paolo", {"solo_tokens": True}),
    "real_bags": ("paolo", {"mode": "real_bags", "solo_tokens": True, "level": "hard"}),
    "thinking": ("paolo", {"mind": "thinking", "mode": "real_bags"}),
    "practice_city": ("paolo", {"board": "practice_city"}),
    "los_angeles": ("paolo", {"board": "los_angeles"}),
    "blitzkrieg": ("paolo", {"edition": "blitzkrieg"}),  # Here the bot also replies at once.
}
SLIPS = {"play": 12, "undo": 3, "redo": 2, "forget": 2, "correct": 3, "rerun": 6, "go_back": 0.3, "reload": 0.5}
LINK = re.compile(r"#r\d+\.[\w.-]+")
RAW_ID = re.compile(r">[^<]*?(\b[a-z]+_[a-z_]+\b|\bNone\b(?!\s*</button>)|[{}])")


def worth(events):
    """What these events give the player. An instruction with no amount counts as one of its own kind."""
    total = Counter()
    for event in filter(is_errand, events):
        total.update(gains_of(event) or {(event.kind, str(sorted(event.facts.items()))): 1})
    return total


def plus(purse, more, times=1):
    return {key: n for key in {*purse, *more} if (n := purse.get(key, 0) + times * more.get(key, 0))}


class Evening:
    def __init__(self, name, seed):
        game, setup = SETUPS[name]
        self.random, self.made = Random(f"{name} {seed}"), Counter()
        self.storage, self.device = MemoryStorage(), Mock(address="", languages=[self.random.choice(["en", "pl"])])
        self.app = App(self.storage, self.device)
        self.app._seed = lambda: seed
        self.app.handle({"do": "settings", "set": {"replies": name == "blitzkrieg"}})
        for command in ({"do": "new", "game": game}, {"do": "setup", "set": setup}, {"do": "start"}):
            self.app.handle(command)
        package = "marsbot.player_cards" if name.startswith("by_card") else game
        self.stand_in = import_module(f"rywal.{package}.stand_in").Player(seed)
        settled = dict(worth(event for recap in self.save.log() for event in recap.events))
        self.course = [(settled, None)]
        """For each step of the history: what the rules have given the player, and had before the bot's last turn."""
        self.table, self.purse = dict(self.save.layout), self.owed()
        self.followed_unsaid = False
        """The player has carried out the list, and has not told the app."""
        self.look()

    @property
    def save(self):
        return self.app.save

    @property
    def position(self):
        return self.save.position

    def owed(self):
        return plus(self.course[self.save.history.done - 1][0], worth(self.position.told_so_far))

    def look(self):
        self.screen = self.app.render()
        self.view = view_for(self.app.scene())
        assert not RAW_ID.findall(LINK.sub("", self.screen))

    def offered(self, kind):
        return [shown.command for shown in self.screen.controls if shown.command["do"] == kind]

    # Taps

    def play(self, taps):
        for _ in range(taps):
            (slip,) = self.random.choices(list(SLIPS), list(SLIPS.values()))
            if command := getattr(self, f"_{slip}")():
                self.tap(command)
        return self.made

    def _play(self):
        position = self.position
        if position.question:
            answers = self.offered("answer") + self.offered("cancel")
            if answers and (position.question.kind == "doubt" or self.random.random() < 0.3):
                return self.random.choice(answers)
            if position.question.topic == "paolo.district":
                known = {plan.id for plan in position.state.plans}
                new = next(plan for plan in our_plans("practice_city") if plan.id not in known)
                return {"do": "answer", "value": new.to_json()}
            if position.question.topic == "mars.project":
                return {"do": "answer", "value": f"{self.random.randint(1, 208):03}"}
            try:
                return {"do": "answer", "value": self.stand_in.answer(position.state, position.question)}
            except (NotImplementedError, IndexError):
                return self.random.choice(answers) if answers else {"do": "undo"}
        if self.save.standing.winner:
            return {"do": "undo"}
        if position.rerun and self.random.random() < 0.6:
            return {"do": "act", "action": position.rerun.action}
        if self.save.game.id == "paolo":
            return self._against_paolo(position.state)
        action = self.stand_in.act(position.state).model_dump(mode="json")
        shortcuts = [each for each in self.offered("act") if each["action"]["kind"] in SHORTCUTS]
        if shortcuts and action["kind"] in ("pass", "bot_turn", "end_generation") and self.random.random() < 0.5:
            return shortcuts[0]
        return {"do": "act", "action": action}

    def _against_paolo(self, state):
        if state.turn == "paolo" and not self.position.rerun:
            return {"do": "act", "action": {"kind": "paolos_turn"}}
        moves = legal_moves(state, "player", list(filter(is_token, state.player.bag)))
        if not moves:
            return {"do": "undo"}
        move = self.random.choice(moves)
        spot = {"district": move.district.id, "row": move.row, "space": move.space}
        return {
            "do": "act",
            "action": {"kind": "place", "token": move.held, "forgotten": state.turn == "paolo", **spot},
        }

    def _undo(self):
        return {"do": "undo"}

    def _redo(self):
        return {"do": "redo"}

    def _forget(self):
        return next(iter(self.offered("forget")), None)

    def _rerun(self):
        return next(iter(self.offered("rerun")), None)

    def _go_back(self):
        return {"do": "go_back", "to": max(1, self.save.history.done - self.random.randint(2, 12))}

    def _reload(self):
        listed = self.view.table.moves
        self.app = App(self.storage, self.device)
        self.look()
        assert self.view.table.moves == listed

    def _correct(self):
        """Any correction that a few taps lead to."""
        found = []
        for _ in range(4):
            openers = {}
            for command in self.offered("ui"):
                openers.setdefault((command["set"].get("sheet"), *command["set"]), []).append(command)
            if found or not openers:
                break
            self.app.handle(self.random.choice(self.random.choice(list(openers.values()))))
            self.look()
            found = [each for each in self.offered("act") if self.save.game.action(each["action"]).role == "correction"]
        self.app.place.keep_only()
        self.look()
        return found and {"do": "act", "action": self.random.choice(found)["action"]}

    # The table

    def tap(self, command):
        kind, before, done = command["do"], self.position, self.save.history.done
        data = command.get("action") or (before.pending.attempt.action if kind == "answer" else None)
        action = data and self.save.game.action(data)
        goes_on = kind in ("act", "answer", "cancel") and not (action and action.role == "correction")
        if goes_on and self.view.table.is_mending and not (self.view.table.awaits_rerun or self.followed_unsaid):
            self.carry_out_the_list()
            self.followed_unsaid = True
        was = dict(self.save.layout)
        self.app.handle(command, before.step)
        self.look()
        if self.save.history.done == done:
            return
        self.made[action.role if kind == "act" else kind] += 1
        if kind not in ("undo", "redo", "go_back"):
            self.note_the_course(kind, before, done)
        if action:
            self.make_own_move(kind, action, before, was)
        self.put_away()
        if self.followed_unsaid and self.view.table.had_followed:
            self.app.handle(self.view.table.had_followed.command)
            self.look()
        self.followed_unsaid = False
        self.follow_the_screen(before)

    def note_the_course(self, kind, before, done):
        """What the player is owed, worked out from the rules' events alone."""
        settled, before_turn = self.course[done - 1]
        if kind in ("forget", "rerun") and not before.pending:
            settled = before_turn
        if self.save.history.done == done + 2:  # The bot has replied, in a step of its own.
            settled = plus(settled, worth(map(Event.model_validate, self.save.history[done]["events"])))
            self.course[done:], done = [(settled, before_turn)], done + 1
        if len(self.position.scores) > len(before.scores) - (kind == "rerun"):
            before_turn = settled
        events = next(self.save.log()).events if self.save.history[done]["events"] else []
        self.course[done:] = [(plus(settled, worth(events)), before_turn)]

    def make_own_move(self, kind, action, before, was):
        """What the player enters is on the table already."""
        game, now, revealed = self.save.game, self.save.layout, {}
        if kind == "act" and before.pending:
            if action.amend(before.pending.attempt.answers) is not None:
                revealed = action.reveals(was)
            start = rewound(before, before.pending.attempt)
            was, now = game.layout(start.state), game.layout(run(game, start, action, {})[0].position.state)
        for place in was | now:
            if covers(action.entered(), place) and was.get(place) != now.get(place):
                self.table[place] = now.get(place)
        self.table |= revealed

    def put_away(self):
        """A board goes in the box as soon as it is on the screen alone."""
        names, layout = self.save.game.on_screen(self.position.state), self.save.layout
        self.table |= {place: layout.get(place) for place in self.table | layout if covers(names, place)}

    def follow_the_screen(self, before):
        table = self.view.table
        marked = set(map(unescape, re.findall(r'data-table-move="([^"]*)"', self.screen)))
        assert {move.place for move in table.moves} <= marked
        if not table.is_mending:
            self.carry_out_the_story(before, marked)
            self.carry_out_the_list()
            self.followed_unsaid = self.save.mirror.is_knock_on
            return
        assert marked <= {*table.places, "table"}
        kept = dict(self.table), dict(self.purse)
        self.carry_out_the_list()
        match self.random.choice(["waits", "waits", "says so", "says nothing"]):
            case "waits":
                self.table, self.purse = kept
            case "says so":
                self.app.handle(table.confirm.command)
                self.look()
            case "says nothing":
                self.followed_unsaid = True

    def carry_out_the_story(self, before, marked):
        table, layout = self.view.table, self.save.layout
        latest = without(self.view.story[0].events, before.told_so_far) if self.view.story else []
        own = getattr(self.view, "own_move", None)
        latest += own.events if own else []
        for event in (event for recap in [*self.view.story, own] if recap for event in recap.events):
            if table.is_due(event):
                self.purse = plus(self.purse, worth([event]))
            is_move = table.is_due(event) and audience_of(event) == "table" and table.place_of(event) in marked
            # The player has named it, so it is there.
            is_report = audience_of(event) != "table" and event in latest
            if is_move or is_report:
                self.table |= {
                    place: layout.get(place) for place in self.table | layout if covers(places_of(event), place)
                }

    def carry_out_the_list(self):
        """The table must then be the position, and the player have what the rules gave them."""
        table = self.view.table
        for move in table.moves:
            assert move.was in (self.table.get(move.place), UNSURE), move
            self.table[move.place] = move.to
        self.purse = plus(self.purse, table.gains)
        for event, is_taken_back in table.errands("table") + table.errands("player"):
            self.purse = plus(self.purse, worth([event]), -1 if is_taken_back else 1)
        assert {place: held for place, held in self.table.items() if held is not None} == self.save.layout
        assert self.purse == self.owed()


if __name__ == "__main__":
    for name in sys.argv[2:] or SETUPS:
        made = Counter()
        for seed in range(int(sys.argv[1])):
            try:
                made += Evening(name, seed).play(600)
            except Exception as error:
                error.add_note(f"in {name}, seed {seed}")
                raise
        print(name, dict(made))
