"""A game's events, questions and reasons in words."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from markupsafe import Markup

from rywal.core.events import KINDS, Audience, Event, EventKind, Reason
from rywal.core.model import Fact
from rywal.core.questions import Question
from rywal.core.retaking import not_kept, quoted
from rywal.views.controls import Control
from rywal.views.view import View

DEEPEST_INDENT = 4


class Line(NamedTuple):
    text: Markup
    icon: str
    audience: Audience
    depth: int
    event: Event
    table_move: str | None = None
    """The place, if it is a move still to be made on the table."""
    is_done: bool = False
    """It is an instruction that the player has carried out, or that the list of moves has replaced."""
    is_on_screen: bool = False
    """It would be a move on the table, but its board is on the screen alone."""

    @property
    def indent(self) -> int:
        return min(self.depth, DEEPEST_INDENT)


class Chance(NamedTuple):
    """A move that a search has tried."""

    text: Markup
    percent: int
    control: Control | None = None


class Explained(NamedTuple):
    """One step of "Why?"."""

    rule: str
    text: Markup
    left: Markup
    ours: bool
    """A reading of ours, not a printed rule."""
    chances: tuple[Chance, ...] = ()


class WordingView(View):
    def name(self, fact: str, value: Fact) -> object:
        """Every fact becomes words here, by its name or by what its declaration says. Games add their vocabulary."""
        return value

    def line(self, event: Event) -> Line:
        """Games change here what depends on the screen or the way of playing."""
        return self.plain_line(event)

    def plain_line(self, event: Event, **extra: object) -> Line:
        if event.is_a(not_kept):
            move = quoted(event)
            extra["told"] = self.line(move).text if move else self.t("mend.a_move")
        worded_as = self.kind_of(event).worded_as
        words = {fact: self.name(worded_as.get(fact, fact), value) for fact, value in event.facts.items()}
        is_on_screen = self.is_on_screen(event)
        key = self.most_specific(f"event.{event.kind}", [*self.variants(event), *["on_screen"] * is_on_screen])
        text = self.t(key, **(words | self.phrases(event) | extra))
        return Line(text, self.icon_of(event), self.audience_of(event), event.depth, event, is_on_screen=is_on_screen)

    def is_on_screen(self, event: Event) -> bool:
        """Such an event is no instruction. Its key grows last by `on_screen`, for a sentence that gives no order."""
        return False

    def variants(self, event: Event) -> list[Fact]:
        """What an event's key may grow by. See `most_specific`."""
        return []

    def phrases(self, event: Event) -> dict[str, object]:
        """The placeholders of an event's sentence that are not simply one of its facts."""
        return {}

    def most_specific(self, key: str, variants: Iterable[Fact]) -> str:
        """The key grows by each variant that the catalogue has: `event.mars.tile`, then `.city`, then `.player`."""
        for variant in variants:
            if self.t.has(longer := f"{key}.{str(variant).lower()}"):
                key = longer
        return key

    def icon_of(self, event: Event) -> str:
        return self.kind_of(event).icon(event.facts)

    def audience_of(self, event: Event) -> Audience:
        return self.kind_of(event).audience(event.facts)

    def kind_of(self, event: Event) -> EventKind[...]:
        return KINDS.get(event.kind) or self.undeclared(event.kind)

    def undeclared(self, kind: str) -> EventKind[...]:
        """Stands in for a kind that another program told by its name alone."""
        return EventKind(kind, "table", "undo")

    def explain(self, reason: Reason, event: Event) -> Explained:
        raise NotImplementedError

    def ask(self, question: Question) -> Markup:
        return self.say(f"ask.{question.topic}", question.facts)

    def option(self, question: Question, value: str) -> Markup:
        """The label of one answer to a choice or a draw."""
        return self.t(f"option.{question.topic}.{value}")

    def say(self, key: str, facts: Mapping[str, Fact], /, **extra: object) -> Markup:
        return self.t(key, **({fact: self.name(fact, value) for fact, value in facts.items()} | extra))


def strong(text: object) -> Markup:
    return Markup("<b>{}</b>").format(text)


def listed(parts: Iterable[str], separator: str = ", ") -> Markup:
    return Markup(separator).join(parts)
