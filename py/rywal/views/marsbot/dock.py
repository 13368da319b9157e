"""The big button, the pass beside it, and the card that lets the player check the table after production."""

from typing import NamedTuple

from markupsafe import Markup

from rywal.marsbot.rules.generation import BotTurn, next_action, player_produces
from rywal.marsbot.rules.milestones import tr_seen
from rywal.marsbot.rules.shortcuts import next_tap
from rywal.marsbot.state import MarsState, Side
from rywal.views.controls import Control, act
from rywal.views.marsbot.wording import Wording

TILES = ("greenery", "city", "special")


class Holdings(NamedTuple):
    """What one side has on the table."""

    side: Side
    tr: int
    tiles: dict[str, int]


def big_button(view: Wording) -> tuple[Markup, Control]:
    state, rerun = view.state, view.position.rerun
    if rerun and isinstance(next_action(state), BotTurn):
        return view.t("marsbot.go.again"), act(**rerun.action)
    action = next_tap(state)
    assert action, "the game is over"
    kind = vars(action)["kind"]
    return view.t(_label(view, kind), n=len(state.action_deck)), act(kind=kind)


def _label(view: Wording, kind: str) -> str:
    state = view.state
    match kind, state.phase:
        case "next_step", _ if state.steps and view.t.has(step := f"marsbot.step.{state.steps[0]}"):
            return step
        case "bot_turn", "final":
            return "marsbot.go.greeneries"
        case "upkeep", "closing":
            return "marsbot.go.rest_of_upkeep"
        case "upkeep", _:
            return "marsbot.go.end_generation" if state.player_passed else "marsbot.go.pass_and_end"
    return f"marsbot.go.{kind}"


def passing(view: Wording) -> Control:
    """Passing plays out MarsBot's cards. A turn that waits to run again must come first, so then it only passes."""
    return act(kind="play_out" if view.state.action_deck and not view.position.rerun else "pass")


def table_check(view: Wording) -> list[Holdings]:
    """Until the step after production. With Mars on the screen alone, there is nothing to compare."""
    state = view.state
    is_due = view.story and view.story[0].role == "upkeep" and any(event.is_a(player_produces) for event in view.fresh)
    if not is_due or "mars" in state.setup.on_screen:
        return []
    return [_holdings(state, "player", tr_seen(state)), _holdings(state, "marsbot", state.tr)]


def _holdings(state: MarsState, side: Side, tr: int) -> Holdings:
    owned: list[str] = [
        tile.type if tile.type in TILES else "special" for tile in state.tiles.values() if tile.owner == side
    ]
    return Holdings(side, tr, {kind: owned.count(kind) for kind in TILES})
