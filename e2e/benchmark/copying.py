"""How many taps Los Angeles costs before the first move, for an owner who makes no slip and takes the shortest way.

We have not seen the board, so the districts are made up. Run with an older `py` on the path, it counts that form too.
"""

from itertools import permutations
from random import Random
from statistics import mean

from rywal.paolo.components import our_plans, our_tokens
from rywal.paolo.printed import Plan
from rywal.views.registry import view_of
from tests.app.driver import Driver

PAIRS = 12


class Owner(Driver):
    """Counts its taps. Typing is not counted, but a tap on the field is, unless the app has put the cursor there."""

    taps = 0

    def tap(self, label=None, **where):
        self.taps += 1
        super().tap(label, **where)

    @property
    def draft(self):
        return view_of("paolo")(self.app.scene()).new_district.draft

    def step_to(self, label, now, wanted):
        for _ in range(abs(wanted - now)):
            self.tap(f"{label}: {'more' if wanted > now else 'less'}")

    def copy(self, plan, *, with_barrels):
        self.taps += "data-focus" not in self.html
        self.type("draft.name", plan.name)
        for space in plan.rows[0].spaces:
            tile = f"{space.terrain}-{space.effect}"
            if self.find(tile=f"{tile}-{space.amount}"):
                self.tap(tile=f"{tile}-{space.amount}")
                continue
            self.tap(tile=tile)
            for _ in range(space.amount - 1):
                self.tap(next(each.label for each in self.controls[::-1] if self._raises_amount(each)))
        self.step_to("Wealth", self.draft["rows"][0]["wealth"], plan.rows[0].wealth)
        if self.draft["height"] != plan.height and self.find(inside="height"):
            self.tap(str(plan.height), inside="height")
        self.step_to("Height on the board", self.draft["height"], plan.height)
        self.copy_track(plan, with_barrels=with_barrels)
        self.tap(testid="primary")
        copied = next(each for each in self.state.plans if each.name == plan.name)
        unchecked = {"id", "start"} if with_barrels else {"id", "start", "barrels"}
        assert copied.model_dump(exclude=unchecked) == plan.model_dump(exclude=unchecked)

    @staticmethod
    def _raises_amount(control):
        return control.label.endswith(": more") and not control.label.startswith(("Wealth", "Track", "Height"))

    def copy_track(self, plan, *, with_barrels):
        if self.draft["end"] != plan.end and (known := self._known_track(plan)):
            self.tap(known.label)
        self.step_to("Track length", self.draft["end"], plan.end)
        # Barrels that can wait are left alone, unless the form has proposed wrong ones.
        barrels = plan.barrels if with_barrels else [cell for cell in self.draft["barrels"] if cell in plan.barrels]
        for field, wanted in (("bonuses", plan.bonuses), ("barrels", barrels)):
            marked = set(self.draft[field])
            for cell in [*(marked - set(wanted)), *(set(wanted) - marked)]:
                self.tap(str(cell), inside=field)

    def _known_track(self, plan):
        return next(
            (each for each in self.find(inside="tracks-known") if each.command["set"]["draft.end"] == plan.end), None
        )


def taps_before_the_first_move(pair, row, *, with_barrels):
    """From the home screen until the big button offers Paolo's first turn."""
    owner = Owner()
    owner.tap(testid="new-paolo")
    owner.tap("Los Angeles")
    owner.tap(testid="start")
    for plan in pair:
        owner.copy(plan, with_barrels=with_barrels)
    for token in row:
        owner.tap(token=token, inside="question")
    assert owner.text("primary") == "Paolo's turn"
    return owner.taps


def unrelated(name, height, chance):
    """A district that shares nothing with another, or with New York, except by chance."""
    end = chance.randint(7, 14)
    spaces = chance.sample(
        [space for plan in our_plans("new_york") for space in plan.rows[1].spaces], chance.randint(3, 4)
    )
    marks = {field: sorted(chance.sample(range(1, end), n)) for field, n in (("bonuses", 2), ("barrels", 3))}
    return Plan(
        id=name, name=name, height=height, end=end, rows=[{"wealth": chance.randint(2, 5), "spaces": spaces}], **marks
    )


def boards():
    chance, city = Random(0), our_plans("practice_city")
    yield "the practice city's start districts", list(permutations([plan for plan in city if plan.start], 2))
    yield "any two of its districts", [chance.sample(city, 2) for _ in range(PAIRS)]
    heights = (chance.sample(range(1, 16), 2) for _ in range(PAIRS))
    yield (
        "random districts",
        [[unrelated("a", first, chance), unrelated("b", second, chance)] for first, second in heights],
    )


if __name__ == "__main__":
    row = Random(0).sample(our_tokens("orange"), 5)
    for name, pairs in boards():
        for with_barrels in (True, False):
            taps = [taps_before_the_first_move(pair, row, with_barrels=with_barrels) for pair in pairs]
            print(
                f"{name}, barrels {'now' if with_barrels else 'later'}: {mean(taps):.1f} ({min(taps)} to {max(taps)})"
            )
