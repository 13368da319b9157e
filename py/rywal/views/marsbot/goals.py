"""Milestones and awards: where each side stands, and how that is measured."""

from functools import cached_property
from typing import NamedTuple

from markupsafe import Markup

from rywal.core.events import places_of
from rywal.core.questions import Number, Question
from rywal.marsbot.printed.goals import Goal, Helper, Kind, Value, goal
from rywal.marsbot.rules.awards import award_value
from rywal.marsbot.rules.measures import bot_values, goals, players_value, sure_value
from rywal.marsbot.rules.milestones import meets, players_target, progress
from rywal.marsbot.rules.moves import goal_price
from rywal.marsbot.rules.rating import tr_seen
from rywal.marsbot.rules.unseen import Count
from rywal.marsbot.state import GOAL_SLOTS, MarsState, Side
from rywal.views.controls import Control, act
from rywal.views.game_view import listed
from rywal.views.marsbot.vocabulary import signed
from rywal.views.marsbot.wording import Wording


class Standing(NamedTuple):
    tile: Goal
    owner: Side | None
    bot: str
    player: str
    """Empty where the app cannot see it."""
    bot_ahead: bool
    """MarsBot meets the milestone, or is seen to lead in the award."""
    changed: bool


def _shown_value(state: MarsState, tile: Goal) -> int | None:
    """The player's. Their TR is shown even where MarsBot has it confirmed before it decides anything by it."""
    if bot_values(tile)[0].filter == "tr":
        return state.reported.get("tr", tr_seen(state) if state.knows_tr else None)
    return sure_value(state, tile)


class Goals:
    SLOTS = GOAL_SLOTS

    def __init__(self, view: Wording) -> None:
        self.view, self.t = view, view.t

    goal = staticmethod(goal)

    def taken(self, kind: Kind) -> dict[str, Side]:
        return self.view.state.claimed if kind == "milestone" else self.view.state.funded

    @cached_property
    def changed(self) -> set[str]:
        """The milestones and awards in the list of moves, or else those that the latest action took."""
        table = self.view.table
        told = [at for event in self.view.news for at in places_of(event)]
        places = table.places if self.view.is_mending_mars else told
        marked = {at.partition(":")[2] for at in places if at.startswith(("milestone:", "award:"))}
        return marked | {str(move.to) for move in table.moves if move.place.startswith("goal_tile:")}

    def price(self, kind: Kind) -> int:
        return goal_price(self.view.state, kind)

    def standings(self, kind: Kind) -> list[Standing]:
        return [self.standing(tile) for tile in goals(self.view.state, kind)]

    def standing(self, tile: Goal) -> Standing:
        state = self.view.state
        seen = _shown_value(state, tile)
        player = "" if seen is None else str(seen)
        if tile.kind == "milestone":
            parts, target = progress(state, tile), players_target(state, tile)
            has, needs = parts[0] if len(parts) == 1 else (sum(has >= needs for has, needs in parts), len(parts))
            bot, ahead = f"{has}/{needs}", meets(state, tile)
            player += f"/{target}" if player and target else ""
        else:
            value = award_value(state, tile)
            bot, ahead = str(value), seen is not None and value > seen
        return Standing(tile, self.taken(tile.kind).get(tile.id), bot, player, ahead, tile.id in self.changed)

    @staticmethod
    def take(tile: Goal) -> Control:
        if tile.kind == "milestone":
            return act(kind="claim_milestone", milestone=tile.id)
        return act(kind="fund_award", award=tile.id)

    def conditions(self, tile: Goal) -> list[tuple[Markup, int, int]]:
        """What a milestone counts, what MarsBot has and what it needs."""
        pairs = zip(tile.conditions, progress(self.view.state, tile), strict=True)
        return [(self.measured(condition.value), has, needs) for condition, (has, needs) in pairs]

    def how(self, tile: Goal) -> Markup:
        """What counts for MarsBot."""
        return listed(map(self.measured, bot_values(tile)), "; ")

    def players_count(self, tile: Goal, *, final: bool = False) -> Markup:
        return self.t(f"marsbot.counts.{tile.id.partition('.')[2]}" + (".estimate" * (tile.estimated and not final)))

    def criterion(self, tile: Goal) -> Markup:
        """What the printed milestone or award asks of the player."""
        what, target = self.players_count(tile, final=True), self.players_target(tile)
        return self.t("marsbot.goal.criterion", what=what, n=target) if target else what

    def to_count(self, question: Question) -> Markup | None:
        """What the player is to count, if the question is about a milestone or an award."""
        about = question.facts.get("milestone") or question.facts.get("award")
        return self.players_count(goal(str(about)), final=question.topic == "mars.final_award") if about else None

    def is_suggested(self, question: Number) -> bool:
        """Whether the answer on offer is what the player's named cards come to."""
        about = question.facts.get("milestone") or question.facts.get("award")
        if not about or bot_values(tile := goal(str(about)))[0].filter == "tr":
            return False
        return players_value(self.view.state, tile) == Count(question.default, is_sure=False)

    def players_target(self, tile: Goal) -> int | None:
        return players_target(self.view.state, tile)

    def measured(self, value: Value) -> Markup:
        if value.op == "const":
            return self.t("marsbot.measure.const", n=value.plus)
        text = self._counted(value)
        if value.divide > 1:
            text += f" \N{DIVISION SIGN} {value.divide}"
        if value.times > 1:
            text += f" \N{MULTIPLICATION SIGN} {value.times}"
        return text + (f" {signed(value.plus)}" if value.plus else "")

    def _counted(self, value: Value) -> Markup:
        if value.op in ("stat", "tiles", "cards"):
            key = f"marsbot.measure.{value.filter}"
            own = self.t.has(key)
            return self.t(key if own else f"marsbot.measure.{value.op}", filter=self.view.name("filter", value.filter))
        if value.op == "track_sum":
            return self.t("marsbot.measure.track_sum", n=len(value.tags), tags=self._tags(value.tags, " + "))
        key = f"marsbot.measure.{value.op}"
        if value.op == "tracks_at_least" and value.tags:
            key += ".named"
        text = self.t(key, n=value.n, space=value.space, tags=self._tags(value.tags, ", "))
        without_venus = value.of == "main" and "venus" in self.view.setup.modules
        return self.t("marsbot.measure.main", measure=text) if without_venus else text

    def helper(self, helper: Helper) -> Markup:
        key = f"marsbot.helper.{helper.do}"
        if helper.do == "advance_extreme" or len(helper.tags) > 1:
            key += f".{helper.pick}"
        elif helper.do == "reveal_until" and helper.n:
            key += ".paid"
        where = self.view.name("filter", helper.filter)
        return self.t(key, n=helper.n, tags=self._tags(helper.tags, ", "), filter=where)

    def _tags(self, tags: tuple[str, ...], separator: str) -> Markup:
        return listed((self.t(f"marsbot.tag.{tag}") for tag in tags), separator)
