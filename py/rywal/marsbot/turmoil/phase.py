"""The four steps of the Turmoil phase. Each takes a tap."""

from rywal.marsbot.rules.generation import closing_steps
from rywal.marsbot.rules.supply import reward_step
from rywal.marsbot.rules.terraforming import because
from rywal.marsbot.state import Mars, MarsState
from rywal.marsbot.turmoil.committee import largest_party
from rywal.marsbot.turmoil.events import change_board, reveal, send_neutral
from rywal.marsbot.turmoil.printed import PartyId, neutrals
from rywal.marsbot.turmoil.state import MODULE, Party, turmoil

STEPS = ["turmoil.tr_revision", "turmoil.global_event", "turmoil.new_government", "turmoil.changing_times"]
SOLO_TEXTS = ("revolution", "election")


@MODULE.adjust(closing_steps)
def _turmoil_phase(steps: list[str], state: MarsState) -> list[str]:
    """MX-GEN-7"""
    return [*steps, *STEPS]


@MODULE.step("turmoil.tr_revision")
def tr_revision(table: Mars) -> None:
    """MX-TURM-8"""
    table.tell("turmoil.tr_revision")


@MODULE.step("turmoil.global_event")
def global_event(table: Mars) -> None:
    """MX-TURM-9"""
    part = turmoil(table.state)
    event = part.events.get("current")
    if event is None:
        table.tell("turmoil.no_event")
        return
    with table.cause("turmoil.global_event", event=event, influence=part.influence):
        if event in SOLO_TEXTS:
            table.tell("turmoil.solo_text", event=event, influence=part.influence)
        change_board(table, event)


@MODULE.step("turmoil.new_government")
def new_government(table: Mars) -> None:
    """MX-TURT-8, MX-TURM-10"""
    part = turmoil(table.state)
    if part.dominant:
        _take_power(table, part.dominant)
        part.dominant = largest_party(part)
        table.tell("turmoil.dominant", why=because("MX-TURT-8"), party=part.dominant)
    if not part.lobby and part.reserve("player"):
        part.lobby = True
        table.tell("turmoil.lobby_refilled")


def _take_power(table: Mars, name: PartyId) -> None:
    part = turmoil(table.state)
    part.ruling = name
    table.tell("turmoil.ruling", party=name)
    if name == "reds":
        table.tell("turmoil.reds_bonus", why=because("MX-TURM-10-reds"), tr=table.state.tr)
    else:
        table.tell("turmoil.ruling_bonus", party=name)
    if leader := part.parties[name].leader:
        part.parties[name], part.chairman = Party(), leader
        with table.cause("turmoil.chairman", party=name, owner=leader):
            reward_step(table, "nobody" if leader == "neutral" else leader)


@MODULE.step("turmoil.changing_times")
def changing_times(table: Mars) -> None:
    """MX-TURT-9, MX-TURM-11"""
    part = turmoil(table.state)
    shown, part.events = part.events, {}
    if "distant" in shown:
        part.events["coming"] = shown["distant"]
    if event := shown.get("coming"):
        part.events["current"] = event
        with table.cause("turmoil.events_moved", event=event):
            send_neutral(table, neutrals(table.state, event)[1])
    reveal(table, "distant")
