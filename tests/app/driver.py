"""The whole app in CPython, used only through the controls that its HTML shows."""

import json
from dataclasses import dataclass
from html.parser import HTMLParser
from unittest.mock import Mock

from rywal.app.app import App
from rywal.core.storage import MemoryStorage
from rywal.views import icons

VOID = {"input", "br", "img", "hr"}


@dataclass(eq=False)
class Element:
    tag: str
    attributes: dict
    parent: "Element | None"
    text: str = ""

    @property
    def command(self):
        return json.loads(self.attributes["data-do"])

    @property
    def label(self):
        return self.attributes.get("aria-label") or " ".join(self.text.split())

    @property
    def mark(self):
        return "instant" if "data-instant" in self.attributes else "primary" if self.has(testid="primary") else "plain"

    def lineage(self):
        element = self
        while element:
            yield element
            element = element.parent

    def has(self, **data):
        return all(self.attributes.get(f"data-{name}") == value for name, value in data.items())


class Screen(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.elements = []
        self._open = None
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.elements.append(Element(tag, dict(attrs), self._open))
        if tag not in VOID:
            self._open = self.elements[-1]

    def handle_endtag(self, tag):
        if tag not in VOID:
            assert self._open.tag == tag, f"</{tag}> closes <{self._open.tag}>"
            self._open = self._open.parent

    def handle_data(self, data):
        for element in self._open.lineage() if self._open else []:
            element.text += data


class Driver:
    def __init__(self, storage=None, language="en"):
        self.storage = storage or MemoryStorage()
        self.device = Mock(address="https://example.org/rywal/", languages=[language])
        self.app = App(self.storage, self.device)
        self._look()

    @property
    def state(self):
        return self.app.save.position.state

    @property
    def question(self):
        return self.app.save.position.question

    @property
    def controls(self):
        """What can be tapped now."""
        usable = (e for e in self.elements if "data-do" in e.attributes and "disabled" not in e.attributes)
        return [e for e in usable if not any({"inert", "hidden"} & set(above.attributes) for above in e.lineage())]

    def text(self, testid):
        """The words in the element with this test id, or None if there is none."""
        return next((" ".join(e.text.split()) for e in self.elements if e.has(testid=testid)), None)

    def drawn(self, icon):
        """How often this icon lies in a picture, such as the map or a track."""
        attributes, shapes = icons.drawing(icon)
        assert shapes, f"no icon {icon}"
        return self.html.count(f')"{attributes}>{shapes}</g>')

    def find(self, label=None, *, inside=None, **data):
        """Controls by their words or aria-label, by `data-` attributes, and by a test id above them."""
        return [
            control
            for control in self.controls
            if control.has(**data)
            and label in (None, control.label)
            and (inside is None or any(above.has(testid=inside) for above in control.lineage()))
        ]

    def tap(self, label=None, **where):
        found = self.find(label, **where)
        assert found, f"no control {label or ''} {where or ''} among {[control.label for control in self.controls]}"
        self.do(found[0].command)

    def type(self, field, text):
        assert any(element.has(field=field) for element in self.elements)
        self.do({"do": "ui", "set": {field: text}})

    def do(self, command):
        step = next((e.attributes["data-step"] for e in self.elements if "data-step" in e.attributes), 0)
        self.app.handle(command, int(step))
        self._look()

    def _look(self):
        self.html = self.app.render()
        self.elements = Screen(self.html).elements
        assert [(shown.text, shown.mark.replace("likely", "plain")) for shown in self.html.controls] == [
            (each.attributes["data-do"], each.mark)
            for each in self.elements
            if "data-do" in each.attributes and not any("inert" in above.attributes for above in each.lineage())
        ], "the page's list of controls is not what it shows"


def started(game, *choices, language="en", seed=None):
    """A new game, with these controls tapped at set-up."""
    driver = Driver(language=language)
    if seed is not None:
        driver.app._seed = lambda: seed
    driver.tap(testid=f"new-{game}")
    for choice in choices:
        driver.tap(choice)
    driver.tap(testid="start")
    return driver


def next_tap(driver, chance):
    """The big button, or else an answer, a token for the tapped space, or a space."""
    in_hand = [each for each in driver.find(inside="hand") if "is-dim" not in each.attributes["class"]]
    choices = [
        driver.find(testid="primary"),
        [each for each in driver.controls if each.command["do"] == "answer"],
        [each for each in in_hand if each.command["do"] == "act"],
        [each for each in driver.controls if "is-inviting" in each.attributes.get("class", "")],
        [each for each in driver.find(inside="question") if each.command["do"] == "ui"],
    ]
    return chance.choice(next(filter(None, choices))).command
