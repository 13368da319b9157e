"""A player of MarsBot's base game, who uses the screen and reads what it lists."""

from tests.app.driver import Driver

TERRAFORMED = {"temperature": 8, "oxygen": 14, "oceans": 9}


class Player(Driver):
    """With the real deck, so that a test says which card MarsBot plays."""

    def __init__(self, language="en", **setup):
        super().__init__(language=language)
        self.app._seed = lambda: 1
        self.do({"do": "new", "game": "marsbot"})
        self.do({"do": "setup", "set": {"cards": "real"} | setup})
        self.do({"do": "start"})

    def act(self, kind, **fields):
        self.do({"do": "act", "action": {"kind": kind, **fields}})

    def answer(self, *values):
        for value in values:
            self.do({"do": "answer", "value": value})

    def correct(self, **values):
        for field, value in values.items():
            self.act("correct", field=field, value=value)

    def finish_set_up(self):
        while self.question or self.state.phase == "setup":
            if self.question:
                self.answer(self.question.options[0])
            else:
                self.tap(testid="primary")

    def leave_in_deck(self, bonus=None, projects=0):
        for held in [card for card in self.state.action_deck if card.startswith("B")]:
            self.act("correct_bonus", bonus=held, place="bonus_discards")
        self.act("correct_action_deck", n=projects)
        if bonus:
            self.act("correct_bonus", bonus=bonus, place="action_deck")

    def bot_plays(self, **icons):
        """A card with a tag for each of these tracks, whose next space shows that icon."""
        for track, icon in icons.items():
            self.act("correct_cell", track=track, space=self.state.position(track) + 1, icon=icon)
        self.leave_in_deck(projects=1)
        self.act("bot_turn")
        self.answer("unlisted", {"tags": list(icons)})

    def end_generation(self):
        self.leave_in_deck()
        self.act("pass")
        self.act("end_generation")

    def reach_final_phase(self):
        self.correct(**TERRAFORMED)
        self.end_generation()

    def score(self, *answers):
        self.act("bot_turn")
        self.act("score")
        self.answer(*answers)

    @property
    def moves(self):
        """What is still to be moved, by place."""
        marked = (each for each in self.elements if "data-table-move" in each.attributes)
        return {each.attributes["data-table-move"]: each.label for each in marked}

    @property
    def cue(self):
        return " ".join(each.label for each in self.of_class("cue"))

    def of_class(self, *names):
        return [each for each in self.elements if set(names) <= set(each.attributes.get("class", "").split())]

    @property
    def lit_hexes(self):
        return {int(each.attributes["data-lit"]) for each in self.elements if "data-lit" in each.attributes}

    @property
    def lit_gauges(self):
        return {
            each.attributes["class"].split()[1].removeprefix("is-") for each in self.of_class("mb-gauge", "is-changed")
        }

    @property
    def open_tab(self):
        shown = (each.attributes["id"] for each in self.of_class("mb-panel") if "hidden" not in each.attributes)
        return next(shown, None)

    @staticmethod
    def is_folded(element):
        return any(above.tag == "details" for above in element.lineage())

    def tile_of(self, kind):
        return next(at for at, tile in self.state.tiles.items() if tile.type == kind)
