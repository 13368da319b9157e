"""What a control does, as attributes for its element. `rywal.app.app` carries the commands out.

Templates write `<button {{ act(kind="paolos_turn") }}>`, or `{{ act(...).primary }}` for the big
button, or `{{ act(...).instant }}` for a stepper, which never waits after a step.
"""

import json
from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup, escape

from rywal.core.model import Json

_COMPACT = json.JSONEncoder(separators=(",", ":"))


class Control(NamedTuple):
    command: Json

    def __html__(self) -> str:
        return f'data-do="{escape(_COMPACT.encode(self.command))}"'

    @property
    def primary(self) -> Markup:
        return Markup(self.__html__() + ' data-testid="primary"')

    @property
    def instant(self) -> Markup:
        return Markup(self.__html__() + " data-instant")

    def keeping(self, names: Sequence[str]) -> "Control":
        """A step clears `ui`, and so closes the sheet. These names stay."""
        return Control(self.command | {"keep": list(names)})

    def if_asked(self, **values: object) -> "Control":
        """More for `pick` to set while a question waits. The markup then need not change with each question."""
        return Control(self.command | {"if_asked": values})


def do(name: str, /, **arguments: object) -> Control:
    return Control({"do": name, **arguments})


def act(**action: object) -> Control:
    return do("act", action=action)


def answer(value: object) -> Control:
    return do("answer", value=value)


def pick(paths: Json | None = None, /, **values: object) -> Control:
    """Set names or dotted paths in `ui`; None removes one. It changes no game."""
    return do("ui", set=(paths or {}) | values)


def option(paths: Json | None = None, /, **values: object) -> Control:
    """Set names or dotted paths in the set-up."""
    return do("setup", set=(paths or {}) | values)
