"""Before a game from outside is accepted, it is worded and mended in trial, so that no later tap meets a fault."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import chain

from rywal.core.errors import Refused
from rywal.core.events import HINT, Event, gains_of, is_errand
from rywal.core.inputs import Act, Forget
from rywal.core.migrations import every_position
from rywal.core.model import Json
from rywal.core.position import Pending
from rywal.core.progress import between, each
from rywal.core.records import Record, later_moves
from rywal.core.retaking import naming
from rywal.core.running import rewound, run, validated
from rywal.core.soundness import check_events, events_in
from rywal.core.thinking import StillThinking, Work, patience
from rywal.views.game_view import GameView
from rywal.views.pages import render
from rywal.views.registry import view_of
from rywal.views.scene import Scene


def trying_mending(record: Record, scene: Scene) -> Work[None]:
    """Raises whatever a later tap would."""
    assert scene.save
    view = view_of(record.game)(scene)
    moves = later_moves(every_position(record.position, record.steps, record.done))
    logged = yield from between(0.1, 0.4, each(_errands_of, record.steps))
    told = chain(events_in(view.position), *logged, *(move.told for move in moves))
    errands = {event.bare().model_dump_json(): event for event in told if is_errand(event)}
    yield from between(0.4, 0.5, each(partial(_word_errand, view), list(errands.values())))
    named = {event.model_dump_json(): event for event in (yield from between(0.5, 0.6, each(naming, moves)))}
    yield from between(0.6, 0.7, each(view.line, list(named.values())))
    if view.position.since or view.position.queued:
        _take_back_and_run_again(scene)


def word_story(scene: Scene) -> None:
    """All of it, as a later step may bring into view what the screen leaves out."""
    view = view_of(scene.owner)(scene)
    for event in events_in(view.position):
        _word(view, event)


def wording_log(record: Record, scene: Scene) -> Work[None]:
    """Raises whatever the log would, or the story or the question of a position that undo or redo leads to."""
    assert scene.save
    view, worded = view_of(record.game)(scene), set[object]()
    for done, position in enumerate(every_position(record.position, record.steps, record.done), 1):
        pending = position.get("pending", {})
        recaps = [*record.steps[done - 1 : done], *position.get("recent", []), pending.get("so_far", {})]
        for event in (event for recap in recaps for event in recap.get("events", [])):
            # Positions share their unchanged parts, and many events are alike.
            if id(event) not in worded and (text := repr(event)) not in worded:
                worded |= {id(event), text}
                _word(view, Event.model_validate(event))
        if pending:
            try:
                view.ask(Pending.model_validate(pending).question)
            except Exception:  # Some questions can be worded only in their own position, which takes longer.
                there = scene.save.branch()
                there.go_to(done)
                render(replace(scene, save=there))
        yield done / max(len(record.steps), 1)


def _word(view: GameView, event: Event) -> None:
    check_events([event])
    view.line(event)
    for reason in event.why:
        view.explain(reason, event)


def _errands_of(step: Json) -> list[Event]:
    return list(filter(is_errand, map(Event.model_validate, step["events"])))


def _word_errand(view: GameView, event: Event) -> None:
    view.line(event)
    for resource, n in (gains_of(event) or {}).items():
        if not resource.startswith(HINT):
            view.gain(resource, n or 1)
            view.gain(resource, -n or -1)


def _take_back_and_run_again(scene: Scene) -> None:
    """On a branch. A refusal is no fault: the player would be told why, and could go on."""
    assert scene.save
    save = scene.save.branch()
    if save.position.can_forget:
        save.play(Forget(step=save.position.step))
        render(replace(scene, save=save))
    if save.position.rerun and not save.position.pending:
        with suppress(Refused, StillThinking), patience("none"):
            save.play(Act(step=save.position.step, action=save.position.rerun.action))
        render(replace(scene, save=save))
    position = save.position
    settled = rewound(position, position.pending.attempt) if position.pending else position
    # A question has stopped the trial short of these.
    for move in position.since + position.queued if position.pending else position.queued:
        with suppress(Refused):
            run(save.game, settled, validated(save.game, move.action), move.answers)
