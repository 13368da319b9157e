"""The Terraforming Committee. A reserve is whatever is not placed, so no delegate can be lost."""

from typing import Annotated, Literal, Self, get_args

from pydantic import AfterValidator, Field, model_validator

from rywal.core.model import Model
from rywal.marsbot.plugins import Module
from rywal.marsbot.setup import Setup
from rywal.marsbot.state import MarsState, Side, check
from rywal.marsbot.turmoil.printed import EVENTS, PARTIES, EventCard, PartyId, known_event, neutrals

Owner = Literal["player", "marsbot", "neutral"]
OWNERS: tuple[Owner, ...] = get_args(Owner)
Slot = Literal["current", "coming", "distant"]
SLOTS: tuple[Slot, ...] = get_args(Slot)
EventId = Annotated[str, AfterValidator(known_event)]
DELEGATES, NEUTRALS = 7, 14
MOST_INFLUENCE = 9


class Party(Model):
    """Each owner's delegates, the leader among them."""

    player: int = Field(default=0, ge=0)
    marsbot: int = Field(default=0, ge=0)
    neutral: int = Field(default=0, ge=0)
    leader: Owner | None = None

    @model_validator(mode="after")
    def _rightly_led(self) -> Self:
        if (self.leader or self.size) and self.leader not in self.strongest():
            raise ValueError("a party is led by an owner with the most delegates in it")
        return self

    @property
    def size(self) -> int:
        return self.player + self.marsbot + self.neutral

    def count(self, owner: Owner) -> int:
        return int(getattr(self, owner))

    def add(self, owner: Owner, n: int) -> None:
        setattr(self, owner, self.count(owner) + n)

    def members(self, owner: Owner) -> int:
        """The delegates other than the leader."""
        return self.count(owner) - (self.leader == owner)

    def strongest(self) -> list[Owner]:
        most = max(1, *map(self.count, OWNERS))
        return [owner for owner in OWNERS if self.count(owner) == most]

    def shift_lead(self) -> bool:
        """Replace a leader who is outnumbered or gone, and say whether there is a new one."""
        strongest = self.strongest()
        if self.leader in strongest:
            return False
        self.leader = strongest[0] if strongest else None
        return bool(strongest)


class Arrival(Model):
    """A neutral delegate that a global event has sent, with what it found. It can then be taken back."""

    party: PartyId | None = None
    """None if none was left to send, or if it has gone with its party's rise to power."""
    leader: Owner | None = None
    dominant: PartyId | None = None


class Turmoil(Model):
    parties: dict[PartyId, Party] = Field(default_factory=lambda: {party: Party() for party in PARTIES})
    dominant: PartyId | None = None
    """None until the first delegate is placed."""
    ruling: PartyId = "greens"
    chairman: Owner = "neutral"
    lobby: bool = True
    """Whether the player has a delegate there. MarsBot never has."""
    bot_delegates: int = Field(default=DELEGATES, ge=DELEGATES, le=2 * DELEGATES)
    overdrawn: int = Field(default=0, ge=0, le=DELEGATES)
    """How many more than their 7 the player has had in play, against a warning. These never join the reserve."""
    card_influence: int = Field(default=0, ge=0, le=MOST_INFLUENCE)
    """The influence that the player's cards add."""
    events: dict[Slot, EventId] = {}
    arrivals: dict[Slot, list[Arrival]] = {}
    """Of the events on display, in the order in which each sent its delegates."""
    discarded: list[EventId] = []

    @model_validator(mode="after")
    def _possible(self) -> Self:
        if len(self.parties) != len(PARTIES):
            raise ValueError("a party is missing")
        if self.is_overfull:
            raise ValueError("more delegates are placed than their owner has")
        if self.dominant_size < max(party.size for party in self.parties.values()):
            raise ValueError("no party is larger than the dominant one")
        return self

    @property
    def dominant_size(self) -> int:
        return self.parties[self.dominant].size if self.dominant else 0

    def placed(self, owner: Owner) -> int:
        """In the parties and in the chair."""
        return sum(party.count(owner) for party in self.parties.values()) + (self.chairman == owner)

    def reserve(self, owner: Owner) -> int:
        return max(0, self.unplaced(owner))

    @property
    def is_overfull(self) -> bool:
        return min(self.unplaced("player") + self.overdrawn, self.unplaced("marsbot"), self.unplaced("neutral")) < 0

    def unplaced(self, owner: Owner) -> int:
        """The reserve, or below 0 if it is overdrawn."""
        held = {"player": DELEGATES - self.lobby, "marsbot": self.bot_delegates, "neutral": NEUTRALS}
        return held[owner] - self.placed(owner)

    def leaders(self, side: Side) -> int:
        return sum(party.leader == side for party in self.parties.values())

    @property
    def influence(self) -> int:
        """The player's influence (MX-TURT-7), to which their cards may add.

        It is 1 each for the chairman, the dominant party's leader, and having any other delegate in that party.
        """
        party = self.parties[self.dominant] if self.dominant else Party()
        seats = (self.chairman == "player", party.leader == "player", party.members("player") > 0)
        return sum(seats) + self.card_influence


class TurmoilOptions(Model):
    harder: Literal["no", "tr", "one_delegate", "two_delegates"] = "no"
    """MX-TURM-13: for a harder game, MarsBot starts on 13 TR, or with 1 or 2 delegates in parties."""
    events: Literal["table", "app"] = "table"
    """Whether the player turns up the global events and names them, or the app deals them."""


MODULE = Module("turmoil", part=Turmoil, options=TurmoilOptions)
MODULE.extras = dict.fromkeys(EVENTS, EventCard)


def turmoil(state: MarsState) -> Turmoil:
    return MODULE.part_of(state, Turmoil)


def app_deals_events(setup: Setup) -> bool:
    """It always does for a committee on the screen alone. Before a game too, so this reads the set-up only."""
    return "committee" in setup.on_screen or setup.options.get("turmoil", {}).get("events") == "app"


@MODULE.after(check)
def _check_corrected_events(state: MarsState) -> None:
    if state.components.extras:
        for event in EVENTS:
            neutrals(state, event)
