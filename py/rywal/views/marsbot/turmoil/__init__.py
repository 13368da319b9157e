"""Turmoil on the screen: the committee, the global events, and naming a new one."""

from collections.abc import Iterable
from functools import cached_property
from typing import ClassVar

from markupsafe import Markup

from rywal.core.events import Event, gains_of
from rywal.core.model import Fact
from rywal.core.questions import Question
from rywal.marsbot.rules.timing import bar_to_acting
from rywal.marsbot.search import fold
from rywal.marsbot.turmoil.committee import OWNER_ICONS, delegate_sent
from rywal.marsbot.turmoil.effects import EFFECTS, RULING_BONUSES
from rywal.marsbot.turmoil.events import global_event_revealed
from rywal.marsbot.turmoil.figures import effects_with, figures_told
from rywal.marsbot.turmoil.module import starting_tr
from rywal.marsbot.turmoil.moves import delegate_removed, delegate_swapped
from rywal.marsbot.turmoil.neutrals import neutral_moved
from rywal.marsbot.turmoil.phase import (
    chairman_seated,
    global_event_resolved,
    lobby_refilled,
    party_rules,
    reds_bonus_due,
    ruling_bonus_due,
)
from rywal.marsbot.turmoil.policies import policy_met
from rywal.marsbot.turmoil.printed import EVENTS, PARTIES, PartyId, neutrals, unlisted
from rywal.marsbot.turmoil.state import (
    MOST_INFLUENCE,
    OWNERS,
    SLOTS,
    Turmoil,
    TurmoilOptions,
    app_deals_events,
    turmoil,
)
from rywal.views import icons
from rywal.views.controls import Control, act
from rywal.views.game_view import Line, listed, strong
from rywal.views.marsbot import art
from rywal.views.marsbot.plugin import ModuleView, Tab
from rywal.views.marsbot.turmoil import table_moves
from rywal.views.marsbot.turmoil.effects import EffectWords
from rywal.views.marsbot.turmoil.printed import Printed
from rywal.views.table_list import TableMove, Worded
from rywal.views.ui_state import UiState
from rywal.views.words import Words

SHEET = ("sheet", "party", "slot", "tab")
"""What outlasts a correction, unless its sheet says otherwise with `stay`."""
FILTERS = [f"MX-TURM-6-{n}" for n in range(1, 7)]
SEATS = ("chairman", "ruling", "lobby", "more_delegates")
"""The places of the layout that are neither a party's nor an event's."""


class EventSearch(UiState):
    """Finding a global event, to answer a question or to correct one."""

    search: str = ""
    corner: PartyId | None = None
    """The party in the card's corner, which gets a neutral delegate when the event is revealed."""
    every_event: bool = False
    """Cards that should not be in the deck are offered too."""

    @property
    def is_narrowed(self) -> bool:
        return bool(self.search or self.corner)

    def toggle_corner(self, party: PartyId) -> Control:
        return self.change(corner=None if party == self.corner else party)


class TurmoilView(ModuleView):
    PARTIES, EVENTS, OWNERS, OWNER_ICONS, SLOTS = PARTIES, EVENTS, OWNERS, OWNER_ICONS, SLOTS
    MOST_INFLUENCE = MOST_INFLUENCE

    slots: ClassVar = ("setup", "dock", "moves", "components", "legend", "sheets")
    keeps: ClassVar = dict.fromkeys((*FILTERS, "MX-TURM-13"), "party")

    @property
    def options(self) -> TurmoilOptions:
        return TurmoilOptions.model_validate(self.view.setup.options.get("turmoil", {}))

    @property
    def part(self) -> Turmoil:
        return turmoil(self.state)

    @property
    def is_on_screen(self) -> bool:
        return "committee" in self.view.setup.on_screen

    @property
    def app_deals(self) -> bool:
        return app_deals_events(self.view.setup)

    @cached_property
    def printed(self) -> Printed:
        """By the position shown, even on a sheet of corrections."""
        return Printed(self.t, self.view.position.state)

    @cached_property
    def stirred(self) -> list[Fact]:
        """The parties to light: those in the list of moves and, in ordinary play, those of the latest action."""
        table, kinds = (
            self.view.table,
            (delegate_sent, delegate_removed, delegate_swapped, chairman_seated, neutral_moved),
        )
        told = [] if table.is_mending else [event.facts for event in self.view.fresh if event.is_a(*kinds)]
        return [
            *(facts[fact] for facts in told for fact in ("party", "left") if fact in facts),
            *(place.split(":")[1] for place in table.places if place.startswith("party:")),
            *(move.to or move.was for move in table.moves if move.place == "dominance"),
        ]

    @cached_property
    def listed_places(self) -> list[str]:
        """The seats and the events' slots that are in the list of moves."""
        return [place for place in self.view.table.places if place in SEATS or place.startswith("global_event:")]

    @property
    def misprinted(self) -> list[str]:
        """The events that the player has corrected."""
        return [event for event in EVENTS if f"turmoil:{event}" in self.view.scene.components.extras]

    @property
    def search(self) -> EventSearch:
        return self.view.entered(EventSearch)

    @cached_property
    def source(self) -> str | None:
        """Where the player's next delegate comes from."""
        return "lobby" if self.part.lobby else "reserve" if self.part.reserve("player") else None

    @property
    def player_is_acting(self) -> bool:
        return bar_to_acting(self.state, self.view.position.rerun is not None) is None

    @property
    def offers_delegate(self) -> bool:
        return self.player_is_acting and self.source is not None

    def checklist(self) -> list[Markup]:
        setup, t = self.view.setup, self.t
        has_terraformer = setup.map == "tharsis" and "milestones_awards" not in setup.modules
        on_table = [
            t("turmoil.check.board"),
            t("turmoil.check.events.app" if self.app_deals else "turmoil.check.events"),
            t("turmoil.check.bot", tr=starting_tr(self.options)),
        ]
        return [
            *([] if self.is_on_screen else on_table),
            *([t("turmoil.check.terraformer")] if has_terraformer else []),
        ]

    def tabs(self) -> list[Tab]:
        topic = self.view.question.topic if self.view.question else ""
        # A global event is named at the end of the upkeep, whose list may light hexes and needs a phone's room.
        asking = topic.startswith("turmoil.") and topic != "turmoil.event"
        ruling = icons.icon(f"party-{self.part.ruling}", self.t(f"turmoil.party.{self.part.ruling}"))
        summary = self.t("turmoil.tab.summary", n=self.part.influence, party=ruling)
        changed = bool(self.stirred or self.listed_places)
        return [Tab("turmoil", self.t("turmoil.tab"), "delegate", summary, changed, asking, has_strip=True)]

    def neutrals(self, event: str) -> tuple[PartyId, PartyId]:
        return neutrals(self.state, event)

    def event_name(self, event: str | None) -> Markup:
        if event is None:
            return self.t("turmoil.event.none")
        if event in EVENTS:
            return self.t(f"turmoil.event.{event}")
        first, second = (self.t(f"turmoil.party.{party}") for party in self.neutrals(event))
        return self.t("turmoil.event.unlisted", first=first, second=second)

    def found(self, events: Iterable[str], search: EventSearch | None = None) -> list[str]:
        """In alphabetical order, narrowed by the letters typed, in either language, and by the party picked."""
        search = search or self.search
        wanted, party, other = fold(search.search), search.corner, Words(self._other_language)
        fitting = [
            event
            for event in events
            if event in EVENTS
            and party in (None, self.neutrals(event)[0])
            and any(wanted in fold(words(f"turmoil.event.{event}")) for words in (self.t, other))
        ]
        names = {event: fold(self.event_name(event)) for event in fitting}
        return sorted(fitting, key=lambda event: (not names[event].startswith(wanted), names[event]))

    def unexpected(self, offered: Iterable[str]) -> list[str]:
        """The cards that were discarded or are left out of this game, which the player may name all the same."""
        known = {*offered, *self.part.events.values()}
        return [event for event in EVENTS if event not in known]

    @property
    def _other_language(self) -> str:
        return "en" if self.t.language == "pl" else "pl"

    def describe(self, name: PartyId) -> Markup:
        """For a screen reader."""
        party = self.part.parties[name]
        label = self.t(
            "turmoil.party.label",
            name=self.t(f"turmoil.party.{name}"),
            player=party.player,
            marsbot=party.marsbot,
            neutral=party.neutral,
            leader=self.t(f"turmoil.owner.{party.leader or 'none'}"),
        )
        return listed([label, self.t("turmoil.dominant")], " ") if name == self.part.dominant else label

    def describe_reserves(self) -> Markup:
        """For a screen reader."""
        return listed((self.t(f"turmoil.owner.{owner}") + f" {self.part.reserve(owner)}. " for owner in OWNERS), "")

    def name(self, fact: str, value: Fact) -> object | None:
        match fact, value:
            case "party" | "left", str() if value in PARTIES:
                return strong(self.t(f"turmoil.party.{value}"))
            case "event", str():
                return strong(self.event_name(value))
            case "owner", str() if value in OWNERS:
                return self.t(f"turmoil.owner.{value}")
            case "slot", str() if value in SLOTS:
                return self.t(f"turmoil.slot.{value}")
        return None

    def table_move(self, move: TableMove) -> Worded | None:
        return table_moves.table_move(self.view, move)

    def gain(self, resource: str, n: int) -> Worded | None:
        return table_moves.gain(self.view, resource, n)

    def line(self, event: Event) -> Line | None:
        """A dealt card is news. A routine step that takes no hand would only lengthen upkeep's list."""
        if event.is_a(global_event_revealed) and self.app_deals:
            return self.view.plain_line(event)._replace(is_on_screen=True)
        is_routine = event.is_a(lobby_refilled) or (event.is_a(delegate_sent) and event.facts["owner"] == "neutral")
        return self.view.plain_line(event)._replace(audience="log") if is_routine and self.is_on_screen else None

    def variants(self, event: Event) -> list[str]:
        if event.is_a(global_event_resolved) and event.facts["event"] not in EFFECTS:
            return ["unlisted"]
        if event.is_a(reds_bonus_due) and "own" in event.facts:
            return ["gained" if gains_of(event) else "missed"]
        return ["unless_prelude"] if event.is_a(policy_met) and event.facts.get("unless_prelude") else []

    def phrases(self, event: Event) -> dict[str, object] | None:
        facts = event.facts
        if event.is_a(delegate_sent):
            return {"seat": self.t("turmoil.as_leader") if facts.get("leads") else ""}
        if event.is_a(global_event_resolved):
            return EffectWords(self.t).told(effects_with(str(facts["event"]), figures_told(facts)), facts)
        if event.is_a(ruling_bonus_due):
            return EffectWords(self.t).told(RULING_BONUSES.get(str(facts["party"]), ()), facts)
        if event.is_a(party_rules, policy_met):
            return {"policy": self.t(f"turmoil.policy.{facts['party']}")}
        return None

    def ask(self, question: Question) -> Markup | None:
        if question.topic != "turmoil.count":
            return None
        what = EffectWords(self.t).many([str(question.facts["about"])])
        return self.view.say("ask.turmoil.count", question.facts, what=what)

    def option(self, question: Question, value: str) -> Markup | None:
        match question.topic:
            case "turmoil.party" | "turmoil.first_party" | "turmoil.second_party":
                return art.icon(f"party-{value}") + self.t(f"turmoil.party.{value}")
            case "turmoil.leader":
                return art.icon(OWNER_ICONS[value]) + self.t(f"turmoil.owner.{value}")
            case "turmoil.count":
                low, _, high = value.partition("-")
                return self.t("turmoil.range." + ("one" if low == high else "to" if high else "up"), low=low, high=high)
            case "turmoil.ocean_hex":
                return self.view.hex_name(int(value))
        return None

    def form(self, question: Question) -> str | None:
        return "marsbot/turmoil/naming.html" if question.topic == "turmoil.event" else None

    def move(self, what: str, **fields: object) -> Control:
        return act(kind=f"turmoil.{what}", **fields).keeping(["tab"])

    def send(self, party: PartyId) -> Control | None:
        return self.move("send", party=party) if self.can_move else None

    def correct(self, what: str, **fields: object) -> Control:
        return act(kind=f"turmoil.{what}", **fields).keeping(SHEET)

    def reprint(self, slot: str, event: str, which: int, party: PartyId) -> Control:
        """Change one of an event's two parties: on a listed card for good, on an unlisted one for now."""
        revealed, current = (party if place == which else was for place, was in enumerate(self.neutrals(event)))
        if event in EVENTS:
            return self.correct("correct_printed", event=event, printed={"revealed": revealed, "current": current})
        return self.correct("correct_event", slot=slot, event=unlisted(revealed, current), was=event)


VIEW = TurmoilView
