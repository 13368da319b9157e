"""Games and components on their way in and out, by link or file."""

import json
import time
from contextlib import nullcontext, suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from rywal.app.arrivals import Arrival, Arrivals
from rywal.app.library import Library, summary_of
from rywal.app.preferences import Preferences
from rywal.app.trial import trying_mending, word_story, wording_log
from rywal.app.unreadable import raw
from rywal.core.errors import Refused
from rywal.core.game import AnyGame
from rywal.core.model import Json, Model
from rywal.core.particulars import as_new_play
from rywal.core.progress import at_once, between, each, each_in_parts
from rywal.core.records import Parcel, Record, possible
from rywal.core.saves import Save, reading_stored
from rywal.core.storage import StorageFault, owner
from rywal.core.thinking import Work
from rywal.games import GAME_IDS, find_game
from rywal.views.home import SaveSummary
from rywal.views.pages import render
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
    """What may take long comes in two forms: `receive` does at once what `receiving` does in slices."""

    def __init__(self, library: Library, preferences: Preferences, words: Words) -> None:
        self._library, self._preferences, self._words = library, preferences, words
        self.remarks: list[str] = []
        """The keys of what the player must be told about the last parcel received, besides its numbers."""

    def receive(self, parcel: Parcel) -> Received:
        return at_once(self.receiving(parcel))

    def receiving(self, parcel: Parcel) -> Work[Received]:
        """Everything is checked before anything is stored, and all is stored without a pause."""
        self.remarks = []
        offers = {game_id: data for game_id, data in parcel.components.items() if self._is_news(game_id, data)}
        earlier = {game_id: [self._drawn(game_id, one) for one in sets] for game_id, sets in parcel.earlier.items()}
        arrived = yield from between(0, 0.9, self._checking(parcel))
        plan = yield from between(0.9, 1, self._planning(arrived))
        is_alone = len(arrived) == len(parcel.games) == 1
        storage = self._library.storage
        try:
            # One game can be played on in memory, under the warning that it is not saved.
            with nullcontext() if is_alone else storage.all_or_nothing():
                plan.store()
                for game_id, sets in earlier.items():
                    self._preferences.add_earlier(find_game(game_id), sets)
                if any(summary.is_finished for summary in plan.summaries.values()):
                    self._library.drop_old_logs(sparing=plan.latest.id if is_alone and plan.latest else None)
        except StorageFault:
            raise Refused("no_room") from None
        self.remarks += plan.remarks + ["notice.unreadable_left_out"] * bool(parcel.unreadable)
        opens = is_alone and not offers and (plan.summaries or parcel.is_shared)
        alone = self._library.open(plan.latest.id) if opens and plan.latest and not plan.latest.deleted else None
        return Received(alone, plan.added, plan.known, offers)

    def _is_news(self, game_id: str, components: Json) -> bool:
        own = self._preferences.components(game := find_game(game_id))
        return bool(game.taking(own, self._drawn(game_id, components)) != own)

    def pack_game(self, save_id: str) -> Parcel:
        return at_once(self.packing_game(save_id))

    def packing_game(self, save_id: str) -> Work[Parcel]:
        parcel = Parcel()
        summary = self._library.summary(save_id) or SaveSummary(id=save_id, game="")
        yield from self._packing(parcel, summary.model_copy(update={"deleted": None}))
        return parcel

    def pack_components(self, game: AnyGame, edition: str | None = None) -> Parcel:
        """Those of one box, or of all."""
        own = self._preferences.components(game)
        return Parcel(components={game.id: (own if edition is None else game.box(own, edition)).to_json()})

    def pack_everything(self) -> Parcel:
        return at_once(self.packing_everything())

    def packing_everything(self) -> Work[Parcel]:
        parcel = Parcel()
        here = yield from between(0, 0.05, self._listing())
        yield from between(0.05, 1, each_in_parts(partial(self._packing, parcel), here))
        for game_id in GAME_IDS:
            if self._library.storage.get(f"components:{game_id}"):
                self._pack_components(parcel, find_game(game_id))
        parcel.unreadable |= raw(self._library.storage, self._preferences.unreadable())
        return parcel

    def _packing(self, parcel: Parcel, summary: SaveSummary) -> Work[None]:
        """What cannot be read goes along as it is stored."""
        whole = False
        with suppress(Refused):
            record = yield from reading_stored(self._library.storage, summary.id, find_game)
            record = record.model_copy(update=summary.particulars | {"played": summary.played or _now()})
            (parcel.bin if summary.deleted else parcel.games).append(record)
            whole = bool(record.steps and summary.played)
        if not whole:
            parcel.unreadable |= raw(self._library.storage, self._library.keys_of(summary.id))

    def _pack_components(self, parcel: Parcel, game: AnyGame) -> None:
        """A set that an import would refuse must not spoil the whole backup. The first release took such sets."""
        sets = [self._preferences.components(game), *self._preferences.earlier_components(game)]
        for place, components in enumerate(sets):
            if not (data := components.to_json()):
                continue
            try:
                game.check_components(components)
            except ValueError:
                parcel.unreadable[f"components:{game.id}:{place}"] = json.dumps(data)
                continue
            if place:
                parcel.earlier.setdefault(game.id, []).append(data)
            else:
                parcel.components[game.id] = data

    def _listing(self) -> Work[list[SaveSummary]]:
        """The library remembers each summary that it has read, so only the first reading is slow."""
        yield from each(self._library.summary, list(map(owner, self._library.storage.keys("result:"))))
        return self._all_summaries()

    def _all_summaries(self) -> list[SaveSummary]:
        return self._library.overview().playing + self._library.summaries("result") + self._library.summaries("bin")

    def _checking(self, parcel: Parcel) -> Work[list[Arrival]]:
        records, now = parcel.games + parcel.bin, time.time()
        arrived = yield from each_in_parts(partial(self._checked, is_alone=len(records) == 1), records)
        for place, arrival in enumerate(arrived):
            if place >= len(parcel.games):
                filed: Json = {"deleted": now - place / 1000}
            else:
                # Nothing tells a friend's result from the player's own, so it is the player who says.
                filed = {"is_friends": True} if parcel.is_shared and arrival.summary.is_finished else {}
            arrived[place] = arrival._replace(summary=arrival.summary.model_copy(update=filed))
        return arrived

    def _planning(self, arrived: list[Arrival]) -> Work[Arrivals]:
        """Anew, if another tab has changed the library during a pause."""
        if all(not (arrival.record.played or arrival.summary.is_finished) for arrival in arrived):
            plan = Arrivals(self._library, [])
            yield from each(plan.add, arrived)
            return plan
        while True:
            here = yield from between(0, 0.3, self._listing())
            plan = Arrivals(self._library, here)
            yield from between(0.3, 1, each(plan.add, arrived))
            if here == self._all_summaries():
                return plan

    def _checked(self, record: Record, *, is_alone: bool) -> Work[Arrival]:
        """A position may be valid and still name an event or a fact that no screen can show."""
        with possible():
            save = self._library.draft(record)
            particulars: Json = record.particulars | {"played": record.played or _now()}
            if not (record.play or record.played or save.position.step):
                particulars |= as_new_play(save.id)  # The link to a deal.
            summary = summary_of(save, **particulars)
            scene = self._scene(save.game, "play", self._preferences.components(save.game), save)
            scene.summary = summary
            word_story(scene)
            if summary.is_finished:
                render(replace(scene, page="result"))
            # A backup may hold hundreds of results that have no log left, and History is all that shows them.
            if is_alone or summary.has_log or not summary.is_finished:
                render(scene)
                if summary.is_finished:
                    render(replace(scene, ui={"at_table": True}))
                yield from between(0.1, 0.5, trying_mending(record, scene))
        if record.steps:
            try:
                with possible():
                    yield from between(0.5, 0.9, wording_log(record, scene))
            except Refused:
                # One sentence that cannot be shown must not cost a whole backup.
                self.remarks = ["notice.log_left_out"]
                return (yield from self._checked(record.model_copy(update={"steps": [], "done": 1}), is_alone=True))
        save.pack()
        return Arrival(record, save, summary)

    def _drawn(self, game_id: str, data: Json) -> Model:
        game = find_game(game_id)
        components: Model = game.components.from_json(data)
        with possible("impossible_components"):
            for page in ("setup", "components"):
                render(self._scene(game, page, components))
        return components

    def _scene(self, game: AnyGame, page: str, components: object, save: Save | None = None) -> Scene:
        return Scene(self._words, page, {}, "", game=game, save=save, setup=game.setup(), components=components)


def _now() -> int:
    return int(time.time())
