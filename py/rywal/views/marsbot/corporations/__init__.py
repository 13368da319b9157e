"""MarsBot's corporation on the screen: choosing it, its panel, and the words of its effects and its draft."""

from typing import ClassVar

from markupsafe import Markup

from rywal.core.events import Event, Reason
from rywal.core.model import Fact
from rywal.core.questions import Question
from rywal.marsbot.corporations.card import (
    RESOURCE_ICONS,
    Options,
    corporation,
    corporation_acts,
    part,
    store_changed,
    stored,
)
from rywal.marsbot.corporations.catalogue import CORPORATIONS, Corporation, Resource
from rywal.marsbot.corporations.draft import MEASURES, real_card_dropped, real_card_kept
from rywal.marsbot.corporations.module import corporation_revealed
from rywal.marsbot.printed.cards import TAGS
from rywal.marsbot.rules.bonus_cards import lobbyists_push
from rywal.marsbot.state import UNSEEN
from rywal.views.controls import Control, option
from rywal.views.game_view import Explained, Line, listed, strong
from rywal.views.marsbot import art
from rywal.views.marsbot.plugin import ModuleView, Tab

BY_NUMBER = {printed.number: name for name, printed in CORPORATIONS.items()}
MOST_PLANTS_TAKEN = 8
CARD_RULES = (
    *("MC-DRAFT-best", "MC-DRAFT-worst", "MC-DRAFT-unmatched", "MC-DRAFT-level", "MC-DRAFT-safe", "MC-RANDOM"),
    *("MC-C32", "MC-B30-science", "MC-B30-cost", "MC-B30-tags"),
)


class CorporationView(ModuleView):
    slots = ("setup", "dock", "story", "moves", "legend", "sheets")
    keeps: ClassVar = {
        **dict.fromkeys(CARD_RULES, "card"),
        **dict.fromkeys(("MC-LOWEST", "MC-HIGHEST"), "track"),
        **dict.fromkeys(("MC-B22", "MC-B27-a", "MC-B27-b"), "hex"),
        **dict.fromkeys(("MC-B29-own", "MC-B29-player", "MC-B29-count"), "party"),
    }
    CORPORATIONS, RESOURCE_ICONS = CORPORATIONS, RESOURCE_ICONS
    stored = staticmethod(stored)

    @property
    def chosen(self) -> str:
        return Options.model_validate(self.view.setup.options.get("corporations", {})).chosen

    @property
    def may_draft(self) -> bool:
        """Whether the next game's corporation has a priority in the draft. One drawn at random may."""
        return not self.chosen or bool(CORPORATIONS[self.chosen].draft)

    @staticmethod
    def choose(name: str) -> Control:
        return option({"options.corporations.chosen": name})

    @property
    def by_name(self) -> list[str]:
        return sorted(CORPORATIONS, key=lambda name: CORPORATIONS[name].name.casefold())

    def lacks(self, name: str) -> Markup | None:
        """The expansion that a corporation needs and the set-up does not have."""
        printed = CORPORATIONS[name]
        if printed.fits(self.view.setup.modules):
            return None
        return listed((self.t(f"marsbot.set.{need}") for need in printed.needs), f" {self.t('corporations.or')} ")

    def checklist(self) -> list[Markup]:
        return [self.t("corporations.check")]

    @property
    def in_play(self) -> str:
        return part(self.state).id

    @property
    def printed(self) -> Corporation:
        return corporation(self.state)

    @property
    def is_revealed(self) -> bool:
        return bool(self.view.scene.save and self.in_play)

    @property
    def watched_tag(self) -> str | None:
        """The tag that the player must report playing, while they can play cards."""
        return self.printed.watches if self.state.phase == "action" else None

    @property
    def plants_to_take(self) -> range:
        return range(1, min(stored(self.state, "plant"), MOST_PLANTS_TAKEN) + 1)

    def cubes(self, name: str) -> dict[str, Markup]:
        """What each colour of cube that the corporation puts on the tracks does."""
        printed = CORPORATIONS[name]
        colours = [("white", printed.white, name), ("black", printed.black, name), ("silver", printed.silver, "pays")]
        return {colour: self.t(f"corporations.cube.{colour}.{does}") for colour, spaces, does in colours if spaces}

    def bonus_cards(self, name: str) -> list[str]:
        printed = CORPORATIONS[name]
        return [card_id for card_id in (printed.recurring, printed.adds, printed.buries) if card_id]

    def tabs(self) -> list[Tab]:
        if not self.in_play:
            return []
        summary = listed(map(self._holding, self.printed.stores)) or self.printed.name
        changed = any(event.is_a(store_changed) for event in self.view.fresh)
        return [Tab("corporations", self.t("corporations.tab"), "corporation", summary, changed)]

    @property
    def is_just_revealed(self) -> bool:
        return bool(self.in_play) and any(event.is_a(corporation_revealed) for event in self.view.fresh)

    def _holding(self, resource: Resource) -> Markup:
        return self.t(f"corporations.amount.{resource}", n=stored(self.state, resource))

    def name(self, fact: str, value: Fact) -> object | None:
        match fact, value:
            case "corporation", str():
                return strong(CORPORATIONS[value].name)
            case "priority", list():
                return self.priority([str(each) for each in value], f" {self.t('corporations.or')} ")
            case "ranking", list():
                return self._ranking([str(each) for each in value])
            case "stored", str():
                return self.t(f"corporations.stored.{value}")
        return None

    def priority(self, wanted: list[str], separator: str) -> Markup:
        if wanted[0] not in TAGS:
            return self.t(f"corporations.priority.{wanted[0]}")
        return listed(map(self._tag, wanted), separator)

    def _tag(self, tag: str) -> Markup:
        return Markup('<span class="corp-tag">{}{}</span>').format(art.icon(f"tag-{tag}"), self.view.name("tag", tag))

    def line(self, event: Event) -> Line | None:
        # Mining Guild's store moves with every gain, which would drown the turn. Its tab shows it.
        would_crowd = event.is_a(store_changed) and self.in_play == "mining_guild"
        return self.view.plain_line(event)._replace(audience="log") if would_crowd else None

    def variants(self, event: Event) -> list[str]:
        if event.is_a(real_card_kept, real_card_dropped):
            return ["last"] * (event.facts.get("size") == 1) + ["unseen"] * (event.facts["card"] == UNSEEN)
        # B25 picks a parameter as Lobbyists does, and takes that card's place.
        return ["b25"] if event.is_a(lobbyists_push) and self.printed.recurring == "B25" else []

    def phrases(self, event: Event) -> dict[str, object] | None:
        if event.is_a(corporation_acts):
            return {"trigger": self.view.say(f"corporations.trigger.{event.facts['trigger']}", event.facts)}
        return None

    def _ranking(self, wanted: list[str]) -> Markup:
        """Aridor's tags count alike."""
        return self.priority(wanted, ", " if self.printed.draft == ("lowest_track",) else " › ")

    def explain(self, reason: Reason, event: Event) -> Explained | None:
        if reason.rule in BY_NUMBER:
            return Explained(reason.rule, self.t(f"corporations.does.{BY_NUMBER[reason.rule]}"), Markup(), False)
        return None

    def ask(self, question: Question) -> Markup | None:
        match question.topic, question.facts:
            case "mars.project", {"origin": "draft_top", "priority": [measure], "of": int(size)} if measure in MEASURES:
                return self.t(f"corporations.ask.top.{measure if size > 1 else 'last'}", n=size)
            case "mars.project", {"origin": "draft", "of": 1}:
                return self.view.say("corporations.ask.only_match", question.facts)
            case "mars.draft_matches", {"size": 3}:
                return self.view.say("corporations.ask.second_pile", question.facts)
        return None

    def option(self, question: Question, value: str) -> Markup | None:
        if question.topic == "mars.draft_kept":
            return self.t("corporations.other_card") if value == UNSEEN else Markup(self.view.name("card", value))
        return None

    def form(self, question: Question) -> str | None:
        return "marsbot/corporations/matches.html" if question.topic == "mars.draft_matches" else None


VIEW = CorporationView
