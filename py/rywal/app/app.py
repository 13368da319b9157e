"""Turns the commands that controls carry (see `rywal.views.controls`) into steps and moves between pages."""

import secrets
from contextlib import suppress

from pydantic import ValidationError

from rywal.app.device import Device
from rywal.app.library import Library
from rywal.app.place import Place, with_values
from rywal.core.engine import Outcome, new_game
from rywal.core.errors import Refused
from rywal.core.game import AnyGame
from rywal.core.inputs import Act, Answer, Cancel, Forget, Input
from rywal.core.links import from_link
from rywal.core.model import Json, first_fault
from rywal.core.saves import Save
from rywal.core.storage import Storage, StorageFault
from rywal.games import find_game
from rywal.locales import LANGUAGES
from rywal.views.pages import render
from rywal.views.scene import Notice, Scene
from rywal.views.words import Words

INPUTS: dict[str, type[Input]] = {"act": Act, "answer": Answer, "cancel": Cancel, "forget": Forget}
SEEDS = 2**32


class App:
    def __init__(self, storage: Storage, device: Device) -> None:
        self.device = device
        self.library = Library(storage)
        self.notice: Notice | None = None
        self.place = Place()
        self.save: Save | None = None
        wanted = [storage.get("language") or "", *device.languages, "en"]
        self.language = next(tag[:2] for tag in wanted if tag[:2] in LANGUAGES)
        self._return_to(storage.get("place"))

    @property
    def game(self) -> AnyGame:
        return find_game(self.place.game or "")

    @property
    def moment(self) -> tuple[object, ...]:
        """Changes with each step and each move to another page or sheet, but not with a mere selection."""
        return self.place.page, self.place.ui.get("sheet"), self.save and (self.save.id, self.save.position.step)

    def handle(self, command: Json, step: int = 0) -> None:
        """`step` is the one on the screen when the control was tapped."""
        self.notice = None
        try:
            self._dispatch(command, step)
        except Refused as refused:
            self.notice = Notice.of(refused)
        except ValidationError as error:
            self.notice = Notice.of(Refused("bad_input", fault=first_fault(error)))
        self._remember("place", self.place.model_dump_json())

    def render(self) -> str:
        place = self.place
        scene = Scene(Words(self.language), place.page, place.ui, self.device.address, self.notice)
        scene.storage_failing = self.library.failing
        if place.pages:
            scene.game, scene.save = self.game, self.save
            scene.setup, scene.components = self.library.setup(self.game), self.library.components(self.game)
        else:
            scene.cards = self.library.cards()
        return render(scene)

    def _dispatch(self, command: Json, step: int) -> None:
        match command:
            case {"do": "act" | "answer" | "cancel" | "forget" as kind}:
                fields = {name: value for name, value in command.items() if name != "keep"}
                self._play(INPUTS[kind].model_validate(fields | {"step": step}), command.get("keep", []))
            case {"do": "undo" | "redo" as way} if self.save:
                self.save.undo() if way == "undo" else self.save.redo()
                self.place.ui = {}
                self.library.keep(self.save)
            case {"do": "ui", "set": values}:
                self.place.ui = with_values(self.place.ui, values)
            case {"do": "back"}:
                self._back()
            case {"do": "new", "game": game_id}:
                self.place, self.save = Place(pages=["setup"], game=find_game(game_id).id), None
            case {"do": "setup", "set": values}:
                chosen = with_values(self.library.setup(self.game).model_dump(mode="json"), values)
                self.library.keep_setup(self.game, self.game.setup.from_json(chosen))
            case {"do": "start"}:
                game = self.game
                outcome = new_game(game, self.library.setup(game), self.library.components(game), self._seed())
                self._show(self.library.add(game, outcome))
            case {"do": "resume", "save": save_id}:
                self._show(self.library.open(save_id))
            case {"do": "open_link", "link": link}:
                game, position = from_link(link, find_game)
                self._show(self.library.add(game, Outcome(position, [], position.question)))
            case {"do": "edit_components", "ui": ui}:
                self.place.pages, self.place.ui = [*self.place.pages, "components"], ui
            case {"do": "keep_components", "components": components, "ui": ui}:
                self.library.keep_components(self.game, self.game.components.from_json(components))
                self.place.ui = ui
            case {"do": "language", "language": language} if language in LANGUAGES:
                self.language = language
                self._remember("language", language)
            case {"do": "copy", "text": text}:
                self.device.copy(text)
                self.notice = Notice("notice.copied", is_error=False)
            case {"do": "update"}:
                self.device.apply_update()

    def _play(self, given: Input, keep: list[str]) -> None:
        if self.save and (outcome := self.save.play(given)):
            self.place.ui = {name: value for name, value in self.place.ui.items() if name in keep}
            self.library.keep(self.save)
            learnt = self.game.learn(self.library.components(self.game), outcome.position.state, outcome.events)
            self.library.keep_components(self.game, learnt)

    def _back(self) -> None:
        if "sheet" not in self.place.ui:
            self.place.pages = self.place.pages[:-1]
        self.place.ui = {}
        if not self.place.pages:
            self.place, self.save = Place(), None

    def _show(self, save: Save) -> None:
        self.place, self.save = Place(pages=["play"], game=save.game.id, save=save.id), save

    def _return_to(self, stored: str | None) -> None:
        try:
            place = Place.model_validate_json(stored or "{}")
            self.save = self.library.open(place.save) if place.save else None
            self.place = place
        except Refused as refused:
            self.notice = Notice.of(refused)
        except ValidationError:
            pass  # Only the place is lost: the home screen lists the games.

    def _remember(self, key: str, value: str) -> None:
        with suppress(StorageFault):
            self.library.storage.set(key, value)

    @staticmethod
    def _seed() -> int:
        return secrets.randbelow(SEEDS)
