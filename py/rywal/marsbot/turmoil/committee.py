"""Sending delegates, with the leaders and the dominance that follow, and MarsBot's choice of party."""

from collections.abc import Sequence
from typing import Literal, cast

from rywal.core.events import Facts, Reason, event_kind
from rywal.core.priorities import Shortlist
from rywal.marsbot.state import Mars, MarsState
from rywal.marsbot.turmoil.printed import PARTIES, PartyId, clockwise_from
from rywal.marsbot.turmoil.state import Owner, Turmoil, turmoil

OWNER_ICONS = {"player": "player", "marsbot": "marsbot", "neutral": "delegate"}


def party_shortlist() -> Shortlist[PartyId]:
    """All six, clockwise from Mars First."""
    return Shortlist(PARTIES, list)


def places_of_delegate(facts: Facts) -> list[str]:
    """The delegate's own place, with the leader's seat that it takes and the lobby that it leaves."""
    party = f"party:{facts['party']}"
    seat = [f"{party}:seat"] if facts.get("leads") else []
    return [f"{party}:{facts['owner']}", *seat, *lobby_if_left(facts)]


def lobby_if_left(facts: Facts) -> list[str]:
    return ["lobby"] if facts.get("source") == "lobby" else []


@event_kind("turmoil.delegate", "table", icon=lambda facts: OWNER_ICONS[str(facts["owner"])], places=places_of_delegate)
def delegate_sent(*, party: PartyId, owner: Owner, source: str, leads: bool) -> None: ...


def send_delegate(
    table: Mars, party: PartyId, owner: Owner, why: Sequence[Reason] = (), source: str = "reserve"
) -> bool:
    """Send a delegate from the owner's reserve to a party. False if the reserve is empty."""
    if not turmoil(table.state).reserve(owner):
        return False
    seat_delegate(table, party, owner, why, source)
    return True


def seat_delegate(table: Mars, party: PartyId, owner: Owner, why: Sequence[Reason], source: str) -> None:
    part = turmoil(table.state)
    part.parties[party].add(owner, 1)
    leads = part.parties[party].shift_lead()
    with table.cause(delegate_sent(party=party, owner=owner, source=source, leads=leads), why=why):
        recount(table, party)


@event_kind("turmoil.leader", "table", icon="chair", places="party:{party}:seat")
def leader_changed(*, party: PartyId, owner: Owner) -> None: ...


@event_kind("turmoil.dominant", "table", icon="dominance", places="dominance")
def dominance_moved(*, party: PartyId | None) -> None: ...


@event_kind("turmoil.reserve_empty", "screen", icon="delegate")
def reserve_empty(*, owner: Literal["player", "neutral"]) -> None: ...


def recount(table: Mars, name: PartyId) -> None:
    """After a party changes, an outnumbered leader is replaced (MX-TURT-5) and dominance may move (MX-TURT-6).

    We let the player pick between equal successors, as they make other choices left to MarsBot (MX-GEN-3).
    The first that we offer is the FAQ's: the player, who has made the move, and a neutral last.
    """
    part = turmoil(table.state)
    party = part.parties[name]
    # Both shift before anything is asked, since a position that waits for an answer must be a possible one.
    new_leader, new_dominant = party.shift_lead(), shift_dominance(part)
    if new_leader:
        party.leader = cast(Owner, table.choose("turmoil.leader", party.strongest(), party=name))
        table.tell(leader_changed(party=name, owner=party.leader))
    if new_dominant:
        table.tell(dominance_moved(party=part.dominant))


def largest_party(part: Turmoil) -> PartyId:
    """The party with the most delegates; on a tie, the first clockwise from the dominance marker."""
    return max(clockwise_from(part.dominant), key=lambda party: part.parties[party].size)


def shift_dominance(part: Turmoil) -> bool:
    """Move the marker if another party is larger, and say whether it moved."""
    largest = largest_party(part)
    if part.parties[largest].size <= part.dominant_size:
        return False
    part.dominant = largest
    return True


def bots_party(state: MarsState) -> tuple[PartyId, list[Reason]]:
    """MX-TURM-6: MarsBot's delegate goes where it gains the lead and dominance, the lead, or dominance as leader.

    Ties go to where the player has fewest delegates, then where MarsBot has, then clockwise from the marker.
    """
    part = turmoil(state)

    def leads(name: PartyId) -> bool:
        return part.parties[name].leader == "marsbot"

    def takes_lead(name: PartyId) -> bool:
        party = part.parties[name]
        return not leads(name) and party.marsbot >= max(party.player, party.neutral)

    def takes_dominance(name: PartyId) -> bool:
        return name != part.dominant and part.parties[name].size >= part.dominant_size

    parties = party_shortlist()
    parties.prefer("MX-TURM-6-1", lambda name: takes_lead(name) and takes_dominance(name))
    parties.prefer("MX-TURM-6-2", takes_lead)
    parties.prefer("MX-TURM-6-3", lambda name: leads(name) and takes_dominance(name))
    parties.most("MX-TURM-6-4", lambda name: -part.parties[name].player)
    parties.most("MX-TURM-6-5", lambda name: -part.parties[name].marsbot)
    parties.most("MX-TURM-6-6", lambda name: -clockwise_from(part.dominant).index(name))
    return parties.candidates[0], parties.why
