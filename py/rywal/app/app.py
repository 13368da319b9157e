"""Turns the commands that controls carry (see `rywal.views.controls`) into steps and moves between pages."""

import json
import secrets
from contextlib import suppress

from pydantic import ValidationError

from rywal.app.commands import INPUTS as INPUTS
from rywal.app.commands import MOVES, TIMELESS, done_after, input_for, whole_characters
from rywal.app.commands import ui_after as ui_after
from rywal.app.device import Device
from rywal.app.drafts import OpenForm, open_form
from rywal.app.place import Whereabouts, with_values
from rywal.app.rehearsal import Rehearsal
from rywal.app.state import AppState
from rywal.core.engine import new_game
from rywal.core.errors import Refused
from rywal.core.inputs import Input
from rywal.core.limits import parse_json
from rywal.core.model import Json, first_fault
from rywal.core.records import Record
from rywal.core.saves import Save
from rywal.core.storage import Storage, StorageFault
from rywal.games import find_game
from rywal.locales import LANGUAGES
from rywal.views.controls import do, pick
from rywal.views.pages import render
from rywal.views.registry import view_for
from rywal.views.rendered import Rendered
from rywal.views.scene import READ_ONLY_PAGES, Notice

SEEDS = 2**32


class App(AppState):
    """Bad input becomes a notice. A bug raises; the browser runs `rywal.app.recovery.SafeApp`, which survives it."""

    def __init__(self, storage: Storage, device: Device, tab: Storage | None = None) -> None:
        super().__init__(storage, device, tab)
        self.rehearsal = Rehearsal(self)
        self.title_drawn = "Rywal"
        # A new tab begins where the player last was.
        place = self.tab.get("place") or storage.get("place")
        if tab:
            self._remember("place", place or "{}", tab)
        self._return_to(place)
        if awaited := self.tab.get("awaited"):
            self.handle({"do": "open_awaited", "link": awaited})

    def handle(self, command: Json, step: int = 0) -> None:
        """`step` is the one on the screen when the control was tapped."""
        self.notice, self.library.has_displaced, command = None, False, whole_characters(command)
        self._commands += 1
        if self.save and self.place.page == "components":
            step = self.save.position.step  # That page shows no step, and closes after one.
        form, ui, position = open_form(self.place, self.save), self.place.ui, self.save and self.save.position
        try:
            # What was tapped on an outdated screen may be gone, or mean something else by now.
            is_timeless = command["do"] in TIMELESS or (command["do"] == "back" and "sheet" not in ui)
            if not self.catch_up() or is_timeless:
                moved_on = self.settings_after_move() if command["do"] in MOVES else None
                self._dispatch(command, step)
                is_step = self.save and self.save.position is not position
                if is_step and moved_on and "sheet" not in self.place.ui:
                    self._keep_settings(moved_on)
                if form and form.is_ended_by(command["do"]) and (is_step or command["do"] not in INPUTS):
                    form = None
        except Refused as refused:
            self.notice = Notice.of(refused)
        except ValidationError as error:
            self.notice = Notice.of(Refused("bad_input", fault=first_fault(error)))
        if self.library.has_displaced:
            self.notice = Notice.good("notice.displaced")._replace(remarks=("notice.other_in_bin",))
        self._carry_draft(form, ui)
        self._store()

    def catch_up(self) -> bool:
        """Follow what another tab has done to this game. True if there was anything."""
        shown = self.save
        for owner in self._buffer.overtaken():
            from rywal.app.overtaking import settle  # It takes two tabs and a failing storage to need it.

            settle(self, owner)
            self._buffer.flush()
        save = self.save
        if save and self.library.is_deleted(save.id):
            self.place, self.save, self.notice = Whereabouts(), None, Notice.good("notice.deleted_elsewhere")
        elif save and save.changed_elsewhere:
            try:
                self.save, self.notice = self.library.open(save.id), Notice.good("notice.changed_elsewhere")
                self.place.keep_only()
            except Refused as refused:
                self._rescue(save, refused)
        return self.save is not shown

    def render(self) -> Rendered:
        self.waiting.follow(self.save)
        if not self.place.shows_chore:
            self.waiting.chore = None
        scene = self.scene()
        self.title_drawn = self._title_of(scene.summary)
        with self.waiting.for_sheet():
            return self.rehearsal.take_screen(scene) or render(scene)
        scene.sheet_waits = True
        return render(scene)

    def _dispatch(self, command: Json, step: int) -> None:
        match command:
            case {"do": kind} if kind in MOVES and self.place.page in READ_ONLY_PAGES:
                return
            case {"do": kind} if kind in INPUTS:
                before = self.save.position if self.save else None
                with self.waiting.for_step(command, self.save):
                    self._play(input_for(command, step), command.get("keep", []))
                if before and self.save and self.save.position.step == step + 1:
                    following = command.get("then") or self.reply_to(command, before, self.save)
                    if following:
                        self._dispatch(following, step + 1)
            case {"do": "undo" | "redo"} | {"do": "go_back", "to": int()} if self.save:
                self._go_to(self.save, done_after(command, self.save))
            case {"do": "table", "has": "matched" | "followed" as how} if self.save:
                mirror = self.save.mirror
                self.save.mirror = mirror.matched() if how == "matched" else mirror.followed()
                self.library.keep(self.save)
            case {"do": "ui", "set": _}:
                self.place.set_ui(self.ui_picked(command))
                self._keep_typed(command["set"])
            case {"do": "back"}:
                self.place.back()
                self.save = self.save if self.place.save else None
            case {"do": "history"}:
                self.place, self.save = Whereabouts(pages=["history"]), None
            case {"do": "new", "game": game_id}:
                self.place, self.save = Whereabouts(pages=["setup"], game=find_game(game_id).id), None
                if self.preferences.components_failed(self.game):
                    self.notice = Notice("notice.unreadable_components", offer=("library.export", do("export")))
                if "edition" in command:
                    self._choose({}, command["edition"])
            case {"do": "setup", "set": values}:
                self._choose(values, values.get("edition"))
            case {"do": "start"}:
                game, own = self.game, self.preferences
                self.show(self.library.begin(game, new_game(game, own.setup(game), own.components(game), self._seed())))
            case {"do": "resume" | "pack_up" as kind, "save": save_id}:
                if self.library.is_deleted(save_id):
                    raise Refused("game_is_gone")
                self.show(self._open(save_id))
                if kind == "pack_up":
                    self.place.pages = ["packing"]
            case {"do": "pack_up"} if self.save:
                self.place.enter("packing", {})
            case {"do": "play_on"} if self.save:
                if command.get("is_rebuilt"):
                    self.save.mirror = self.save.mirror.rebuilt()
                    self.library.keep(self.save)
                self.show(self.save)
            case {"do": "edit_components", "ui": ui}:
                self.place.enter("components", ui)
            case {"do": "language", "language": language} if language in LANGUAGES:
                self.language = language
                self._remember("language", language)
            case {"do": "settings", "set": values}:
                self._keep_settings(with_values(self.settings, values))
            case {"do": "copy", "text": text}:
                self.device.copy(text)
            case {"do": "share", "link": link}:
                self.device.share(link)
            case {"do": "tell", "key": key, "is_error": is_error}:
                self.notice = Notice(key, is_error=is_error)
            case {"do": "update"}:
                self.device.apply_update()
            case {"do": "review" | "look_back" | "rematch" | "try" | "export_results"}:
                from rywal.app.results import follow_up

                follow_up(self, command, self._seed())
            case _:
                # Play needs none of this, so start-up does without it.
                from rywal.app.housekeeping import carry_out

                carry_out(self, command)

    def _choose(self, values: Json, edition: str | None) -> None:
        game, setup = self.game, self.preferences.setup(self.game)
        setup = setup if edition is None else game.in_edition(setup, edition)
        self.preferences.keep_setup(game, game.setup.from_json(with_values(setup.model_dump(mode="json"), values)))

    def _keep_settings(self, settings: Json) -> None:
        if settings != self.settings:
            self.settings = settings
            self._remember("settings", json.dumps(settings))

    def _keep_typed(self, values: Json) -> None:
        """A game's name and notes are stored as they are typed, so that no way off the screen loses them."""
        if self.save and isinstance(note := values.get("note"), str):
            self.library.write_note(self.save.id, note)
        elif self.save and isinstance(note := values.get("packing_note"), str):
            self.library.write_note(self.save.id, note, "packing_note")
        elif self.place.ui.get("sheet") == "game" and values.keys() == {"name"}:
            self.library.rename(self.place.ui["save"], values["name"] or "")

    def _play(self, given: Input, keep: list[str]) -> None:
        if not self.save:
            return
        before = self.save.position
        if outcome := self.rehearsal.play(self.save, given):
            self.place.keep_only(keep)
            if self.place.page == "components" and keep:
                self.notice = Notice.good("notice.kept_for_both")
            elif self.place.page == "components":
                self.place.back()
            self.library.keep(self.save)
            if not self.learning.after_step(self.save, before, given, outcome):
                self.notice = Notice("notice.not_remembered")

    def _go_to(self, save: Save, done: int) -> None:
        self.rehearsal.go_to(save, done)
        self.place.keep_only()
        self.library.keep(save)
        self.learning.after_going_to(save)

    def _carry_draft(self, left: OpenForm | None, ui: Json) -> None:
        """`left` is the form that was open before the command, with this `ui`, unless the command has finished it."""
        now = open_form(self.place, self.save)
        if left and left.draft and not (now and now.name == left.name and now.draft):
            self.drafts.put_aside(left, now)
            if left.is_sheet and self.place.page == "components" and not (now or self.notice):
                self.notice = Notice.good("notice.draft_kept", offer=("notice.draft_kept.open", pick(ui)))
        if now and not (now.draft and left) and (draft := self.drafts.take(now)):
            self.place.ui = {"draft": draft} | self.place.ui
            if "sheet" in self.place.ui and not now.is_sheet:
                self.place.beneath = self.place.beneath | {"draft": draft}

    def _open(self, save_id: str) -> Save:
        save = self.library.open(save_id)
        if save.has_lost_steps():
            self.notice = Notice("refused.unreadable_steps", offer=("library.export", do("export", save=save_id)))
        return save

    def _rescue(self, save: Save, refused: Refused) -> None:
        """The stored game is gone or spoilt. It is left as it is, and the position on screen becomes a new game."""
        if refused.reason == "newer_version":
            self.place, self.save, self.notice = Whereabouts(), None, Notice.of(refused)
        else:
            position = Record(game=save.game.id, position=save.position.to_json())
            self.show(self.library.adopt(position, self.library.last_seen(save.id)))
            self.notice = Notice("notice.rescued")
            self._store()

    def _return_to(self, stored: str | None) -> None:
        try:
            place = Whereabouts.model_validate(whole_characters(parse_json(stored or "{}")))
        except (ValueError, Refused):
            return  # Only the place is lost: the home screen lists the games.
        try:
            if place.save and not self.library.holds(place.save):
                return  # It could not be saved, or was deleted for good.
            self.save = self._open(place.save) if place.save else None
            self.place = place
            if place.shows_chore:
                place.back()
            self.catch_up()
            self._close_unknown_sheet()
        except Refused as refused:
            self.notice = Notice.of(refused)

    def _close_unknown_sheet(self) -> None:
        """Another version may have left one open that is gone, or that held something else."""
        if "sheet" in self.place.ui:
            try:
                view_for(self.page_scene()).sheet  # noqa: B018 - reading it checks it
            except ValueError:
                self.place.back()

    def _store(self) -> None:
        self._buffer.flush()
        place = json.dumps(self.place.model_dump(exclude_defaults=True))
        self._remember("place", place)
        self._remember("place", place, self.tab)

    def _remember(self, key: str, value: str, storage: Storage | None = None) -> None:
        with suppress(StorageFault):
            (storage or self._storage).set(key, value)

    @staticmethod
    def _seed() -> int:
        return secrets.randbelow(SEEDS)
