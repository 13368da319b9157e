"""For each kind of game: the last choices at set-up, and what the player has taught the app about their box."""

from collections.abc import Callable
from typing import NamedTuple

from rywal.app.unreadable import ASIDE, set_aside
from rywal.core.envelope import is_whole, seal, unseal
from rywal.core.errors import Refused
from rywal.core.game import AnyGame
from rywal.core.migrations import upgrade_components, upgrade_setup
from rywal.core.model import Json, Model
from rywal.core.records import possible
from rywal.core.storage import Storage
from rywal.games import GAME_IDS

Upgrade = Callable[[str, Json, int], Json]


class Read(NamedTuple):
    text: str | None
    value: Model
    failed: bool = False


class Preferences:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._read: dict[str, Read] = {}

    def setup(self, game: AnyGame) -> Model:
        return self._get("setup", game, game.setup, upgrade_setup).value

    def components(self, game: AnyGame) -> Model:
        return self._components(game).value

    def keep_setup(self, game: AnyGame, setup: Model) -> None:
        self._put(f"setup:{game.id}", self._get("setup", game, game.setup, upgrade_setup), setup)

    def keep_components(self, game: AnyGame, components: Model) -> None:
        self._put(f"components:{game.id}", self._components(game), components)

    def replace_components(self, game: AnyGame, components: Model) -> None:
        """The player's own stay at hand, for `swap_back`."""
        self._storage.set(f"replaced:{game.id}", seal(self.components(game).to_json()))
        self.keep_components(game, components)

    def can_swap_back(self, game: AnyGame) -> bool:
        return is_whole(self._storage.get(f"replaced:{game.id}"))

    def swap_back(self, game: AnyGame) -> None:
        earlier = self._get("replaced", game, game.components, upgrade_components)
        if earlier.text and not earlier.failed:
            self.replace_components(game, earlier.value)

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

    def _get(self, kind: str, game: AnyGame, model: type[Model], upgrade: Upgrade) -> Read:
        """The text is fetched each time, as another tab may have changed it."""
        key = f"{kind}:{game.id}"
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
