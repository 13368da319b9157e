"""For each kind of game: the last choices at set-up, and what the player has taught the app about their box."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from pydantic import ValidationError

from rywal.app.notebook import Notebook
from rywal.app.unreadable import ASIDE, set_aside
from rywal.core.envelope import checksum, is_whole, seal, unseal
from rywal.core.errors import Refused
from rywal.core.game import AnyGame
from rywal.core.lessons import changed_entries
from rywal.core.migrations import upgrade_components, upgrade_setup
from rywal.core.model import Json, Model
from rywal.core.records import possible
from rywal.core.storage import Storage
from rywal.games import GAME_IDS

Upgrade = Callable[[str, Json, int], Json]
MOST_EARLIER_SETS = 10
MOST_EDITS = 40


class Read(NamedTuple):
    text: str | None
    value: Model
    failed: bool = False


class Preferences:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._read: dict[str, Read] = {}
        self._edits, self._taken = Notebook(storage, "edits"), Notebook(storage, "taken")

    def setup(self, game: AnyGame) -> Model:
        return self._get("setup", game, game.setup, upgrade_setup).value

    def components(self, game: AnyGame) -> Model:
        return self._components(game).value

    def keep_setup(self, game: AnyGame, setup: Model) -> None:
        self._put(f"setup:{game.id}", self._get("setup", game, game.setup, upgrade_setup), setup)

    def keep_components(self, game: AnyGame, components: Model) -> None:
        self._put(f"components:{game.id}", self._components(game), components)

    def edit_components(self, game: AnyGame, components: Model) -> None:
        """`keep_components`, in a way that `undo_edit` can take back."""
        before, after = game.entries(self.components(game)), game.entries(components)
        if edit := {subject: [before.get(subject), now] for subject, now in changed_entries(before, after).items()}:
            self._edits.write(game.id, {"edits": [*self._edits_of(game), edit][-MOST_EDITS:]})
        self.keep_components(game, components)

    def can_undo_edit(self, game: AnyGame) -> bool:
        return bool(self._edits_of(game))

    def can_undo_edit_in(self, game: AnyGame, edition: str) -> bool:
        """Not if it would change only another box, where the player would not see it."""
        if not self.can_undo_edit(game):
            return False
        with suppress(Refused):
            now, undone = self.components(game), self._before_last_edit(game)
            return undone == now or game.box(undone, edition) != game.box(now, edition)
        return True

    def undo_edit(self, game: AnyGame) -> None:
        if self.can_undo_edit(game):
            self.keep_components(game, self._before_last_edit(game))
            earlier = self._edits_of(game)[:-1]
            self._edits.write(game.id, {"edits": earlier} if earlier else {})

    def _before_last_edit(self, game: AnyGame) -> Model:
        """What a game has taught since then stays. Of two counts, the higher does."""
        held, changes = game.entries(self.components(game)), {}
        for subject, (before, after) in self._edits_of(game)[-1].items():
            now = held.get(subject)
            if now == after or (isinstance(before, int) and before > (now or 0)):
                changes[subject] = before
        try:
            undone: Model = game.with_entries(self.components(game), changes)
        except ValidationError:
            raise Refused("no_room_in_box") from None
        return undone

    def replace_components(self, game: AnyGame, components: Model) -> None:
        """With a set from a link or file. Those that it replaces stay at hand, for `swap_back`."""
        # A set that replaces nothing is all that the player has, as when a backup is restored.
        if self.components(game).to_json():
            taken = [*self._taken.read(game.id).get("sets", []), _mark(components)]
            self._taken.write(game.id, {"sets": taken[-2 * MOST_EARLIER_SETS :]})
        self.swap(game, components)

    def earlier_components(self, game: AnyGame) -> list[Model]:
        """The player's own first, and the latest of those first."""
        found = (self._get("replaced", game, game.components, upgrade_components, n) for n in range(MOST_EARLIER_SETS))
        return [earlier.value for earlier in found if earlier.text and not earlier.failed]

    def can_swap_back(self, game: AnyGame) -> bool:
        return is_whole(self._storage.get(f"replaced:{game.id}"))

    def swap_back(self, game: AnyGame, to: int = 0, edition: str | None = None) -> None:
        """`to` is a place in `earlier_components`. With an `edition`, only that box goes back."""
        for earlier in self.earlier_components(game)[to : to + 1]:
            self.swap(game, earlier if edition is None else game.with_box(self.components(game), edition, earlier))

    def swap(self, game: AnyGame, components: Model) -> None:
        """The set that was in use becomes an earlier one."""
        replaced = self.components(game)
        others = [each for each in self.earlier_components(game) if each not in (replaced, components)]
        self._keep_earlier(game, [replaced, *others])
        self.edit_components(game, components)

    def add_earlier(self, game: AnyGame, sets: list[Model]) -> None:
        """From a backup. They come after those that are here."""
        here = self.earlier_components(game)
        if new := [each for each in sets if each not in (*here, self.components(game))]:
            self._keep_earlier(game, here + new)

    def _keep_earlier(self, game: AnyGame, earlier: list[Model]) -> None:
        taken = self._taken.read(game.id).get("sets", [])
        earlier.sort(key=lambda each: (not each.to_json(), _mark(each) in taken))
        for place in range(MOST_EARLIER_SETS):
            if place < len(earlier):
                self._storage.set(_key("replaced", game, place), seal(earlier[place].to_json()))
            else:
                self._storage.delete(_key("replaced", game, place))

    def _edits_of(self, game: AnyGame) -> list[Json]:
        """Each has, by subject, the entry before and after."""
        return list(self._edits.read(game.id).get("edits", []))

    def components_failed(self, game: AnyGame) -> bool:
        return self._components(game).failed

    def unreadable(self) -> list[str]:
        """Keys, as far as can be told without loading any rules."""
        keys = self._storage.keys(ASIDE)
        for key in (f"{kind}:{game_id}" for kind in ("setup", "components") for game_id in GAME_IDS):
            text, read = self._storage.get(key), self._read.get(key)
            if text and (not is_whole(text) or (read and read.text == text and read.failed)):
                keys.append(key)
        return keys

    def _components(self, game: AnyGame) -> Read:
        return self._get("components", game, game.components, upgrade_components)

    def _get(self, kind: str, game: AnyGame, model: type[Model], upgrade: Upgrade, place: int = 0) -> Read:
        """The text is fetched each time, as another tab may have changed it."""
        key = _key(kind, game, place)
        text = self._storage.get(key)
        if key not in self._read or self._read[key].text != text:
            try:
                with possible():
                    self._read[key] = Read(text, model.from_json(upgrade(game.id, *unseal(text))) if text else model())
            except Refused:
                self._read[key] = Read(text, model(), failed=True)
        return self._read[key]

    def _put(self, key: str, before: Read, value: Model) -> None:
        if value is not before.value and value != before.value:
            if before.failed:
                set_aside(self._storage, key)
            text = seal(value.to_json())
            self._storage.set(key, text)
            self._read[key] = Read(text, value)


def _key(kind: str, game: AnyGame, place: int) -> str:
    return f"{kind}:{game.id}:{place}" if place else f"{kind}:{game.id}"


def _mark(components: Model) -> str:
    return checksum(json.dumps(components.to_json(), sort_keys=True))
