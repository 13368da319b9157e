"""The games that the app keeps. Each has a summary, so that listing them unpacks no save and loads no rules."""

import re
import secrets
import time
from contextlib import suppress
from typing import Any, Literal

from rywal.app.stopwatch import Stopwatch
from rywal.app.unreadable import set_aside
from rywal.core.engine import Outcome
from rywal.core.envelope import is_whole
from rywal.core.errors import Refused
from rywal.core.game import AnyGame
from rywal.core.model import Json
from rywal.core.particulars import LATEST_TIME, LONGEST_NAME, LONGEST_NOTE, Particulars, new_play, whole_characters
from rywal.core.records import Record
from rywal.core.saves import Save, head_key, read_head, stored_record
from rywal.core.storage import Buffer, owner
from rywal.games import find_game
from rywal.views.home import GAMES_IN_BIN, LOGS_KEPT, Overview, SaveSummary
from rywal.views.registry import view_of

Shelf = Literal["card", "result", "bin"]
"""Where a summary lies, and how its key begins: in progress, finished or deleted."""
SHELVES: tuple[Shelf, ...] = ("card", "result", "bin")


class Library:
    def __init__(self, storage: Buffer) -> None:
        self.storage = storage
        self._would_not_open: set[str] = set()
        self._stopwatch = Stopwatch()

    def begin(self, game: AnyGame, outcome: Outcome[Any], **particulars: object) -> Save:
        """A new play, whatever its seed. Its time is known, so it starts at one second."""
        save = Save.begin(self.storage, self._new_id(), game, outcome)
        known: Json = {"play": new_play(save.id), "played": int(time.time()), "seconds": 1} | particulars
        self.store(save, summary_of(save, **known))
        self._stopwatch.start(save.id)
        return save

    def draft(self, record: Record, save_id: str | None = None) -> Save:
        """The game, not yet stored."""
        return Save.of(self.storage, save_id or self._new_id(), find_game(record.game), record)

    def open(self, save_id: str) -> Save:
        self._stopwatch.start(save_id)
        try:
            return Save.read(self.storage, save_id, find_game)
        except Refused as refused:
            self._would_not_open.add(save_id)
            raise refused if refused.reason == "newer_version" else Refused("unreadable_save") from None

    def keep(self, save: Save) -> None:
        before = self.summary(save.id)
        summary = summary_of(save, **_after_a_move(save, before, self._stopwatch.lap(save.id)))
        self.store(save, summary)
        if summary.is_finished and not (before and before.is_finished and before.has_log):
            self.drop_old_logs(sparing=save.id)

    def store(self, save: Save, card: SaveSummary) -> None:
        save.write()
        self._shelve(card)

    def rename(self, save_id: str, name: str) -> None:
        self.amend(save_id, name=" ".join(whole_characters(name).split())[:LONGEST_NAME])

    def write_note(self, save_id: str, text: str, field: str = "note") -> None:
        self.amend(save_id, **{field: whole_characters(text).strip()[:LONGEST_NOTE]})

    def amend(self, save_id: str, **particulars: object) -> None:
        """Change some of a game's `Particulars`, and nothing else. Raises `ValidationError` if they do not fit."""
        summary = self._any_summary(save_id)
        checked = Particulars.model_validate(summary.particulars | particulars)
        self._shelve(summary.model_copy(update=checked.particulars))

    def delete(self, save_id: str) -> None:
        self._shelve(self._any_summary(save_id).model_copy(update={"deleted": time.time()}))
        for summary in self.summaries("bin")[GAMES_IN_BIN:]:
            self._destroy(summary.id)

    def restore(self, save_id: str) -> None:
        self._shelve(self._any_summary(save_id).model_copy(update={"deleted": None}))

    def is_deleted(self, save_id: str) -> bool:
        return self.storage.get(f"bin:{save_id}") is not None

    def empty_bin(self) -> None:
        for summary in self.summaries("bin"):
            self._destroy(summary.id)

    def drop_old_logs(self, sparing: str | None = None) -> None:
        for summary in [summary for summary in self.summaries("result") if summary.has_log][LOGS_KEPT:]:
            if summary.id == sparing:
                continue
            # A game that cannot be read stays as it is.
            with suppress(Refused):
                bare = self.draft(stored_record(self.storage, summary.id, find_game, with_steps=False), summary.id)
                for key in self.storage.keys(f"steps:{summary.id}:"):
                    self.storage.delete(key)
                self.store(bare, summary.model_copy(update={"has_log": False}))

    def summary(self, save_id: str) -> SaveSummary | None:
        return next(filter(None, (self._read_summary(f"{shelf}:{save_id}") for shelf in SHELVES)), None)

    def summaries(self, shelf: Shelf) -> list[SaveSummary]:
        """Latest first."""
        return _latest_first([self._any_summary(owner(key)) for key in self.storage.keys(f"{shelf}:")])

    card, cards = summary, summaries  # Their released names.

    def overview(self) -> Overview:
        """Finished games are only counted."""
        keys = "\n" + "\n".join(self.storage.keys(""))
        ids = {kind: set(re.findall(f"\n{kind}:(.+)", keys)) for kind in (*SHELVES, "game")}
        playing = _latest_first(list(map(self._any_summary, ids["card"] | ids["game"] - ids["result"] - ids["bin"])))
        damaged = {summary.id for summary in playing if not is_whole(self.storage.get(head_key(summary.id)))}
        return Overview(playing, len(ids["result"]), len(ids["bin"]), damaged | self._would_not_open)

    def keys_of(self, save_id: str) -> list[str]:
        return [key for key in self.storage.keys("") if owner(key) == save_id]

    def _any_summary(self, save_id: str) -> SaveSummary:
        """A game whose summary is lost is still listed, and gets a new one when it is next played."""
        if summary := self.summary(save_id):
            return summary
        if not self.keys_of(save_id):
            raise Refused("game_is_gone")
        try:
            return SaveSummary(id=save_id, game=read_head(self.storage, save_id)[0].game)
        except Refused:
            return SaveSummary(id=save_id, game="")

    def _read_summary(self, key: str) -> SaveSummary | None:
        text = self.storage.get(key)
        try:
            return SaveSummary.model_validate_json(text).model_copy(update={"id": owner(key)}) if text else None
        except ValueError:
            return None

    def _shelve(self, summary: SaveSummary) -> None:
        place = "bin" if summary.deleted else "result" if summary.is_finished else "card"
        for shelf in SHELVES:
            key = f"{shelf}:{summary.id}"
            if self.storage.get(key) and not self._read_summary(key):
                set_aside(self.storage, key)
            self.storage.set(key, summary.model_dump_json(exclude_defaults=True) if shelf == place else None)

    def _destroy(self, save_id: str) -> None:
        for key in self.keys_of(save_id):
            self.storage.delete(key)

    @staticmethod
    def _new_id() -> str:
        """Later ids sort last, which orders games played within one second."""
        return f"{time.time_ns() // 1000:x}{secrets.token_hex(2)}"


def _after_a_move(save: Save, before: SaveSummary | None, lap: int) -> Json:
    """The game's particulars. A result keeps its date, and correcting it takes no playing time."""
    now = int(time.time())
    if before is None:
        return {"played": now}
    ended = before.played if before.is_finished else before.finished
    seconds = before.seconds + lap if before.seconds and not before.is_finished else before.seconds
    dates = {"played": ended or now, "finished": 0} if save.standing.winner else {"played": now, "finished": ended}
    return before.particulars | dates | {"seconds": min(seconds, LATEST_TIME)}


def summary_of(save: Save, name: str = "", played: int = 0, **particulars: Any) -> SaveSummary:
    position, standing = save.position, save.standing
    view = view_of(save.game.id)
    return SaveSummary(
        id=save.id,
        game=save.game.id,
        edition=save.game.edition(position.state),
        name=name,
        played=played,
        seed=position.seed,
        standing=standing,
        labels=view.labels(position.state),
        rounds=view.rounds_played(save) if standing.winner else None,
        bot_played_as=view.bot_played_as(position.state) if standing.winner else "",
        scores=position.scores if standing.winner else [],
        has_log=len(save.history) > 1,
        **particulars,
    )


card_of = summary_of  # Its released name.


def _latest_first(summaries: list[SaveSummary]) -> list[SaveSummary]:
    return sorted(summaries, key=lambda summary: (summary.deleted or summary.played, summary.id), reverse=True)
