"""MarsBot's events, questions and reasons in words."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import TypeVar

from markupsafe import Markup

from rywal.core.events import Event, Reason
from rywal.core.model import Fact
from rywal.core.questions import Question
from rywal.marsbot.plugins import switched_on
from rywal.marsbot.printed.cards import Card
from rywal.marsbot.printed.goals import Goal, goal
from rywal.marsbot.printed.maps import ROW_AND_COLUMN, Hex
from rywal.marsbot.reading import audience, is_our_reading
from rywal.marsbot.setup import Setup
from rywal.marsbot.state import MarsState
from rywal.views.game_view import Explained, GameView, Line, listed, strong
from rywal.views.marsbot import art
from rywal.views.marsbot.plugin import ModuleView, signed, view_class

T = TypeVar("T")

ICONS = {
    **dict.fromkeys(("generation", "final_phase", "scored", "out_of_time", "passes"), "flag"),
    **dict.fromkeys(("research", "draft", "set_aside", "project", "law_suit", "player_card"), "res-card"),
    **dict.fromkeys(("bonus", "bonus_destroyed", "bonus_reshuffled"), "bonus"),
    **dict.fromkeys(("mc_gained", "mc_lost", "player_pays", "taken", "production"), "res-mc"),
    **dict.fromkeys(("failed", "no_effect", "no_helper", "track_end", "tag_skipped"), "failed"),
    **dict.fromkeys(("milestone", "buys_milestone", "goals_laid_out"), "milestone"),
    **dict.fromkeys(("award", "helper"), "award"),
    **dict.fromkeys(("marker_removed", "moved_back"), "mark-regression"),
    "remove_recession": "box",
    "tr_gained": "res-tr",
    "temperature": "temperature",
    "oxygen": "oxygen",
    "lose_plants": "res-plant",
    "lose_cube": "res-animal",
    "final_greeneries": "tile-greenery",
    "off_map_city": "tile-city",
    "land_claimed": "player",
    "colony_marker": "colony",
}
NAMED = {"track", "tag", "tile", "parameter", "filter", "special", "effect", "place", "side"}
"""Facts whose values are named by `marsbot.<fact>.<value>`."""
KEEPS = {
    "hex": ("MB-TILE", "MX-MAP", "MB-B05", "MB-B06-c", "MX-CC-3"),
    "track": ("MB-TAG", "MB-INT", "MX-CC-1"),
    "goal": ("MB-MIL", "MB-AWD", "MB-B08"),
    "parameter": ("MB-B06",),
}
MOST_HEXES_NAMED = 3


def first(candidates: Iterable[T | None]) -> T | None:
    return next((candidate for candidate in candidates if candidate is not None), None)


class Wording(GameView):
    @cached_property
    def state(self) -> MarsState:
        state: MarsState = self.position.state
        return state

    @cached_property
    def setup(self) -> Setup:
        """Of the game in progress, or else of the next."""
        setup: Setup = self.state.setup if self.scene.save else self.scene.setup
        return setup

    @cached_property
    def modules(self) -> dict[str, ModuleView]:
        names = [module.name for module in switched_on(self.setup.map, tuple(self.setup.modules))]
        return {name: view(name, self) for name in names if (view := view_class(name))}

    def slot(self, name: str) -> list[tuple[ModuleView, str]]:
        """The modules that fill a slot, each with its template."""
        return [(each, f"marsbot/{each.id}/{name}.html") for each in self.modules.values() if name in each.slots]

    @cached_property
    def fresh(self) -> list[Event]:
        """What the latest action did."""
        return self.story[0].events if self.story else []

    def own_name(self, named: Goal | Card) -> str:
        names = (named.name_pl, named.name_en) if self.t.language == "pl" else (named.name_en, named.name_pl)
        return names[0] or names[1]

    def card_name(self, card: Card) -> str:
        return self.own_name(card) or card.number or self.t("marsbot.card.unnamed")

    def hex_name(self, at: int) -> Markup:
        row, place = ROW_AND_COLUMN[at]
        return self.t("marsbot.hex", row=row, place=place)

    def place_name(self, printed: Hex) -> str:
        """Only the poles have a name that differs between the languages."""
        is_pole = printed.special in ("south_pole", "north_pole")
        return self.t(f"marsbot.special.{printed.special}") if is_pole else printed.name

    def cell_name(self, printed: str) -> Markup:
        name, _, argument = printed.partition(":")
        if name == "tag":
            return self.t("marsbot.cell.tag", tag=self.name("tag", argument))
        return self.t(f"marsbot.cell.{name or 'blank'}", n=int(argument or 1))

    def name(self, fact: str, value: Fact) -> object:
        if (named := first(module.name(fact, value) for module in self.modules.values())) is not None:
            return named
        match fact, value:
            case "hex", int() | str():
                return Markup('<b class="mb-hex-name">{}</b>').format(self.hex_name(int(value)))
            case "card", str():
                return strong(self.card_name(self.state.card(value)) if self.state.knows_card(value) else value)
            case "bonus", str():
                known = self.t.has(f"marsbot.bonus.{value}")
                return strong(self.t(f"marsbot.bonus.{value}")) if known else self.name("card", value)
            case "milestone" | "award" | "goal" | "to", str() if "." in value:
                return strong(self.own_name(goal(value)))
            case "milestones" | "awards" | "extras", list():
                each = "filter" if fact == "extras" else "goal"
                return listed(Markup("{}").format(self.name(each, item)) for item in value)
            case "filter", str() if value.startswith("tag:"):
                return self.t("marsbot.filter.tag", tag=self.name("tag", value.removeprefix("tag:")))
            case "icon", str():
                return self.cell_name(value)
            case "field" | "line", str() if self.t.has(f"marsbot.value.{value}"):
                return self.t(f"marsbot.value.{value}")
            case "line", str():
                return self.name("goal", value)
            case _ if fact in NAMED and self.t.has(f"marsbot.{fact}.{value or 'none'}"):
                return self.t(f"marsbot.{fact}.{value or 'none'}")
        return value

    def worded(self, key: str, facts: Mapping[str, Fact], /, **extra: object) -> Markup:
        """The key grows by each fact's value for which the catalogue has a sentence of its own, `side` last."""
        for _, value in sorted(facts.items(), key=lambda fact: fact[0] == "side"):
            if (value is None or isinstance(value, str | bool)) and self.t.has(longer := f"{key}.{str(value).lower()}"):
                key = longer
        return self.say(key, facts, **extra)

    def line(self, event: Event) -> Line:
        return first(module.line(event) for module in self.modules.values()) or self.plain_line(event)

    def plain_line(self, event: Event, **extra: object) -> Line:
        facts = event.facts
        match event.kind, facts:
            case "taken_back", _:
                return super().line(event)
            case "mars.temperature", {"value": int(value)}:
                extra["value"] = strong(f"{signed(value)}\N{NO-BREAK SPACE}°C")
            case "mars.oxygen" | "mars.venus", {"value": value}:
                extra["value"] = strong(f"{value}%")
            case "mars.final_greeneries", {"n": 0}:
                facts = {"n": None}
            case "mars.tile", {"hex": int(at)} if name := self.place_name(self.state.hex(at)):
                extra["hex"] = Markup("{} ({})").format(self.name("hex", at), name)
        text = self.worded(f"event.{event.kind}", facts, **extra)
        return Line(text, self.icon_of(event), audience(self.state, event), event.depth, event)

    def icon_of(self, event: Event) -> str:
        facts = event.facts
        match event.kind:
            case "mars.tile":
                return f"tile-{facts['tile']}"
            case "mars.tag" | "mars.named_advance":
                return f"tag-{facts['tag']}"
            case "mars.advance":
                return f"tag-{facts['track']}"
            case "mars.player_gains":
                return f"res-{str(facts['resource']).removesuffix('_production')}"
        own = first(module.icons.get(event.kind) for module in self.modules.values())
        plain = "edit" if event.kind.endswith(("corrected", "learned", "swapped")) else "next"
        return own or ICONS.get(event.kind.removeprefix("mars."), plain)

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
            return words + art.small_map(hexes)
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
