"""Two forms of the way back to the bot's last turn.

Once a generation has ended since, it is a long list of small changes. The whole earlier state then packs tighter, as
most of it repeats the present one. So a link may hold that, and the list is taken again when the link is opened.
"""

from rywal.core import diff
from rywal.core.model import Json
from rywal.core.position import Position, S
from rywal.core.running import rewound


def with_whole_start(position: Position[S]) -> Position[S]:
    _, start = _ends(position)
    return _with_rewind(position, [([part], [], [value]) for part, value in start.items()])


def with_changes(position: Position[S]) -> Position[S]:
    """The form that play keeps."""
    if not (position.retake and any(path == ["state"] for path, _, _ in position.retake.rewind)):
        return position
    return _with_rewind(position, diff.in_order(diff.compare(*_ends(position))))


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
