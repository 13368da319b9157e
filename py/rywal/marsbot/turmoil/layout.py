"""What Turmoil puts on the player's table. A reserve is whatever is not placed, so it needs no place."""

from rywal.core.game import Layout
from rywal.marsbot.boards import places_on_screen
from rywal.marsbot.layout import Area, layout, shared_places
from rywal.marsbot.state import MarsState
from rywal.marsbot.turmoil.printed import PARTIES
from rywal.marsbot.turmoil.state import DELEGATES, MODULE, OWNERS, SLOTS, app_deals_events, turmoil


@MODULE.adjust(shared_places)
def _on_the_committee(others: dict[str, Area], _: MarsState) -> dict[str, Area]:
    names = ("more_delegates", "chairman", "party", "lobby", "dominance", "ruling", "global_event")
    return others | dict.fromkeys(names, "committee")


@MODULE.adjust(places_on_screen)
def _dealt_events(names: list[str], state: MarsState) -> list[str]:
    """The cards that the app deals stay in the box, even if the committee is on the table."""
    return [*names, "global_event"] if app_deals_events(state.setup) else names


@MODULE.adjust(layout)
def _committee_places(places: Layout, state: MarsState) -> Layout:
    """An owner's count in a party includes the leader, whose owner is in its `seat`."""
    part = turmoil(state)
    own: Layout = {"more_delegates": part.bot_delegates - DELEGATES, "chairman": part.chairman}
    for name in PARTIES:
        party = part.parties[name]
        own |= {f"party:{name}:{owner}": party.count(owner) for owner in OWNERS}
        own[f"party:{name}:seat"] = party.leader
    own |= {"lobby": part.lobby, "dominance": part.dominant, "ruling": part.ruling}
    own |= {f"global_event:{slot}": part.events.get(slot) for slot in SLOTS}
    return places | {place: held for place, held in own.items() if held}
