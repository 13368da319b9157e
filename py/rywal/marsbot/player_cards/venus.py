"""The player's cards and the Venus scale."""

from rywal.core.events import Event
from rywal.marsbot.player_cards.measures import measure
from rywal.marsbot.player_cards.others import Raiser, open_parameters, raise_parameter
from rywal.marsbot.player_cards.steps import does
from rywal.marsbot.player_cards.triggers import Happening, happenings
from rywal.marsbot.plugins import Module
from rywal.marsbot.printed.cards import Tag
from rywal.marsbot.printed.effects import Measure
from rywal.marsbot.state import MarsState
from rywal.marsbot.venus import HIGHEST_VENUS, raise_venus, venus_raised, venus_scale

MODULE = Module("player_cards.venus")
does("venus", module="venus")(raise_parameter)


@MODULE.adjust(open_parameters)
def _fourth_parameter(others: dict[str, Raiser], state: MarsState) -> dict[str, Raiser]:
    return others | {"venus": raise_venus} if venus_scale(state) < HIGHEST_VENUS else others


@MODULE.adjust(measure)
def _scale(value: int | None, state: MarsState, of: Measure, tag: Tag | None) -> int | None:
    if of == "completed_parameters":
        return (value or 0) + (venus_scale(state) == HIGHEST_VENUS)
    return venus_scale(state) if of == "venus" else value


@MODULE.adjust(happenings)
def _venus_step(others: list[Happening], state: MarsState, event: Event) -> list[Happening]:
    return [Happening("venus_step", event.facts["side"])] if event.is_a(venus_raised) else others
