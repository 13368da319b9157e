"""All that Rywal keeps of a game against MarsBot."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, SerializeAsAny, ValidationInfo, field_validator, model_validator

from rywal.core.model import Model, Printed
from rywal.core.position import State
from rywal.core.table import Table
from rywal.marsbot.components import Components
from rywal.marsbot.hooks import Hook, switched_on, switches_of
from rywal.marsbot.printed.cards import Card, CardId, catalogue, printed_card
from rywal.marsbot.printed.maps import Hex, HexId, printed_hexes
from rywal.marsbot.setup import Setup

Side = Literal["marsbot", "player"]
Actor = Literal["marsbot", "player", "unpaid", "nobody"]
"""`unpaid` is MarsBot earning no TR and no M€. For `nobody`, the player makes any choice and gains nothing."""
TileType = Literal["ocean", "greenery", "city", "neural_instance", "special"]
Phase = Literal["setup", "action", "closing", "final", "scored", "lost"]
Amount = Annotated[int, Field(ge=0, le=9999)]
# Not `\w`: pydantic would compile it for all of Unicode, which takes 40 ms of every start.
LineId = Annotated[str, Field(pattern=r"^[A-Za-z0-9_.:]{1,48}$")]
Tally = Literal[
    "marsbot_oceans", "marsbot_temperature", "marsbot_oxygen", "player_oceans", "player_temperature", "player_oxygen"
]

LOWEST_TEMPERATURE, HIGHEST_TEMPERATURE = -30, 8
HIGHEST_OXYGEN = 14
OCEAN_TILES = 9
GOAL_SLOTS = 3
MOST_OFF_MAP = 20
UNSEEN = "?"
"""A project card in the action deck that nobody has seen yet."""


class Tile(Printed):
    type: TileType
    owner: Side | None = None
    capital: bool = False
    """A city that is a special tile as well."""
    on_ocean: bool = False
    """A city on top of an ocean, which counts as both: New Holland."""
    cathedral: bool = False
    card: CardId | None = None
    """The card that a special tile is named after, if the player has named it."""

    def is_a(self, kind: TileType) -> bool:
        return self.type == kind or (kind == "ocean" and self.on_ocean)

    @model_validator(mode="after")
    def _rightly_owned(self) -> Self:
        if self.type == "ocean" and self.owner:
            raise ValueError("nobody owns an ocean")
        if self.type == "neural_instance" and self.owner == "player":
            raise ValueError("the Neural Instance is MarsBot's")
        if self.capital and self.type != "city":
            raise ValueError("only a city can be the Capital")
        if (self.on_ocean or self.cathedral) and self.type != "city":
            raise ValueError("only a city can stand on an ocean, or have a cathedral")
        return self


class MarsState(State):
    setup: Setup = Field(default_factory=Setup)
    components: Components = Field(default_factory=Components)

    generation: int = Field(default=1, ge=1, le=20)
    phase: Phase = "action"
    steps: list[str] = []
    """The steps of set-up or of the end of the generation that are still to come."""
    bot_started: bool = False
    """MarsBot has had its first turn of this generation."""
    bot_passed: bool = False
    """MarsBot has passed or, in the final phase, has placed its final greeneries."""
    player_passed: bool = False

    temperature: int = Field(default=LOWEST_TEMPERATURE, ge=LOWEST_TEMPERATURE, le=HIGHEST_TEMPERATURE, multiple_of=2)
    oxygen: int = Field(default=0, ge=0, le=HIGHEST_OXYGEN)
    oceans: int = Field(default=0, ge=0, le=OCEAN_TILES)
    tallies: dict[Tally, Amount] = {}
    """How many steps of each parameter each side has raised."""
    player_tr: Amount | None = None
    """Read it with `tr_seen`. None until the app has told the player of a change."""
    knows_tr: bool = False
    """The player's TR was tracked from the start, or they have said what it is. Otherwise it is only a guess."""
    tiles: dict[HexId, Tile] = {}
    markers: dict[HexId, Side] = {}
    """Hexes that one side has reserved, as with Land Claim."""
    nomads: HexId | None = None
    """Where the player's Mars Nomads stand. No tile may go there."""
    off_map_cities: int = Field(default=0, ge=0, le=MOST_OFF_MAP)
    """How many cities the player has off Mars."""
    claimed: dict[str, Side] = Field(default={}, max_length=GOAL_SLOTS + 3)
    funded: dict[str, Side] = Field(default={}, max_length=GOAL_SLOTS + 3)

    tr: Amount = 20
    mc: Amount = 0
    floaters: Amount = 0
    tracks: dict[str, int] = {}
    """Positions; read them with `position`."""
    peaks: dict[str, int] = {}
    """For a track that was pushed back, the highest space that holds a regression marker."""
    vermin: bool = False
    """The player's card Vermin costs MarsBot 1 VP for each of its cities."""

    action_deck: list[str] = Field(default=[], max_length=40)
    """In no order, like every deck. It holds bonus cards, project cards and `UNSEEN`."""
    bonus_deck: list[str] = []
    bonus_bottom: list[str] = []
    """Cards under the bonus deck, top first."""
    bonus_discards: list[str] = []
    destroyed: list[str] = []
    played: list[str] = Field(default=[], max_length=600)
    discards: list[str] = []
    """The discarded project cards. Of the real deck, only those that MarsBot had set aside."""
    revealed: list[str] = []
    """Cards drawn in the action under way that have not found their place yet."""
    resolving: list[str] = []
    """Those of them that MarsBot is playing."""

    reported: dict[LineId, Annotated[int, Field(ge=-999, le=9999)]] = {}
    """What the player said at final scoring and after it. See `rules.scoring.reportable`."""
    parts: dict[str, SerializeAsAny[Model]] = Field(default={}, validate_default=True)
    """Each module's slice, by the module's name."""

    def app_deals(self, source: str) -> bool:
        return source != "mars.project" or self.setup.cards == "app"

    def position(self, track: str) -> int:
        return self.tracks.get(track, 0)

    @property
    def over(self) -> bool:
        return self.phase in ("scored", "lost")

    @property
    def is_opening(self) -> bool:
        """Until MarsBot's first turn of the game."""
        return self.generation == 1 and self.phase in ("setup", "action") and not self.bot_started

    @property
    def first_player(self) -> Side:
        """MB-SET-8, MB-GEN-2: the player starts generation 1 and every odd one, and MarsBot the even ones."""
        return "player" if self.generation % 2 else "marsbot"

    def hex(self, hex_id: int) -> Hex:
        """The hex as printed, with the player's correction."""
        return self.components.hexes.get(f"{self.setup.map}:{hex_id}") or printed_hexes(self.setup.map)[hex_id]

    def card(self, card_id: str) -> Card:
        """The project card as printed, with the player's correction."""
        return self.components.cards.get(card_id) or printed_card(card_id)

    def knows_card(self, card_id: str) -> bool:
        return card_id in self.components.cards or card_id in catalogue()

    @field_validator("parts", mode="before")
    @classmethod
    def _typed_parts(cls, parts: Any, info: ValidationInfo) -> Any:
        setup = info.data.get("setup")
        if setup is None or not isinstance(parts, dict):
            return parts
        in_play = switched_on(setup.map, switches_of(setup, parts))
        models = {module.name: module.part for module in in_play if module.part}
        if not parts.keys() <= models.keys():
            raise ValueError("a module that is not in play has a part")
        return {name: model.model_validate(parts.get(name, {})) for name, model in models.items()}

    @model_validator(mode="after")
    def _possible(self) -> Self:
        check(self)
        return self


Mars = Table[MarsState]


@Hook
def check(state: MarsState, /) -> None:
    """Modules follow this, and raise `ValueError` for a position that cannot occur."""
