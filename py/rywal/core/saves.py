"""One game in storage: a head with the position and the latest steps, and full chunks of earlier ones."""

from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from copy import copy
from typing import Any, NamedTuple, Self

from pydantic import Field

from rywal.core import diff
from rywal.core.engine import Outcome, step
from rywal.core.envelope import is_whole, seal, unseal
from rywal.core.errors import Refused
from rywal.core.game import AnyGame
from rywal.core.history import CHUNK, History
from rywal.core.inputs import Input
from rywal.core.migrations import current_version
from rywal.core.model import Json, Model
from rywal.core.position import Position, Recap, Standing
from rywal.core.records import FindGame, Record, possible, read_record
from rywal.core.storage import MemoryStorage, Storage

NO_STEPS: Json = {"input": {}, "role": "upkeep", "events": [], "changes": []}
"""Stands for the set-up in a game that came without its history."""
SEALS_KEPT = 8
STANDINGS_KEPT = 4


class Head(Model):
    game: str
    position: Json
    full_chunks: int = Field(ge=0, le=100_000)
    tail: list[Json]
    done: int = Field(ge=1)


class WorkedOut(NamedTuple):
    outcome: Outcome[Any]
    after: Json
    record: Json


class Save:
    """A game being played. It changes in memory; `write` puts it in storage."""

    def __init__(self, storage: Storage, save_id: str, game: AnyGame, head: Head) -> None:
        self.id = save_id
        self.game = game
        self.position = game.position.from_json(head.position)
        self.history = History(self._read_chunk, head.full_chunks, head.tail, head.done)
        self._storage = storage
        self._json = head.position
        self._chunks_stored = head.full_chunks
        self._head_stored = storage.get(head_key(save_id))
        self._worked_out: dict[str, WorkedOut] = {}
        """Steps from the present position, by their input."""
        self._just_left: tuple[Position[Any], Json] | None = None
        """The position before the step just played, which an undo need not rebuild."""
        self._sealed: deque[tuple[Json, str]] = deque(maxlen=SEALS_KEPT)
        """Shared with the copies from `foresee`, so that a step need not pack again what they have written."""
        self._scored: deque[tuple[Position[Any], Standing]] = deque(maxlen=STANDINGS_KEPT)
        """Shared likewise."""

    @classmethod
    def of(cls, storage: Storage, save_id: str, game: AnyGame, record: Record) -> Self:
        first, *later = record.steps or [NO_STEPS]
        head = Head(game=game.id, position=record.position, full_chunks=0, tail=[first], done=1)
        save = cls(storage, save_id, game, head)
        for each in later:
            save.history.add(each)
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
    def standing(self) -> Standing:
        standing = next((standing for position, standing in self._scored if position is self.position), None)
        if standing is None:
            standing = self.game.standing(self.position.state)
            self._scored.append((self.position, standing))
        return standing

    def play(self, given: Input) -> Outcome[Any] | None:
        """None if the input was stale."""
        outcome, after, record = self._work_out(given)
        if outcome.position is self.position:
            return None
        self.history.add(record)
        self._just_left = self.position, self._json
        self.position, self._json, self._worked_out = outcome.position, after, {}
        return outcome

    def foresee(self, given: Input) -> Self:
        """A copy that has made this step and writes to no real storage. Making it here then runs no rules again."""
        self._work_out(given)
        ahead = copy(self)
        ahead.history, ahead._storage = self.history.copy(), MemoryStorage()
        ahead.play(given)
        return ahead

    def undo(self) -> None:
        if self._just_left:
            self._arrive(*self._just_left, -1)
        elif self.history.can_undo:
            with possible("unreadable_steps"):
                self._move_to(self.history.before_last(self._json), -1)

    def redo(self) -> None:
        if self.history.can_redo:
            with possible("unreadable_steps"):
                self._move_to(self.history.after_next(self._json), 1)

    def log(self) -> Iterator[Recap]:
        """Newest first, as far back as it can be read."""
        with suppress(Refused):
            for done in self.history.latest():
                if done["events"]:
                    yield Recap.model_validate({"role": done["role"], "events": done["events"]})

    def has_lost_steps(self) -> bool:
        return not all(is_whole(self._storage.get(chunk_key(self.id, n))) for n in range(self._chunks_stored))

    def write(self) -> None:
        history = self.history
        for number in sorted(history.unsaved):
            self._storage.set(chunk_key(self.id, number), self._seal({"steps": history.chunk(number)}))
        history.unsaved.clear()
        head = {"full_chunks": history.full_chunks, "tail": history.tail, "done": history.done}
        self._head_stored = self._seal({"game": self.game.id, "position": self._json, **head})
        self._storage.set(head_key(self.id), self._head_stored)
        for number in range(history.full_chunks, self._chunks_stored):
            self._storage.delete(chunk_key(self.id, number))
        self._chunks_stored = history.full_chunks

    def _seal(self, content: Json) -> str:
        text = next((text for earlier, text in self._sealed if earlier == content), None)
        if text is None:
            text = seal(content)
            self._sealed.append((content, text))
        return text

    def _work_out(self, given: Input) -> WorkedOut:
        key = given.model_dump_json()
        if key not in self._worked_out:
            outcome = step(self.game, self.position, given)
            after = outcome.position.to_json()
            record = _step_record(given.model_dump(mode="json"), outcome, diff.compare(self._json, after))
            self._worked_out[key] = WorkedOut(outcome, after, record)
        return self._worked_out[key]

    def _move_to(self, position: Json, steps: int) -> None:
        self._arrive(self.game.position.from_json(position), position, steps)

    def _arrive(self, position: Position[Any], as_json: Json, steps: int) -> None:
        self.position, self._json, self._worked_out, self._just_left = position, as_json, {}, None
        self.history.done += steps

    def _read_chunk(self, number: int) -> list[Json]:
        return _read_chunk(self._storage, self.id, number)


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
    head, version = read_head(storage, save_id)
    content = {"game": head.game, "position": head.position}
    if with_steps:
        with suppress(Refused):
            earlier = [each for number in range(head.full_chunks) for each in _read_chunk(storage, save_id, number)]
            return read_record(content | {"done": head.done, "steps": earlier + head.tail}, version, find_game)
    return read_record(content, version, find_game)


def _read_chunk(storage: Storage, save_id: str, number: int) -> list[Json]:
    steps = unseal(storage.get(chunk_key(save_id, number)) or "").content.get("steps")
    if not isinstance(steps, list) or len(steps) != CHUNK:
        raise Refused("altered")
    return steps


def _step_record(given: Json, outcome: Outcome[Any], changes: list[diff.Change]) -> Json:
    recent = outcome.position.recent
    return {
        "input": given,
        "role": recent[-1].role if recent else "upkeep",
        "events": [event.to_json() for event in outcome.events],
        "changes": changes,
    }
