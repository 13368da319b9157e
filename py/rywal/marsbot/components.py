"""What the player has taught the app about their box. It is kept between games, and each game carries a copy."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from rywal.core.events import Event
from rywal.core.model import Json, Model
from rywal.marsbot.printed.boards import Icon
from rywal.marsbot.printed.cards import Card, CardId
from rywal.marsbot.printed.maps import Hex

Key = Annotated[str, Field(pattern=r"^[a-z0-9_]{1,40}(:[a-z0-9_]{1,40}){1,2}$")]


class Components(Model):
    cells: dict[Key, Icon] = {}
    """By `board:track:space`."""
    hexes: dict[Key, Hex] = {}
    """By `map:hex`."""
    cards: dict[CardId, Card] = {}
    extras: dict[Key, Json] = {}
    """A module's own components, by `module:name`. The module validates them."""

    def taught_by(self, played_with: "Components", events: Sequence[Event]) -> "Components":
        """These components with the entries that the events name by their facts `section` and `key`.

        Only those are taken over, so that someone else's link does not rewrite the player's box.
        """
        taught = self
        for event in events:
            section, key = str(event.facts.get("section")), event.facts.get("key")
            if section in Components.model_fields:
                entries = {name: entry for name, entry in getattr(taught, section).items() if name != key}
                if key in getattr(played_with, section):
                    entries[key] = getattr(played_with, section)[key]
                taught = taught.model_copy(update={section: entries})
        return taught
