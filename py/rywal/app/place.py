"""Where the player is in the app. It survives a reload, half-filled forms included."""

from collections.abc import Collection
from copy import deepcopy
from typing import Any, Literal

from rywal.core.model import Json, Model

Page = Literal["setup", "play", "components", "packing", "history", "result", "looking_back"]


class Whereabouts(Model):
    pages: list[Page] = []
    """The way from the home screen to the page shown. Back leaves the last."""
    game: str | None = None
    save: str | None = None
    ui: Json = {}
    """What is open, picked or half entered on this page. Views read it as a `UiState`; `sheet` is the open sheet."""
    beneath: Json = {}
    """The `ui` that the open sheet was opened over. Back returns to it."""
    history_ui: Json = {}
    """History's `ui`, such as its filters, while a page that it has led to is open."""
    interrupted: Json = {}
    """The `ui` of the sheet from which a last question or a progress bar was opened. Back returns there first."""

    @property
    def page(self) -> str:
        return self.pages[-1] if self.pages else "home"

    @property
    def depth(self) -> int:
        return len(self.pages) + ("sheet" in self.ui) + bool(self.interrupted)

    @property
    def shows_chore(self) -> bool:
        return self.ui.get("sheet") in ("importing", "exporting")

    def set_ui(self, ui: Json) -> None:
        if ui.get("sheet") != self.ui.get("sheet"):
            self.interrupted = {}
        if "sheet" not in ui:
            self.beneath = {}
        elif "sheet" not in self.ui:
            self.beneath = self.ui
        self.ui = ui

    def interrupt(self, sheet: str) -> None:
        page, interrupted = (self.beneath, self.ui) if "sheet" in self.ui else (self.ui, {})
        self.set_ui(page | {"sheet": sheet})
        self.interrupted = interrupted

    def close_sheets(self) -> None:
        if "sheet" in self.ui:
            self.set_ui(self.beneath)

    def keep_only(self, names: Collection[str] = ()) -> None:
        self.beneath = {name: value for name, value in self.beneath.items() if name in names}
        self.set_ui({name: value for name, value in self.ui.items() if name in names})

    def enter(self, page: Page, ui: Json) -> None:
        """A sheet that is open from the start closes onto the rest of `ui`, such as the tab."""
        self.pages, self.ui, self.interrupted = [*self.pages, page], ui, {}
        self.beneath = {name: value for name, value in ui.items() if name != "sheet"} if "sheet" in ui else {}

    def back(self) -> None:
        """Close the sheet, or else leave the page."""
        if "sheet" in self.ui:
            interrupted, self.interrupted = self.interrupted, {}
            self.set_ui(interrupted or self.beneath)
            return
        self.pages, self.ui = self.pages[:-1], {}
        if self.page == "history":
            self.ui, self.history_ui = self.history_ui, {}
        if self.page in ("home", "history"):
            self.game = self.save = None


def with_values(document: Json, values: Json) -> Json:
    """A copy with values set by dotted path. None removes a key.

    >>> with_values({"sheet": "log", "draft": {"rows": [{}]}}, {"sheet": None, "draft.rows.0.wealth": 3, "a.b": 1})
    {'draft': {'rows': [{'wealth': 3}]}, 'a': {'b': 1}}
    """
    document = deepcopy(document)
    for path, value in values.items():
        *parents, last = path.split(".")
        node: Any = document
        for name in parents:
            node = node[int(name)] if isinstance(node, list) else node.setdefault(name, {})
        if isinstance(node, list):
            node[int(last)] = value
        elif value is None:
            node.pop(last, None)
        else:
            node[last] = value
    return document


Place = Whereabouts  # Its released name.
