"""What a game teaches about the player's boards and token sets, and those as entries that change one by one."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import get_args

from rywal.core.events import Event
from rywal.core.lessons import Lesson, overlaid
from rywal.core.model import Json
from rywal.paolo import supply
from rywal.paolo.components import (
    LOS_ANGELES_DISTRICTS,
    MAIN_BOARDS,
    START_DISTRICTS,
    Components,
    FiledBoard,
    FiledSet,
    TokenSet,
    numbered,
    printed_total,
)
from rywal.paolo.los_angeles import district_learned
from rywal.paolo.misnaming import token_forgotten
from rywal.paolo.printed import Plan, name_key, unused_id
from rywal.paolo.reprinting import district_corrected
from rywal.paolo.state import SIDES, Side, State
from rywal.paolo.tokens import is_reinforcement

BOARDS: tuple[FiledBoard, ...] = get_args(FiledBoard)
SETS: tuple[FiledSet, ...] = get_args(FiledSet)


def entries(components: Components) -> Json:
    """`board:district` is a district, and `set:token` how many the set has."""
    found: Json = {f"{board}:{plan.id}": _entry(plan) for board in BOARDS for plan in components.plans(board)}
    for token_set in SETS:
        found |= {f"{token_set}:{each}": count for each, count in Counter(components.tokens(token_set)).items()}
    return found


def _entry(plan: Plan) -> Json:
    """Without its set-up roll, which follows from the names."""
    return plan.model_copy(update={"die": None}).to_json()


def with_entries(components: Components, changes: Json) -> Components:
    wanted, changed = overlaid(entries(components), changes), {subject.partition(":")[0] for subject in changes}

    def under(group: str) -> Json:
        return {name.partition(":")[2]: value for name, value in wanted.items() if name.startswith(f"{group}:")}

    for board in (board for board in BOARDS if board in changed):
        plans = [Plan.model_validate(entry) for entry in under(board).values()]
        components = components.with_plans(board, numbered(plans) if board in MAIN_BOARDS else plans)
    for token_set in (token_set for token_set in SETS if token_set in changed):
        components = components.with_tokens(token_set, list(Counter(under(token_set)).elements()))
    return components


def learn(components: Components, state: State, events: Sequence[Event]) -> Components:
    """Only the districts and tokens that the events name change, so what other games have taught stays."""
    for event in events:
        if event.is_a(district_learned, district_corrected):
            components = _with_district(components, state, event)
        elif event.is_a(supply.token_learned, supply.reinforcement_learned, token_forgotten):
            components = _with_token(components, state, event)
    return components


def token_lessons(components: Components, before: State, after: State, told: Sequence[Event]) -> Iterator[Lesson]:
    """A game vouches for the copies that it has seen, and for no more than one more each time."""
    if before.described == after.described and after.app_deals("paolo.bag"):
        return
    for token_set in sorted({*before.described, *after.described}):
        was, now = (Counter(state.described.get(token_set, [])) for state in (before, after))
        filed = after.setup.filed_set(token_set)
        held, most = components.tokens(filed), printed_total(token_set)
        for each in sorted((now - was) + (was - now)):
            count = min(_known(after, token_set).count(each), held.count(each) + now[each] - was[each])
            yield Lesson(f"{filed}:{each}", max(count, 0), most)
    if supply.gang_set(after, "paolo") == "grey" and not before.app_deals("paolo.bag"):
        yield from _seen_again(components, after, told)


def _seen_again(components: Components, state: State, told: Sequence[Event]) -> Iterator[Lesson]:
    """A grey token that comes out of the real bag exists, even if the game that first taught it is undone."""
    grey = state.setup.filed_set("grey")
    for event in told:
        if event.is_a(supply.token_drawn) and event.facts["side"] == "paolo":
            drawn = str(event.facts["token"])
            out = supply.known_gang(state, "paolo").count(drawn) - state.paolo.bag.count(drawn)
            if out > 0 and drawn not in state.described.get("grey", []):
                yield Lesson(f"{grey}:{drawn}", min(out, components.tokens(grey).count(drawn)), printed_total(grey))


def district_lessons(learnt: Components, state: State, told: Sequence[Event]) -> Iterator[Lesson]:
    """`learnt` is what `learn` has made of the same events."""
    board = state.setup.filed_board
    for event in told:
        if event.is_a(district_learned, district_corrected) and (plan := _named_by(event, state)):
            plan = _counterpart(learnt.plans(board), plan, event) or _as_filed(learnt.plans(board), plan, event)
            yield Lesson(f"{board}:{plan.id}", _entry(plan), is_typed=True)


def _named_by(event: Event, state: State) -> Plan | None:
    """The practice city is not in the box."""
    found = (plan for plan in state.plans if plan.id == event.facts["district"])
    return None if state.setup.board == "practice_city" else next(found, None)


def _counterpart(plans: list[Plan], plan: Plan, event: Event) -> Plan | None:
    """The box's own copy. A correction says which it is; a district that is copied anew is known by its name."""
    if "entry" in event.facts:
        return next((other for other in plans if other.id == event.facts["entry"]), None)
    return next((other for other in plans if name_key(other.name) == name_key(plan.name)), None)


def _as_filed(plans: list[Plan], plan: Plan, event: Event) -> Plan:
    """With the id that it has in the box, and a start district only if that has room for one."""
    own = _counterpart(plans, plan, event)
    others = [other for other in plans if other is not own]
    start = plan.start or bool(own and own.start and event.is_a(district_learned))
    start = start and sum(other.start for other in others) < START_DISTRICTS
    filed = own.id if own else unused_id(str(event.facts.get("entry", plan.id)), others)
    # Picking a known district as a start district says nothing about its spaces.
    printed = own if own and event.facts.get("as_start") else plan
    return printed.model_copy(update={"id": filed, "start": start})


def _with_district(components: Components, state: State, event: Event) -> Components:
    board = state.setup.filed_board
    if not (plan := _named_by(event, state)):
        return components
    plan = _as_filed(components.plans(board), plan, event)
    others = [other for other in components.plans(board) if other.id != plan.id]
    if len(others) == (LOS_ANGELES_DISTRICTS if state.setup.board == "los_angeles" else len(state.districts)):
        return components
    return with_entries(components, {f"{board}:{plan.id}": _entry(plan)})


def _known(state: State, token_set: TokenSet) -> list[str]:
    side = next((side for side in SIDES if supply.gang_set(state, side) == token_set), None)
    return supply.known_gang(state, side) if side else supply.known_reinforcements(state)


def _with_token(components: Components, state: State, event: Event) -> Components:
    named = str(event.facts["token"])
    side: Side = "paolo" if event.facts.get("side") == "paolo" else "player"
    token_set = "reinforcements" if is_reinforcement(named) else supply.gang_set(state, side)
    filed = state.setup.filed_set(token_set)
    held, known = components.tokens(filed), _known(state, token_set)
    if event.is_a(token_forgotten):
        # A box that knows more than this game may have the token from another.
        if Counter(held) - Counter(known) == Counter([named]):
            held.remove(named)
    elif held.count(named) < known.count(named) and len(held) < printed_total(token_set):
        held.append(named)
    return components.with_tokens(filed, held)
