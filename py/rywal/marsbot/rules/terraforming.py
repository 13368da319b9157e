"""The global parameters with their bonus steps, and the tiles that go with them.

Each rule says whether it could be done. Whether that is a Failed Action is for its caller to say.
"""

from typing import Annotated, Literal, cast

from rywal.core.events import Reason, event_kind
from rywal.core.priorities import Shortlist
from rywal.marsbot.plugins import Hook
from rywal.marsbot.rules.placement import Spot, choose_hex, put_tile
from rywal.marsbot.rules.supply import fail, gain_mc, player_gains, reward_step, side_of
from rywal.marsbot.rules.surface import legal_hexes
from rywal.marsbot.state import (
    HIGHEST_OXYGEN,
    HIGHEST_TEMPERATURE,
    OCEAN_TILES,
    Actor,
    Mars,
    MarsState,
    Side,
    Tally,
    Tile,
)

Parameter = Literal["oxygen", "oceans", "temperature"]
HEAT_STEPS = (-24, -20)
OCEAN_STEP = 0
TEMPERATURE_STEP = 8


def steps_left(state: MarsState) -> dict[Parameter, int]:
    """How many steps each parameter is from complete, in the order that breaks ties."""
    return {
        "oxygen": HIGHEST_OXYGEN - state.oxygen,
        "oceans": OCEAN_TILES - state.oceans,
        "temperature": (HIGHEST_TEMPERATURE - state.temperature) // 2,
    }


def is_terraformed(state: MarsState) -> bool:
    return not any(steps_left(state).values())


@event_kind("mars.temperature", "table", icon="temperature", places="temperature")
def temperature_raised(*, value: Annotated[int, "degrees"], side: Side | None) -> None:
    """One step, to `value`."""


@Hook
def raise_temperature(table: Mars, actor: Actor, /) -> bool:
    """One step, for 1 TR. MarsBot takes 2 M€ for a heat bonus, and 0 °C places an ocean (MB-PAR-2 to MB-PAR-4)."""
    state = table.state
    if state.temperature == HIGHEST_TEMPERATURE:
        return False
    state.temperature = reached = state.temperature + 2
    with table.cause(temperature_raised(value=reached, side=side_of(actor))):
        _count_step(table, "temperature", actor)
        if reached in HEAT_STEPS and actor == "marsbot":
            gain_mc(table, 2, "bonus_step")
        elif reached in HEAT_STEPS and actor == "player":
            table.tell(player_gains(resource="heat_production", n=1))
        elif reached == OCEAN_STEP and not place_ocean(table, actor, None) and actor == "marsbot":
            fail(table, "ocean")
    return True


@event_kind("mars.oxygen", "table", icon="oxygen", places="oxygen")
def oxygen_raised(*, value: Annotated[int, "percent"], side: Side | None) -> None:
    """One step, to `value`."""


@Hook
def raise_oxygen(table: Mars, actor: Actor, /) -> bool:
    """One step, for 1 TR (MB-PAR-2). Reaching 8 % also raises the temperature (MB-PAR-5)."""
    state = table.state
    if state.oxygen == HIGHEST_OXYGEN:
        return False
    state.oxygen = reached = state.oxygen + 1
    with table.cause(oxygen_raised(value=reached, side=side_of(actor))):
        _count_step(table, "oxygen", actor)
        if reached == TEMPERATURE_STEP and not raise_temperature(table, actor) and actor == "marsbot":
            fail(table, "temperature")
    return True


@Hook
def place_ocean(table: Mars, actor: Actor, among: Shortlist[int] | None, /) -> bool:
    """On any legal hex, or on one of `among`. MarsBot chooses its own; the player is asked for any other."""
    state = table.state
    if state.oceans == OCEAN_TILES:
        return False
    spot = choose_hex(table, "ocean", among) if side_of(actor) == "marsbot" else _players_ocean(table, among)
    if spot is None:
        return False
    state.oceans += 1
    put_tile(table, spot._replace(is_step=True), Tile(type="ocean"), actor)
    _tally(table, "oceans", actor)
    return True


def place_greenery(table: Mars, among: Shortlist[int] | None = None) -> bool:
    """MarsBot's greenery with its oxygen step (MB-ACT-6)."""
    spot = choose_hex(table, "greenery", among)
    if spot:
        put_tile(table, spot, Tile(type="greenery", owner="marsbot"), "marsbot")
        raise_oxygen(table, "marsbot")
    return spot is not None


def place_city(table: Mars, among: Shortlist[int] | None = None) -> bool:
    spot = choose_hex(table, "city", among)
    if spot:
        put_tile(table, spot, Tile(type="city", owner="marsbot"), "marsbot")
    return spot is not None


@event_kind("mars.lagging", "screen", icon="next")
def parameter_lags(*, parameter: Parameter) -> None:
    """This parameter is raised because it is the furthest from complete."""


def raise_lagging(table: Mars, actor: Actor) -> bool:
    """One step of the parameter furthest from complete, the last option of Lobbyists (MB-B06 d). We count in steps."""
    left = steps_left(table.state)
    if not legal_hexes(table.state, "ocean"):
        left["oceans"] = 0
    if not any(left.values()):
        return False
    lagging = Shortlist(left, list)
    lagging.most("MB-B06-d", left.__getitem__)
    lagging.keep("MB-B06-tie", lagging.candidates[:1])
    parameter = lagging.candidates[0]
    with table.cause(parameter_lags(parameter=parameter), why=lagging.why):
        if parameter == "oceans":
            return place_ocean(table, actor, None)
        return raise_oxygen(table, actor) if parameter == "oxygen" else raise_temperature(table, actor)


def because(rule: str) -> list[Reason]:
    """The reason for something that one rule decides alone."""
    return [Reason(rule=rule)]


def _players_ocean(table: Mars, among: Shortlist[int] | None) -> Spot | None:
    hexes = among.candidates if among else legal_hexes(table.state, "ocean", "player")
    return Spot(int(table.choose("mars.ocean_hex", [str(at) for at in hexes]))) if hexes else None


def _count_step(table: Mars, parameter: Parameter, actor: Actor) -> None:
    reward_step(table, actor)  # First, since `tr_seen` may count the tallies.
    _tally(table, parameter, actor)


def _tally(table: Mars, parameter: Parameter, actor: Actor) -> None:
    if side := side_of(actor):
        tally = cast(Tally, f"{side}_{parameter}")
        table.state.tallies[tally] = table.state.tallies.get(tally, 0) + 1
