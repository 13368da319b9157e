"""The base game's numbers on the screen. Modules add their own after them."""

from rywal.marsbot.rules.rating import HIGHEST_REPORT, tr_seen
from rywal.marsbot.rules.terraforming import HEAT_STEPS, OCEAN_STEP, TEMPERATURE_STEP
from rywal.marsbot.state import HIGHEST_OXYGEN, HIGHEST_TEMPERATURE, LOWEST_TEMPERATURE, OCEAN_TILES, MarsState
from rywal.views.controls import act
from rywal.views.marsbot.plugin import Gauge, correcting


def base_gauges(state: MarsState, last_generation: int) -> list[Gauge]:
    """Beside the map."""
    return [
        Gauge("generation", "flag", state.generation, correcting("generation"), 1, last_generation),
        Gauge(
            "temperature",
            "temperature",
            state.temperature,
            correcting("temperature"),
            LOWEST_TEMPERATURE,
            HIGHEST_TEMPERATURE,
            by=2,
            unit="°C",
            step_up=act(kind="raise", parameter="temperature"),
            bonus_steps=(*HEAT_STEPS, OCEAN_STEP),
        ),
        Gauge(
            "oxygen",
            "oxygen",
            state.oxygen,
            correcting("oxygen"),
            high=HIGHEST_OXYGEN,
            unit="%",
            step_up=act(kind="raise", parameter="oxygen"),
            bonus_steps=(TEMPERATURE_STEP,),
        ),
        Gauge("oceans", "tile-ocean", state.oceans, correcting("oceans"), high=OCEAN_TILES, unit=f"/{OCEAN_TILES}"),
    ]


def players_tr(state: MarsState) -> Gauge:
    """Once the game is scored, it is the TR that the score has."""
    is_scored = state.phase == "scored" and "tr" in state.reported
    correction = {"kind": "correct_report", "line": "tr"} if is_scored else {"kind": "correct_tr"}
    return Gauge(
        "player_tr",
        "res-tr",
        state.reported["tr"] if is_scored else tr_seen(state),
        lambda value: act(**correction, value=value),
        high=HIGHEST_REPORT,
        step_up=act(kind="change_tr", by=1),
        step_down=act(kind="change_tr", by=-1),
        is_guess=not (state.knows_tr or is_scored),
    )


def base_counters(state: MarsState) -> list[Gauge]:
    """MarsBot's own."""
    return [Gauge("tr", "res-tr", state.tr, correcting("tr")), Gauge("mc", "res-mc", state.mc, correcting("mc"))]
