"""Corporate Competition (MB-B08), and the helper action of every award."""

from rywal.core.events import Reason, event_kind
from rywal.marsbot.plugins import BASE, Fate
from rywal.marsbot.printed.goals import Goal, Helper
from rywal.marsbot.printed.maps import HEXES
from rywal.marsbot.rules.awards import lead
from rywal.marsbot.rules.bonus_cards import take_cube
from rywal.marsbot.rules.decks import play_from_bonus_deck
from rywal.marsbot.rules.measures import goals, track_ids
from rywal.marsbot.rules.milestones import goal_shortlist
from rywal.marsbot.rules.named_cards import exposed_cards, is_spared
from rywal.marsbot.rules.placement import restricted
from rywal.marsbot.rules.projects import can_reveal, play_project, resolve_tag, reveal_until
from rywal.marsbot.rules.supply import gain_mc, gain_tr, lose_mc
from rywal.marsbot.rules.surface import fits, legal_hexes
from rywal.marsbot.rules.terraforming import because, place_city, place_greenery
from rywal.marsbot.rules.tracks import advance, advance_named, can_advance, extreme_track, tag_count, track_of
from rywal.marsbot.state import Mars, MarsState

PRICE = 5


@event_kind("mars.helper", "screen", icon="award")
def helper_acts(*, award: str) -> None: ...


@event_kind("mars.no_helper", "screen", icon="failed")
def no_helper(*, cause: str) -> None:
    """`cause` is `no_award`, `no_mc` or `impossible`. Another bonus card follows."""


@BASE.bonus_card("B08", "B09", "B10", "B11", "B12", "B13", "B14")
def corporate_competition(table: Mars) -> Fate:
    state = table.state
    funded = [award for award in goals(state, "award") if award.id in state.funded]
    helpers = {award.id: award.helper for award in funded if award.helper and is_possible(state, award.helper)}
    leads: dict[str, int] = {}
    while helpers and state.mc >= PRICE:
        award, why = _closest(table, [award for award in funded if award.id in helpers], leads)
        helper = helpers.pop(award.id)
        if helper.do == "player_loses_animal_or_microbe" and (
            is_spared(table, "cube") or not table.yes_no("mars.has_cube", bool(exposed_cards(state)))
        ):
            continue
        with table.cause(helper_acts(award=award.id), why=why):
            perform_helper(table, helper)
        lose_mc(table, PRICE)
        return "discard"
    cause = "no_award" if not funded else "no_mc" if state.mc < PRICE else "impossible"
    with table.cause(no_helper(cause=cause), why=because("MB-B08-fallback")):
        play_from_bonus_deck(table)
    return "discard"


def _closest(table: Mars, awards: list[Goal], leads: dict[str, int]) -> tuple[Goal, list[Reason]]:
    """Pick the award for Corporate Competition: one where MarsBot does not lead, if any, by the smallest gap.

    Nothing is asked when all would do the same, nor to the right of an award where the sides are level.
    """
    shortlist = goal_shortlist(awards)
    if all(award.helper == awards[0].helper for award in awards):
        return awards[0], because("MB-B08-only")
    for award in awards:
        if award.id not in leads:
            leads[award.id] = lead(table, award)
        if leads[award.id] == 0:
            shortlist.keep("MB-B08-closest", [award], n=0)
            return award, shortlist.why
    shortlist.prefer("MB-B08-behind", lambda award: leads[award.id] < 0)
    gap = min(abs(leads[award.id]) for award in shortlist.candidates)
    shortlist.prefer("MB-B08-closest", lambda award: abs(leads[award.id]) == gap, n=gap)
    shortlist.keep("MB-B08-leftmost", shortlist.candidates[:1])
    return shortlist.candidates[0], shortlist.why


def is_possible(state: MarsState, helper: Helper) -> bool:
    """Whether a helper action can be done, as far as the app sees: only the player knows if they have a cube."""
    match helper.do:
        case "advance" | "resolve_tag":
            track = track_of(state, _tag(state, helper))
            return track is not None and can_advance(state, track)
        case "advance_extreme":
            return can_advance(state, _extreme(state, helper)[0])
        case "greenery" | "city":
            return any(fits(state, at, helper.filter) for at in legal_hexes(state, helper.do))
        case "reveal_until":
            return can_reveal(state, helper.filter)
    return True


def perform_helper(table: Mars, helper: Helper) -> None:
    state = table.state
    match helper.do:
        case "advance":
            advance_named(table, _tag(state, helper))
        case "resolve_tag":
            resolve_tag(table, _tag(state, helper))
        case "advance_extreme":
            advance(table, *_extreme(state, helper))
        case "greenery" | "city":
            allowed = (at for at in HEXES if fits(state, at, helper.filter))
            place = place_city if helper.do == "city" else place_greenery
            place(table, restricted(state, helper.do, "MX-CC-3", allowed, filter=helper.filter))
        case "reveal_until":
            if card_id := reveal_until(table, helper.filter):
                play_project(table, card_id)
            gain_mc(table, helper.n, "effect")
        case "gain_tr":
            gain_tr(table, helper.n)
        case "player_loses_animal_or_microbe":
            take_cube(table)


def _tag(state: MarsState, helper: Helper) -> str:
    """Of the helper's tags, the one whose track is lower or higher, as it asks. A tie goes to the first listed."""
    sign = -1 if helper.pick == "higher" else 1
    return min(helper.tags, key=lambda tag: sign * tag_count(state, tag))


def _extreme(state: MarsState, helper: Helper) -> tuple[str, list[Reason]]:
    highest = helper.pick == "highest"
    return extreme_track(state, f"MX-CC-1-{helper.pick}", highest=highest, among=track_ids(state, helper.of))
