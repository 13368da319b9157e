"""Plays against MarsBot by taps alone."""

from e2e.harness.steps import tap_for_a_step

MOST_TAPS = 500
# One call for all that the next tap depends on keeps a whole game quick.
LOOK = """() => {
    const one = id => document.querySelector(`[data-testid=${id}]`);
    return {
        step: Number(document.querySelector("main").dataset.step),
        over: !!one("result"),
        topic: one("question")?.dataset.topic,
        canPass: !!one("pass"),
        open: ["temperature", "oxygen"].filter(name => !one(`raise-${name}`).disabled),
        oceans: Number(one("oceans").querySelector("b").textContent[0]),
    };
}"""


def start(page, *choices, switches=()):
    page.get_by_test_id("new-marsbot").tap()
    for choice in choices:
        page.get_by_role("button", name=choice, exact=True).tap()
    for switch in switches:
        page.get_by_role("switch", name=switch).first.tap()
    page.get_by_test_id("start").tap()


def tap(page, control):
    """A tap that makes a step."""
    tap_for_a_step(page, page.get_by_test_id(control) if isinstance(control, str) else control)


def hex_at(page, at):
    return page.locator(f'[data-hex="{at}"]')


def place(page, at, tile):
    hex_at(page, at).tap()
    tap(page, f"place-{tile}")


def reading(page, name):
    return page.get_by_test_id(name).locator("b").inner_text()


class Player:
    """Terraforms a little before each turn of MarsBot's, so that the game reaches final scoring soon."""

    def __init__(self, page, ocean_hexes=()):
        self.page = page
        self.ocean_hexes = list(ocean_hexes)
        self.asked = []
        self.cards = iter(range(1, 200))

    def answer(self, topic):
        page = self.page
        self.asked.append(topic)
        if topic == "mars.ocean_hex":
            tap(page, page.locator('[data-hex][data-do*="answer"]').first)
            return
        if topic == "mars.project":
            for digit in str(next(self.cards)):
                page.locator(f'[data-key="{digit}"]').tap()
        tap(page, "primary")

    def settle(self):
        """Answer whatever is asked. Returns what the screen then shows."""
        while (seen := self.page.evaluate(LOOK))["topic"]:
            self.answer(seen["topic"])
        return seen

    def bot_turn(self):
        tap(self.page, "primary")
        return self.settle()

    def terraform(self, seen):
        if seen["open"]:
            tap(self.page, f"raise-{seen['open'][0]}")
        elif seen["oceans"] < 9:
            at = self.ocean_hexes.pop()
            if not hex_at(self.page, at).get_attribute("aria-label").endswith(("ocean", "You", "MarsBot")):
                place(self.page, at, "ocean")

    def play_to_the_end(self):
        seen = self.settle()
        for _ in range(MOST_TAPS):
            if seen["over"]:
                return
            for _ in range(3 * seen["canPass"]):
                self.terraform(seen)
                seen = self.settle()
            seen = self.bot_turn()
        raise AssertionError("the game did not end")
