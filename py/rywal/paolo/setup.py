"""The choices made before a game."""

from typing import Literal

from pydantic import Field

from rywal.core.model import Printed
from rywal.paolo.components import BoardId

Level = Literal["easy", "medium", "hard"]
Mode = Literal["app_draws", "real_bags", "no_box"]
Priorities = Literal["polish", "english"]
Mind = Literal["booklet", "thinking"]
Edition = Literal["syndykat", "blitzkrieg"]

MOST_EXTRA_WEALTH = 24
MOST_HEAD_START = 10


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
