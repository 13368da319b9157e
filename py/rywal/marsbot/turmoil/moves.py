"""The player's moves in the committee, and corrections to it."""

from typing import Literal, cast

from pydantic import Field

from rywal.core.errors import Refused
from rywal.core.events import Facts, event_kind
from rywal.core.model import Json
from rywal.core.position import Action
from rywal.marsbot.rules.corrections import Correction
from rywal.marsbot.rules.printing import learn_extra
from rywal.marsbot.rules.rewards import grant_delegate
from rywal.marsbot.rules.supply import player_pays, reward_step
from rywal.marsbot.rules.timing import doubt_timing
from rywal.marsbot.state import Mars
from rywal.marsbot.turmoil.committee import lobby_if_left, recount, reserve_empty, seat_delegate, shift_dominance
from rywal.marsbot.turmoil.events import renamed
from rywal.marsbot.turmoil.neutrals import arrivals_of, redirect_neutrals
from rywal.marsbot.turmoil.printed import EVENTS, PARTIES, Figures, Neutrals, PartyId, as_printed
from rywal.marsbot.turmoil.state import DELEGATES, MODULE, SLOTS, EventId, Owner, Slot, turmoil

DELEGATE_PRICE = 5
Supply = Literal["reserve", "lobby"]


class Send(Action):
    """From the lobby if a delegate is there, or else for 5 M€. A card sends one from the reserve for nothing."""

    kind: Literal["turmoil.send"] = "turmoil.send"
    party: PartyId
    source: Literal["lobby", "reserve", "card"] | None = None

    def entered(self) -> tuple[str, ...]:
        return f"party:{self.party}:player", "lobby"


class Remove(Action):
    """A card sends a delegate back to its reserve, and perhaps puts one of the player's in its place."""

    kind: Literal["turmoil.remove"] = "turmoil.remove"
    party: PartyId
    owner: Owner
    swap: bool = False

    def entered(self) -> tuple[str, ...]:
        return f"party:{self.party}:{self.owner}", f"party:{self.party}:player", "lobby"


class TakeChair(Action):
    """A card makes a delegate from the player's reserve chairman."""

    kind: Literal["turmoil.take_chair"] = "turmoil.take_chair"

    def entered(self) -> tuple[str, ...]:
        return "chairman", "lobby"


class CorrectDelegates(Correction):
    """The leader and the dominance marker move only if they cannot stay."""

    kind: Literal["turmoil.correct_delegates"] = "turmoil.correct_delegates"
    party: PartyId
    owner: Owner
    value: int = Field(ge=0, le=14)

    def entered(self) -> tuple[str, ...]:
        return (f"party:{self.party}:{self.owner}",)


class CorrectSeat(Correction):
    """A party's leader or, with no party, the chairman."""

    kind: Literal["turmoil.correct_seat"] = "turmoil.correct_seat"
    party: PartyId | None = None
    owner: Owner


class CorrectParty(Correction):
    kind: Literal["turmoil.correct_party"] = "turmoil.correct_party"
    field: Literal["dominant", "ruling"]
    party: PartyId


class CorrectNumber(Correction):
    kind: Literal["turmoil.correct"] = "turmoil.correct"
    field: Literal["lobby", "card_influence", "bot_delegates"]
    value: int = Field(ge=0, le=14)


class CorrectEvent(Correction):
    """The neutral delegates of a misnamed card move to the parties of the right one."""

    kind: Literal["turmoil.correct_event"] = "turmoil.correct_event"
    slot: Slot
    event: EventId | None = None
    was: EventId | None = None
    """The card that the player saw in the slot. An action that waits may have moved it there from another."""

    def entered(self) -> tuple[str, ...]:
        return (f"global_event:{self.slot}",)

    def amend(self, answers: Json) -> Json | None:
        return renamed(answers, self.slot, self.event) if self.event else None


class CorrectPrinted(Correction):
    """Correct the parties printed on a global event, for later games too. `None` restores our data."""

    kind: Literal["turmoil.correct_printed"] = "turmoil.correct_printed"
    event: str
    printed: Neutrals | None = None

    def entered(self) -> tuple[str, ...]:
        return ()


class CorrectFigures(Correction):
    """Correct the numbers of a global event's effect, for later games too."""

    kind: Literal["turmoil.correct_figures"] = "turmoil.correct_figures"
    event: str
    figures: Figures

    def entered(self) -> tuple[str, ...]:
        return ()


class DealEvents(Correction):
    """Change in mid-game who deals the global events."""

    kind: Literal["turmoil.deal_events"] = "turmoil.deal_events"
    dealer: Literal["table", "app"]

    def entered(self) -> tuple[str, ...]:
        return ()


@MODULE.handles(Send)
def _send(table: Mars, move: Send) -> None:
    """MX-TURT-4: the player sends a delegate for free from the lobby, or for 5 M€ from the reserve."""
    part = turmoil(table.state)
    source = move.source or ("lobby" if part.lobby else "reserve")
    if source == "lobby" and not part.lobby:
        raise Refused("turmoil.lobby_empty")
    doubt_timing(table, "turmoil", "effect" if source == "card" else "lobbying")
    if source == "lobby" or _take_own(table) == "lobby":
        part.lobby, source = False, "lobby"
    seat_delegate(table, move.party, "player", (), source)
    if source == "reserve":
        table.tell(player_pays(n=DELEGATE_PRICE))


def _take_own(table: Mars) -> Supply:
    """MX-TURT-4: take a delegate from the player's reserve, of which the lobby's counts as the last."""
    part = turmoil(table.state)
    if part.reserve("player"):
        return "reserve"
    if part.lobby:
        part.lobby = False
        return "lobby"
    overdrawn = 1 - part.unplaced("player")
    if overdrawn > DELEGATES:
        raise Refused("turmoil.reserve_empty")
    table.doubt("turmoil.no_delegate")
    part.overdrawn = max(part.overdrawn, overdrawn)
    return "reserve"


@MODULE.after(grant_delegate)
def _delegate_from_a_hex(table: Mars) -> None:
    """MX-MAP-10: the player's tile on a Viking hex lets them send a delegate from their reserve for free."""
    part = turmoil(table.state)
    if part.reserve("player") or part.lobby:
        party = cast(PartyId, table.choose("turmoil.party", PARTIES))
        seat_delegate(table, party, "player", (), "lobby" if _take_own(table) == "lobby" else "card")
    else:
        table.tell(reserve_empty(owner="player"))


def _places_of_swap(facts: Facts) -> list[str]:
    return [f"party:{facts['party']}", *lobby_if_left(facts)]


@event_kind("turmoil.swapped", "table", icon="delegate", places=_places_of_swap)
def delegate_swapped(*, party: PartyId, owner: Owner, source: Supply = ...) -> None: ...


@event_kind("turmoil.removed", "table", icon="delegate", places="party:{party}")
def delegate_removed(*, party: PartyId, owner: Owner) -> None: ...


@MODULE.handles(Remove)
def _remove(table: Mars, move: Remove) -> None:
    part = turmoil(table.state)
    party = part.parties[move.party]
    if not party.count(move.owner):
        raise Refused("turmoil.no_such_delegate")
    doubt_timing(table, "turmoil", "effect")
    if not party.members(move.owner):
        table.doubt("turmoil.is_leader", party=move.party)
    if move.swap:
        source = "reserve" if move.owner == "player" else _take_own(table)
        gone = delegate_swapped(party=move.party, owner=move.owner, source=source)
    else:
        gone = delegate_removed(party=move.party, owner=move.owner)
    party.add(move.owner, -1)
    party.add("player", move.swap)
    with table.cause(gone):
        recount(table, move.party)


@event_kind("turmoil.chair_taken", "table", icon="chair", places=lambda facts: ["chairman", *lobby_if_left(facts)])
def chair_taken(*, source: Supply = ...) -> None: ...


@MODULE.handles(TakeChair)
def _take_chair(table: Mars, _: TakeChair) -> None:
    part = turmoil(table.state)
    doubt_timing(table, "turmoil", "effect")
    if part.chairman != "neutral":
        table.doubt("turmoil.chair_not_neutral")
    source = "reserve" if part.chairman == "player" else _take_own(table)
    part.chairman = "player"
    with table.cause(chair_taken(source=source)):
        reward_step(table, "player")


@event_kind("turmoil.delegates_corrected", "screen", icon="edit")
def delegates_corrected(*, party: PartyId, owner: Owner, n: int) -> None: ...


@MODULE.handles(CorrectDelegates)
def _correct_delegates(table: Mars, fix: CorrectDelegates) -> None:
    part = turmoil(table.state)
    party = part.parties[fix.party]
    setattr(party, fix.owner, fix.value)
    _require_reserves(table)
    party.shift_lead()
    shift_dominance(part)
    table.tell(delegates_corrected(party=fix.party, owner=fix.owner, n=fix.value))


@event_kind("turmoil.chairman_corrected", "screen", icon="edit")
def chairman_corrected(*, owner: Owner) -> None: ...


@event_kind("turmoil.leader_corrected", "screen", icon="edit")
def leader_corrected(*, party: PartyId, owner: Owner) -> None: ...


@MODULE.handles(CorrectSeat)
def _correct_seat(table: Mars, fix: CorrectSeat) -> None:
    part = turmoil(table.state)
    if fix.party is None:
        part.chairman = fix.owner
        _require_reserves(table)
        table.tell(chairman_corrected(owner=fix.owner))
    elif fix.owner in part.parties[fix.party].strongest():
        part.parties[fix.party].leader = fix.owner
        table.tell(leader_corrected(party=fix.party, owner=fix.owner))
    else:
        raise Refused("turmoil.cannot_lead")


@event_kind("turmoil.party_corrected", "screen", icon="edit")
def party_corrected(*, field: Literal["dominant", "ruling"], party: PartyId) -> None: ...


@MODULE.handles(CorrectParty)
def _correct_party(table: Mars, fix: CorrectParty) -> None:
    part = turmoil(table.state)
    if fix.field == "dominant" and part.parties[fix.party].size < part.dominant_size:
        raise Refused("turmoil.cannot_dominate")
    setattr(part, fix.field, fix.party)
    table.tell(party_corrected(field=fix.field, party=fix.party))


@event_kind("turmoil.corrected", "screen", icon="edit")
def count_corrected(*, field: Literal["lobby", "card_influence", "bot_delegates"], n: int) -> None: ...


@MODULE.handles(CorrectNumber)
def _correct_number(table: Mars, fix: CorrectNumber) -> None:
    value = bool(fix.value) if fix.field == "lobby" else fix.value
    setattr(turmoil(table.state), fix.field, value)
    _require_reserves(table)
    table.tell(count_corrected(field=fix.field, n=int(value)))


@event_kind("turmoil.event_corrected", "screen", icon="edit")
def global_event_corrected(*, slot: Slot, event: str | None) -> None: ...


@MODULE.handles(CorrectEvent)
def _correct_event(table: Mars, fix: CorrectEvent) -> None:
    part = turmoil(table.state)
    slot = next((slot for slot in (fix.slot, *SLOTS) if fix.was and part.events.get(slot) == fix.was), fix.slot)
    sent = arrivals_of(table.state, slot) if fix.was in (None, part.events.get(slot)) else []
    part.events.pop(slot, None)
    part.arrivals.pop(slot, None)
    with table.cause(global_event_corrected(slot=fix.slot, event=fix.event)):
        if fix.event:
            part.events[slot] = fix.event
            if sent:
                redirect_neutrals(table, slot, sent)


@MODULE.handles(CorrectPrinted)
def _correct_printed(table: Mars, fix: CorrectPrinted) -> None:
    if fix.event not in EVENTS:
        raise Refused("mars.not_in_play")
    shown = [slot for slot, event in turmoil(table.state).events.items() if event == fix.event]
    sent = {slot: arrivals_of(table.state, slot) for slot in shown}
    entry = as_printed(table.state, fix.event).to_json() | fix.printed.to_json() if fix.printed else None
    learn_extra(table, f"turmoil:{fix.event}", entry)
    for slot in shown:
        redirect_neutrals(table, slot, sent[slot])


@MODULE.handles(CorrectFigures)
def _correct_figures(table: Mars, fix: CorrectFigures) -> None:
    if fix.event not in EVENTS:
        raise Refused("mars.not_in_play")
    card = as_printed(table.state, fix.event).model_copy(update={"figures": fix.figures})
    learn_extra(table, f"turmoil:{fix.event}", card.to_json())


@event_kind("turmoil.dealer", "screen", icon="globe")
def dealer_changed(*, dealer: Literal["table", "app"]) -> None: ...


@MODULE.handles(DealEvents)
def _deal_events(table: Mars, move: DealEvents) -> None:
    table.state.setup.options.setdefault("turmoil", {})["events"] = move.dealer
    table.tell(dealer_changed(dealer=move.dealer))


def _require_reserves(table: Mars) -> None:
    if turmoil(table.state).is_overfull:
        raise Refused("turmoil.reserve_empty")
