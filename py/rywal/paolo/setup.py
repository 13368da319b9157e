"""The choices made before a game."""

from typing import Any, Literal

from pydantic import Field, SerializerFunctionWrapHandler, model_serializer, model_validator

from rywal.core.model import Json, Printed
from rywal.paolo.components import BoardId, FiledBoard, FiledSet, TokenSet, filed_board, filed_set
from rywal.paolo.components import Edition as Edition

Level = Literal["easy", "medium", "hard"]
Mode = Literal["app_draws", "real_bags", "no_box"]
Priorities = Literal["polish", "english"]
Mind = Literal["booklet", "thinking"]

MOST_EXTRA_WEALTH = 24
MOST_HEAD_START = 10
BLITZKRIEG_DEFAULTS = {"priorities": "english", "solo_tokens": True}
"""That edition's solo mode has its own priorities, and its set-up includes the stratagems (OP-OPTIONAL)."""


class Setup(Printed):
    edition: Edition = "syndykat"
    board: BoardId = "new_york"
    mode: Mode = "app_draws"
    level: Level = "easy"
    """We use levels only in New York (OP-HARDER)."""
    mind: Mind = "booklet"
    solo_tokens: bool = False
    priorities: Priorities = "polish"
    extra_wealth: int = Field(default=0, ge=0, le=MOST_EXTRA_WEALTH)
    head_start: int = Field(default=0, ge=0, le=MOST_HEAD_START)

    @model_validator(mode="before")
    @classmethod
    def _with_its_editions_defaults(cls, given: Any) -> Any:
        is_blitzkrieg = isinstance(given, dict) and given.get("edition") == "blitzkrieg"
        return BLITZKRIEG_DEFAULTS | given if is_blitzkrieg else given

    @model_serializer(mode="wrap")
    def _with_those_spelled_out(self, write: SerializerFunctionWrapHandler) -> Json:
        """Left out as a default, a Polish choice in Blitzkrieg! would be read back as the English one."""
        written: Json = write(self)
        if self.edition == "blitzkrieg":
            written |= {name: getattr(self, name) for name in BLITZKRIEG_DEFAULTS}
        return written

    @property
    def uses_solo_tokens(self) -> bool:
        """They only steer the booklet's priorities, which the thinking Paolo does not follow (PA-MIND)."""
        return self.solo_tokens and self.mind == "booklet"

    @property
    def target_priorities(self) -> Priorities:
        """For smuggling elsewhere. The thinking Paolo always takes a lead before he extends one (OP-ORDER)."""
        return self.priorities if self.mind == "booklet" else "english"

    @property
    def filed_board(self) -> BoardId | FiledBoard:
        return filed_board(self.edition, self.board)

    def filed_set(self, token_set: TokenSet) -> FiledSet:
        return filed_set(self.edition, token_set)
