"""The big button's step, played on a copy while the player reads the last one.

A rule or a template that runs for the first time imports its module, builds its schema and has its
WebAssembly compiled, which takes several times as long as a tap may.
"""

from contextlib import suppress
from dataclasses import replace

from rywal.app.app import App, input_for
from rywal.core.engine import step
from rywal.core.model import Json
from rywal.core.saves import Save
from rywal.core.storage import MemoryStorage
from rywal.views.pages import render


def rehearse(app: App, command: Json) -> None:
    """Nothing is changed, stored or shown. Whatever goes wrong is left for the real tap to report."""
    if save := app.save:
        with suppress(Exception):
            outcome = step(save.game, save.position, input_for(command, save.position.step))
            copy = Save.begin(MemoryStorage(), save.id, save.game, outcome)
            copy.write()
            render(replace(app.scene(), save=copy, ui={}))
