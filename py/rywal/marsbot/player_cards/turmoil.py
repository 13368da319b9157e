"""The player's cards in the Terraforming Committee."""

from collections.abc import Sequence
from typing import cast

from rywal.core.events import Event
from rywal.marsbot.player_cards.measures import measure
from rywal.marsbot.player_cards.steps import Play, amount, does, make_move
from rywal.marsbot.player_cards.triggers import Happening, happenings
from rywal.marsbot.plugins import Module
from rywal.marsbot.printed.cards import Tag
from rywal.marsbot.printed.effects import Measure, Step
from rywal.marsbot.rules.named_cards import lasting_effect
from rywal.marsbot.state import MarsState
from rywal.marsbot.turmoil.committee import delegate_sent, leader_changed, reserve_empty
from rywal.marsbot.turmoil.moves import Remove, Send, TakeChair
from rywal.marsbot.turmoil.printed import PARTIES, PartyId
from rywal.marsbot.turmoil.state import MOST_INFLUENCE, OWNERS, Owner, turmoil

MODULE = Module("player_cards.turmoil")
DELEGATES_FOR_A_REQUIREMENT = 2


def _has_delegate(state: MarsState) -> bool:
    return bool(turmoil(state).reserve("player") or turmoil(state).lobby)


def _ask_party(play: Play, step: Step, parties: Sequence[PartyId]) -> PartyId:
    return cast(PartyId, play.table.choose("player_cards.party", parties, card=play.card, doing=step.do))


@does("delegates", "split_delegates", module="turmoil")
def _send(play: Play, step: Step) -> None:
    """From the reserve, as far as it lasts."""
    party = None
    for _ in range(amount(play, step)):
        if not _has_delegate(play.state):
            play.table.tell(reserve_empty(owner="player"))
            return
        if party is None or step.do == "split_delegates":
            party = _ask_party(play, step, PARTIES)
        make_move(play.table, Send(party=party, source="card"))


@does("remove_delegate", "swap_delegate", module="turmoil")
def _remove(play: Play, step: Step) -> None:
    """Never a party's leader. Only a neutral can be swapped for one of the player's."""
    swaps, parties = step.do == "swap_delegate", turmoil(play.state).parties
    owners: Sequence[Owner] = ["neutral"] if swaps else OWNERS[::-1]
    found = {name: there for name in PARTIES if (there := [*filter(parties[name].members, owners)])}
    if not found or (swaps and not _has_delegate(play.state)):
        play.insist(step)
        return
    party = _ask_party(play, step, list(found))
    owner = play.table.choose("player_cards.delegate", found[party], card=play.card, party=party)
    make_move(play.table, Remove(party=party, owner=cast(Owner, owner), swap=swaps))


@does("chairman", module="turmoil")
def _take_chair(play: Play, step: Step) -> None:
    if _has_delegate(play.state):
        make_move(play.table, TakeChair())
    else:
        play.insist(step)


@does("influence", module="turmoil")
def _influence(play: Play, step: Step) -> None:
    part = turmoil(play.state)
    part.card_influence = max(0, min(MOST_INFLUENCE, part.card_influence + step.n))
    play.table.tell(lasting_effect(lasting="influence", n=part.card_influence))


@MODULE.adjust(measure)
def _read_committee(value: int | None, state: MarsState, of: Measure, tag: Tag | None) -> int | None:
    part = turmoil(state)
    match of:
        case "own_parties":
            return sum(party.player > 0 for party in part.parties.values())
        case "own_party_leaders":
            return part.leaders("player")
        case "own_chairman" | "neutral_chairman":
            return int(part.chairman == ("player" if of == "own_chairman" else "neutral"))
        case _ if of in PARTIES:
            return int(part.ruling == of or part.parties[of].player >= DELEGATES_FOR_A_REQUIREMENT)
    return value


@MODULE.adjust(happenings)
def _new_leader(others: list[Happening], state: MarsState, event: Event) -> list[Happening]:
    leads = event.is_a(leader_changed) or (event.is_a(delegate_sent) and event.facts["leads"])
    return [Happening("party_leader", event.facts["owner"])] if leads else others
