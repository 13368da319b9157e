"""What the player has taught the app about their box. It is kept between games, and each game carries a copy."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import AfterValidator, Field

from rywal.core.events import Event
from rywal.core.lessons import overlaid
from rywal.core.model import Json, Model
from rywal.marsbot.printed.boards import Icon
from rywal.marsbot.printed.cards import Card, CardId
from rywal.marsbot.printed.maps import Hex
from rywal.marsbot.setup import Setup

Key = Annotated[str, Field(pattern=r"^[a-z0-9_]{1,40}(:[a-z0-9_]{1,40}){1,2}$")]


def _as_effects(entry: Json) -> Json:
    # Imported only now, since most boxes hold none.
    from rywal.marsbot.printed.effects import Effects

    return Effects.model_validate(entry).to_json()


class Components(Model):
    cells: dict[Key, Icon] = {}
    """By `board:track:space`."""
    hexes: dict[Key, Hex] = {}
    """By `map:hex`."""
    cards: dict[CardId, Card] = {}
    effects: dict[CardId, Annotated[Json, AfterValidator(_as_effects)]] = {}
    """What the player's cards do, each as `printed.effects.Effects`."""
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

    def entries(self) -> Json:
        """By `section:key`."""
        return {f"{section}:{key}": entry for section, held in self.to_json().items() for key, entry in held.items()}

    def with_entries(self, changes: Json) -> "Components":
        sections: dict[str, Json] = {}
        for subject, entry in overlaid(self.entries(), changes).items():
            section, _, key = subject.partition(":")
            sections.setdefault(section, {})[key] = entry
        return Components.from_json(sections)

    def carried_into(self, setup: Setup) -> "Components":
        """A game carries only what it can use, which keeps its link short."""
        return Components(
            cells=_under(self.cells, setup.map, "tharsis", *setup.modules),
            hexes=_under(self.hexes, setup.map),
            cards=self.cards,
            effects=self.effects,
            extras=_under(self.extras, *setup.modules),
        )


def subjects_of(events: Sequence[Event]) -> list[str]:
    """The entries that the events name."""
    named = (event.facts for event in events if str(event.facts.get("section")) in Components.model_fields)
    return list(dict.fromkeys(f"{facts['section']}:{facts.get('key')}" for facts in named))


def _under(entries: Json, *names: str) -> Json:
    return {key: entry for key, entry in entries.items() if key.partition(":")[0] in names}
