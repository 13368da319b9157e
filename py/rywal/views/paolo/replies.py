"""What is left of the player's own move when Paolo has replied to it at once. His turn has cleared the story."""

from functools import cached_property

from rywal.core.mirror import without
from rywal.core.position import Recap
from rywal.paolo.placement import token_placed
from rywal.views.game_view import Line
from rywal.views.paolo.wording import Wording
from rywal.views.table_list import TableList


class Replies(Wording):
    @cached_property
    def own_move(self) -> Recap | None:
        """While some of it is still to be done on the table; with no box, for as long as his turn is the latest."""
        if not (self.story and self.story[0].role == "bot") or self.save.mirror.is_mending:
            return None
        left_to_do = without(self.save.mirror.gap.due, self.story[0].events)
        if not (left_to_do if self.state.has_box else self.settings.replies):
            return None
        before = next((recap for recap in self.save.log() if recap.role != "bot"), None)
        return before if before and before.role == "player" else None

    @cached_property
    def own_lines(self) -> list[Line]:
        events = self.own_move.events if self.own_move else []
        lines = (self.story_line(event) for event in events if not event.is_a(token_placed))
        return [line for line in lines if line.audience != "log" and not line.is_done]

    @cached_property
    def table(self) -> TableList:
        return TableList(self.save, [*self.story, self.own_move] if self.own_move else self.story)
