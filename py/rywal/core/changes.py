"""What a step, or a way through the history, changes on the table and in what the player has been told."""

from rywal.core.events import Event
from rywal.core.game import AnyGame, Layout
from rywal.core.inputs import Act, Answer, Input
from rywal.core.mirror import Change, covers
from rywal.core.model import Json
from rywal.core.position import Action
from rywal.core.running import rewound, run
from rywal.core.snapshot import Snapshot

TAKING_BACK = ("forget", "rerun")


def of_step(game: AnyGame, before: Snapshot, given: Input, events: list[Event], after: Snapshot) -> Change:
    told, untold = events + after.position.told_so_far, before.position.told_so_far
    if given.do in TAKING_BACK:
        untold += _since_bots_turn(before.json)
    action = _action_of(game, before, given)
    was, now = before.layout or {}, after.layout or {}
    if action is None:
        return Change(was, now, told, untold, on_screen=after.on_screen)
    alone, revealed = (was, now), {}
    if isinstance(given, Act) and before.position.pending:
        # The waiting action has run again as well, and its moves are not the correction's.
        start = rewound(before.position, before.position.pending.attempt)
        alone = game.layout(start.state) or {}, game.layout(run(game, start, action, {})[0].position.state) or {}
        if action.amend(before.position.pending.attempt.answers) is not None:
            revealed = action.reveals(was)
    entered = _entered(action, *alone) | revealed
    return Change(was, now, told, untold, entered, action.role == "correction", after.on_screen)


def of_way(before: Snapshot, steps: list[tuple[Json, Json]], after: Snapshot, *, is_back: bool) -> Change:
    """Over these steps of the history, each with the position that it began in."""
    told = [Event.model_validate(event) for _, step in steps for event in step["events"]]
    untold = [
        event for start, step in steps if step["input"].get("do") in TAKING_BACK for event in _since_bots_turn(start)
    ]
    if is_back:
        told, untold = untold, told
    told, untold = told + after.position.told_so_far, untold + before.position.told_so_far
    return Change(before.layout or {}, after.layout or {}, told, untold, on_screen=after.on_screen)


def _action_of(game: AnyGame, before: Snapshot, given: Input) -> Action | None:
    if isinstance(given, Act):
        return game.action(given.action)
    pending = before.position.pending
    return game.action(pending.attempt.action) if pending and isinstance(given, Answer) else None


def _entered(action: Action, was: Layout, now: Layout) -> Layout:
    names = action.entered()
    return {place: now.get(place) for place in was | now if was.get(place) != now.get(place) and covers(names, place)}


def _since_bots_turn(position: Json) -> list[Event]:
    """What "I forgot something" takes back of a turn that has ended."""
    if "pending" in position:
        return []
    turn = [
        event for recap in position.get("recent", []) if recap["role"] == "bot" for event in recap.get("events", [])
    ]
    later = [event for move in position.get("since", []) for event in move.get("told", [])]
    return list(map(Event.model_validate, turn + later))
