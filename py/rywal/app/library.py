"""All that the app keeps between visits: the games, and for each kind of game the last choices and the box."""

import secrets
import time
from contextlib import suppress
from typing import Any

from pydantic import ValidationError

from rywal.core.engine import Outcome
from rywal.core.envelope import seal, unseal
from rywal.core.errors import Refused
from rywal.core.game import AnyGame
from rywal.core.model import Model
from rywal.core.saves import Save
from rywal.core.storage import Storage, StorageFault
from rywal.games import find_game
from rywal.views.home import Card
from rywal.views.registry import view_of


class Library:
    def __init__(self, storage: Storage) -> None:
        self.storage = storage
        self.failing = False
        """Whether the last attempt to save failed. Play goes on in memory."""
        self._preferences: dict[str, Model] = {}

    def add(self, game: AnyGame, outcome: Outcome[Any]) -> Save:
        save = Save.begin(self.storage, secrets.token_hex(4), game, outcome)
        self.keep(save)
        return save

    def open(self, save_id: str) -> Save:
        return Save.read(self.storage, save_id, find_game)

    def keep(self, save: Save) -> None:
        state = save.position.state
        card = Card(
            id=save.id,
            game=save.game.id,
            played=int(time.time()),
            standing=save.game.standing(state),
            labels=view_of(save.game.id).labels(state),
        )
        try:
            save.write()
            self.storage.set(f"card:{save.id}", card.model_dump_json())
        except StorageFault:
            self.failing = True
        else:
            self.failing = False

    def cards(self) -> list[Card]:
        """Latest first."""
        cards = []
        for key in self.storage.keys("card:"):
            with suppress(ValidationError):
                cards.append(Card.model_validate_json(self.storage.get(key) or ""))
        return sorted(cards, key=lambda card: -card.played)

    def setup(self, game: AnyGame) -> Model:
        return self._preference(f"setup:{game.id}", game.setup)

    def components(self, game: AnyGame) -> Model:
        return self._preference(f"components:{game.id}", game.components)

    def keep_setup(self, game: AnyGame, setup: Model) -> None:
        self._keep_preference(f"setup:{game.id}", setup)

    def keep_components(self, game: AnyGame, components: Model) -> None:
        self._keep_preference(f"components:{game.id}", components)

    def _preference(self, key: str, model: type[Model]) -> Model:
        if key not in self._preferences:
            try:
                self._preferences[key] = model.from_json(unseal(self.storage.get(key) or ""))
            except (Refused, ValidationError):
                self._preferences[key] = model()
        return self._preferences[key]

    def _keep_preference(self, key: str, value: Model) -> None:
        if value != self._preferences.get(key):
            self._preferences[key] = value
            try:
                self.storage.set(key, seal(value.to_json()))
            except StorageFault:
                self.failing = True
