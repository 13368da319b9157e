"""Games and components on their way in and out, by link or file."""

import time
from contextlib import suppress
from typing import NamedTuple

from rywal.app.library import Library, summary_of
from rywal.app.preferences import Preferences
from rywal.app.trial import try_mending
from rywal.app.unreadable import raw
from rywal.core.errors import Refused
from rywal.core.game import AnyGame
from rywal.core.model import Json
from rywal.core.records import Parcel, Record, possible
from rywal.core.saves import Save, stored_record
from rywal.games import GAME_IDS, find_game
from rywal.views.home import SaveSummary
from rywal.views.pages import render
from rywal.views.registry import view_of
from rywal.views.scene import Scene
from rywal.views.words import Words


class Received(NamedTuple):
    alone: Save | None
    """A game that came by itself, to be opened."""
    added: int
    known: int
    """Games that were here already."""
    offers: dict[str, Json]
    """Components that differ from the player's own, by game. Nothing is replaced without asking."""


class Transfer:
    def __init__(self, library: Library, preferences: Preferences, words: Words) -> None:
        self._library, self._preferences, self._words = library, preferences, words

    def receive(self, parcel: Parcel) -> Received:
        """Everything is checked before anything is stored. A game from a link is always added."""
        here = self._all_summaries() if any(record.played for record in parcel.games) else []
        drafts, known = [], 0
        for record in parcel.games:
            twin = next((summary for summary in here if self._is_same(summary, record)), None)
            if twin is None:
                drafts.append(self._checked(record))
            elif len(record.steps) > 1 and not twin.has_log:
                # The game came by link, or is too old to have kept its log. The file gives the log back.
                renamed = record.model_copy(update=twin.particulars | {"name": twin.name or record.name})
                drafts.append(self._checked(renamed, twin.id))
            known += twin is not None
        offers = {
            game_id: components
            for game_id, components in parcel.components.items()
            if self._is_worth_offering(find_game(game_id), components)
        }
        for save, summary in drafts:
            self._library.store(save, summary)
        alone = drafts[0][0] if drafts and len(parcel.games) == 1 and not offers else None
        if any(summary.is_finished for _, summary in drafts):
            self._library.drop_old_logs(sparing=alone.id if alone else None)
        return Received(alone, len(parcel.games) - known, known, offers)

    def pack_game(self, save_id: str) -> Parcel:
        parcel = Parcel()
        self._pack(self._library.summary(save_id) or SaveSummary(id=save_id, game=""), parcel)
        return parcel

    def pack_components(self, game: AnyGame) -> Parcel:
        return Parcel(components={game.id: self._preferences.components(game).to_json()})

    def pack_everything(self) -> Parcel:
        parcel, storage = Parcel(), self._library.storage
        for summary in self._all_summaries():
            self._pack(summary, parcel)
        for game_id in GAME_IDS:
            if storage.get(f"components:{game_id}") and (
                own := self._preferences.components(find_game(game_id)).to_json()
            ):
                parcel.components[game_id] = own
        parcel.unreadable |= raw(storage, self._preferences.unreadable())
        return parcel

    def _pack(self, summary: SaveSummary, parcel: Parcel) -> None:
        """What cannot be read goes along as it is stored."""
        whole = False
        with suppress(Refused):
            record = stored_record(self._library.storage, summary.id, find_game)
            parcel.games.append(record.model_copy(update=summary.particulars | {"played": summary.played or _now()}))
            whole = bool(record.steps and summary.played)
        if not whole:
            parcel.unreadable |= raw(self._library.storage, self._library.keys_of(summary.id))

    def _all_summaries(self) -> list[SaveSummary]:
        return self._library.overview().playing + self._library.summaries("result")

    def _is_same(self, summary: SaveSummary, record: Record) -> bool:
        if (summary.game, summary.seed) != (record.game, record.position["seed"]):
            return False
        try:
            here = stored_record(self._library.storage, summary.id, find_game, with_steps=False)
        except Refused:
            return False
        return here.position == record.position

    def _checked(self, record: Record, save_id: str | None = None) -> tuple[Save, SaveSummary]:
        """A position may be valid and still name an event or a fact that no screen can show."""
        save = self._library.draft(record, save_id)
        with possible():
            scene = self._scene(save.game, "play", self._preferences.components(save.game), save)
            render(scene)
            view = view_of(save.game.id)(scene)
            for line in (line for recap in view.story for line in view.lines(recap)):
                for reason in line.event.why:
                    view.explain(reason, line.event)
            try_mending(record, scene)
            particulars: Json = record.particulars | {"played": record.played or _now()}
            return save, summary_of(save, **particulars)

    def _is_worth_offering(self, game: AnyGame, data: Json) -> bool:
        components = game.components.from_json(data)
        with possible("impossible_components"):
            for page in ("setup", "components"):
                render(self._scene(game, page, components))
        return bool(components != self._preferences.components(game))

    def _scene(self, game: AnyGame, page: str, components: object, save: Save | None = None) -> Scene:
        return Scene(self._words, page, {}, "", game=game, save=save, setup=game.setup(), components=components)


def _now() -> int:
    return int(time.time())
