"""Where the games of a link or file go, so that one game is one entry however often it comes."""

import time
from contextlib import suppress
from typing import NamedTuple

from rywal.app.library import Library
from rywal.core.errors import Refused
from rywal.core.model import Json
from rywal.core.records import Record
from rywal.core.saves import Save, read_head, stored_record
from rywal.games import find_game
from rywal.views.home import SaveSummary


class Arrival(NamedTuple):
    """A game that has been checked, and is not stored yet."""

    record: Record
    save: Save
    summary: SaveSummary


class Arrivals:
    """A plan. Nothing is stored before `store`."""

    def __init__(self, library: Library, here: list[SaveSummary]) -> None:
        """`here` are all the games in storage, with the deleted ones last."""
        self.added = self.known = 0
        self.remarks: list[str] = []
        """The keys of what the player must be told besides."""
        self.summaries: dict[str, SaveSummary] = {}
        """By id, those that are new or have changed."""
        self.latest: SaveSummary | None = None
        """What the last game to arrive has become."""
        self._library = library
        self._saves: dict[str, Save] = {}
        self._here: dict[tuple[str, int], list[SaveSummary]] = {}
        self._new_results: dict[tuple[str, int], list[Arrival]] = {}
        for summary in here:
            self._here.setdefault(_deal(summary), []).append(summary)

    def add(self, arrival: Arrival) -> None:
        summary, twin = arrival.summary, self._twin(arrival)
        if summary.deleted:
            if not twin:
                self._plan(summary, arrival.save)
                self._remark("notice.bin_filled")
        elif twin:
            self._join(twin, arrival)
        elif self._ends_otherwise_here(summary):
            self.known += 1
            self._plan(summary.model_copy(update={"deleted": time.time()}), arrival.save)
            self._remark("notice.other_ending")
        else:
            self.added += 1
            self._plan(summary, arrival.save)
            if summary.is_finished:
                self._new_results.setdefault(_deal(summary), []).append(arrival)

    def store(self) -> None:
        for save_id, summary in self.summaries.items():
            if save_id in self._saves:
                self._library.store(self._saves[save_id], summary)
            else:
                self._library.shelve(summary)

    def _twin(self, arrival: Arrival) -> SaveSummary | None:
        """The same game in the same position. The link of a game in progress has none: it always adds a game."""
        record, _, summary = arrival
        if not (record.played or summary.is_finished):
            return None
        for other in self._here.get(_deal(summary), []):
            if _agree(other.play, summary.play) and self._is_at(other, record.position):
                return self.summaries.get(other.id, other)
        # The first release counted a game again each time that it came, so its backups hold some twice.
        for earlier, _, other in self._new_results.get(_deal(summary), []):
            is_told_apart = not (other.play or _agree(other.name, summary.name))
            if (
                other.play == summary.play
                and _are_alike(earlier.position, record.position, other)
                and not is_told_apart
            ):
                return self.summaries[other.id]
        return None

    def _is_at(self, summary: SaveSummary, position: Json) -> bool:
        with suppress(Refused):
            stored = read_head(self._library.storage, summary.id)[0].position
            # An earlier version may have written the same position in other words.
            if stored != position and stored.get("step") == position.get("step"):
                stored = stored_record(self._library.storage, summary.id, find_game, with_steps=False).position
            return _are_alike(stored, position, summary)
        return False

    def _join(self, twin: SaveSummary, arrival: Arrival) -> None:
        """The game that is here gets what it lacks: a name, a note, its log, or its place outside the bin."""
        joined = twin.completed_by(arrival.summary)
        if twin.deleted and not self._ends_otherwise_here(twin):
            self.added += 1
            joined = joined.model_copy(update={"deleted": None})
        else:
            self.known += 1
            if twin.deleted:
                self._remark("notice.other_ending")
        self.latest = joined
        if arrival.summary.has_log and not twin.has_log:
            self._plan(joined.model_copy(update={"has_log": True}), self._library.draft(arrival.record, twin.id))
        elif joined != twin:
            self._plan(joined)

    def _ends_otherwise_here(self, summary: SaveSummary) -> bool:
        """Whether the player's result is one that has been corrected or reopened, here or where it comes from."""
        if summary.is_friends or not summary.is_finished:
            return False
        others = (self.summaries.get(other.id, other) for other in self._here.get(_deal(summary), []))
        return any(
            other.is_same_play(summary) and (other.is_finished or other.finished)
            for other in others
            if not (other.deleted or other.is_friends)
        )

    def _plan(self, summary: SaveSummary, save: Save | None = None) -> None:
        self.summaries[summary.id] = self.latest = summary
        if save:
            self._saves[summary.id] = save

    def _remark(self, key: str) -> None:
        if key not in self.remarks:
            self.remarks.append(key)


def _deal(summary: SaveSummary) -> tuple[str, int]:
    return summary.game, summary.seed


def _are_alike(one: Json, other: Json, summary: SaveSummary) -> bool:
    """A result is the same without its story or the way back, which a long link or a QR code leaves out."""
    if summary.is_finished:
        return all(one.get(part) == other.get(part) for part in ("step", "state"))
    return one == other


def _agree(one: str, other: str) -> bool:
    """An empty one does not say."""
    return one == other or not (one and other)
