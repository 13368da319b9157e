"""The commands that move, name and delete games and components. None of them plays."""

from rywal.app.chores import carry_out_chore, offering
from rywal.app.commands import CHORES
from rywal.app.place import Whereabouts, with_values
from rywal.app.state import AppState
from rywal.core.model import Json
from rywal.games import find_game
from rywal.views.controls import do, pick
from rywal.views.scene import Notice
from rywal.views.shell.sheets.library import NameEntry


def carry_out(app: AppState, command: Json) -> None:
    library, preferences = app.library, app.preferences
    match command:
        case {"do": kind} if kind in CHORES:
            carry_out_chore(app, command)
        case {"do": "confirm", "sheet": "empty_bin" as sheet}:
            app.place.interrupt(sheet)
        case {"do": "rename", "save": save_id}:
            if "name" in app.place.ui:
                library.rename(save_id, NameEntry(app.place.ui).name)
            app.place.back()
        case {"do": "note", "save": save_id, "field": "note" | "packing_note" as field}:
            # Without a `text`, it is what has been typed into the field of that name. Untouched, the note stays.
            if (text := command.get("text", app.place.ui.get(field))) is not None:
                library.write_note(save_id, str(text), field)
            if "sheet" in app.place.ui and not command.get("stay"):
                app.place.back()
        case {"do": "hint", "set": _} if app.save:
            library.count_hint(app.save)
            app.place.set_ui(app.ui_picked(command))
        case {"do": "whose", "save": save_id, "is_friends": is_friends}:
            library.amend(save_id, is_friends=is_friends)
            if command.get("tell"):
                app.notice = Notice.good("notice.now_friends" if is_friends else "notice.now_yours")
        case {"do": "delete", "save": save_id}:
            destroyed = library.delete(save_id)
            app.place.back()
            app.notice = Notice.good("notice.deleted", offer=("shell.undo", do("restore", save=save_id)))
            if destroyed:
                app.notice = app.notice._replace(remarks=("notice.bin_overflowed",))
        case {"do": "restore", "save": save_id}:
            library.restore(save_id)
            app.notice = Notice.good("notice.restored")
        case {"do": "empty_bin"}:
            library.empty_bin()
            app.place.close_sheets()
        case {"do": "discard_unreadable"}:
            for key in preferences.unreadable():
                library.storage.delete(key)
            app.place.back()
        case {"do": "take_components", "game": game_id} if game_id in app.place.ui.get("offers", {}):
            game, offers = find_game(game_id), dict(app.place.ui["offers"])
            before, taken = preferences.components(game), game.components.from_json(offers.pop(game_id))
            preferences.replace_components(game, game.taking(before, taken))
            if game.edition(setup := preferences.setup(game)) not in game.editions(taken):
                preferences.keep_setup(game, game.in_edition(setup, game.edition(taken)))
            app.place = offering(offers) if offers else Whereabouts(pages=["setup", "components"], game=game.id)
            earlier = preferences.earlier_components(game)
            undo = do("swap_back", game=game_id, to=earlier.index(before) if before in earlier else 0)
            app.notice = Notice.good("notice.components_taken", offer=("shell.undo", undo))
        case {"do": "swap_back", "game": game_id}:
            preferences.swap_back(find_game(game_id), int(command.get("to", 0)), command.get("edition"))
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
