"""A likely next tap, played on a copy and drawn while the player reads the last one, or has a finger on its control.

The tap then only saves the step and shows it. Rules and templates that run for the first time, which takes
several times as long as a tap may, also do so here.
"""

from contextlib import suppress
from copy import copy
from dataclasses import replace

from rywal.app.app import INPUTS, App, input_for, ui_after
from rywal.app.library import Library
from rywal.core.model import Json
from rywal.core.saves import Save
from rywal.core.storage import Buffer, MemoryStorage
from rywal.views.pages import render
from rywal.views.scene import Scene


def rehearse(app: App, command: Json) -> str | None:
    """The screen after the tap. Nothing is changed, stored or shown, and a fault is left for the real tap to report."""
    with suppress(Exception):
        if app.save and app.place.page == "play" and (scene := _scene_after(app, app.save, command)):
            html = render(scene)
            app.rehearsed.append((scene, html))
            return html
    return None


def _scene_after(app: App, save: Save, command: Json) -> Scene | None:
    place = app.place.model_copy()
    match command:
        case {"do": kind} if kind in INPUTS:
            save = save.foresee(input_for(command, save.position.step))
            Library(Buffer(MemoryStorage())).keep(save)
            place.keep_only(command.get("keep", []))
        case {"do": "ui"}:
            place.set_ui(ui_after(command, place.ui, save))
        case {"do": "back"} if "sheet" in place.ui:
            place.back()
        case _:
            return None
    # The real save moves on, and the scene must stay with the position that it shows.
    return replace(app.scene(), save=copy(save), ui=place.ui, notice=None)
