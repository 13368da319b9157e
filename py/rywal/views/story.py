"""What has lately happened in the open game, and what of it is still to be done on the table."""

from functools import cached_property
from itertools import islice
from typing import Any

from markupsafe import Markup

from rywal.core.events import Audience, Event
from rywal.core.position import Position, Recap
from rywal.core.questions import Question
from rywal.core.retaking import not_kept
from rywal.core.saves import Save
from rywal.views.table_list import TableList, TableMove, Worded
from rywal.views.wording import Line, WordingView


class StoryView(WordingView):
    LIST_LINES_IN_VIEW = 5
    """A longer list of moves is set smaller and says how long it is, as its end may be out of sight."""

    @property
    def save(self) -> Save:
        assert self.scene.save, "this page has no game in progress"
        return self.scene.save

    @property
    def position(self) -> Position[Any]:
        return self.save.position

    @property
    def question(self) -> Question | None:
        return self.position.question

    @property
    def story(self) -> list[Recap]:
        """What has happened since the bot's last turn began, newest first."""
        recent, pending = self.position.recent, self.position.pending
        if pending and pending.so_far.role == "bot":
            return [pending.so_far]
        recaps = [*recent, pending.so_far] if pending else recent
        return [recap for recap in reversed(recaps) if recap.events]

    @cached_property
    def shown_story(self) -> list[Recap]:
        """Without the steps of which a list of moves has taken over every line."""
        if not (self.table.exists and self.table.is_mending):
            return self.story
        return [
            recap
            for recap in self.story
            if recap.role == "bot" or any(self.story_line(event).audience != "log" for event in recap.events)
        ]

    @cached_property
    def left_out(self) -> list[Line]:
        """The later moves that did not fit after a rerun. They head the list, as the story keeps only the last few."""
        if not (self.table.exists and self.table.is_mending):
            return []
        latest_step = [recap for _, recap in islice(self.save.numbered_log(), 1)]
        for recaps in (latest_step, reversed(self.story)):
            if events := [event for recap in recaps for event in recap.events if event.is_a(not_kept)]:
                return list(map(self.line, events))
        return []

    @property
    def bot_turn(self) -> Recap | None:
        return next((recap for recap in self.story if recap.role == "bot"), None)

    @property
    def rerun_offer(self) -> Markup:
        return self.t("mend.rerun.offer")

    def heading(self, recap: Recap) -> Markup:
        return self.t(f"shell.role.bot.{self.scene.owner}" if recap.role == "bot" else f"shell.role.{recap.role}")

    def lines(self, recap: Recap, *audiences: Audience) -> list[Line]:
        """With no audience named, all of them."""
        return [line for line in map(self.line, recap.events) if not audiences or line.audience in audiences]

    def story_line(self, event: Event) -> Line:
        """The line of an event in `story`, marked as still to do or as done."""
        line = self.line(event)
        if event.is_a(not_kept) and any(shown.event == event for shown in self.left_out):
            return line._replace(audience="log")
        if line.audience not in ("table", "player") or not self.table.exists:
            return line
        if self.table.is_mending and line.audience == "player":
            return line._replace(audience="log")  # The list has what is left of it, and nothing must count twice.
        if not self.table.is_due(event):
            return line._replace(is_done=True)
        return line._replace(table_move=self.table.place_of(event)) if line.audience == "table" else line

    def story_lines(self, recap: Recap, *audiences: Audience) -> list[Line]:
        return [line for line in map(self.story_line, recap.events) if line.audience in audiences]

    @cached_property
    def table(self) -> TableList:
        """What is to be moved on the player's table."""
        return TableList(self.save, self.story)

    def table_move(self, move: TableMove) -> Worded:
        """A move in the table's terms. It says where things must end up, so that making it twice does no harm."""
        raise NotImplementedError

    def gain(self, resource: str, n: int) -> Worded:
        """What the player must take, or give up if `n` is negative, for a resource that an event `gives`."""
        raise NotImplementedError
