"""Paolo's events, questions and reasons in words."""

from functools import cached_property

from markupsafe import Markup, escape

from rywal.core.events import Audience, Event, EventKind, Facts, Reason
from rywal.core.model import Fact
from rywal.core.questions import Question
from rywal.paolo.components import Edition, colours
from rywal.paolo.opening import game_laid_out
from rywal.paolo.placement import marker_moved
from rywal.paolo.printed import NEW_DISTRICT, Plan, Space
from rywal.paolo.setup import Mode
from rywal.paolo.state import State
from rywal.paolo.supply import player_draws, token_shot
from rywal.paolo.tokens import FACE_DOWN, token
from rywal.paolo.turns import game_ended
from rywal.views.game_view import Chance, Explained, GameView, Line, listed, strong

OUR_READINGS = {"PA-G5", "PA-CLASS", "PA-TARGET", "PA-D1", "PA-D2", "PA-T6"}
BORROWED_READINGS = {("PA-S2", "more_guns"), ("PA-S2", "no_mercy")}
"""In Blitzkrieg! these follow the Polish booklet, as our English source is silent (OP-GUNS, OP-MERCY)."""


class Wording(GameView):
    @property
    def state(self) -> State:
        state: State = self.position.state
        return state

    @cached_property
    def plans(self) -> dict[str, Plan]:
        return {plan.id: plan for plan in self.state.plans}

    @property
    def edition(self) -> Edition:
        return "blitzkrieg" if self.t.edition else "syndykat"

    def district_name(self, district_id: str) -> str:
        return self.plan_name(self.plans[district_id]) if district_id in self.plans else "?"

    def plan_name(self, plan: Plan) -> str:
        """A theatre is stored under its borough's name. Only a district of the main board has a set-up roll."""
        key = f"paolo.board.{plan.id}"
        return self.t(key).unescape() if self.t.edition and plan.die and self.t.has(key) else plan.name

    def token_name(self, token_id: str) -> Markup:
        if token_id == FACE_DOWN:
            return self.t("paolo.face_down")
        printed = token(token_id)
        kind = self.t(f"paolo.kind.{printed.kind}") if printed.kind else ""
        key = f"paolo.token.{printed.ability or 'plain'}"
        if self.t.edition:  # It has names such as "General" for single tokens.
            key = self.most_specific(key, [token_id, "special" if printed.reinforcement else None])
        return self.t(key, kind=kind, strength=printed.strength)

    def token_meaning(self, token_id: str) -> Markup:
        printed = token(token_id)
        keys = [
            printed.reinforcement and "paolo.reinforcement.hint",
            printed.kind and f"paolo.kind.{printed.kind}.hint",
            printed.ability and f"paolo.ability.{printed.ability}.hint",
        ]
        return listed((self.t(key) for key in keys if key), " ")

    def solo_meaning(self, solo: str) -> Markup:
        return self.t(self.most_specific(f"paolo.solo.{solo}.hint", [self.state.setup.priorities]))

    def effect_name(self, space: Space) -> Markup:
        key = f"paolo.effect.{space.effect}"
        name = self.t(self.most_specific(key, ["improved"]) if space.amount > 1 else key)
        return name + f" {space.amount}" if shows_amount(space) else name

    def space_name(self, district_id: str, row: int, space: int) -> Markup:
        plan = self.plans.get(district_id)
        key = "paolo.space.only_row" if plan and len(plan.rows) == 1 else "paolo.space"
        return self.t(key, row=row + 1, space=space + 1)

    def move_name(self, district: str, row: int, space: int, held: str) -> Markup:
        return self.say(
            "paolo.move", {"token": held, "district": district}, where=self.space_name(district, row, space)
        )

    def lead_name(self, marker: int) -> Markup:
        return self.t(f"paolo.lead.{'paolo' if marker > 0 else 'player' if marker else 'tie'}", cells=abs(marker))

    def name(self, fact: str, value: Fact) -> object:
        match fact, value:
            case "district", str(district_id):
                return strong(self.district_name(district_id))
            case "token" | "acts_as", str(token_id):
                return strong(self.token_name(token_id))
            case "tokens", list(tokens):
                names = [self.token_name(str(each)) for each in tokens]
                # The name of a token with an ability has a comma of its own.
                return listed(names, "; " if any("," in name for name in names) else ", ") or "–"
            case "marker", int(marker):
                return strong(self.lead_name(marker))
            case "solo" | "rule", str(solo):
                return strong(self.t(f"paolo.solo.{solo}"))
            case "total", _:
                return strong(value)
        return value

    def line(self, event: Event) -> Line:
        line = self.plain_line(event)
        more = self._more_to_lay_out if event.is_a(game_laid_out) else self._in_effect(event.facts)
        return line._replace(text=line.text + more, depth=0)

    def variants(self, event: Event) -> list[Fact]:
        # A recruit is said apart from the draw that ends the turn, or the two would read as one line repeated.
        if event.is_a(player_draws) and event.depth:
            return ["recruit"]
        # At set-up an undo may have had the marker moved already, so it is told where to stand.
        if event.is_a(marker_moved) and not event.depth and self.state.has_box:
            return ["start"]
        if event.is_a(game_ended):
            return [event.facts["side"], event.facts["ending"]]
        return [event.facts.get("side"), self._way_to_play]

    def phrases(self, event: Event) -> dict[str, object]:
        match event.facts:
            case {"district": str(district), "row": int(row), "space": int(space)}:
                return {"where": self.space_name(district, row, space)}
            case {"source": str(source), "bonus": int(bonus)}:
                with_bonus = self.t("paolo.source.bonus", bonus=bonus) if bonus else ""
                return {"source": self.t(f"paolo.source.{source}") + with_bonus}
            case _ if event.is_a(game_laid_out):
                return {"board": self.t(f"paolo.board.{self.state.setup.board}"), **self._colour_names()}
        return {}

    def audience_of(self, event: Event) -> Audience:
        # Only a real bag needs a hand to put Paolo's token back in it.
        if event.is_a(token_shot) and event.facts["side"] == "paolo" and self._way_to_play != "real_bags":
            return "screen"
        return super().audience_of(event)

    def undeclared(self, kind: str) -> EventKind[...]:
        if not kind.startswith("paolo."):
            return super().undeclared(kind)
        return EventKind(kind, "player" if kind.startswith("paolo.you_") else "table", "edit")

    @property
    def _way_to_play(self) -> Mode:
        """A gang that the app does not know yet stays in its real bag."""
        return self.state.setup.mode if self.state.app_deals("paolo.bag") else "real_bags"

    @property
    def _more_to_lay_out(self) -> Markup:
        setup = self.state.setup
        keys = [f"paolo.lay_out.solo.{setup.mode}"] * (setup.uses_solo_tokens and self.state.has_box)
        keys += ["paolo.lay_out.die"] * (setup.mode == "real_bags")
        return listed((" " + self.t(key) for key in keys), "")

    def by_box(self, key: str) -> Markup:
        """With no box there is no table to speak of."""
        return self.t(self.most_specific(key, [self.state.setup.mode]))

    def _colour_names(self) -> dict[str, Markup]:
        board = [self.state.setup.board]
        return {side: self.t(self.most_specific(f"paolo.colour.{its}", board)) for side, its in self.colours.items()}

    @property
    def colours(self) -> dict[str, str]:
        return colours(self.state.setup.board)._asdict()

    def _in_effect(self, facts: Facts) -> Markup:
        """What a token counts as, where its face does not say."""
        if "acts_as" not in facts:
            return Markup()
        copies = facts["acts_as"] != facts["token"]
        is_boss = token(str(facts["acts_as"])).ability == "boss"
        notes = [key for key, applies in [("paolo.acts_as", copies), ("paolo.boss_strength", is_boss)] if applies]
        return listed((" " + self.say(key, facts) for key in notes), "")

    def explain(self, reason: Reason, event: Event) -> Explained:
        if isinstance(percents := reason.facts.get("chances"), list):
            chances = tuple(map(self._chance, reason.kept, percents))
            return Explained(reason.rule, self.t("why.PA-MIND"), Markup(), True, chances)
        solo = reason.facts.get("solo")
        text = self.say(self.most_specific(f"why.{reason.rule}", [solo, self.state.setup.priorities]), reason.facts)
        if solo:
            text = self.say("why.paolo.solo", reason.facts, text=text)
        left = [self._left(each) for each in reason.kept]
        is_borrowed = self.edition == "blitzkrieg" and (reason.rule, solo) in BORROWED_READINGS
        return Explained(reason.rule, text, listed(left, " · "), reason.rule in OUR_READINGS or is_borrowed)

    def _chance(self, kept: str, percent: int | str) -> Chance:
        district, row, space, held = kept.split(":")
        return Chance(self.move_name(district, int(row), int(space), held), int(percent))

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
        if question.topic == "paolo.cup" and not (variant or self.state.solo_rule):
            variant = "first"
        if question.topic == "paolo.new_marker":
            return self.t(key, district=self.name("district", facts["about"]))
        return self.say(self.most_specific(key, [variant]), facts)

    def option(self, question: Question, value: str) -> Markup:
        if question.topic == "paolo.cup":
            return self.t(f"paolo.solo.{value}")
        return self.t("paolo.new_district") if value == NEW_DISTRICT else escape(self.district_name(value))


def shows_amount(space: Space) -> bool:
    return space.effect != "none" and (space.amount > 1 or space.effect not in ("shot", "reinforce_gang"))
