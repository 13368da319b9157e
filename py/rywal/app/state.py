"""All that the app holds between taps, and the scene that it makes."""

from typing import Any

from rywal.app.commands import ui_after
from rywal.app.device import Device
from rywal.app.drafts import Drafts
from rywal.app.learning import Learning
from rywal.app.library import Library
from rywal.app.place import Page, Whereabouts
from rywal.app.preferences import Preferences
from rywal.app.waiting import Waiting
from rywal.core.game import AnyGame
from rywal.core.model import Json
from rywal.core.position import Position
from rywal.core.saves import Save
from rywal.core.storage import Buffer, Storage
from rywal.games import GAME_IDS, find_game
from rywal.locales import LANGUAGES
from rywal.views.home import SaveSummary
from rywal.views.registry import view_for, view_of
from rywal.views.scene import Notice, Scene, moment_of
from rywal.views.settings import Settings
from rywal.views.words import Words


class AppState:
    def __init__(self, storage: Storage, device: Device, tab: Storage | None = None) -> None:
        """`tab` is a storage that outlasts a reload, and that no other tab sees."""
        self.device, self.tab = device, tab or storage
        self._storage, self._buffer = storage, Buffer(storage)
        self.library, self.preferences = Library(self._buffer), Preferences(self._buffer)
        self.learning, self.drafts = Learning(self._buffer, self.preferences), Drafts(self._buffer)
        self.notice: Notice | None = None
        self.place = Whereabouts()
        self.save: Save | None = None
        self.waiting = Waiting()
        self._commands = 0
        self._old_results_tried: set[str] = set()
        wanted = [storage.get("language") or "", *device.languages, "en"]
        self.language = next(tag[:2] for tag in wanted if tag[:2] in LANGUAGES)
        self.settings = Settings.stored(storage.get("settings"))

    @property
    def game(self) -> AnyGame:
        return find_game(self.place.game or "")

    @property
    def moment(self) -> tuple[object, ...]:
        return moment_of(self.place.page, self.place.ui, self.save)

    @property
    def storage_failing(self) -> bool:
        """Whether something could not be saved. Play goes on in memory, and each command tries again."""
        return self._buffer.is_behind

    @property
    def title(self) -> str:
        """Of the browser's tab, as it should be now. Another tab may have renamed the game since it was drawn."""
        return self._title_of(self.library.summary(self.save.id) if self.save else None)

    def _title_of(self, summary: SaveSummary | None) -> str:
        return f"{summary.title(Words(self.language))} · Rywal" if summary else "Rywal"

    def show(self, save: Save) -> None:
        way: list[Page] = ["history"] if self.place.page == "history" else []
        self.place, self.save = Whereabouts(pages=[*way, "play"], game=save.game.id, save=save.id), save

    def reply_to(self, command: Json, before: Position[Any], save: Save) -> Json | None:
        """The command that follows this step by itself."""
        if not self.settings.get("replies"):
            return None
        from rywal.app.replies import reply_to  # Start-up does without it.

        return reply_to(command, before, save)

    def pointers_seen(self, settings: Json) -> str | None:
        """None if the open game has none left. Until the setting is stored, a bot that has been played out has none."""
        if not self.save:
            return None
        game_id, seen = self.save.game.id, settings.get("pointers_seen")
        is_over = self.library.has_result(game_id) if seen is None else game_id in seen.split()
        return None if is_over or not view_of(game_id).HAS_TEACHING else seen or ""

    def settings_after_move(self) -> Json:
        """A pointer counts as seen once the player has moved on from the position that shows it."""
        settings = self.settings
        if not (self.save and self.place.page == "play"):
            return settings
        if "pointers_seen" not in settings:
            settings = settings | {"pointers_seen": " ".join(filter(self.library.has_result, GAME_IDS))}
        if (seen := self.pointers_seen(settings)) is None:
            return settings
        from rywal.views.pointers import seen_after  # Only a first game needs it.

        return settings | {"pointers_seen": seen_after(self.save, seen)}

    def ui_picked(self, command: Json) -> Json:
        ui, opened = self.place.ui, command["set"].get("sheet")
        if opened and ui:
            ui = view_for(self.page_scene()).ui_for_sheet(opened)
        return ui_after(command, ui, self.save)

    def page_scene(self) -> Scene:
        """The scene without the library's lists, which take a while to read."""
        place = self.place
        scene = Scene(Words(self.language), place.page, place.ui, self.device.address, self.notice)
        scene.storage_failing, scene.serial, scene.beneath = self.storage_failing, self._commands, place.beneath
        scene.settings, scene.pointers_seen = self.settings, self.pointers_seen(self.settings)
        scene.bin_takes_room = self.storage_failing and bool(self._buffer.keys("bin:"))
        if place.game:
            game = self.game
            scene.game, scene.save = game, self.save
            scene.summary = self.library.summary(self.save.id) if self.save else None
            scene.setup, scene.components = self.preferences.setup(game), self.preferences.components(game)
            scene.words = scene.words.of(game.edition(self.save.position.state if self.save else scene.setup))
            if place.page == "components":
                scene.can_swap_back = self.preferences.can_swap_back(game)
                scene.can_undo_edit = self.preferences.can_undo_edit_in(game, scene.words.edition)
            if place.ui.get("sheet") == "share_components":
                scene.earlier_components = self.preferences.earlier_components(game)
        return scene

    def scene(self) -> Scene:
        scene, place = self.page_scene(), self.place
        scene.step_waits = self.waiting.step is not None
        if place.game:
            return scene
        scene.overview, scene.unreadable = self.library.overview(), len(self.preferences.unreadable())
        scene.cards = scene.overview.playing
        if place.page == "history":
            from rywal.app.old_results import completed_results  # Start-up does without it.

            scene.cards = completed_results(self.library, self.waiting, self._old_results_tried)
        if place.ui.get("sheet") in ("bin", "game"):
            scene.binned = self.library.summaries("bin")
        if offers := place.ui.get("offers"):
            scene.components = {name: self.preferences.components(find_game(name)).to_json() for name in offers}
        return scene
