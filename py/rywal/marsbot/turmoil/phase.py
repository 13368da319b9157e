"""The four steps of the Turmoil phase."""

from typing import TypedDict

from rywal.core.events import Facts, event_kind, nothing
from rywal.marsbot.rules.generation import closing_steps, waits_for_player
from rywal.marsbot.rules.rating import tr_seen
from rywal.marsbot.rules.supply import reward_step
from rywal.marsbot.rules.terraforming import because
from rywal.marsbot.state import Mars, MarsState
from rywal.marsbot.turmoil.committee import dominance_moved, largest_party
from rywal.marsbot.turmoil.counting import UNKNOWN, as_facts, ask_what_decides_tr, counts_in, gains, needed, take_counts
from rywal.marsbot.turmoil.effects import RULING_BONUSES
from rywal.marsbot.turmoil.events import change_board, reveal, send_neutral
from rywal.marsbot.turmoil.figures import corrected_figures, effects_with, figures_told
from rywal.marsbot.turmoil.neutrals import arrivals_of, note_departure
from rywal.marsbot.turmoil.printed import EVENTS, PartyId, neutrals
from rywal.marsbot.turmoil.state import MODULE, SLOTS, Owner, Party, turmoil

STEPS = ["turmoil.tr_revision", "turmoil.global_event", "turmoil.new_government", "turmoil.changing_times"]
SOLO_TEXTS = ("revolution", "election")


@MODULE.adjust(closing_steps)
def _turmoil_phase(steps: list[str], state: MarsState) -> list[str]:
    """MX-GEN-7: the Turmoil phase ends a generation, after the check for the end and colony production."""
    return [*steps, *STEPS]


@MODULE.adjust(waits_for_player)
def _unlisted_event_may_give_a_move(waits: bool, state: MarsState) -> bool:
    """No listed event gives the player a move, but another may, such as a delegate that decides who takes power."""
    event = turmoil(state).events.get("current")
    return waits or (state.steps[:1] == ["turmoil.new_government"] and event is not None and event not in EVENTS)


@event_kind("turmoil.tr_revision", "player", icon="res-tr", gives=lambda _: {"tr": -1})
def tr_revised() -> None: ...


@MODULE.step("turmoil.tr_revision")
def tr_revision(table: Mars) -> None:
    """MX-TURM-8: only the player loses TR in the revision."""
    table.tell(tr_revised())


@event_kind("turmoil.no_event", "player", icon="globe", gives=nothing)
def no_global_event() -> None: ...


def _event_gives(facts: Facts) -> dict[str, int]:
    """An event that cannot be added up is a resource of its own, named so that it can be worded again."""
    event, figures = str(facts["event"]), figures_told(facts)
    effects = effects_with(event, figures)
    counts = counts_in(effects, facts)
    if effects and (amounts := gains(effects, counts)) is not None:
        return amounts
    name = ["global_event", event, counts["influence"], *(counts.get(each, UNKNOWN) for each in needed(effects))]
    return {":".join(map(str, name + figures)): 1}


class _Corrected(TypedDict, total=False):
    figures: list[int]


@event_kind("turmoil.global_event", "player", icon="globe", gives=_event_gives)
def global_event_resolved(
    *, event: str, influence: int, counts: list[int] = ..., guesses: list[int] = ..., figures: list[int] = ...
) -> None:
    """For `counts` and `guesses`, see `counting.Counted`. It has `figures` if the player has corrected them."""


@event_kind("turmoil.solo_text", "log", icon="globe", gives=nothing)
def solo_text_applies(*, event: str, influence: int) -> None:
    """The global event has a rule of its own for one player."""


@MODULE.step("turmoil.global_event")
def global_event(table: Mars) -> None:
    """MX-TURM-9: the current global event affects the player and the shared board, but not MarsBot."""
    part = turmoil(table.state)
    event = part.events.get("current")
    if event is None:
        table.tell(no_global_event())
        return
    figures = corrected_figures(table.state, event)
    effects = effects_with(event, figures)
    found = take_counts(table.state, effects)
    ask_what_decides_tr(table, event, effects, found, part.influence)
    corrected: _Corrected = {"figures": figures} if figures else {}
    resolved = global_event_resolved(event=event, influence=part.influence, **as_facts(effects, found), **corrected)
    with table.cause(resolved):
        if event in SOLO_TEXTS:
            table.tell(solo_text_applies(event=event, influence=part.influence))
        change_board(table, event)


@event_kind("turmoil.lobby_refilled", "table", icon="player", places="lobby")
def lobby_refilled() -> None: ...


@MODULE.step("turmoil.new_government")
def new_government(table: Mars) -> None:
    """MX-TURT-8: the dominant party takes power, its leader takes the chair, and the player's lobby refills.

    MX-TURM-10: MarsBot takes no ruling bonus and never uses the lobby, but gains 1 TR as chairman.
    """
    part = turmoil(table.state)
    if part.dominant:
        _take_power(table, part.dominant)
        part.dominant = largest_party(part)
        table.tell(dominance_moved(party=part.dominant), why=because("MX-TURT-8"))
    if not part.lobby and part.reserve("player"):
        part.lobby = True
        table.tell(lobby_refilled())


@event_kind("turmoil.ruling", "table", icon="party-{party}", places="ruling")
def party_rules(*, party: PartyId) -> None: ...


def _reds_give(facts: Facts) -> dict[str, int]:
    if "own" not in facts:
        return {f"reds_bonus:{facts['tr']}": 1}
    return {"tr": 1} if int(str(facts["own"])) <= int(str(facts["tr"])) else {}


@event_kind("turmoil.reds_bonus", "player", icon="res-tr", gives=_reds_give)
def reds_bonus_due(*, tr: int, own: int = ...) -> None:
    """The player gains the Reds' ruling bonus if their `own` TR is no higher than `tr`, which is MarsBot's."""


def _bonus_gives(facts: Facts) -> dict[str, int]:
    effects = RULING_BONUSES.get(str(facts["party"]), ())
    amounts = gains(effects, counts_in(effects, facts))
    return {f"ruling_bonus:{facts['party']}": 1} if amounts is None else amounts


@event_kind("turmoil.ruling_bonus", "player", icon="res-mc", gives=_bonus_gives)
def ruling_bonus_due(*, party: PartyId, counts: list[int] = ..., guesses: list[int] = ...) -> None:
    """For the last two, see `counting.Counted`."""


def _pay_ruling_bonus(table: Mars, name: PartyId) -> None:
    """MX-TURT-12: every new government pays its bonus, even if the same party ruled before."""
    state = table.state
    if effects := RULING_BONUSES.get(name):
        table.tell(ruling_bonus_due(party=name, **as_facts(effects, take_counts(state, effects))))
    elif state.knows_tr:
        table.tell(reds_bonus_due(tr=state.tr, own=tr_seen(state)), why=because("MX-TURM-10-reds"))
    else:
        table.tell(reds_bonus_due(tr=state.tr), why=because("MX-TURM-10-reds"))


@event_kind("turmoil.chairman", "table", icon="chair", places=("chairman", "party:{party}"))
def chairman_seated(*, party: PartyId, owner: Owner) -> None: ...


def _take_power(table: Mars, name: PartyId) -> None:
    part = turmoil(table.state)
    part.ruling = name
    table.tell(party_rules(party=name))
    _pay_ruling_bonus(table, name)
    if leader := part.parties[name].leader:
        part.parties[name], part.chairman = Party(), leader
        note_departure(table.state, name)
        with table.cause(chairman_seated(party=name, owner=leader)):
            reward_step(table, "nobody" if leader == "neutral" else leader)


@event_kind("turmoil.events_moved", "table", icon="globe", places="global_event")
def global_events_moved(*, event: str) -> None:
    """`event` is now the current one."""


@MODULE.step("turmoil.changing_times")
def changing_times(table: Mars) -> None:
    """MX-TURT-9, MX-TURM-11: the events move up, and the new current and distant ones each send a neutral."""
    part = turmoil(table.state)
    sent = {slot: arrivals_of(table.state, slot) for slot in SLOTS}
    shown, part.events, part.arrivals = part.events, {}, {}
    if "current" in shown:
        part.discarded.append(shown["current"])
    if "distant" in shown:
        part.events["coming"], part.arrivals["coming"] = shown["distant"], sent["distant"]
    if event := shown.get("coming"):
        part.events["current"] = event
        with table.cause(global_events_moved(event=event)):
            part.arrivals["current"] = [*sent["coming"], send_neutral(table, neutrals(table.state, event)[1])]
    reveal(table, "distant")


# Released names.

WAR, WAR_TR = "war_on_earth", 4
