"""The commands that move, name and delete games and components. None of them plays."""

import time

from rywal.app.place import Whereabouts, with_values
from rywal.app.state import AppState
from rywal.app.transfer import Received, Transfer
from rywal.core.errors import Refused
from rywal.core.files import read_anything, write_file
from rywal.core.model import Json
from rywal.core.records import Parcel
from rywal.games import find_game
from rywal.views.controls import do, pick
from rywal.views.scene import Notice
from rywal.views.shell.sheets.library import NameEntry, PasteEntry
from rywal.views.words import Words


def carry_out(app: AppState, command: Json) -> None:
    library, preferences = app.library, app.preferences
    transfer = Transfer(library, preferences, Words(app.language))
    match command:
        case {"do": "open_link", "link": brought} | {"do": "open_file", "content": brought}:
            _welcome(app, transfer.receive(read_anything(brought, find_game)))
        case {"do": "open_pasted"}:
            _welcome(app, transfer.receive(read_anything(PasteEntry(app.place.ui).pasted, find_game)))
        case {"do": "export", "save": save_id}:
            parcel = transfer.pack_game(save_id)
            _download(app, parcel, parcel.games[0].game if parcel.games else "unreadable")
        case {"do": "export", "components": game_id}:
            _download(app, transfer.pack_components(find_game(game_id)), f"{game_id}-components")
        case {"do": "export"}:
            _download(app, transfer.pack_everything(), "everything")
        case {"do": "rename", "save": save_id}:
            library.rename(save_id, NameEntry(app.place.ui).name)
            app.place.back()
        case {"do": "note", "save": save_id, "field": "note" | "packing_note" as field}:
            # Without a `text`, it is what has been typed into the field of that name. Untouched, the note stays.
            if (text := command.get("text", app.place.ui.get(field))) is not None:
                library.write_note(save_id, str(text), field)
            if "sheet" in app.place.ui and not command.get("stay"):
                app.place.back()
        case {"do": "whose", "save": save_id, "is_friends": is_friends}:
            library.amend(save_id, is_friends=is_friends)
        case {"do": "delete", "save": save_id}:
            library.delete(save_id)
            app.place.back()
            app.notice = Notice.good("notice.deleted", offer=("shell.undo", do("restore", save=save_id)))
        case {"do": "restore", "save": save_id}:
            library.restore(save_id)
            app.notice = Notice.good("notice.restored")
        case {"do": "empty_bin"}:
            library.empty_bin()
            app.place.back()
        case {"do": "discard_unreadable"}:
            for key in preferences.unreadable():
                library.storage.delete(key)
            app.place.back()
        case {"do": "take_components", "game": game_id} if game_id in app.place.ui.get("offers", {}):
            game, offers = find_game(game_id), dict(app.place.ui["offers"])
            before = preferences.components(game)
            preferences.replace_components(game, taken := game.components.from_json(offers.pop(game_id)))
            if edition := game.edition(taken):
                preferences.keep_setup(game, game.in_edition(preferences.setup(game), edition))
            app.place = _offering(offers) if offers else Whereabouts(pages=["setup", "components"], game=game.id)
            earlier = preferences.earlier_components(game)
            undo = do("swap_back", game=game_id, to=earlier.index(before) if before in earlier else 0)
            app.notice = Notice.good("notice.components_taken", offer=("shell.undo", undo))
        case {"do": "swap_back", "game": game_id}:
            preferences.swap_back(find_game(game_id), int(command.get("to", 0)))
            app.notice = Notice.good("notice.components_back")
        case {"do": "keep_components", "components": components, "ui": ui}:
            game = app.game
            before, after = preferences.components(game), game.components.from_json(components)
            preferences.edit_components(game, after)
            app.place.set_ui(ui)
            if (told := command.get("tell")) and after != before:
                app.notice = Notice.good(told, offer=("shell.undo", do("undo_edit")))
        case {"do": "undo_edit"}:
            edited = preferences.components(app.game)
            preferences.undo_edit(app.game)
            redo = do("keep_components", components=edited.to_json(), ui=app.place.ui)
            app.notice = Notice.good("notice.edit_undone", offer=("shell.redo", redo))
        case {"do": "discard_draft"} if draft := app.place.ui.get("draft"):
            app.place.set_ui(with_values(app.place.ui, {"draft": None, "picked": None}))
            app.notice = Notice.good("notice.draft_discarded", offer=("shell.undo", pick(draft=draft)))


def _welcome(app: AppState, received: Received) -> None:
    alone, added, known, offers = received
    if alone:
        app.show(alone)
        return
    app.place, app.save = _offering(offers), None
    if added:
        app.notice = Notice.good("notice.added_some" if known else "notice.added", n=added, known=known)
    elif known or not offers:
        app.notice = Notice.good("notice.all_known" if known else "notice.components_known")


def _offering(offers: dict[str, Json]) -> Whereabouts:
    return Whereabouts(ui={"sheet": "offer", "offers": offers} if offers else {})


def _download(app: AppState, parcel: Parcel, about: str) -> None:
    if not parcel.to_json():
        raise Refused("nothing_to_export")
    app.device.download(f"rywal-{about}-{time.strftime('%Y-%m-%d-%H%M')}.json", write_file(parcel))
