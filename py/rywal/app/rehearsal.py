"""A likely next tap, played on a copy and drawn while the player reads the last one, or has a finger on its control.

The tap then only saves the step and shows it. Rules and templates that run for the first time, which takes
several times as long as a tap may, also do so here. It changes nothing but the speed, as long as a rule depends
on the position and the input alone, and a screen on its `Scene` alone.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple, Protocol

from rywal.app.commands import INPUTS, MOVES, done_after, input_for
from rywal.app.library import summary_of
from rywal.app.state import AppState
from rywal.core.engine import Outcome
from rywal.core.inputs import Input
from rywal.core.mirror import Mirror
from rywal.core.model import Json
from rywal.core.position import Position
from rywal.core.saves import Save
from rywal.views.pages import render
from rywal.views.rendered import Rendered
from rywal.views.scene import Scene

MOST_REHEARSED = 3


class RehearsedStep(NamedTuple):
    start: Position[Any]
    mirror: Mirror
    key: str | int
    """The input as JSON, which tells the answer 1 from True; or where in the history to go."""
    branch: Save
    outcome: Outcome[Any] | None

    def begins_at(self, save: Save) -> bool:
        return self.start is save.position and self.mirror is save.mirror


class Rehearsal:
    def __init__(self, app: AppState) -> None:
        self.is_on = True
        self._app = app
        self._steps: list[RehearsedStep] = []
        self._screens: list[tuple[Scene, Rendered]] = []

    def likely_taps(self, screen: Rendered) -> list[Json]:
        """The big button, or else the first answers, and then whatever a template has marked as likely."""
        if "sheet" in self._app.place.ui:
            return []
        controls = screen.controls
        first = [each for each in controls if each.mark == "primary"]
        first = first or [each for each in controls if each.command["do"] == "answer"]
        commands = {each.text: each.command for each in first + [each for each in controls if each.mark == "likely"]}
        return [command for command in commands.values() if command["do"] in INPUTS][:MOST_REHEARSED]

    def try_out(self, command: Json) -> Rendered | None:
        """The screen after the tap. Nothing is changed or stored, and a fault is left for the real tap to report."""
        app = self._app
        if not (self.is_on and app.save and app.place.page == "play"):
            return None
        with suppress(Exception), app.waiting.for_rehearsal(command, app.save):
            if scene := self._scene_after(app.save, command):
                self._screens.append((scene, render(scene)))
                return self._screens[-1][1]
        return None

    def play(self, save: Save, given: Input) -> Outcome[Any] | None:
        """`save.play(given)`, without running a rehearsed step again."""
        rehearsed = self._take(save, given.model_dump_json())
        return rehearsed.outcome if rehearsed else save.play(given)

    def go_to(self, save: Save, done: int) -> None:
        """Likewise `save.go_to(done)`."""
        if not self._take(save, done):
            save.go_to(done)

    def take_screen(self, scene: Scene) -> Rendered | None:
        """The scene, if it has been drawn in advance. Once it is shown, the other screens lead nowhere."""
        screens, self._screens = self._screens, []
        self._steps = [step for step in self._steps if scene.save and step.begins_at(scene.save)]
        return next((screen for foreseen, screen in screens if foreseen.looks_like(scene)), None)

    def _scene_after(self, save: Save, command: Json) -> Scene | None:
        place = self._app.place.model_copy()
        match command:
            case {"do": kind} if kind in INPUTS:
                before, save = save.position, self._branch_playing(save, command)
                if reply := self._app.reply_to(command, before, save):
                    save = self._branch_playing(save, reply)
                place.keep_only(command.get("keep", []))
            case {"do": "undo" | "redo" | "go_back"}:
                done = done_after(command, save)
                save = self._branch_after(save, done, lambda branch: branch.go_to(done))
                place.keep_only()
            case {"do": "ui"}:
                place.set_ui(self._app.ui_picked(command))
            case {"do": "back"} if "sheet" in place.ui:
                place.back()
            case _:
                return None
        scene = self._app.scene()
        if command["do"] in MOVES and "sheet" not in place.ui:
            scene.settings = self._app.settings_after_move()
            scene.pointers_seen = self._app.pointers_seen(scene.settings)
        # The real save moves on, and the scene must stay with the position that it shows.
        return replace(scene, save=save.branch(), ui=place.ui, beneath=place.beneath, notice=None)

    def _branch_playing(self, save: Save, command: Json) -> Save:
        given = input_for(command, save.position.step)
        return self._branch_after(save, given.model_dump_json(), lambda branch: branch.play(given))

    def _branch_after(self, save: Save, key: str | int, move: Callable[[Save], Outcome[Any] | None]) -> Save:
        if rehearsed := self._rehearsed(save, key):
            return rehearsed.branch
        branch = save.branch()
        self._steps.append(RehearsedStep(save.position, save.mirror, key, branch, move(branch)))
        # The save remembers its packed text and its score, so the tap need not work them out.
        branch.pack()
        summary_of(branch, "", 0)
        return branch

    def _take(self, save: Save, key: str | int) -> RehearsedStep | None:
        """If it has been rehearsed, the save goes there."""
        rehearsed, steps, self._steps = self._rehearsed(save, key), self._steps, []
        if rehearsed:
            save.follow(rehearsed.branch)
            self._steps = [step for step in steps if step.begins_at(save)]  # The bot's reply to it.
        return rehearsed

    def _rehearsed(self, save: Save, key: str | int) -> RehearsedStep | None:
        return next((step for step in self._steps if step.key == key and step.begins_at(save)), None)


class Rehearsing(Protocol):
    rehearsal: Rehearsal


def rehearse(app: Rehearsing, command: Json) -> Rendered | None:
    """The released name of `Rehearsal.try_out`."""
    return app.rehearsal.try_out(command)
