"""What every page's view has: the scene, its words, and what is open, picked or half entered."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any, TypeVar

from rywal.core.model import Json
from rywal.views.scene import Scene
from rywal.views.settings import Settings
from rywal.views.sheet import Sheet, SheetKind, find_sheet
from rywal.views.ui_state import UiState

U = TypeVar("U", bound=UiState)


class View:
    """One is made for each drawing of the screen. Templates know it as `view`."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.t = scene.words
        self.ui = scene.ui
        """Untyped, and the open sheet's as well as the page's. New code reads `entered` and `sheet`."""

    @property
    def template(self) -> str:
        return f"{self.scene.owner}/{self.scene.page}.html"

    def entered(self, state: type[U]) -> U:
        """What is picked or half entered on the page."""
        return state(self._page_ui)

    @cached_property
    def settings(self) -> Settings:
        return Settings(self.scene.settings)

    @cached_property
    def sheet(self) -> Sheet[Any] | None:
        """The open one. Raises `ValueError` if there is no such sheet, or what is stored does not fit it."""
        return self.sheet_kind(str(self.ui["sheet"])).sheet(self, self.scene) if "sheet" in self.ui else None

    def ui_for_sheet(self, name: str) -> Json:
        """What a sheet that opens now finds: none of the page's values under its own names, but the last sheet's."""
        kind = self.sheet_kind(name).sheet
        handed_over = kind.fields().keys() & self.sheet.fields().keys() & self.ui.keys() if self.sheet else ()
        page = {field: value for field, value in self._page_ui.items() if field not in kind.own_fields()}
        return page | {field: self.ui[field] for field in sorted(handed_over)}

    def sheet_kind(self, name: str) -> SheetKind:
        return find_sheet(name, self.sheet_owners())

    def sheet_owners(self) -> Iterable[str]:
        return [self.scene.owner, "shell"]

    @cached_property
    def _page_ui(self) -> Json:
        """Where the open sheet has a field of the same name, the page keeps the value that it had before."""
        if not self.sheet:
            return self.ui
        own = {"sheet", *self.sheet.own_fields()}
        page = {name: value for name, value in self.ui.items() if name not in own}
        return page | {name: value for name, value in self.scene.beneath.items() if name in own}
