"""One game in storage: a head with the position and the latest steps, and full chunks of earlier ones."""

from collections.abc import Iterator
from contextlib import suppress
from copy import copy
from itertools import chain
from typing import Any, NamedTuple, Self

from pydantic import Field

from rywal.core import changes, diff
from rywal.core.engine import Outcome, step
from rywal.core.envelope import is_whole, seal, unseal
from rywal.core.errors import Refused
from rywal.core.game import AnyGame, Layout
from rywal.core.history import CHUNK, History
from rywal.core.inputs import Act, Input
from rywal.core.migrations import current_version
from rywal.core.mirror import Mirror
from rywal.core.model import Json, Model
from rywal.core.position import Position, Recap, Standing
from rywal.core.progress import at_once, between, each
from rywal.core.records import FindGame, Record, possible, reading_record
from rywal.core.retaking import entered_again
from rywal.core.snapshot import Snapshot
from rywal.core.storage import MemoryStorage, Storage
from rywal.core.thinking import Work

NO_STEPS: Json = {"input": {}, "role": "upkeep", "events": [], "changes": []}
"""Stands for the set-up in a game that came without its history."""


class Head(Model):
    game: str
    position: Json
    full_chunks: int = Field(ge=0, le=100_000)
    tail: list[Json]
    done: int = Field(ge=1)
    mirror: Mirror | None = None


class Save:
    """A game being played. It changes in memory; `write` puts it in storage."""

    def __init__(self, storage: Storage, save_id: str, game: AnyGame, head: Head) -> None:
        self.id = save_id
        self.game = game
        self.history = History(self._read_chunk, head.full_chunks, head.tail, head.done)
        self._storage = storage
        self._chunks_stored = head.full_chunks
        self._head_stored = storage.get(head_key(save_id))
        self._now = Snapshot(game, game.position.from_json(head.position), head.position)
        self._just_left: Snapshot | None = None
        """The position before the step just played, which an undo need not rebuild."""
        self._mirror = head.mirror
        self._packed: dict[str, str] = {}

    @classmethod
    def of(cls, storage: Storage, save_id: str, game: AnyGame, record: Record) -> Self:
        first, *later = record.steps or [NO_STEPS]
        head = Head(game=game.id, position=record.position, full_chunks=0, tail=[first], done=1)
        save = cls(storage, save_id, game, head)
        for later_step in later:
            save.history.add(later_step)
        save.history.done = record.done
        return save

    @classmethod
    def begin(cls, storage: Storage, save_id: str, game: AnyGame, outcome: Outcome[Any]) -> Self:
        record = Record(game=game.id, position=outcome.position.to_json(), steps=[_step_record({}, outcome, [])])
        return cls.of(storage, save_id, game, record)

    @classmethod
    def read(cls, storage: Storage, save_id: str, find_game: FindGame) -> Self:
        head, version = read_head(storage, save_id)
        game = find_game(head.game)
        if version < current_version():
            return cls.of(storage, save_id, game, stored_record(storage, save_id, find_game))
        with possible():
            return cls(storage, save_id, game, head)

    @property
    def changed_elsewhere(self) -> bool:
        return self._storage.get(head_key(self.id)) != self._head_stored

    @property
    def position(self) -> Position[Any]:
        return self._now.position

    @position.setter
    def position(self, position: Position[Any]) -> None:
        self._now, self._just_left, self.mirror = (
            Snapshot(self.game, position, position.to_json()),
            None,
            Mirror.at(position),
        )

    @property
    def layout(self) -> Layout | None:
        return self._now.layout

    @property
    def mirror(self) -> Mirror:
        """How the player's table differs from the position. It is no part of the position: undo moves no piece."""
        if self._mirror is None:
            self._mirror = Mirror() if self.layout is None else Mirror.at(self.position)
        return self._mirror

    @mirror.setter
    def mirror(self, mirror: Mirror) -> None:
        self._mirror, self._packed = Mirror() if self.layout is None else mirror, {}

    @property
    def standing(self) -> Standing:
        return self._now.standing

    def play(self, given: Input) -> Outcome[Any] | None:
        """None if the input was stale."""
        outcome = step(self.game, self.position, given)
        if outcome.position is self.position:
            return None
        after = Snapshot(self.game, outcome.position, outcome.position.to_json())
        change = changes.of_step(self.game, self._now, given, outcome.events, after)
        follow = self.mirror.after_mending if given.do in changes.TAKING_BACK else self.mirror.after_step
        if isinstance(given, Act) and given.is_reply:
            follow = self.mirror.after_reply
        mirror = follow(change, outcome.position)
        self.history.add(_step_record(given.model_dump(mode="json"), outcome, diff.compare(self._now.json, after.json)))
        self._now, self._just_left, self.mirror = after, self._now, mirror
        return outcome

    def branch(self) -> Self:
        """A copy to try steps on. It writes to no real storage."""
        other = copy(self)
        other.history, other._storage = self.history.copy(), MemoryStorage()
        return other

    def follow(self, branch: Self) -> None:
        """Go on from where a branch of this save has got to."""
        self.history = branch.history.copy()
        self._now, self._just_left = branch._now, branch._just_left
        self._mirror, self._packed = branch._mirror, branch._packed

    def foresee(self, given: Input) -> Self:
        """A branch that has made this step."""
        branch = self.branch()
        branch.play(given)
        return branch

    def undo(self) -> None:
        self.go_to(self.done_after_undo)

    def redo(self) -> None:
        self.go_to(self.done_after_redo)

    @property
    def done_after_undo(self) -> int:
        """Undo takes one step or, once its questions are answered, an action that the game undoes whole."""
        start = last = self.history.done - 1
        while start > 1 and not self.position.pending and self._input(start).get("do") == "answer":
            start -= 1
        return start if start < last and self._begins_one_piece(start) else last

    @property
    def done_after_redo(self) -> int:
        end = self.history.done + 1
        if self.history.can_redo and self._begins_one_piece(end - 1):
            while end < len(self.history) and self._input(end).get("do") == "answer":
                end += 1
        return end

    def _input(self, index: int) -> Json:
        """Empty for a step that cannot be read, which `go_to` then reports."""
        with suppress(Refused):
            return dict(self.history[index]["input"])
        return {}

    def _begins_one_piece(self, index: int) -> bool:
        return self._input(index).get("action", {}).get("kind") in self.game.undone_whole

    def go_to(self, done: int) -> None:
        """Undo or redo until this many steps are done. The set-up, which is the first, always is."""
        if done == self.history.done or not 1 <= done <= len(self.history):
            return
        with possible("unreadable_steps"):
            there, steps = self.history.way_to(done, self._now.json)
            is_just_left = self._just_left and done == self.history.done - 1
            after = self._just_left if is_just_left else None
            after = after or Snapshot(self.game, self.game.position.from_json(there), there)
            change = changes.of_way(self._now, steps, after, is_back=done < self.history.done)
            mirror = self.mirror.after_mending(change, after.position)
        self._now, self._just_left, self.history.done, self.mirror = after, None, done, mirror

    def log(self) -> Iterator[Recap]:
        """Newest first, as far back as it can be read."""
        return (recap for _, recap in self.numbered_log())

    def numbered_log(self) -> Iterator[tuple[int, Recap]]:
        """Each entry with what `go_to` takes to stand just after it."""
        with suppress(Refused):
            for back, done in enumerate(self.history.latest()):
                if done["events"]:
                    recap = Recap.model_validate({"role": done["role"], "events": done["events"]})
                    yield self.history.done - back, recap

    def has_lost_steps(self) -> bool:
        return not all(is_whole(self._storage.get(chunk_key(self.id, n))) for n in range(self._chunks_stored))

    def pack(self) -> dict[str, str]:
        """What `write` stores, by key."""
        if not self._packed:
            history = self.history
            head = {"full_chunks": history.full_chunks, "tail": history.tail, "done": history.done}
            contents: dict[str, Json] = {
                chunk_key(self.id, n): {"steps": history.chunk(n)} for n in sorted(history.unsaved)
            }
            contents[head_key(self.id)] = {"game": self.game.id, "position": self._now.json, **head}
            contents[head_key(self.id)]["mirror"] = self.mirror.to_json()
            self._packed = {key: seal(content) for key, content in contents.items()}
        return self._packed

    def write(self) -> None:
        for key, text in self.pack().items():
            self._storage.set(key, text)
        self.history.unsaved.clear()
        self._head_stored = self._packed[head_key(self.id)]
        for number in range(self.history.full_chunks, self._chunks_stored):
            self._storage.delete(chunk_key(self.id, number))
        self._chunks_stored = self.history.full_chunks

    def _read_chunk(self, number: int) -> list[Json]:
        return _steps_in(self._storage.get(chunk_key(self.id, number)))


def head_key(save_id: str) -> str:
    return f"game:{save_id}"


def chunk_key(save_id: str, number: int) -> str:
    return f"steps:{save_id}:{number}"


def read_head(storage: Storage, save_id: str) -> tuple[Head, int]:
    """With its format version."""
    content, version = unseal(storage.get(head_key(save_id)) or "")
    with possible():
        return Head.model_validate(content), version


def stored_record(storage: Storage, save_id: str, find_game: FindGame, *, with_steps: bool = True) -> Record:
    """A stored game in the present format. If some steps cannot be read, it has none."""
    return at_once(reading_stored(storage, save_id, find_game, with_steps=with_steps))


def reading_stored(storage: Storage, save_id: str, find_game: FindGame, *, with_steps: bool = True) -> Work[Record]:
    head, version = read_head(storage, save_id)
    content = {"game": head.game, "position": head.position}
    if with_steps:
        # Fetched before the first pause, in which another tab may play on.
        texts = [storage.get(chunk_key(save_id, number)) for number in range(head.full_chunks)]
        with suppress(Refused):
            chunks = yield from between(0, 0.3, each(_steps_in, texts))
            history = {"done": head.done, "steps": [*chain(*chunks), *head.tail]}
            return (yield from between(0.3, 1, reading_record(content | history, version, find_game)))
    return (yield from reading_record(content, version, find_game))


def _steps_in(chunk: str | None) -> list[Json]:
    steps = unseal(chunk or "").content.get("steps")
    if not isinstance(steps, list) or len(steps) != CHUNK:
        raise Refused("altered")
    return steps


def _step_record(given: Json, outcome: Outcome[Any], differences: list[diff.Change]) -> Json:
    recent = outcome.position.recent
    # A turn that has run again is followed, in the same step, by the later moves.
    goes_on = any(event.is_a(entered_again) for event in outcome.events[1:])
    ran_again = goes_on and [event.bare() for event in recent[0].events[:1]] == [outcome.events[0].bare()]
    return {
        "input": given,
        "role": recent[0 if ran_again else -1].role if recent else "upkeep",
        "events": [event.to_json() for event in outcome.events],
        "changes": differences,
    }


class WorkedOut(NamedTuple):
    """Retired, and kept as a released name."""

    outcome: Outcome[Any]
    after: Json
    record: Json
