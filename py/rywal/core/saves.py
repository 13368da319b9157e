"""One game in storage: a head with the position and the latest steps, and full chunks of earlier ones."""

from collections.abc import Iterator
from typing import Any, Self

from pydantic import Field, ValidationError

from rywal.core import diff
from rywal.core.engine import Outcome, step
from rywal.core.envelope import seal, unseal
from rywal.core.errors import Refused
from rywal.core.game import AnyGame
from rywal.core.history import History
from rywal.core.inputs import Input
from rywal.core.links import FindGame, read_position
from rywal.core.model import Json, Model, first_fault
from rywal.core.position import Position, Recap
from rywal.core.storage import Storage


class Head(Model):
    game: str
    position: Json
    full_chunks: int = Field(ge=0)
    tail: list[Json]
    done: int = Field(ge=0)


class Save:
    """A game being played. It changes in memory; `write` puts it in storage."""

    def __init__(self, storage: Storage, save_id: str, game: AnyGame, position: Position[Any], head: Head) -> None:
        self.id = save_id
        self.game = game
        self.position = position
        self.history = History(self._read_chunk, head.full_chunks, head.tail, head.done)
        self._storage = storage
        self._json = head.position
        self._chunks_stored = head.full_chunks

    @classmethod
    def begin(cls, storage: Storage, save_id: str, game: AnyGame, outcome: Outcome[Any]) -> Self:
        first = _step_record({}, outcome, [])
        head = Head(game=game.id, position=outcome.position.to_json(), full_chunks=0, tail=[first], done=1)
        return cls(storage, save_id, game, outcome.position, head)

    @classmethod
    def read(cls, storage: Storage, save_id: str, find_game: FindGame) -> Self:
        content = unseal(storage.get(f"game:{save_id}") or "")
        try:
            head = Head.model_validate(content)
        except ValidationError as error:
            raise Refused("impossible_position", fault=first_fault(error)) from None
        return cls(storage, save_id, *read_position(content, find_game), head)

    def play(self, given: Input) -> Outcome[Any] | None:
        """None if the input was stale."""
        outcome = step(self.game, self.position, given)
        if outcome.position is self.position:
            return None
        after = outcome.position.to_json()
        self.history.add(_step_record(given.model_dump(mode="json"), outcome, diff.compare(self._json, after)))
        self.position, self._json = outcome.position, after
        return outcome

    def undo(self) -> None:
        if self.history.can_undo:
            self._move_to(self.history.before_last(self._json), -1)

    def redo(self) -> None:
        if self.history.can_redo:
            self._move_to(self.history.after_next(self._json), 1)

    def log(self) -> Iterator[Recap]:
        """Newest first."""
        for done in self.history.latest():
            if done["events"]:
                yield Recap.model_validate({"role": done["role"], "events": done["events"]})

    def write(self) -> None:
        """The head goes last but for tidying, so a write that fails leaves the earlier save whole."""
        history = self.history
        for number in sorted(history.unsaved):
            self._storage.set(self._chunk_key(number), seal({"steps": history.chunk(number)}))
            history.unsaved.remove(number)
        head = {"full_chunks": history.full_chunks, "tail": history.tail, "done": history.done}
        self._storage.set(f"game:{self.id}", seal({"game": self.game.id, "position": self._json, **head}))
        for number in range(history.full_chunks, self._chunks_stored):
            self._storage.delete(self._chunk_key(number))
        self._chunks_stored = history.full_chunks

    def _move_to(self, position: Json, steps: int) -> None:
        self.position, self._json = self.game.position.from_json(position), position
        self.history.done += steps

    def _chunk_key(self, number: int) -> str:
        return f"steps:{self.id}:{number}"

    def _read_chunk(self, number: int) -> list[Json]:
        steps: list[Json] = unseal(self._storage.get(self._chunk_key(number)) or "")["steps"]
        return steps


def _step_record(given: Json, outcome: Outcome[Any], changes: list[diff.Change]) -> Json:
    recent = outcome.position.recent
    return {
        "input": given,
        "role": recent[-1].role if recent else "upkeep",
        "events": [event.to_json() for event in outcome.events],
        "changes": changes,
    }
