"""A whole game as plain data, and the checks on one that comes from outside."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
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
from rywal.core.progress import at_once, between, each
from rywal.core.rewinds import with_changes
from rywal.core.soundness import check_events, check_later_move, check_mending
from rywal.core.thinking import Work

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
    bin: list[Record] = []
    """Deleted games, latest first."""
    earlier: dict[str, list[Json]] = {}
    """By game, the sets of components that others have replaced."""
    is_shared: bool = False
    """It was made to be passed on, and not as a backup, so a result in it may be a friend's."""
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
    return at_once(reading_record(content, version, find_game))


def reading_record(content: Json, version: int, find_game: FindGame) -> Work[Record]:
    game = find_game(str(content.get("game")))
    with possible():
        content = upgrade_game(content, version)
        given = content.get("steps", [])
        if not isinstance(given, list):
            raise ValueError("the steps are no list")
        steps = yield from between(0, 0.7, each(_read_step, given))
        record = Record.from_json(content | {"steps": [{}] * len(steps)})
        positions = every_position(record.position, steps, record.done)
        yield 0.7
        # These are the positions that get checked, so an undo and a redo must lead to no others.
        ways = list(zip(steps[1:], positions, positions[1:], strict=False))
        record.steps = steps[:1] + (yield from between(0.7, 0.8, each(_leading_both_ways, ways)))
        for end in (positions[0], positions[-1]) if record.steps else ():
            game.position.from_json(end)
        yield from between(0.8, 1, each(partial(check_later_move, game), later_moves(positions)))
    record.position = read_position(game, record.position).to_json()
    return record


def _read_step(step: Json) -> Json:
    """It stays plain JSON, as play keeps it."""
    check_events(Step.from_json(step).events)
    return step


def _leading_both_ways(way: tuple[Json, Json, Json]) -> Json:
    step, before, after = way
    return step | {"changes": diff.reversible(before, step["changes"], after)}


def later_moves(positions: list[Json]) -> list[LaterMove]:
    """Each once, though it stays through many positions."""
    moves = {id(move): move for at in positions for name in ("since", "queued") for move in at.get(name, [])}
    return list(map(LaterMove.model_validate, moves.values()))


def read_components(content: object, version: int, find_game: FindGame) -> dict[str, Json]:
    if not isinstance(content, dict):
        raise Refused("not_ours")
    checked = {}
    for game_id, components in content.items():
        game = find_game(game_id)
        with possible("impossible_components"):
            read = game.components.from_json(upgrade_components(game_id, components, version))
            game.check_components(read)
            checked[game_id] = read.to_json()
    return checked
