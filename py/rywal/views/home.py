"""What the home screen knows of a saved game, without loading its rules."""

from rywal.core.model import Printed
from rywal.core.position import Standing


class Card(Printed):
    id: str
    game: str
    played: int
    """When, in seconds since 1970."""
    standing: Standing
    labels: list[str]
    """Catalogue keys that describe the set-up: the board, the level, then anything else."""
