"""What all corporations share: set-up, cubes on the tracks, and the player's moves that concern them."""

from collections.abc import Callable
from typing import Annotated, Literal

from pydantic import Field

from rywal.core.errors import Refused
from rywal.core.events import Facts, event_kind
from rywal.core.position import Action
from rywal.marsbot.corporations import draft
from rywal.marsbot.corporations.card import (
    MODULE,
    Options,
    acts,
    corporation,
    open_business,
    part,
    player_tag,
    reach_cube,
    store,
    stored,
)
from rywal.marsbot.corporations.catalogue import Resource, allowed
from rywal.marsbot.plugins import Hook
from rywal.marsbot.rules.corrections import Correction
from rywal.marsbot.rules.decks import deal_projects, destroy, recurring_cards
from rywal.marsbot.rules.generation import setup_steps
from rywal.marsbot.rules.projects import card_filters, resolve_tag
from rywal.marsbot.rules.supply import gain_mc
from rywal.marsbot.rules.tracks import Mark, is_marked, marks, resolve_space, track_of
from rywal.marsbot.state import Mars, MarsState, check

__all__ = ["MODULE"]

SETUP_STEP = "corporations.set_up"
SILVER_MC = 5

MODULE.readings |= {
    "MC-LAPSE",
    "MC-DRAFT-house",
    "MC-DRAFT-worst",
    "MC-DRAFT-level",  # Only older logs cite it.
    "MC-C10-off-map",
    "MC-C32",
    "MC-C36-oxygen",
    "MC-B27-b",
    "MC-B29-count",
}


class PlayTag(Action):
    """The player has played the tag that this corporation watches."""

    kind: Literal["corporations.tag"] = "corporations.tag"


class TakePlants(Action):
    """Remove or steal stored plants, in place of MarsBot's M€."""

    kind: Literal["corporations.take_plants"] = "corporations.take_plants"
    n: int = Field(ge=1, le=99)
    steal: bool = False


class CorrectStore(Correction):
    kind: Literal["corporations.correct"] = "corporations.correct"
    resource: Resource
    value: int = Field(ge=0, le=99)


@MODULE.after(check)
def _check_expansions(state: MarsState) -> None:
    if not corporation(state).fits(state.setup.modules):
        raise ValueError("the corporation needs an expansion that is not in play")


@MODULE.adjust(setup_steps)
def _after_the_players_own(steps: list[str], state: MarsState) -> list[str]:
    return [*steps, SETUP_STEP]


@event_kind("mars.corporation", "screen", icon="corporation")
def corporation_revealed(*, corporation: str) -> None: ...


@event_kind("mars.corporation_adds", "screen", icon="bonus")
def bonus_added(*, bonus: str, bottom: bool = ...) -> None: ...


@MODULE.step(SETUP_STEP)
def _set_up(table: Mars) -> None:
    """Pick the corporation and set it up. The first action deck is dealt later, so no card in it needs replacing."""
    state = table.state
    part(state).id, part(state).stored = _pick(table), {}
    printed = corporation(state)
    with table.cause(corporation_revealed(corporation=part(state).id)):
        gain_mc(table, printed.mc, "effect")
        for resource, n in printed.stores.items():
            store(table, resource, n)
        for card_id in printed.destroys:
            if card_id in (*state.bonus_deck, *recurring_cards(state)):
                destroy(table, card_id)
        open_business(table)
        if printed.adds:
            state.bonus_deck.append(printed.adds)
            table.tell(bonus_added(bonus=printed.adds))
        if printed.buries:
            state.bonus_bottom.append(printed.buries)
            table.tell(bonus_added(bonus=printed.buries, bottom=True))
        for tag in printed.tags:
            resolve_tag(table, tag)


@event_kind("mars.corporation_unfit", "screen", icon="warning")
def corporation_unfit(*, corporation: str) -> None: ...


@Hook
def is_players_own(state: MarsState, drawn: str, /) -> bool | None:
    """Whether the player runs the corporation that MarsBot has drawn, or `None` if they must be asked."""
    return None


def _pick(table: Mars) -> str:
    names, chosen = allowed(table.state.setup.modules), MODULE.options_of(table.state, Options).chosen
    if chosen in names:
        return chosen
    if chosen:
        table.tell(corporation_unfit(corporation=chosen))
    drawn = table.draw("mars.corporation", names)
    is_taken = is_players_own(table.state, drawn)
    if is_taken is None:
        is_taken = table.yes_no("mars.corporation_is_yours", about=drawn, corporation=drawn)
    if is_taken:
        names.remove(drawn)
        return table.draw("mars.corporation", names)
    return drawn


@MODULE.adjust(recurring_cards)
def _own_card_recurs(cards: list[str], state: MarsState) -> list[str]:
    own = corporation(state).recurring
    return [*cards, own] if own else cards


@MODULE.adjust(card_filters)
def _own_filter(filters: set[str], state: MarsState) -> set[str]:
    own = corporation(state).reads
    return filters | {own} if own else filters


@MODULE.around(deal_projects)
def _draft_by_priority(deal: Callable[[Mars, int], None], table: Mars, n: int) -> None:
    if table.state.generation > 1 and corporation(table.state).draft:
        draft.run(table, n)
    else:
        deal(table, n)


def cubes(state: MarsState) -> dict[tuple[str, int], str]:
    """The colour of the cube that set-up puts on each track and space."""
    printed = corporation(state)
    return {
        (track, space): colour
        for colour, places in (("white", printed.white), ("black", printed.black), ("silver", printed.silver))
        for tag, spaces in places.items()
        if (track := track_of(state, tag))
        for space in spaces
    }


@MODULE.adjust(marks)
def _cubes_ahead(others: list[Mark], state: MarsState) -> list[Mark]:
    return others + [
        Mark(track, space, f"{colour}_cube")
        for (track, space), colour in cubes(state).items()
        if space > state.position(track) and not is_marked(state, track, space)
    ]


@MODULE.before(resolve_space)
def _cube_first(table: Mars, track: str, space: int) -> None:
    if colour := cubes(table.state).get((track, space)):
        with acts(table, f"{colour}_cube"):
            if colour == "silver":
                gain_mc(table, SILVER_MC, "effect")
            else:
                reach_cube(table, colour)


@MODULE.handles(PlayTag)
def _play_tag(table: Mars, _: PlayTag) -> None:
    watched = corporation(table.state).watches
    if not watched:
        raise Refused("mars.not_in_play")
    with acts(table, "player_tag", tag=watched):
        player_tag(table)


def _stolen_plants(facts: Facts) -> dict[str, int]:
    return {"plant": int(str(facts["n"]))} if facts["steal"] else {}


@event_kind("mars.plants_taken", "player", icon="res-plant", gives=_stolen_plants)
def plants_taken(*, n: int, steal: bool) -> None: ...


@MODULE.handles(TakePlants)
def _take_plants(table: Mars, move: TakePlants) -> None:
    _require_store(table.state, "plant")
    taken = min(move.n, stored(table.state, "plant"))
    with table.cause(plants_taken(n=taken, steal=move.steal)):
        store(table, "plant", -taken)


@event_kind("mars.corporation_corrected", "screen", icon="edit")
def store_corrected(*, resource: Annotated[Resource, "stored"], was: int, value: int) -> None: ...


@MODULE.handles(CorrectStore)
def _correct_store(table: Mars, fix: CorrectStore) -> None:
    _require_store(table.state, fix.resource)
    was = stored(table.state, fix.resource)
    part(table.state).stored[fix.resource] = fix.value
    table.tell(store_corrected(resource=fix.resource, was=was, value=fix.value))


def _require_store(state: MarsState, resource: Resource) -> None:
    if resource not in corporation(state).stores:
        raise Refused("mars.not_in_play")
