"""The games that the app keeps. Each has a summary, so that listing them unpacks no save and loads no rules."""

import re
import secrets
import time
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, Literal

from rywal.app.commands import whole_characters
from rywal.app.playing_time import PlayingTime
from rywal.app.unreadable import set_aside
from rywal.core.engine import Outcome
from rywal.core.envelope import is_whole
from rywal.core.errors import Refused
from rywal.core.game import AnyGame
from rywal.core.model import Json
from rywal.core.particulars import (
    LATEST_TIME,
    LONGEST_NAME,
    LONGEST_NOTE,
    MOST_HINTS,
    Particulars,
    as_new_play,
    new_play,
)
from rywal.core.records import Record
from rywal.core.saves import Save, head_key, read_head, stored_record
from rywal.core.storage import Buffer, owner
from rywal.games import find_game
from rywal.views.home import HINT, LOGS_KEPT, Overview, SaveSummary, next_to_go
from rywal.views.registry import view_of

Shelf = Literal["card", "result", "bin"]
"""Where a summary lies, and how its key begins: in progress, finished or deleted."""
SHELVES: tuple[Shelf, ...] = ("card", "result", "bin")


class Library:
    def __init__(self, storage: Buffer) -> None:
        self.storage = storage
        self._would_not_open: set[str] = set()
        self._playing_time = PlayingTime()
        self._last_seen: dict[str, tuple[str, SaveSummary]] = {}
        """By game, the text of its summary and what that says."""
        self.has_displaced = False
        """Whether a result has gone to the bin, because another copy of its game has taken its place."""

    def begin(self, game: AnyGame, outcome: Outcome[Any], **particulars: object) -> Save:
        """A new play, whatever its seed."""
        save = Save.begin(self.storage, self._new_id(), game, outcome)
        known: Json = as_new_play(save.id) | {"played": int(time.time())} | particulars
        self.store(save, summary_of(save, **known))
        self._playing_time.start(save.id)
        return save

    def adopt(self, record: Record, summary: SaveSummary | None) -> Save:
        """A position that has lost its place in storage goes on as a copy of the play that `summary` describes."""
        save = self.draft(record)
        self._keep(save, summary_of(save, **_after_a_move(save, summary, 0)), None)
        return save

    def draft(self, record: Record, save_id: str | None = None) -> Save:
        """The game, not yet stored."""
        return Save.of(self.storage, save_id or self._new_id(), find_game(record.game), record)

    def open(self, save_id: str) -> Save:
        self._playing_time.start(save_id)
        try:
            save = Save.read(self.storage, save_id, find_game)
        except Refused as refused:
            if not self.holds(save_id):
                raise Refused("game_is_gone") from None
            self._would_not_open.add(save_id)
            raise refused if refused.reason == "newer_version" else Refused("unreadable_save") from None
        summary = self.summary(save_id)
        if summary and not summary.deleted and summary.is_finished != bool(save.standing.winner):
            self.keep(save)  # Storage failed between the game and its summary.
        return save

    def keep(self, save: Save) -> None:
        before = self.summary(save.id)
        self._keep(save, summary_of(save, **_after_a_move(save, before, self._playing_time.lap(save.id))), before)

    def store(self, save: Save, card: SaveSummary) -> None:
        save.write()
        self.shelve(card)

    def rename(self, save_id: str, name: str) -> None:
        self.amend(save_id, name=" ".join(whole_characters(name).split())[:LONGEST_NAME])

    def write_note(self, save_id: str, text: str, field: str = "note") -> None:
        dated = {"packed": int(time.time())} if field == "packing_note" else {}
        self.amend(save_id, **{field: whole_characters(text).strip()[:LONGEST_NOTE]}, **dated)

    def amend(self, save_id: str, **particulars: object) -> None:
        """Change some of a game's `Particulars`, and nothing else. Raises `ValidationError` if they do not fit."""
        summary = self._any_summary(save_id)
        checked = Particulars.model_validate(summary.particulars | particulars)
        amended = summary.model_copy(update=checked.particulars)
        self.shelve(self._as_only_result(amended) if summary.is_friends else amended)

    def count_hint(self, save: Save) -> None:
        self.amend(save.id, hints=min(self._any_summary(save.id).hints + 1, MOST_HINTS))
        self.keep(save)

    def delete(self, save_id: str) -> SaveSummary | None:
        """Returns the game that a full bin has destroyed to make room."""
        oldest = None if self.is_deleted(save_id) else next_to_go(self.summaries("bin"))
        self._bin(self._any_summary(save_id))
        if oldest:
            self._destroy(oldest.id)
        return oldest

    def restore(self, save_id: str) -> None:
        self.shelve(self._as_only_result(self._any_summary(save_id).model_copy(update={"deleted": None})))

    def holds(self, save_id: str) -> bool:
        return any(self.storage.get(f"{kind}:{save_id}") is not None for kind in ("game", *SHELVES))

    def has_result(self, game_id: str) -> bool:
        """Of the player's own."""
        return any(self._own_results(game_id, f'"{game_id}"'))

    def results_of_deal(self, game_id: str, seed: int) -> list[SaveSummary]:
        """The player's own. A seed of 0 is not written."""
        return [result for result in self._own_results(game_id, str(seed or "")) if result.seed == seed]

    def is_deleted(self, save_id: str) -> bool:
        return self.storage.get(f"bin:{save_id}") is not None

    def empty_bin(self) -> None:
        for summary in self.summaries("bin"):
            self._destroy(summary.id)

    def drop_old_logs(self, sparing: str | None = None) -> None:
        """Only the summaries of games with stored steps are read, and not a thousand results."""
        logged = filter(None, map(self.summary, set(map(owner, self.storage.keys("steps:")))))
        results = [summary for summary in logged if summary.is_finished and not summary.deleted]
        for summary in _latest_first(results)[LOGS_KEPT:]:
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

    def last_seen(self, save_id: str) -> SaveSummary | None:
        """Its summary, even if that has since vanished from storage."""
        return self.summary(save_id) or self._last_seen.get(save_id, ("", None))[1]

    def summaries(self, shelf: Shelf) -> list[SaveSummary]:
        """Latest first."""
        keys = self.storage.keys(f"{shelf}:")
        return _latest_first([self._read_summary(key) or self._any_summary(owner(key)) for key in keys])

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

    def shelve(self, summary: SaveSummary) -> None:
        place = "bin" if summary.deleted else "result" if summary.is_finished else "card"
        text = summary.model_dump_json(exclude_defaults=True)
        for shelf in SHELVES:
            key = f"{shelf}:{summary.id}"
            if self.storage.get(key) and not self._read_summary(key):
                set_aside(self.storage, key)
            self.storage.set(key, text if shelf == place else None)
        self._last_seen[summary.id] = text, summary

    def _keep(self, save: Save, summary: SaveSummary, before: SaveSummary | None) -> None:
        if summary.is_finished and not (before and before.is_finished):
            was_reopened = bool(before and before.finished)
            summary = self._as_only_result(summary, may_be_replay=not was_reopened)
        self.store(save, summary)
        if summary.is_finished and not (before and before.is_finished and before.has_log):
            self.drop_old_logs(sparing=save.id)

    def _as_only_result(self, summary: SaveSummary, *, may_be_replay: bool = False) -> SaveSummary:
        """One play is one result: this one takes the place, date and words of any other, which goes to the bin.

        But a second copy that has been played out to another end is a play of its own. Like any other game that
        ends after a result of its deal, it is marked as a replay.
        """
        if not summary.counts:
            return summary
        others = [other for other in self.results_of_deal(summary.game, summary.seed) if other.id != summary.id]
        copies = [other for other in others if other.is_same_play(summary)]
        if may_be_replay and others and not copies:
            return summary.model_copy(update={"is_replay": True})
        for other in copies:
            if may_be_replay and (other.standing, other.scores) != (summary.standing, summary.scores):
                return summary.model_copy(update={"play": new_play(summary.id), "is_replay": True})
            self._bin(other)
            summary, self.has_displaced = summary.completed_by(other), True
        return summary

    def _own_results(self, game_id: str, text: str) -> Iterator[SaveSummary]:
        """Those with this text in their summary. Searching for it is far quicker than reading them all."""
        keys = (key for key in self.storage.keys("result:") if text in (self.storage.get(key) or ""))
        return (found for found in map(self._read_summary, keys) if found and found.game == game_id and found.counts)

    def _bin(self, summary: SaveSummary) -> None:
        self.shelve(summary.model_copy(update={"deleted": time.time()}))

    def _any_summary(self, save_id: str) -> SaveSummary:
        """A game whose summary is lost is still listed, and gets a new one when it is next played."""
        if summary := self.summary(save_id):
            return summary
        if not self.holds(save_id):
            raise Refused("game_is_gone")
        try:
            return SaveSummary(id=save_id, game=read_head(self.storage, save_id)[0].game)
        except Refused:
            return SaveSummary(id=save_id, game="")

    def _read_summary(self, key: str) -> SaveSummary | None:
        """The text is fetched each time, as another tab may have changed it."""
        text, save_id = self.storage.get(key), owner(key)
        if not text:
            return None
        if save_id not in self._last_seen or self._last_seen[save_id][0] != text:
            try:
                summary = SaveSummary.model_validate_json(text)
            except ValueError:
                return None
            summary = summary if summary.id == save_id else summary.model_copy(update={"id": save_id})
            self._last_seen[save_id] = text, summary
        return self._last_seen[save_id][1]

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
        labels=view.labels(position.state) + [HINT] * bool(particulars.get("hints")),
        rounds=view.rounds_played(save) if standing.winner else None,
        bot_played_as=view.bot_played_as(position.state) if standing.winner else "",
        scores=position.scores if standing.winner else [],
        has_log=len(save.history) > 1,
        **particulars,
    )


card_of = summary_of  # Its released name.


def _latest_first(summaries: list[SaveSummary]) -> list[SaveSummary]:
    return sorted(summaries, key=lambda summary: (summary.deleted or summary.played, summary.id), reverse=True)
