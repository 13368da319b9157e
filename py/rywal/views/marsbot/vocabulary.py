"""The base game's words for hexes, cards, goals and other facts."""

from functools import cached_property

from markupsafe import Markup

from rywal.core.events import Event
from rywal.core.model import Fact
from rywal.marsbot.components import Components
from rywal.marsbot.layout import face_of
from rywal.marsbot.printed.cards import Card, catalogue, printed_card
from rywal.marsbot.printed.goals import Goal, goal
from rywal.marsbot.printed.maps import Hex
from rywal.marsbot.setup import Setup
from rywal.marsbot.state import MarsState, Tile
from rywal.views.game_view import GameView, listed, strong
from rywal.views.marsbot import seat

NAMED = {"track", "tag", "tile", "parameter", "filter", "special", "effect", "place", "side", "doing"}
"""Facts whose values are named by `marsbot.<fact>.<value>`."""


def signed(n: int) -> str:
    return f"{n:+}".replace("-", "\N{MINUS SIGN}") if n else "0"


class Vocabulary(GameView):
    """As much of MarsBot's view as a module's view needs."""

    @cached_property
    def state(self) -> MarsState:
        state: MarsState = self.position.state
        return state

    @cached_property
    def setup(self) -> Setup:
        """Of the game in progress, or else of the next."""
        setup: Setup = self.state.setup if self.scene.save else self.scene.setup
        return setup

    @property
    def is_mars_on_screen(self) -> bool:
        return "mars" in self.setup.on_screen

    @property
    def is_mending_mars(self) -> bool:
        """Mars then lights what the list of moves names, and otherwise what the latest action did."""
        return self.table.is_mending and not self.is_mars_on_screen

    @cached_property
    def fresh(self) -> list[Event]:
        """What the latest action did."""
        return self.story[0].events if self.story else []

    @cached_property
    def news(self) -> list[Event]:
        """`fresh` without the moves that the player made before answering its last question."""
        if self.story and self.story[0].role in ("bot", "upkeep"):
            return [event for event in self.fresh if self.audience_of(event) != "table" or self.table.is_due(event)]
        return self.fresh

    def own_name(self, named: Goal | Card) -> str:
        names = (named.name_pl, named.name_en) if self.t.language == "pl" else (named.name_en, named.name_pl)
        return names[0] or names[1]

    def card_name(self, card: Card) -> str:
        return self.own_name(card) or card.number or self.t("marsbot.card.unnamed")

    def any_card_name(self, card_id: str, components: Components) -> str:
        """Of a project, or of one of the player's preludes or corporations."""
        if card_id in components.cards or card_id in catalogue():
            return self.card_name(components.cards.get(card_id) or printed_card(card_id))
        # Imported only now, to keep it out of the games in which no card is named.
        from rywal.marsbot.printed.effects import printed_face

        card = printed_face(card_id)
        return self.card_name(card) if card else card_id

    def hex_place(self, at: int) -> Markup:
        """Where a hex lies, counted as the player sees the map."""
        return seat.place_name(self.t, at, self.settings.map_turn)

    def hex_name(self, at: int) -> Markup:
        """With the bonus that is printed there, to check the count by."""
        return seat.hex_name(self.t, at, self.settings.map_turn, self.state.hex(at).bonus)

    def tile_name(self, tile: Tile) -> str:
        """Of a special tile, as far as it is known."""
        if tile.card:
            return self.any_card_name(tile.card, self.state.components)
        key = f"marsbot.tile_name.{face_of(tile)}"
        return self.t(key) if self.t.has(key) else ""

    def place_name(self, printed: Hex) -> str:
        """Only the poles have a name that differs between the languages."""
        is_pole = printed.special in ("south_pole", "north_pole")
        return self.t(f"marsbot.special.{printed.special}") if is_pole else printed.name

    def cell_name(self, printed: str) -> Markup:
        name, _, argument = printed.partition(":")
        if name == "tag":
            return self.t("marsbot.cell.tag", tag=self.name("tag", argument))
        return self.t(f"marsbot.cell.{name or 'blank'}", n=int(argument or 1))

    def _score_line(self, whose: str, line: str) -> object:
        """A named card's line of the score, or one side's points in any line."""
        if whose == "card":
            return self.name("card", line)
        label = self.name("line", line) if ":" in line else self.t(f"marsbot.score.{line}")
        return self.t(f"score.points_in.{whose}", line=label)

    def name(self, fact: str, value: Fact) -> object:
        match fact, value:
            case "hex", int() | str():
                return strong(self.hex_name(int(value)))
            case "hex_and_name", int():
                at, place = self.name("hex", value), self.place_name(self.state.hex(value))
                return Markup("{} ({})").format(at, place) if place else at
            case "signed", int():
                return signed(value)
            case "degrees", int():
                return strong(f"{signed(value)}\N{NO-BREAK SPACE}°C")
            case "percent", _:
                return strong(f"{value}%")
            case "card", str():
                return strong(self.any_card_name(value, self.state.components))
            case "own_cards", list():
                return listed(Markup("{}").format(self.name("card", card_id)) for card_id in value)
            case "own_tags", list():
                return listed(Markup("{}").format(self.name("tag", tag)) for tag in value)
            case "bonus", str():
                known = self.t.has(f"marsbot.bonus.{value}")
                return strong(self.t(f"marsbot.bonus.{value}")) if known else self.name("card", value)
            case "milestone" | "award" | "goal" | "to", str() if "." in value:
                return strong(self.own_name(goal(value)))
            case "milestones" | "awards" | "extras", list():
                each = "filter" if fact == "extras" else "goal"
                return listed(Markup("{}").format(self.name(each, item)) for item in value)
            case "filter", str() if value.startswith("tag:"):
                return self.t("marsbot.filter.tag", tag=self.name("tag", value.removeprefix("tag:")))
            case "icon", str():
                return self.cell_name(value)
            case "field" | "line", str() if self.t.has(f"marsbot.value.{value}"):
                return self.t(f"marsbot.value.{value}")
            case "line", str() if ":" in value:
                return self._score_line(*value.split(":", 1))
            case "line", str():
                return self.name("goal", value)
            case _ if fact in NAMED and self.t.has(f"marsbot.{fact}.{value or 'none'}"):
                return self.t(f"marsbot.{fact}.{value or 'none'}")
        return value
