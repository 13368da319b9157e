"""The base of every model. A model is also its own save format."""

import json
from typing import Any, Self

from pydantic import BaseModel, ConfigDict, ValidationError

Json = dict[str, Any]
Fact = bool | int | str | list[str] | list[int] | None
"""What events, questions and refusals may carry: ids and numbers, never sentences."""


class Model(BaseModel):
    # Schemas are built on first use, which keeps start-up short.
    model_config = ConfigDict(extra="forbid", defer_build=True)

    def to_json(self) -> Json:
        """Defaults are left out, so a default is part of the format: changing one needs a migration."""
        return self.model_dump(mode="json", exclude_defaults=True)

    @classmethod
    def from_json(cls, data: Json) -> Self:
        """Keys are sorted, so rules see one dict order however the position was reached."""
        return cls.model_validate_json(json.dumps(data, sort_keys=True))


class Printed(Model):
    """Something that never changes once made, such as a printed component."""

    model_config = ConfigDict(frozen=True)


def first_fault(error: ValidationError) -> str:
    """One line that names the field at fault and what is wrong with it."""
    fault = error.errors(include_url=False)[0]
    where = ".".join(map(str, fault["loc"]))
    message = fault["msg"].removeprefix("Value error, ")
    return " ".join(f"{where}: {message}".removeprefix(": ").split())
