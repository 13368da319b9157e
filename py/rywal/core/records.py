"""A whole game as plain data, and the checks on one that comes from outside."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, Self

from pydantic import Field, ValidationError, model_validator

from rywal.core import diff
from rywal.core.errors import Refused
from rywal.core.events import Event
from rywal.core.game import AnyGame
from rywal.core.migrations import every_position, upgrade_components, upgrade_game
from rywal.core.model import Json, Model, first_fault
from rywal.core.particulars import LATEST_TIME as LATEST_TIME
from rywal.core.particulars import LONGEST_NAME as LONGEST_NAME
from rywal.core.particulars import Particulars
from rywal.core.position import LaterMove, Position, Role
from rywal.core.rewinds import with_changes
from rywal.core.soundness import check_events, check_later_move, check_mending

FindGame = Callable[[str], AnyGame]


class Step(Model):
    """What `rywal.core.history` keeps of a step. Play handles it as plain JSON, which is quicker."""

    input: Json
    role: Role
    events: list[Event]
    changes: list[diff.Change]


class Record(Particulars):
    game: str
    position: Json
    done: int = Field(default=1, ge=1)
    steps: list[Json] = []
    """The log and the undo history. A link has none."""

    @model_validator(mode="after")
    def _done_is_a_step(self) -> Self:
        if self.done > max(len(self.steps), 1):
            raise ValueError("more steps are done than there are")
        return self


class Parcel(Model):
    """What a link or a file brings."""

    games: list[Record] = []
    components: dict[str, Json] = {}
    """By game."""
    unreadable: dict[str, str] = {}
    """Stored text that could not be read, by its key. It is exported for repair, and never imported."""


@contextmanager
def possible(reason: str = "impossible_position") -> Iterator[None]:
    """Data from outside may break any assumption, so whatever goes wrong in here is the data's fault."""
    try:
        yield
    except ValidationError as error:
        raise Refused(reason, fault=first_fault(error)[:200]) from None
    except Exception as error:
        raise Refused(reason, fault=" ".join(f"{type(error).__name__}: {error}".split())[:200]) from error


def read_position(game: AnyGame, data: Json) -> Position[Any]:
    """Valid as it stands, and also where an answer or "I forgot something" would rewind it to."""
    with possible():
        position = game.position.from_json(data)
        game.standing(position.state)
        moment = {"state": position.state.to_json(), "draws": position.draws}
        waiting = position.pending.attempt if position.pending else None
        # The bot's last turn ended where the waiting action began, so the rewinds follow one another.
        for attempt in filter(None, [waiting, position.retake, position.rerun]):
            game.action(attempt.action)
            moment = diff.apply(moment, attempt.rewind)
            game.position.from_json(moment | {"seed": position.seed})
        check_mending(game, position)
        return with_changes(position)


def read_record(content: Json, version: int, find_game: FindGame) -> Record:
    game = find_game(str(content.get("game")))
    with possible():
        record = Record.from_json(upgrade_game(content, version))
        for step in record.steps:
            check_events(Step.model_validate(step).events)
        positions = every_position(record.position, record.steps, record.done)
        for end in (positions[0], positions[-1]) if record.steps else ():
            game.position.from_json(end)
        for move in later_moves(positions):
            check_later_move(game, move)
    record.position = read_position(game, record.position).to_json()
    return record


def later_moves(positions: list[Json]) -> list[LaterMove]:
    """Each once, though it stays through many positions."""
    moves = {id(move): move for each in positions for name in ("since", "queued") for move in each.get(name, [])}
    return list(map(LaterMove.model_validate, moves.values()))


def read_components(content: object, version: int, find_game: FindGame) -> dict[str, Json]:
    if not isinstance(content, dict):
        raise Refused("not_ours")
    checked = {}
    for game_id, components in content.items():
        game = find_game(game_id)
        with possible("impossible_components"):
            checked[game_id] = game.components.from_json(upgrade_components(game_id, components, version)).to_json()
    return checked
