"""Importing and exporting. One that takes long goes on in slices under a progress bar, and can be cancelled."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from rywal.app.place import Whereabouts
from rywal.app.state import AppState
from rywal.app.transfer import Received, Transfer
from rywal.core.errors import Refused
from rywal.core.files import reading_anything, writing_file
from rywal.core.model import Json
from rywal.core.progress import at_once, between
from rywal.core.records import Parcel
from rywal.core.storage import StorageFault
from rywal.core.thinking import Thought, Work
from rywal.games import find_game
from rywal.views.controls import do
from rywal.views.scene import Notice
from rywal.views.shell.sheets.library import PasteEntry
from rywal.views.words import Words

Chore = Work[Callable[[], None]]
"""It ends in what is left to do on the screen."""
UNNOTICED_SECONDS = 0.15


def carry_out_chore(app: AppState, command: Json) -> None:
    match command:
        case {"do": "open_link", "link": link}:
            at_once(_importing(app, link))()
        case {"do": "open_awaited", "link": link}:
            app.tab.delete("awaited")
            with suppress(Refused):  # The player has been told why it waits.
                at_once(_importing(app, link))()
        case {"do": "open_file", "content": content}:
            _begin(app, "importing", _importing(app, content))
        case {"do": "open_pasted"}:
            _begin(app, "importing", _importing(app, PasteEntry(app.place.ui).pasted))
        case {"do": "export"}:
            _begin(app, "exporting", _exporting(app, command))
        case {"do": "finish_chore"} if chore := app.waiting.chore:
            _finish(app, chore)
        case {"do": "file_ready"}:
            app.notice = Notice.good("notice.file_ready", offer=("notice.file_ready.save", do("save_file")))
        case {"do": "save_file"}:
            app.device.save_file()


def offering(offers: dict[str, Json]) -> Whereabouts:
    return Whereabouts(ui={"sheet": "offer", "offers": offers} if offers else {})


def _begin(app: AppState, sheet: str, work: Chore) -> None:
    _clear_away(app)
    chore = app.waiting.chore = Thought(work)
    app.waiting.work(UNNOTICED_SECONDS)
    if app.waiting.is_on and not chore.is_done:
        app.place.interrupt(sheet)
    else:
        _finish(app, chore)


def _finish(app: AppState, chore: Thought[Callable[[], None]]) -> None:
    _clear_away(app)
    chore.finish()()


def _clear_away(app: AppState) -> None:
    app.waiting.chore = None
    if app.place.shows_chore:
        app.place.back()


def _transfer(app: AppState) -> Transfer:
    return Transfer(app.library, app.preferences, Words(app.language))


def _importing(app: AppState, brought: str | bytes) -> Chore:
    try:
        parcel = yield from between(0, 0.35, reading_anything(brought, find_game))
    except Refused as refused:
        if refused.reason == "newer_version" and isinstance(brought, str) and _awaits_update(app, brought):
            raise Refused("newer_link") from None
        raise
    transfer = _transfer(app)
    received = yield from between(0.35, 1, transfer.receiving(parcel))
    return partial(_welcome, app, received, tuple(transfer.remarks))


def _awaits_update(app: AppState, link: str) -> bool:
    """An update reloads the tab, which then tries the link again."""
    try:
        app.tab.set("awaited", link)
    except StorageFault:
        return False
    return True


def _welcome(app: AppState, received: Received, remarks: tuple[str, ...]) -> None:
    alone, added, known, offers = received
    notice = None
    if alone:
        app.show(alone)
        summary = app.library.summary(alone.id)
        if summary and summary.is_finished:
            notice = _whose(alone.id, is_friends=summary.is_friends) if added else Notice.good("notice.known")
    else:
        app.place, app.save = offering(offers), None
        if added:
            notice = Notice.good("notice.added_some" if known else "notice.added", n=added, known=known)
        elif known:
            notice = Notice.good("notice.all_known")
        elif not (offers or remarks):
            notice = Notice.good("notice.components_known")
    if remarks and not notice:
        notice, remarks = Notice.good(remarks[0]), remarks[1:]
    app.notice = notice and notice._replace(remarks=remarks)


def _whose(save_id: str, *, is_friends: bool) -> Notice:
    key = "notice.filed_as_friends" if is_friends else "notice.filed_as_yours"
    return Notice.good(key, offer=(f"{key}.not", do("whose", save=save_id, is_friends=not is_friends, tell=True)))


def _exporting(app: AppState, command: Json) -> Chore:
    transfer = _transfer(app)
    match command:
        case {"save": save_id}:
            if not app.library.holds(save_id):
                raise Refused("game_is_gone")
            parcel = yield from between(0, 0.7, transfer.packing_game(save_id))
            parcel.is_shared = bool(command.get("is_shared"))
            about = parcel.games[0].game if parcel.games else "unreadable"
        case {"components": game_id}:
            edition = command.get("edition")
            parcel, about = transfer.pack_components(find_game(game_id), edition), f"{edition or game_id}-components"
        case _:
            parcel, about = (yield from between(0, 0.7, transfer.packing_everything())), "everything"
    if parcel == Parcel():
        raise Refused("nothing_to_export")
    text = yield from between(0.7, 1, writing_file(parcel))
    return partial(app.device.download, f"rywal-{about}-{time.strftime('%Y-%m-%d-%H%M')}.json", text)
