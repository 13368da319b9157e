"""Each game's view, imported when first needed."""

from importlib import import_module

from rywal.views.game_view import GameView
from rywal.views.scene import Scene
from rywal.views.shell.view import LibraryView
from rywal.views.view import View


def view_of(game_id: str) -> type[GameView]:
    view: type[GameView] = import_module(f"rywal.views.{game_id}.view").VIEW
    return view


def view_for(scene: Scene) -> View:
    if scene.game:
        return view_of(scene.game.id)(scene)
    view: type[View] = import_module("rywal.views.history.page").VIEW if scene.page == "history" else LibraryView
    return view(scene)
