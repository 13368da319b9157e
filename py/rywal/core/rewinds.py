"""Two forms of the way back to the bot's last turn.

Once a generation has ended since, it is a long list of small changes. The whole earlier state then packs tighter, as
most of it repeats the present one. So a link may hold that, and the list is taken again when the link is opened.
A link that is still too long leaves out the story since that turn began, which is told again from there.
"""

from contextlib import suppress
from typing import Any

from rywal.core import diff
from rywal.core.errors import Refused
from rywal.core.game import Game
from rywal.core.model import Json
from rywal.core.position import Attempt, LaterMove, Position, S
from rywal.core.running import rewound, run, validated


def with_whole_start(position: Position[S]) -> Position[S]:
    _, start = _ends(position)
    return _with_rewind(position, [([part], [], [value]) for part, value in start.items()])


def with_changes(position: Position[S]) -> Position[S]:
    """The form that play keeps."""
    if not (position.retake and any(path == ["state"] for path, _, _ in position.retake.rewind)):
        return position
    return _with_rewind(position, diff.in_order(diff.compare(*_ends(position))))


def with_story_untold(game: Game[S, Any, Any], position: Position[S]) -> Position[S]:
    """Without the latest actions' events, if running them again from the bot's last turn tells exactly the same."""
    untold = position.model_copy(update={"recent": []})
    return untold if with_story_told(game, untold).recent == position.recent else position


def with_story_told(game: Game[S, Any, Any], position: Position[S]) -> Position[S]:
    """The form that play keeps. If later rules refuse one of the actions, the story ends before it."""
    if position.recent or not position.retake:
        return position
    latest = rewound(position, position.pending.attempt) if position.pending else position
    again = rewound(latest, position.retake)
    moves: list[Attempt | LaterMove] = [position.retake, *position.since]
    with suppress(Refused):
        for move in moves:
            outcome, _ = run(game, again, validated(game, move.action), move.answers)
            if outcome.question:
                break
            again = outcome.position
    return position.model_copy(update={"recent": again.recent})


def _ends(position: Position[S]) -> tuple[Json, Json]:
    """Where the way back begins and where it leads."""
    assert position.retake
    latest = rewound(position, position.pending.attempt) if position.pending else position
    start = rewound(latest, position.retake)
    return _moment(latest), _moment(start)


def _moment(position: Position[S]) -> Json:
    return {"state": position.state.to_json(), "draws": dict(sorted(position.draws.items()))}


def _with_rewind(position: Position[S], rewind: list[diff.Change]) -> Position[S]:
    assert position.retake
    return position.model_copy(update={"retake": position.retake.model_copy(update={"rewind": rewind})})
