"""A likely next step, played on a copy and drawn while the player reads the last one.

The tap then only saves the step and shows it. Rules and templates that run for the first time, which takes
several times as long as a tap may, also do so here.
"""

from contextlib import suppress
from dataclasses import replace

from rywal.app.app import App, input_for
from rywal.app.library import Library
from rywal.core.model import Json
from rywal.core.storage import Buffer, MemoryStorage
from rywal.views.pages import render


def rehearse(app: App, command: Json) -> None:
    """Nothing is changed, stored or shown. Whatever goes wrong is left for the real tap to report."""
    if save := app.save:
        with suppress(Exception):
            ahead = save.foresee(input_for(command, save.position.step))
            scene = replace(app.scene(), save=ahead, ui={}, notice=None)
            app.rehearsed.append((scene, render(scene)))
            Library(Buffer(MemoryStorage())).keep(ahead)
