"""The big button, and the pass beside it."""

from markupsafe import Markup

from rywal.marsbot.rules.generation import BotTurn, next_action
from rywal.marsbot.rules.shortcuts import next_tap
from rywal.views.controls import Control, act
from rywal.views.marsbot.wording import Wording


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
