"""What happened, as ids and numbers. The views turn it into sentences."""

from pydantic import Field

from rywal.core.model import Fact, Printed


class Reason(Printed):
    """A rule that narrowed a choice, and what was left."""

    rule: str
    kept: list[str] = []
    facts: dict[str, Fact] = {}


class Event(Printed):
    kind: str
    facts: dict[str, Fact] = {}
    depth: int = Field(default=0, ge=0, le=200)
    """How many causes lie above it. Its cause is the nearest earlier event that is less deep."""
    why: list[Reason] = []
