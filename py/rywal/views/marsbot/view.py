"""What MarsBot's templates draw: gauges, tabs, the story and the big button."""

from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple, get_args

from markupsafe import Markup

from rywal.core.events import Event, gains_of
from rywal.core.position import Recap
from rywal.core.questions import Number
from rywal.core.saves import Save
from rywal.marsbot.printed.goals import Kind
from rywal.marsbot.rules import scoring
from rywal.marsbot.rules.awards import award_value
from rywal.marsbot.rules.decks import bonus_resolved
from rywal.marsbot.rules.generation import BotTurn, next_action, waits_for_player
from rywal.marsbot.rules.moves import card_counts
from rywal.marsbot.rules.named_cards import players_cards
from rywal.marsbot.rules.projects import project_resolved
from rywal.marsbot.rules.terraforming import is_terraformed
from rywal.marsbot.state import GOAL_SLOTS, MarsState, Tally
from rywal.views.controls import Control
from rywal.views.game_view import listed
from rywal.views.marsbot import art, dock
from rywal.views.marsbot.board import Board
from rywal.views.marsbot.box import Box
from rywal.views.marsbot.cards import Cards
from rywal.views.marsbot.gauges import base_counters, base_gauges, players_tr
from rywal.views.marsbot.goals import Goals
from rywal.views.marsbot.plugin import Gauge, ModuleView, Tab
from rywal.views.marsbot.preparing import Preparing, level_of
from rywal.views.marsbot.story import Chain
from rywal.views.marsbot.table_check import Holdings, holdings_to_check
from rywal.views.marsbot.wording import Wording
from rywal.views.ui_state import UiState

if TYPE_CHECKING:
    from rywal.views.marsbot.mars import MarsPanel

MOVES_SHOWN = 2
MAP = "map"
"""Picked in place of a tab, it closes the panel."""
CAPITAL = "008"


class PickedTab(UiState):
    tab: str | None = None
    over_question: bool = False
    """It was picked while a hex is asked for. One that was open before gives way to the map."""


class Score(NamedTuple):
    bot: int
    player: int
    """As much of it as is known."""


class MarsBotView(Wording):
    HAS_ACCOUNT = HAS_PACKING = HAS_TEACHING = True
    art = art
    TALLIES = get_args(Tally)
    card_counts = staticmethod(card_counts)
    mc_per_vp = staticmethod(scoring.mc_per_vp)
    final_value = staticmethod(scoring.final_value)
    award_value = staticmethod(award_value)

    @staticmethod
    def labels(state: MarsState) -> list[str]:
        setup, level = state.setup, level_of(state.setup)
        return [f"marsbot.map.{setup.map}", f"marsbot.level.{level}", *(f"marsbot.set.{on}" for on in setup.modules)]

    @staticmethod
    def bot_played_as(state: MarsState) -> str:
        if "corporations" not in state.setup.modules:
            return ""
        from rywal.marsbot.corporations.card import corporation  # A game without the module never loads it.

        return corporation(state).name

    @staticmethod
    def rounds_played(save: Save) -> int:
        """A game is lost on time as the next generation begins."""
        state: MarsState = save.position.state
        return state.generation - (state.phase == "lost")

    @property
    def subtitle(self) -> Markup:
        """The map and the level."""
        return listed(map(self.t, self.labels(self.state)[:2]), " · ")

    def sheet_owners(self) -> list[str]:
        modules = [f"marsbot.{module.id}" for module in self.modules.values() if "sheets" in module.slots]
        return [*super().sheet_owners(), *modules, "marsbot.player_cards"]

    @cached_property
    def correcting(self) -> "MarsBotView":
        """The view for a sheet of corrections, which apply to the start of an action that waits."""
        if not self.question:
            return self
        view = MarsBotView(self.scene)
        view.state = self.to_correct
        return view

    @cached_property
    def board(self) -> Board:
        return Board(self)

    @cached_property
    def goals(self) -> Goals:
        return Goals(self)

    @cached_property
    def cards(self) -> Cards:
        return Cards(self)

    @cached_property
    def preparing(self) -> Preparing:
        return Preparing(self)

    @cached_property
    def mars(self) -> "MarsPanel":
        from rywal.views.marsbot.mars import MarsPanel  # Only a game with Mars on the screen needs it.

        return MarsPanel(self, self.gauges)

    @cached_property
    def box(self) -> Box:
        return Box(self)

    @cached_property
    def last_generation(self) -> int:
        return scoring.generation_limit(self.state) - 1

    @cached_property
    def gauges(self) -> list[Gauge]:
        added = [gauge for module in self.modules.values() for gauge in module.gauges()]
        return [*base_gauges(self.state, self.last_generation), *added, players_tr(self.state)]

    @cached_property
    def counters(self) -> list[Gauge]:
        return base_counters(self.state) + [
            counter for module in self.modules.values() for counter in module.counters()
        ]

    @cached_property
    def raised(self) -> set[str]:
        """The ids of the gauges that are to be moved. A gauge is named after its place and the event that moves it."""
        if self.is_mending_mars:
            oceans = sum(
                str(move.to).startswith("ocean") - str(move.was).startswith("ocean") for move in self.table.moves
            )
            return {*self.table.places, *(["oceans"] if oceans else [])}
        return {"player_tr" for event in self.news if "tr" in (gains_of(event) or {})} | {
            "oceans" if event.facts.get("tile") == "ocean" else event.kind.removeprefix("mars.") for event in self.news
        }

    def gauge(self, gauge_id: str) -> Gauge:
        return next(gauge for gauge in self.gauges + self.counters if gauge.id == gauge_id)

    def may_raise(self, gauge: Gauge) -> bool:
        return self.board.placing and gauge.value < gauge.high

    def may_lower(self, gauge: Gauge) -> bool:
        return self.board.placing and gauge.value > gauge.low

    def may_take(self, kind: Kind) -> bool:
        return self.board.placing and len(self.goals.taken(kind)) < GOAL_SLOTS

    @cached_property
    def tabs(self) -> list[tuple[Tab, ModuleView | None]]:
        state, t = self.state, self.t
        changed = bool(self.goals.changed)
        taken = t("marsbot.tab.goals.summary", claimed=len(state.claimed), funded=len(state.funded), slots=GOAL_SLOTS)
        first = [
            Tab("goals", t("marsbot.tab.goals"), "milestone", taken, changed, leads=changed and self.table.is_mending),
        ]
        if self.is_mars_on_screen:
            first.append(Tab("mars", t("marsbot.tab.mars"), "res-mc"))
        last = [Tab("cards", t("marsbot.tab.cards"), "res-card", t("marsbot.tab.cards.summary", n=len(state.played)))]
        if state.phase == "scored" or self.is_scoring:
            first.insert(0, Tab("score", t("marsbot.tab.score"), "flag", leads=self.is_scoring))
        added = [(tab, module) for module in self.modules.values() for tab in module.tabs()]
        last.append(Tab("tracks", t("marsbot.tab.tracks"), "advance", has_strip=True))
        every = [*((tab, None) for tab in first), *added, *((tab, None) for tab in last)]
        return sorted(every, key=lambda at: at[0].has_strip)

    @cached_property
    def open_tab(self) -> tuple[Tab, ModuleView | None]:
        """The one picked, one that a doubt is about, or one that leads. Otherwise none covers the map."""
        board, question = self.board, self.question
        is_doubt = question is not None and question.kind == "doubt"
        may_lead = not (is_doubt or board.offered or board.lit)
        entered, doubted = self.entered(PickedTab), self._doubted_tab
        picked = entered.tab if entered.over_question or not board.offered else None
        tabs = [(Tab(MAP, self.t("marsbot.tab.map"), "close"), None), *self.tabs]
        return max(tabs, key=lambda at: (at[0].id == picked, at[0].id == doubted, may_lead and at[0].leads))

    @property
    def stage(self) -> str:
        """What lies under the tabs, as a class. It says how far a phone may shrink that to make room for the moves."""
        board = self.board
        if self.open_tab[0].id != MAP:
            return "has-panel"
        if board.offered or board.pointed_at or self.entered(PickedTab).tab == MAP:
            return "needs-map"
        return "has-lit-hex" if board.lit else "has-map"

    @property
    def _doubted_tab(self) -> str | None:
        """The one that shows what a doubt is about."""
        question = self.question
        if not question or question.kind != "doubt" or self.board.doubted:
            return None
        if not question.topic.startswith("mars."):
            return question.topic.partition(".")[0]
        return "goals" if "milestone" in question.topic or "award" in question.topic else None

    @property
    def sleeping_tabs(self) -> list[Tab]:
        """Those whose panel is drawn only while it is open."""
        return [tab for tab, _ in self.tabs]

    @staticmethod
    def pick_tab(tab: Tab) -> Control:
        return PickedTab.change(tab=tab.id)

    def show_panel(self, tab: Tab) -> Control:
        return PickedTab.change(tab=tab.id, over_question=True) if self.board.offered else self.pick_tab(tab)

    @property
    def show_map(self) -> Control:
        return PickedTab.change(tab=MAP)

    @property
    def chains(self) -> list[tuple[Recap, Chain]]:
        """The latest moves and MarsBot's last turn. The log has the rest."""
        shown = [recap for at, recap in enumerate(self.shown_story) if at < MOVES_SHOWN or recap.role == "bot"]
        return [(recap, Chain(self, recap, is_latest=recap is shown[0])) for recap in shown]

    def card_hint(self, event: Event) -> Markup | None:
        """What "Why?" says of a project card or a bonus card, which MarsBot resolves without choosing it."""
        if event.is_a(bonus_resolved):
            return self.t(f"marsbot.bonus.{event.facts['bonus']}.hint")
        return self.t("marsbot.project.hint") if event.is_a(project_resolved) else None

    @cached_property
    def score_lines(self) -> list[scoring.ScoreLine]:
        return scoring.score_pad(self.state)

    @property
    def is_scoring(self) -> bool:
        """Final scoring is asking its questions, and the pad fills in as they are answered."""
        return self.position.pending is not None and self.position.pending.attempt.action.get("kind") == "score"

    @property
    def score(self) -> Score:
        lines = self.score_lines
        return Score(sum(line.bot or 0 for line in lines), sum(line.player or 0 for line in lines))

    @property
    def winner(self) -> str | None:
        """A released name."""
        return scoring.standing(self.state).winner

    @property
    def big_button(self) -> tuple[Markup, Control]:
        return dock.big_button(self)

    @property
    def passing(self) -> Control:
        return dock.passing(self)

    @cached_property
    def table_check(self) -> list[Holdings]:
        return holdings_to_check(self)

    @property
    def may_pass(self) -> bool:
        """Beside the big button. Not while a turn waits to run again in which MarsBot passes."""
        state, rerun = self.state, self.position.rerun
        waits = rerun is not None and (not state.action_deck or rerun.action["kind"] == "play_out")
        return state.phase == "action" and not (state.player_passed or state.bot_passed or waits)

    @property
    def offers_checklist(self) -> bool:
        """In the dock, until MarsBot's first turn."""
        return self.state.is_opening

    @property
    def cue(self) -> Markup | None:
        """What the player should know before the next tap."""
        cues = [self.t(key) for key in (self._last_generation_cue, self._turn_cue) if key and self.t.has(key)]
        return listed(cues, " ") if cues else None

    @property
    def _last_generation_cue(self) -> str | None:
        state = self.state
        if state.phase != "action" or self.position.rerun:
            return None
        if is_terraformed(state):
            return "marsbot.cue.last.terraformed"
        return "marsbot.cue.last.time" if state.generation >= self.last_generation else None

    @property
    def _turn_cue(self) -> str | None:
        state = self.state
        if self.position.rerun and isinstance(next_action(state), BotTurn):
            key = "marsbot.cue.forgot"
        elif state.steps and waits_for_player(state):
            key = "marsbot.cue.upkeep_waits"
        elif state.steps:
            key = f"marsbot.step.{state.steps[0]}.hint"
        elif state.phase == "final":
            key = "marsbot.cue.final." + ("score" if state.bot_passed else state.first_player)
        elif state.bot_passed:
            key = "marsbot.cue." + ("both_passed" if state.player_passed else "bot_passed")
        elif state.player_passed:
            key = "marsbot.cue.player_passed"
        elif state.bot_started:
            return None
        else:
            key = "marsbot.cue." + ("opening" if state.generation == 1 else f"first.{state.first_player}")
            key = self.most_specific(key, self.modules)
        return key

    @property
    def question_hints(self) -> list[Markup]:
        """Under a question about a number."""
        assert isinstance(self.question, Number)
        key = self.most_specific(f"ask.{self.question.topic}.hint", ["tracked"] * self.state.knows_tr)
        hints = [self.t(key)] if self.t.has(key) else []
        if self.question.topic in ("mars.final_cards", "mars.final_unnamed"):
            if any(line.id == "committee" for line in self.score_lines):
                hints[0] += " " + self.t("marsbot.final.committee")
            if (vp := scoring.capital_vp(self.state)) and CAPITAL not in players_cards(self.state):
                hints.append(self.t("marsbot.final.capital", n=vp))
        if self.goals.is_suggested(self.question):
            hints.append(self.t("score.suggested"))
        return hints

    @property
    def own_form(self) -> tuple[ModuleView, str] | None:
        """The module that draws the pending question itself, with its template."""
        assert self.question
        forms = ((module, module.form(self.question)) for module in self.modules.values())
        return next(((module, template) for module, template in forms if template), None)


VIEW = MarsBotView
