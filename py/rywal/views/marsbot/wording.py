"""MarsBot's events, questions and reasons in words."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import TypeVar

from markupsafe import Markup

from rywal.core.events import Audience, Event, EventKind, Facts, Reason, gains_of
from rywal.core.model import Fact
from rywal.core.questions import Question
from rywal.marsbot.boards import is_on_screen
from rywal.marsbot.hooks import switched_on, switches_of
from rywal.marsbot.reading import audience, is_our_reading
from rywal.marsbot.rules.generation import generation_begins, greeneries_due, player_produces
from rywal.marsbot.rules.moves import resources_taken
from rywal.marsbot.rules.named_cards import card_counts_tags, card_pays, card_stores
from rywal.marsbot.rules.rating import tr_changed
from rywal.marsbot.rules.scoring import generation_limit
from rywal.marsbot.rules.tracks import track_moved_back
from rywal.views.game_view import Explained, Line, listed
from rywal.views.marsbot import art, table_moves
from rywal.views.marsbot.plugin import ModuleView, view_class
from rywal.views.marsbot.vocabulary import Vocabulary
from rywal.views.table_list import TableMove, Worded

T = TypeVar("T")

KEEPS = {
    "hex": ("MB-TILE", "MX-MAP", "MB-B05", "MB-B06-c", "MX-CC-3"),
    "track": ("MB-TAG", "MB-INT", "MX-CC-1"),
    "goal": ("MB-MIL", "MB-AWD", "MB-B08"),
    "parameter": ("MB-B06",),
}
MOST_HEXES_NAMED = 3


def first(candidates: Iterable[T | None]) -> T | None:
    return next((candidate for candidate in candidates if candidate is not None), None)


def _variants_in(facts: Facts) -> list[Fact]:
    """Any id, flag or `None` among the facts may have a sentence of its own. `side` is tried last."""
    values = (facts[fact] for fact in sorted(facts, key=lambda fact: fact == "side"))
    return [value for value in values if value is None or isinstance(value, str | bool)]


class Wording(Vocabulary):
    """Each module has its say first."""

    @cached_property
    def modules(self) -> dict[str, ModuleView]:
        switches = switches_of(self.setup, self.state.parts if self.scene.save else ())
        names = [module.name for module in switched_on(self.setup.map, switches)]
        return {name: view(name, self) for name in names if (view := view_class(name))}

    def slot(self, name: str) -> list[tuple[ModuleView, str]]:
        """The modules that fill a slot, each with its template."""
        return [(each, f"marsbot/{each.id}/{name}.html") for each in self.modules.values() if name in each.slots]

    def name(self, fact: str, value: Fact) -> object:
        own = first(module.name(fact, value) for module in self.modules.values())
        return super().name(fact, value) if own is None else own

    def line(self, event: Event) -> Line:
        line = first(module.line(event) for module in self.modules.values()) or self.plain_line(event)
        if self.is_mars_on_screen and "tr" in (gains_of(event) or {}) and not event.is_a(tr_changed):
            return line._replace(text=self._counted(line.text))
        return line

    def _counted(self, change: Markup) -> Markup:
        """With no TR marker to move, the player might otherwise enter the change a second time."""
        return Markup('{} <small class="mb-counted">{}</small>').format(change, self.t("marsbot.tr_counted"))

    def variants(self, event: Event) -> list[Fact]:
        if event.is_a(greeneries_due, resources_taken, track_moved_back) and event.facts["n"] == 0:
            return ["none"]
        if event.is_a(generation_begins) and event.facts["n"] == generation_limit(self.state) - 1:
            return ["last", event.facts["side"]]
        if event.is_a(player_produces) and "tr" in event.facts:
            return ["tr"]
        if "own_cards" in event.facts:
            return ["named"]
        if event.is_a(card_stores) and int(str(event.facts["n"])) < 0:
            return ["less"]
        own = [variant for module in self.modules.values() for variant in module.variants(event)]
        return own + _variants_in(event.facts)

    def phrases(self, event: Event) -> dict[str, object]:
        if event.is_a(card_pays, card_counts_tags):
            gain = self.gain(str(event.facts["resource"]), int(str(event.facts["n"])))
            return {"gain": table_moves.continued(gain.text)}
        if event.is_a(card_stores):
            return {"n": abs(int(str(event.facts["n"])))}
        return first(module.phrases(event) for module in self.modules.values()) or {}

    def table_move(self, move: TableMove) -> Worded:
        return first(module.table_move(move) for module in self.modules.values()) or table_moves.table_move(self, move)

    def gain(self, resource: str, n: int) -> Worded:
        own = first(module.gain(resource, n) for module in self.modules.values())
        worded = own or table_moves.gain(self, resource, n)
        is_counted = resource == "tr" and self.is_mars_on_screen
        return worded._replace(text=self._counted(worded.text)) if is_counted else worded

    def triggers(self, sign: int) -> list[Worded]:
        """In the list of moves: the tags and tiles that are new or, with -1, taken back."""
        return self.hints({name: abs(n) for name, n in self.table.hints.items() if n * sign > 0})

    def hints(self, times: Mapping[str, int]) -> list[Worded]:
        """Those of these tags and tiles that may trigger a card which the app does not know of."""
        shown = (name for name in times if all(module.is_hinted(name) for module in self.modules.values()))
        return [table_moves.trigger(self, name, times[name]) for name in shown]

    def icon_of(self, event: Event) -> str:
        return first(module.icons.get(event.kind) for module in self.modules.values()) or super().icon_of(event)

    def audience_of(self, event: Event) -> Audience:
        return audience(self.state, event)

    def is_on_screen(self, event: Event) -> bool:
        return is_on_screen(self.state, event)

    def undeclared(self, kind: str) -> EventKind[...]:
        return EventKind(kind, "screen", "edit" if kind.endswith(("corrected", "learned", "swapped")) else "next")

    def worded(self, key: str, facts: Facts, /, **extra: object) -> Markup:
        """The sentence of a question or a reason."""
        return self.say(self.most_specific(key, _variants_in(facts)), facts, **extra)

    def explain(self, reason: Reason, event: Event) -> Explained:
        if own := first(module.explain(reason, event) for module in self.modules.values()):
            return own
        key = f"reason.{reason.rule}" + (".extras" if "extras" in reason.facts else "")
        text = self.worded(key, reason.facts)
        return Explained(reason.rule, text, self.kept(reason, event), is_our_reading(self.state, reason))

    def kept(self, reason: Reason, event: Event) -> Markup:
        """What a rule left. A count-off keeps the same sort of thing as its event's other rules, or as the event."""
        rules = [reason.rule, *(other.rule for other in event.why)]
        fact = first(map(self._fact_kept, rules))
        fact = fact or first(name for name, value in event.facts.items() if str(value) in reason.kept) or ""
        if fact == "hex" and reason.kept:
            hexes = [int(at) for at in reason.kept]
            few = len(hexes) <= MOST_HEXES_NAMED
            words = listed(map(self.hex_name, hexes), "; ") if few else self.t("marsbot.hexes", n=len(hexes))
            return words + art.small_map(hexes, self.settings.map_turn)
        return listed(Markup("{}").format(self.name(fact, item)) for item in reason.kept)

    def _fact_kept(self, rule: str) -> str | None:
        own = first(module.keeps.get(rule) for module in self.modules.values())
        return own or first(fact for fact, rules in KEEPS.items() if rule.startswith(rules))

    def ask(self, question: Question) -> Markup:
        if own := first(module.ask(question) for module in self.modules.values()):
            return own
        key, facts = f"ask.{question.topic}", question.facts
        if question.topic == "mars.project" and "filter" in facts:
            key += ".until"
        elif question.topic == "mars.card" and "card" in facts:
            key += ".known"
        return self.worded(key, facts)

    def option(self, question: Question, value: str) -> Markup:
        if own := first(module.option(question, value) for module in self.modules.values()):
            return own
        return self.hex_name(int(value)) if question.topic == "mars.ocean_hex" else super().option(question, value)
