"""The places of `rywal.paolo.layout` as moves on the table, and what the player must draw or put back."""

from collections import Counter

from markupsafe import Markup

from rywal.core.events import Event, places_of
from rywal.core.mirror import UNSURE
from rywal.core.model import Fact
from rywal.paolo.tokens import is_reinforcement
from rywal.views.game_view import Line, listed, strong
from rywal.views.paolo.wording import Wording
from rywal.views.table_list import TableMove, Worded

GAIN_ICONS = {"draw": "recruit", "shot": "shot", "called": "call_reinforcement", "reinforcement": "reinforce_gang"}


class TableMoves(Wording):
    def table_move(self, move: TableMove) -> Worded:
        match move.place.split(":"):
            case ["space", district, row, space]:
                return Worded(self._on_space(district, int(row) - 1, int(space) - 1, move), "hat")
            case ["marker", district] if move.to is None:
                return Worded(self.t("paolo.move.marker.off", district=self._district(district)), "smuggle_here")
            case ["marker", district]:
                key = "paolo.move.marker" if move.to else "paolo.move.marker.centre"
                text = self.say(key, {"marker": move.to or 0}, district=self._district(district))
                return Worded(text, "smuggle_here")
            case ["district", district] if move.to and move.was not in (None, UNSURE):
                return Worded(self.t("paolo.move.district.renamed", district=self._district(district)), "edit")
            case ["district", district]:
                key = "paolo.move.district.open" if move.to else "paolo.move.district.unopened"
                return Worded(self.t(key, district=self._district(district)), "flag")
            case ["wealth", side]:
                return Worded(self.say(f"paolo.move.wealth.{side}", {"total": move.to or 0}), "money")
            case ["row"]:
                return Worded(self._in_row(move), "recruit")
            case ["solo"]:
                return Worded(self.say("paolo.move.solo" + ("" if move.to else ".none"), {"solo": move.to}), "solo")
            case ["revealed", held]:
                return Worded(self._revealed(held, move), "reinforce_gang")
            case ["called"] if (n := self._back_on_the_pile(move)) > 0:
                text = self.t(f"paolo.move.called.back.{self.state.setup.mode}", n=n, left=move.to)
                return Worded(text, "call_reinforcement")
        key = self.most_specific(f"paolo.move.{move.place}", [] if move.to else ["none"])
        return Worded(self.t(self.most_specific(key, [self.state.setup.mode]), n=move.to or 0), "call_reinforcement")

    def gain(self, resource: str, n: int) -> Worded:
        return Worded(self.t(f"paolo.mend.{resource}.{'due' if n > 0 else 'back'}", n=abs(n)), GAIN_ICONS[resource])

    def story_line(self, event: Event) -> Line:
        """The player's wealth and reinforcements are theirs, but they move on the table all the same."""
        line = super().story_line(event)
        if line.audience == "player" and places_of(event) and self.table.is_due(event):
            return line._replace(table_move=self.table.place_of(event))
        return line

    def _district(self, district_id: str) -> Markup:
        """One that was copied in a step since undone is known only to the table."""
        plan, on_table = self.plans.get(district_id), self.save.mirror.gap.holds.get(f"district:{district_id}")
        return strong(self.plan_name(plan) if plan else on_table or "?")

    def _on_space(self, district: str, row: int, space: int, move: TableMove) -> Markup:
        pieces = {name: self._piece(held) for name, held in (("was", move.was), ("to", move.to)) if held}
        what = "swap" if len(pieces) == 2 else "put" if move.to else "take"
        where = self.space_name(district, row, space)
        return self.t(f"paolo.move.space.{what}", district=self._district(district), where=where, **pieces)

    def _piece(self, held: Fact) -> Markup:
        side, _, token_id = str(held).partition(":")
        return self.say(f"paolo.piece.{side}", {"token": token_id})

    def _in_row(self, move: TableMove) -> Markup:
        row = self.state.paolo.hand
        sentences = [self.t("paolo.move.row" if row else "paolo.move.row.none")]
        spare = Counter(_tokens(move.was))
        for other in self.table.moves:
            if other.place.startswith("space:"):
                spare.update(_tokens(other.was))
                spare.subtract(_tokens(other.to))
        spare.subtract(row)
        # A reinforcement may have come from the pile, whose own line says how many it should hold.
        has_pile = "pile" in self.table.places
        unsure = [held for held in spare.elements() if has_pile and is_reinforcement(held)]
        bagged = [held for held in spare.elements() if held not in unsure]
        for key, tokens in (("paolo.move.row.to_bag", bagged), ("paolo.move.row.to_source", unsure)):
            if tokens:
                sentences.append(self.say(key, {"tokens": tokens}))
        return listed(sentences, " ")

    def _back_on_the_pile(self, called: TableMove) -> int:
        """None of them, as far as the app can tell, if one may have been drawn instead."""
        for move in self.table.moves:
            arriving = Counter(_tokens(move.to)) - Counter(_tokens(move.was))
            if move.place.startswith("revealed:") or any(map(is_reinforcement, arriving)):
                return 0
        return called.was - called.to if isinstance(called.was, int) and isinstance(called.to, int) else 0

    def _revealed(self, held: str, move: TableMove) -> Markup:
        key = "paolo.move.revealed" if move.to else "paolo.move.revealed.none"
        return self.say(key, {"token": held}, n=move.to or 0)


def _tokens(held: Fact) -> list[str]:
    """Those of Paolo's that a place holds."""
    if isinstance(held, list):
        return list(map(str, held))
    side, _, token_id = str(held).partition(":")
    return [token_id] if side == "paolo" else []
