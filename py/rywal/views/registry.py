"""Each game's view, imported when first needed."""

from importlib import import_module

from rywal.views.game_view import GameView


def view_of(game_id: str) -> type[GameView]:
    view: type[GameView] = import_module(f"rywal.views.{game_id}.view").VIEW
    return view
