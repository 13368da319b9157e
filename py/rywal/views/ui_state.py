"""What is picked or half entered on a page or in a sheet, as typed fields.

It is stored as plain JSON, `ui`, so that it survives a reload. It is never part of a game.
"""

from functools import cache
from typing import Any, ClassVar, get_origin, get_type_hints

import pydantic

from rywal.core.model import Json
from rywal.views.controls import Control, pick


class UiState:
    """Each annotation is a field, and one without a default must be there. Not a pydantic model, to spare start-up.

    >>> class Keypad(UiState):
    ...     digits: str = ""
    >>> Keypad({"digits": "08", "tab": "cards"}).digits, Keypad({}).change(digits="080").command
    ('08', {'do': 'ui', 'set': {'digits': '080'}})
    """

    def __init__(self, ui: Json) -> None:
        """Raises `ValueError` if a field is missing or of the wrong type."""
        for name, annotation in self.fields().items():
            if name in ui:
                is_plain = type(ui[name]) is annotation  # Making an adapter takes start-up time.
                setattr(self, name, ui[name] if is_plain else _adapter(annotation).validate_python(ui[name]))
            elif not hasattr(type(self), name):
                raise ValueError(f"{type(self).__name__} needs {name!r}")

    @classmethod
    @cache
    def fields(cls) -> dict[str, Any]:
        return {name: hint for name, hint in get_type_hints(cls).items() if get_origin(hint) is not ClassVar}

    @classmethod
    def change(cls, paths: Json | None = None, /, **fields: object) -> Control:
        """The control that sets fields, or dotted paths inside them. None puts a field back to its default."""
        for path in (*(paths or ()), *fields):
            if path.partition(".")[0] not in cls.fields():
                raise TypeError(f"{cls.__name__} has no field {path!r}")
        return pick(paths, **fields)


class NumberEntry(UiState):
    """The answer to a question about a number, before it is confirmed."""

    number: int | None = None


@cache
def _adapter(annotation: Any) -> "pydantic.TypeAdapter[Any]":
    return pydantic.TypeAdapter(annotation)
