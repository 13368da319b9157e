"""The ways to answer the questions that Paolo draws himself. Each member needs its question to be pending."""

from functools import cached_property

from markupsafe import Markup

from rywal.core.chance import count_off
from rywal.core.questions import Draw
from rywal.paolo import los_angeles
from rywal.paolo.choice import tokens_tied
from rywal.paolo.components import START_DISTRICTS
from rywal.paolo.placement import district_closed, district_swept
from rywal.paolo.printed import NEW_DISTRICT
from rywal.paolo.state import District
from rywal.paolo.tokens import UNKNOWN
from rywal.views.controls import Control, answer
from rywal.views.paolo.editor import DistrictEditor, DistrictEntry
from rywal.views.paolo.pieces import in_order, likely_tokens
from rywal.views.paolo.wording import Wording


class Asking(Wording):
    # Which token?

    @property
    def drawable(self) -> list[str]:
        """What may have come out of Paolo's real bag, or off the pile."""
        assert isinstance(self.question, Draw)
        return in_order(self.question.options + likely_tokens(self.state.paolo) * self.may_draw_unknown)

    @property
    def may_draw_unknown(self) -> bool:
        assert isinstance(self.question, Draw)
        return UNKNOWN in self.question.options

    @property
    def other_token_label(self) -> Markup:
        return self.t("paolo.describe" if self.may_draw_unknown or not self.drawable else "paolo.other_token")

    def token_in_row(self, place: str) -> str:
        """A shot at Paolo is answered with a place in his row."""
        return self.state.paolo.hand[int(place)]

    def token_for(self, die: str) -> str | None:
        """The token that Paolo would play on this roll. None at set-up."""
        assert self.position.pending
        for event in self.position.pending.so_far.events:
            if event.is_a(tokens_tied) and isinstance(tokens := event.facts["tokens"], list):
                return str(tokens[count_off(int(die), len(tokens))])
        return None

    @property
    def stratagems(self) -> list[str]:
        """In Blitzkrieg!, Steamroll joins the cup only after the first draw."""
        assert isinstance(self.question, Draw)
        return [solo for solo in self.question.options if solo != "repeat" or self.state.solo_rule]

    # Opening a district

    @property
    def start_candidates(self) -> list[str]:
        """The known start districts, then any that may be one, and a way to copy one that is not known."""
        starts = [plan.id for plan in self.state.unopened if plan.start]
        every = los_angeles.candidates(self.state)
        are_all_known = sum(plan.start for plan in self.state.plans) >= START_DISTRICTS
        others = [each for each in every if each not in starts and (each == NEW_DISTRICT or not are_all_known)]
        return starts + others or every

    @cached_property
    def new_district(self) -> DistrictEditor:
        """The district that the pending question asks the player to copy."""
        assert self.question
        start = bool(self.question.facts["start"])
        return DistrictEditor(self.entered(DistrictEntry), self.state.plans, self.state.setup.board, start=start)

    @property
    def open_new_district(self) -> Control:
        plan = self.new_district.plan
        return answer(plan.to_json()) if plan else self.new_district.check()

    @property
    def closed_without_barrels(self) -> District | None:
        """Barrels matter only once a district is won, so the player may have left them unmarked until now."""
        events = (event for event in self.position.told_so_far if event.is_a(district_closed, district_swept))
        closed = next((self.state.district(str(event.facts["district"])) for event in events), None)
        return closed if closed and closed.leader and not closed.plan.barrels else None

    @property
    def barrels_hint(self) -> Markup | None:
        """Who took how many barrels, which is where the new district's marker starts."""
        assert self.question
        match self.question.facts["barrels"]:
            case int(barrels) if barrels:
                return self.t(f"paolo.barrels.{'paolo' if barrels > 0 else 'player'}", n=abs(barrels))
        return None
