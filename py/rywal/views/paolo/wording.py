"""Paolo's events, questions and reasons in words."""

from collections.abc import Mapping
from functools import cached_property

from markupsafe import Markup, escape

from rywal.core.events import Event, Reason
from rywal.core.model import Fact
from rywal.core.questions import Question
from rywal.paolo.components import colours
from rywal.paolo.printed import NEW_DISTRICT, Plan, Space
from rywal.paolo.setup import Mode
from rywal.paolo.state import State
from rywal.paolo.tokens import FACE_DOWN, token
from rywal.views.game_view import Audience, Explained, GameView, Line, listed, strong

ICONS = {
    "placed": "hat",
    "marker": "smuggle_here",
    "wealth": "money",
    "drew": "recruit",
    "you_draw": "recruit",
    "called": "call_reinforcement",
    "reinforced": "reinforce_gang",
    "you_reinforce": "reinforce_gang",
    "shot": "shot",
    "you_are_shot": "shot",
    "nowhere_else": "smuggle_elsewhere",
    "by_hand": "warning",
    "closed": "flag",
    "swept": "flag",
    "opened": "flag",
    "game_over": "flag",
    "rolled": "die",
    "solo_drawn": "solo",
    "repeat_returned": "solo",
    "laid_out": "box",
}
# The row, the solo token and the board show these already.
FOR_THE_LOG = {"solo_drawn", "repeat_returned", "rolled", "district_learned", "game_over"}
BOOKKEEPING = {"nowhere_else", "closed", "token_learned", "reinforcement_learned"}
OUR_READINGS = {"PA-G5", "PA-CLASS", "PA-TARGET", "PA-D1", "PA-D2", "PA-T6"}


class Wording(GameView):
    @property
    def state(self) -> State:
        state: State = self.position.state
        return state

    @cached_property
    def plans(self) -> dict[str, Plan]:
        return {plan.id: plan for plan in self.state.plans}

    def district_name(self, district_id: str) -> str:
        return self.plans[district_id].name if district_id in self.plans else "?"

    def token_name(self, token_id: str) -> Markup:
        if token_id == FACE_DOWN:
            return self.t("paolo.face_down")
        printed = token(token_id)
        kind = self.t(f"paolo.kind.{printed.kind}") if printed.kind else ""
        return self.t(f"paolo.token.{printed.ability or 'plain'}", kind=kind, strength=printed.strength)

    def token_meaning(self, token_id: str) -> Markup:
        printed = token(token_id)
        keys = [
            printed.reinforcement and "paolo.reinforcement.hint",
            printed.kind and f"paolo.kind.{printed.kind}.hint",
            printed.ability and f"paolo.ability.{printed.ability}.hint",
        ]
        return listed((self.t(key) for key in keys if key), " ")

    def solo_meaning(self, solo: str) -> Markup:
        key = f"paolo.solo.{solo}.hint"
        for_priorities = f"{key}.{self.state.setup.priorities}"
        return self.t(for_priorities if self.t.has(for_priorities) else key)

    def effect_name(self, space: Space) -> Markup:
        name = self.t(f"paolo.effect.{space.effect}")
        return name + f" {space.amount}" if shows_amount(space) else name

    def space_name(self, district_id: str, row: int, space: int) -> Markup:
        plan = self.plans.get(district_id)
        key = "paolo.space.only_row" if plan and len(plan.rows) == 1 else "paolo.space"
        return self.t(key, row=row + 1, space=space + 1)

    def lead_name(self, marker: int) -> Markup:
        return self.t(f"paolo.lead.{'paolo' if marker > 0 else 'player' if marker else 'tie'}", cells=abs(marker))

    def name(self, fact: str, value: Fact) -> object:
        match fact, value:
            case "district", str(district_id):
                return strong(self.district_name(district_id))
            case "token" | "acts_as", str(token_id):
                return strong(self.token_name(token_id))
            case "tokens", list(tokens):
                return listed(self.token_name(str(each)) for each in tokens) or "–"
            case "marker", int(marker):
                return strong(self.lead_name(marker))
            case "solo" | "rule", str(solo):
                return strong(self.t(f"paolo.solo.{solo}"))
            case "total", _:
                return strong(value)
        return value

    def line(self, event: Event) -> Line:
        if not event.kind.startswith("paolo."):
            return super().line(event)
        kind = event.kind.removeprefix("paolo.")
        icon = ICONS.get(kind, "edit")
        # Said apart from the draw that ends the turn, or the two would read as one line repeated.
        worded_as = "you_recruit" if kind == "you_draw" and event.depth else kind
        return Line(self._sentence(worded_as, event.facts), icon, self._audience(kind, event.facts), 0, event)

    def _sentence(self, kind: str, facts: Mapping[str, Fact]) -> Markup:
        """The most specific wording wins: for this side and way to play, for this side, for the way, or for any."""
        base, mode, side = f"event.paolo.{kind}", self._way_to_play, facts.get("side")
        key = next(filter(self.t.has, [f"{base}.{side}.{mode}", f"{base}.{side}", f"{base}.{mode}"]), base)
        match facts:
            case {"district": str(district), "row": int(row), "space": int(space)}:
                return self.say(key, facts, where=self.space_name(district, row, space)) + self._in_effect(facts)
            case {"source": str(source), "bonus": int(bonus)}:
                cause = self.t(f"paolo.source.{source}") + (self.t("paolo.source.bonus", bonus=bonus) if bonus else "")
                return self.say(key, facts, source=cause)
        if kind == "laid_out":
            return self.t(key, board=self.t(f"paolo.board.{self.state.setup.board}"), **self._colour_names())
        return self.say(key, facts)

    @property
    def _way_to_play(self) -> Mode:
        """A gang that the app does not know yet stays in its real bag."""
        return self.state.setup.mode if self.state.app_deals("paolo.bag") else "real_bags"

    def _colour_names(self) -> dict[str, Markup]:
        return {side: self.t(f"paolo.colour.{colour}") for side, colour in self.colours.items()}

    @property
    def colours(self) -> dict[str, str]:
        return colours(self.state.setup.board)._asdict()

    def _in_effect(self, facts: Mapping[str, Fact]) -> Markup:
        """What a token counts as, where its face does not say."""
        if "acts_as" not in facts:
            return Markup()
        copies = facts["acts_as"] != facts["token"]
        is_boss = token(str(facts["acts_as"])).ability == "boss"
        notes = [key for key, applies in [("paolo.acts_as", copies), ("paolo.boss_strength", is_boss)] if applies]
        return listed((" " + self.say(key, facts) for key in notes), "")

    def _audience(self, kind: str, facts: Mapping[str, Fact]) -> Audience:
        mode, side = self._way_to_play, facts.get("side")
        if kind in FOR_THE_LOG or (kind == "drew" and side == "paolo"):
            return "log"
        if kind.startswith("you_") or (side == "player" and kind in ("wealth", "drew", "called", "reinforced", "shot")):
            return "player"
        if kind in BOOKKEEPING or kind == "reinforced" or (kind == "shot" and mode != "real_bags"):
            return "screen"
        return "table"

    def explain(self, reason: Reason, event: Event) -> Explained:
        solo, english = reason.facts.get("solo"), self.state.setup.priorities == "english"
        keys = [f"why.{reason.rule}.{solo}", f"why.{reason.rule}.english" * english, f"why.{reason.rule}"]
        text = self.say(next(key for key in keys if key and self.t.has(key)), reason.facts)
        if solo:
            text = self.say("why.paolo.solo", reason.facts, text=text)
        left = [self._left(each) for each in reason.kept]
        return Explained(reason.rule, text, listed(left, " · "), reason.rule in OUR_READINGS)

    def _left(self, kept: str) -> Markup:
        match kept.split(":"):
            case ["token", token_id]:
                return self.token_name(token_id)
            case ["space", _, space]:
                return self.t("paolo.space.only_row", space=int(space) + 1)
        return escape(self.district_name(kept))

    def ask(self, question: Question) -> Markup:
        facts, key = question.facts, f"ask.{question.topic}"
        variant = facts.get("where") or ("again" if facts.get("again") else "start" if facts.get("start") else None)
        if question.topic == "paolo.new_marker":
            return self.t(key, district=self.name("district", facts["about"]))
        return self.say(f"{key}.{variant}" if variant else key, facts)

    def option(self, question: Question, value: str) -> Markup:
        if question.topic == "paolo.cup":
            return self.t(f"paolo.solo.{value}")
        return self.t("paolo.new_district") if value == NEW_DISTRICT else escape(self.district_name(value))


def shows_amount(space: Space) -> bool:
    return space.effect != "none" and (space.amount > 1 or space.effect not in ("shot", "reinforce_gang"))
