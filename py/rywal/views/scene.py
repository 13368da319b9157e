"""Everything that a screen is drawn from."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self

from rywal.core.errors import Refused
from rywal.core.game import AnyGame
from rywal.core.model import Fact, Json
from rywal.core.saves import Save
from rywal.views.home import Card
from rywal.views.words import Words


class Notice(NamedTuple):
    key: str
    facts: dict[str, Fact] | None = None
    is_error: bool = True

    @classmethod
    def of(cls, refused: Refused) -> Self:
        return cls(f"refused.{refused.reason}", refused.facts)


@dataclass
class Scene:
    words: Words
    page: str
    ui: Json
    address: str
    notice: Notice | None = None
    storage_failing: bool = False
    cards: list[Card] = field(default_factory=list)
    game: AnyGame | None = None
    save: Save | None = None
    setup: Any = None
    """The choices for the next game."""
    components: Any = None
