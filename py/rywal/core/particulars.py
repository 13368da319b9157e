"""What is known of a game beyond its position: which play it is, whose, when, and the player's own words."""

from typing import Annotated

from pydantic import Field

from rywal.core.envelope import checksum
from rywal.core.model import Json, Model

LONGEST_NAME = 60
LONGEST_NOTE = 2_000
LATEST_TIME = 2**33
MOST_HINTS = 999

Seconds = Annotated[int, Field(ge=0, le=LATEST_TIME)]


class Particulars(Model):
    name: str = Field(default="", max_length=LONGEST_NAME)
    play: str = Field(default="", pattern="^[0-9a-f]{0,12}$")
    """Tells this play from others of the same deal, and goes with every copy. Games of the first release have none."""
    played: Seconds = 0
    """When, since 1970: the last move, or for a result the end. The link of a game in progress does not say."""
    finished: Seconds = 0
    """When a game that has been reopened first ended. It gets that date back when it ends again."""
    seconds: Seconds = 0
    """The time spent playing, or 0 if it is not known."""
    note: str = Field(default="", max_length=LONGEST_NOTE)
    """The player's own words about the game, for History."""
    packing_note: str = Field(default="", max_length=LONGEST_NOTE)
    """What the player held when they packed the game up."""
    packed: Seconds = 0
    """When that was written."""
    is_friends: bool = False
    """Someone else played it, so it is not among the player's results."""
    is_replay: bool = False
    """The player has met this deal before."""
    hints: int = Field(default=0, ge=0, le=MOST_HINTS)
    """How many the player has asked for. It is no part of the position, so no undo takes one back."""

    @property
    def particulars(self) -> Json:
        return {name: getattr(self, name) for name in _PARTICULARS}


_PARTICULARS = tuple(Particulars.model_fields)


def new_play(save_id: str) -> str:
    """Short, as links carry it: it has only to differ from those of the same deal."""
    return checksum(save_id)[:6]


def as_new_play(save_id: str) -> Json:
    """The particulars of a game that begins here. Its time is known, so it starts at one second."""
    return {"play": new_play(save_id), "seconds": 1}
