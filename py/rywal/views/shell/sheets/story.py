"""What has happened in a game, and why."""

from functools import cached_property
from itertools import islice
from typing import NamedTuple

from rywal.core.position import Recap
from rywal.core.turns import split_turns
from rywal.views.controls import Control, do
from rywal.views.game_view import GameView, Line, log_length
from rywal.views.sheet import Sheet


class LogEntry(NamedTuple):
    recap: Recap
    lines: list[Line]
    go_back: Control | None = None

    @property
    def explained(self) -> list[Line]:
        return [line for line in self.lines if line.event.why]


class LogSheet(Sheet[GameView]):
    log_pages: int = 1

    @property
    def entries(self) -> list[LogEntry]:
        """Newest first. Each turn of the bot's has its own, but the way back leads only to the end of a step."""
        entries = []
        for done, recap in self._read[: log_length(self.log_pages)]:
            go_back = do("go_back", to=done) if done < self.view.save.history.done else None
            for back, events in enumerate(reversed(split_turns(recap.events))):
                turn = Recap(role=recap.role, events=events)
                entries.append(LogEntry(turn, self.view.lines(turn), None if back else go_back))
        return entries

    @property
    def show_more(self) -> Control | None:
        return self.change(log_pages=self.log_pages + 1) if len(self._read) > log_length(self.log_pages) else None

    @cached_property
    def _read(self) -> list[tuple[int, Recap]]:
        return list(islice(self.view.save.numbered_log(), log_length(self.log_pages) + 1))


class WhySheet(Sheet[GameView]):
    @property
    def explained(self) -> list[Line]:
        turn = self.view.bot_turn
        return LogEntry(turn, self.view.lines(turn)).explained if turn else []
