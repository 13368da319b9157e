"""Venus Next: its scale and track, Hoverlord and Venuphile, Lobbyists (B15) and Government Intervention (B16)."""

from typing import Annotated, Literal

from pydantic import Field

from rywal.core.errors import Refused
from rywal.core.events import event_kind
from rywal.core.game import Layout
from rywal.core.model import Model
from rywal.core.position import Action
from rywal.marsbot.floaters import saves_floaters
from rywal.marsbot.layout import Area, layout, shared_places
from rywal.marsbot.plugins import Fate, Hook, Module
from rywal.marsbot.printed.boards import Track, printed_tracks
from rywal.marsbot.printed.goals import Kind, goals_of
from rywal.marsbot.rules.bonus_cards import lobby_lagging, lobby_oxygen, lobby_temperature, lobbyists_push, no_effect
from rywal.marsbot.rules.corrections import Correction, value_corrected
from rywal.marsbot.rules.decks import recurring_cards, starting_bonus_cards, swapped
from rywal.marsbot.rules.measures import goal_ids
from rywal.marsbot.rules.supply import gain_mc, player_gains, reward_step, side_of
from rywal.marsbot.rules.terraforming import because, is_terraformed, raise_lagging
from rywal.marsbot.rules.tracks import tracks
from rywal.marsbot.state import GOAL_SLOTS, Actor, Mars, MarsState, Side

HIGHEST_VENUS = 30
CARD_STEP, TR_STEP = 8, 16
NEAR_VENUS = (4, 6, 12, 14, 26, 28)
HOVERLORD = "venus.hoverlord"


class Venus(Model):
    scale: int = Field(default=0, ge=0, le=HIGHEST_VENUS, multiple_of=2)


class RaiseVenus(Action):
    kind: Literal["venus.raise"] = "venus.raise"

    def entered(self) -> tuple[str, ...]:
        return ("venus",)


class CorrectVenus(Correction):
    kind: Literal["venus.correct"] = "venus.correct"
    value: int


MODULE = Module("venus", part=Venus)
MODULE.readings.add("MX-B16-1-complete")


def venus_scale(state: MarsState) -> int:
    return MODULE.part_of(state, Venus).scale


@MODULE.adjust(shared_places)
def _scale_beside_mars(others: dict[str, Area], _: MarsState) -> dict[str, Area]:
    return others | {"venus": "parameters"}


@MODULE.adjust(layout)
def _scale_on_the_table(others: Layout, state: MarsState) -> Layout:
    return others | {"venus": venus_scale(state)}


@Hook
def raise_venus(table: Mars, actor: Actor, /) -> bool:
    """One step of Venus, for 1 TR (MX-VENT-1). False if it is at its maximum.

    8 % also gives a card and 16 % another TR (MX-VENT-2); MarsBot takes 2 M€ instead of the card (MX-VENUS-5).
    """
    if venus_scale(table.state) == HIGHEST_VENUS:
        return False
    step_venus(table, actor)
    return True


@event_kind("mars.venus", "table", icon="venus", places="venus")
def venus_raised(*, value: Annotated[int, "percent"], side: Side | None) -> None:
    """One step, to `value`."""


@Hook
def step_venus(table: Mars, actor: Actor, /) -> None:
    """Move the scale and pay for the step. Unlike `raise_venus`, this runs only when Venus really rises."""
    venus = MODULE.part_of(table.state, Venus)
    venus.scale = reached = venus.scale + 2
    with table.cause(venus_raised(value=reached, side=side_of(actor))):
        reward_step(table, actor)
        if reached == TR_STEP:
            reward_step(table, actor)
        elif reached == CARD_STEP and actor == "marsbot":
            gain_mc(table, 2, "bonus_step")
        elif reached == CARD_STEP and actor == "player":
            table.tell(player_gains(resource="card", n=1))


@MODULE.icon("venus")
def _venus(table: Mars, steps: str) -> bool:
    """MX-VENUS-4: the Venus icon raises Venus, and is a Failed Action if Venus is already at 30 %."""
    raised = [raise_venus(table, "marsbot") for _ in range(int(steps))]
    return any(raised)


@MODULE.adjust(tracks)
def _eighth_track(main: dict[str, Track], state: MarsState) -> dict[str, Track]:
    """MX-VENUS-1: MarsBot gets a Venus track, which counts as the bottom one."""
    return main | printed_tracks("venus")


@MODULE.adjust(goal_ids)
def _sixth_goal(ids: list[str], state: MarsState, kind: Kind) -> list[str]:
    """MX-VENT-3, MX-VENUS-8: Hoverlord is a sixth milestone and Venuphile a sixth award. Both count as rightmost."""
    return [*ids, *goals_of("venus", kind)]


@MODULE.adjust(saves_floaters)
def _saves_for_hoverlord(saves: bool, state: MarsState) -> bool:
    """MX-VENUS-7: MarsBot spends no floaters on cards while Hoverlord can still be claimed."""
    return saves or (HOVERLORD not in state.claimed and len(state.claimed) < GOAL_SLOTS)


@MODULE.adjust(starting_bonus_cards)
def _other_lobbyists(cards: list[str], state: MarsState) -> list[str]:
    return swapped(cards, "B06", "B15")


@MODULE.adjust(recurring_cards)
def _intervention_recurs(cards: list[str], state: MarsState) -> list[str]:
    """MX-VENUS-2: Government Intervention (B16) joins every action deck, the first included."""
    return [*cards, "B16"]


@MODULE.bonus_card("B15")
def lobbyists(table: Mars) -> Fate:
    if lobby_temperature(table) or lobby_oxygen(table):
        return "destroy"
    if venus_scale(table.state) in NEAR_VENUS:
        with table.cause(lobbyists_push(parameter="venus"), why=because("MX-B15-1")):
            raise_venus(table, "marsbot")
            raise_venus(table, "marsbot")
    else:
        lobby_lagging(table)
    return "discard"


@event_kind("mars.intervenes", "screen", icon="flag")
def government_intervenes() -> None:
    """Government Intervention raises a parameter. MarsBot earns nothing by its effects."""


@MODULE.bonus_card("B16")
def government_intervention(table: Mars) -> Fate:
    state = table.state
    venus_open, mars_open = venus_scale(state) < HIGHEST_VENUS, not is_terraformed(state)
    odd = state.generation % 2 == 1
    if venus_open and (odd or not mars_open):
        with table.cause(government_intervenes(), why=because("MX-B16-1-odd" if odd else "MX-B16-1-complete")):
            raise_venus(table, "unpaid")
    elif mars_open:
        with table.cause(government_intervenes(), why=because("MX-B16-1-venus" if odd else "MX-B16-1-even")):
            raise_lagging(table, "unpaid")
    else:
        no_effect(table, "MX-B16-1-none")
    return "discard"


@MODULE.handles(RaiseVenus)
def _player_raises(table: Mars, _: RaiseVenus) -> None:
    if not raise_venus(table, "player"):
        raise Refused("mars.at_maximum")


@MODULE.handles(CorrectVenus)
def _correct(table: Mars, fix: CorrectVenus) -> None:
    table.tell(value_corrected(field="venus", was=venus_scale(table.state), value=fix.value))
    MODULE.part_of(table.state, Venus).scale = fix.value
