"""Before a game from outside is accepted, it is mended in trial, so that what only mending reads cannot fault later."""

from contextlib import suppress
from dataclasses import replace

from rywal.core.errors import Refused
from rywal.core.events import HINT, Event, gains_of, is_errand
from rywal.core.inputs import Act, Forget
from rywal.core.migrations import every_position
from rywal.core.records import Record, later_moves
from rywal.core.retaking import naming
from rywal.core.running import rewound, run, validated
from rywal.core.soundness import events_in
from rywal.core.thinking import StillThinking, patience
from rywal.views.game_view import GameView
from rywal.views.pages import render
from rywal.views.registry import view_of
from rywal.views.scene import Scene


def try_mending(record: Record, scene: Scene) -> None:
    """Raises whatever a later tap would."""
    assert scene.save
    view = view_of(record.game)(scene)
    moves = later_moves(every_position(record.position, record.steps, record.done))
    logged = (Event.model_validate(event) for step in record.steps for event in step["events"])
    told = [*events_in(view.position), *logged, *(event for move in moves for event in move.told)]
    for event in {event.bare().model_dump_json(): event for event in told if is_errand(event)}.values():
        _word_errand(view, event)
    for event in {event.model_dump_json(): event for event in map(naming, moves)}.values():
        view.line(event)
    if view.position.since or view.position.queued:
        _take_back_and_run_again(scene)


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
