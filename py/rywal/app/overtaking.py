"""Changes that could not be saved, and over which another tab has meanwhile saved its own. Neither tab's are lost."""

from contextlib import suppress

from rywal.app.library import SHELVES, Library
from rywal.app.state import AppState
from rywal.core.errors import Refused
from rywal.core.game import AnyGame
from rywal.core.model import Json
from rywal.core.records import Record
from rywal.core.saves import head_key, stored_record
from rywal.core.storage import Change
from rywal.games import GAME_IDS, find_game
from rywal.views.home import SaveSummary
from rywal.views.scene import Notice

ENTERED = ("name", "note", "packing_note", "packed", "is_friends")
"""The particulars that the player sets, as opposed to those that follow from a move."""


def settle(app: AppState, owner: str) -> None:
    if owner in GAME_IDS:
        _settle_preferences(app, find_game(owner))
    else:
        _settle_game(app, owner)


def _settle_preferences(app: AppState, game: AnyGame) -> None:
    """This tab's set-up and components count. Other components become an earlier set."""
    preferences = app.preferences
    setup, components = preferences.setup(game), preferences.components(game)
    changes = app.library.storage.withdraw(game.id)
    if f"setup:{game.id}" in changes:
        preferences.keep_setup(game, setup)
    if change := changes.get(f"components:{game.id}"):
        if app.library.storage.get(f"components:{game.id}") in change:
            preferences.keep_components(game, components)
        else:
            preferences.swap(game, components)
            app.notice = Notice("notice.components_forked")


def _settle_game(app: AppState, save_id: str) -> None:
    """Where both tabs have moved, the other keeps the game, and this one's position becomes a game of its own."""
    library, storage = app.library, app.library.storage
    mine, position = library.summary(save_id), _position(library, save_id)
    changes = storage.withdraw(save_id)
    summaries = [changes.pop(key) for shelf in SHELVES if (key := f"{shelf}:{save_id}") in changes]
    if mine and library.summary(save_id):
        library.amend(save_id, **_entered(mine, summaries))
    head = changes.get(head_key(save_id))
    if not (head and position) or position == _position(library, save_id):
        return
    if storage.get(head_key(save_id)) == head.replaces:
        for key, change in changes.items():
            storage.set(key, change.value)
        library.keep(library.open(save_id))
        return
    rescued = library.adopt(position, mine)
    if app.save and app.save.id == save_id:
        app.show(rescued)
    app.notice = Notice("notice.forked")


def _position(library: Library, save_id: str) -> Record | None:
    """Without its steps, some of which the other tab may have replaced."""
    with suppress(Refused):
        return stored_record(library.storage, save_id, find_game, with_steps=False)
    return None


def _entered(mine: SaveSummary, summaries: list[Change]) -> Json:
    """What the player has set in this tab since it last saved."""
    before = SaveSummary(id=mine.id, game=mine.game)
    for change in summaries:
        with suppress(ValueError):
            before = SaveSummary.model_validate_json(change.replaces or "")
    return {name: getattr(mine, name) for name in ENTERED if getattr(mine, name) != getattr(before, name)}
