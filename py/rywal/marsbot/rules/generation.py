"""The course of a game: set-up, turns, the end of a generation and the end of the game."""

from collections.abc import Callable
from typing import ClassVar, Literal

from rywal.core.errors import Refused
from rywal.core.events import Event, Facts, event_kind, nothing
from rywal.core.position import Action, Role
from rywal.marsbot.plugins import BASE, Hook, modules
from rywal.marsbot.rules import decks, scoring
from rywal.marsbot.rules.milestones import buy_milestone
from rywal.marsbot.rules.rating import tr_seen
from rywal.marsbot.rules.supply import fail
from rywal.marsbot.rules.surface import legal_hexes
from rywal.marsbot.rules.terraforming import is_terraformed, place_greenery
from rywal.marsbot.rules.tracks import can_advance, icon_at, is_marked, set_position, track_advanced, tracks
from rywal.marsbot.state import Mars, MarsState, Phase, Side

NOT_TERRAFORMED = "not_terraformed"
"""The step that waits after a correction has shown that the final phase began too early."""


class Begin(Action):
    role: ClassVar[Role] = "upkeep"
    kind: Literal["begin"] = "begin"


class BotTurn(Action):
    """One card, a pass, or the final greeneries. It also says that the player's turn is over."""

    role: ClassVar[Role] = "bot"
    kind: Literal["bot_turn"] = "bot_turn"


class Pass(Action):
    kind: Literal["pass"] = "pass"


class EndGeneration(Action):
    role: ClassVar[Role] = "upkeep"
    kind: Literal["end_generation"] = "end_generation"


class NextStep(Action):
    """Carry out the first of `state.steps`."""

    role: ClassVar[Role] = "upkeep"
    kind: Literal["next_step"] = "next_step"


class Score(Action):
    """It has the player's role so that they can cancel it, to enter one more greenery."""

    kind: Literal["score"] = "score"


def next_action(state: MarsState) -> Action | None:
    """The next single action in the course of the game. The big button may take several: see `shortcuts.py`."""
    match state.phase:
        case "setup" | "closing":
            return NextStep()
        case "action" | "final" if not state.bot_passed:
            return BotTurn()
        case "action":
            return EndGeneration() if state.player_passed else Pass()
        case "final":
            return Score()
    return None


def step_rules(state: MarsState) -> dict[str, Callable[[Mars], None]]:
    return {name: rule for module in modules(state) for name, rule in module.steps.items()}


@Hook
def set_up(table: Mars, /) -> None:
    """Everything but the first action deck, which is dealt after the steps of set-up."""
    table.state.bonus_deck = decks.starting_bonus_cards(table.state)


@Hook
def setup_steps(state: MarsState, /) -> list[str]:
    """Steps that each take a tap, so that the player can enter moves between them."""
    return []


@Hook
def closing_steps(state: MarsState, /) -> list[str]:
    """Steps that follow `after_production` in every generation but the last. One tap takes them all."""
    return []


@Hook
def waits_for_player(state: MarsState, /) -> bool:
    """Whether the player may have a move to enter before the next closing step, which then takes a tap of its own."""
    return False


@Hook
def round_start(table: Mars, /) -> None:
    """Modules act here before the research phase, from generation 2."""


@Hook
def before_actions(table: Mars, /) -> None:
    """Modules act here once the action deck is built, in every generation."""


@Hook
def after_production(table: Mars, /) -> None:
    """Modules act here after production, in every generation but the last."""


@Hook
def after_action(table: Mars, action: Action, told: list[Event], /) -> None:
    """Modules tell here what an action has set off for the player. A correction sets off nothing."""


@event_kind("mars.passes", "screen", icon="flag")
def passes(*, side: Side) -> None: ...


@Hook
def take_turn(table: Mars, /) -> None:
    """MB-TURN-1 to MB-TURN-3: MarsBot resolves the top card of its action deck, or passes if the deck is empty.

    On hard and brutal, its first turn of a generation may begin with buying a milestone.
    """
    state = table.state
    if not state.bot_started and state.setup.adjusted("buys_milestones"):
        buy_milestone(table)
    state.bot_started = True
    if not state.action_deck:
        state.bot_passed = True
        table.tell(passes(side="marsbot"))
        return
    card_id = table.draw("mars.action_deck", state.action_deck)
    state.action_deck.remove(card_id)
    decks.play_card(table, card_id)


@BASE.handles(Begin)
def _begin(table: Mars, _: Begin) -> None:
    state = table.state
    _require(state, "setup", not state.steps)
    set_up(table)
    state.steps = setup_steps(state)
    _go_on(table)


@BASE.handles(BotTurn)
def _bot_turn(table: Mars, _: BotTurn) -> None:
    if table.state.bot_passed:
        raise Refused("mars.bot_has_passed")
    if table.state.phase == "final" or NOT_TERRAFORMED in table.state.steps:
        _final_greeneries(table)
    else:
        _require(table.state, "action")
        take_turn(table)
        _pass_if_idle(table)


@BASE.handles(Pass)
def _pass(table: Mars, _: Pass) -> None:
    _require(table.state, "action", not table.state.player_passed)
    table.state.player_passed = True
    table.tell(passes(side="player"))
    _pass_if_idle(table)


def _produced(facts: Facts) -> dict[str, int]:
    return {"production": 1} | ({"tr_income": int(str(facts["tr"]))} if "tr" in facts else {})


@event_kind("mars.production", "player", icon="res-mc", gives=_produced)
def player_produces(*, tr: int = ...) -> None:
    """With the player's TR, if the app knows it."""


@event_kind("mars.final_phase", "player", icon="flag", gives=nothing)
def final_phase_begins(*, side: Side) -> None:
    """Mars is terraformed, and `side` is first to place its last greeneries."""


@BASE.handles(EndGeneration)
def _end_generation(table: Mars, _: EndGeneration) -> None:
    """Once both sides have passed (MB-GEN-4), only the player produces (MB-GEN-5).

    If Mars is complete, that was the last generation (MB-END-1). If not, the expansions' steps follow (MX-GEN-7).
    """
    state = table.state
    _require(state, "action")
    if not (state.bot_passed and state.player_passed):
        raise Refused("mars.both_must_pass")
    state.bot_started = state.bot_passed = state.player_passed = False
    if state.knows_tr:
        table.tell(player_produces(tr=tr_seen(state)))
    else:
        table.tell(player_produces())
    if is_terraformed(state):
        state.phase = "final"
        table.tell(final_phase_begins(side=state.first_player))
        return
    close_generation(table)
    _go_on(table)


def close_generation(table: Mars) -> None:
    """What follows production in every generation but the last."""
    table.state.phase = "closing"
    after_production(table)
    table.state.steps += closing_steps(table.state)


@BASE.handles(NextStep)
def _next_step(table: Mars, _: NextStep) -> None:
    state = table.state
    if state.phase not in ("setup", "closing"):
        raise Refused("mars.not_now")
    if state.steps:
        step_rules(state)[state.steps[0]](table)
        del state.steps[0]
    _go_on(table)


@event_kind("mars.scored", "screen", icon="flag")
def game_scored(*, bot: int, player: int | None, winner: str | None) -> None: ...


@BASE.handles(Score)
def _score(table: Mars, _: Score) -> None:
    if NOT_TERRAFORMED in table.state.steps:  # A correction has come between the questions.
        return
    _require(table.state, "final", table.state.bot_passed)
    scoring.ask_final_values(table)
    table.state.phase = "scored"
    tell_score(table)


def tell_score(table: Mars) -> None:
    result = scoring.standing(table.state)
    table.tell(game_scored(bot=result.bot_score, player=result.player_score, winner=result.winner))


def _require(state: MarsState, phase: Phase, ready: bool = True) -> None:
    if state.phase != phase or not ready:
        raise Refused("mars.not_now")


def _pass_if_idle(table: Mars) -> None:
    """Once the player has passed, nothing can come before MarsBot's own pass (MB-TURN-2), so it takes no tap."""
    state = table.state
    if state.player_passed and not (state.bot_passed or state.action_deck):
        take_turn(table)


@event_kind("mars.out_of_time", "screen", icon="flag", places="generation")
def out_of_time(*, n: int) -> None:
    """The player loses as generation `n` begins."""


@event_kind("mars.generation", "screen", icon="flag", places="generation")
def generation_begins(*, n: int, side: Side) -> None:
    """`side` goes first."""


def _go_on(table: Mars) -> None:
    """Once no step is left, open a generation (MB-GEN-1), which the sides take turns to start (MB-GEN-2).

    If it is the generation of the time limit, the player loses instead (MB-END-2).
    """
    state = table.state
    if state.steps:
        return
    first = state.phase == "setup"
    if not first:
        state.generation = min(state.generation + 1, scoring.generation_limit(state))
        if state.generation == scoring.generation_limit(state):
            state.phase = "lost"
            table.tell(out_of_time(n=state.generation))
            return
    state.phase = "action"
    table.tell(generation_begins(n=state.generation, side=state.first_player))
    if not first:
        round_start(table)
    decks.build_action_deck(table)
    before_actions(table)


@event_kind("mars.final_greeneries", "screen", icon="tile-greenery")
def greeneries_due(*, n: int) -> None:
    """MarsBot has `n` final greeneries to place, perhaps 0."""


@event_kind("mars.no_final_phase", "screen", icon="tile-greenery")
def greeneries_not_due() -> None:
    """The turn of the final greeneries runs again, after a correction has reopened the game."""


def _final_greeneries(table: Mars) -> None:
    """MB-END-3: MarsBot places a final greenery for each track whose next space shows one.

    MB-END-4: one a track at most, and none from a space that it moved back from. With no legal hex it fails.
    """
    state = table.state
    due = [track for track in tracks(state) if _greenery_is_next(state, track)]
    if due and state.phase != "final":
        table.tell(greeneries_not_due())
        return
    state.bot_passed = True
    table.tell(greeneries_due(n=len(due)))
    for track in due:
        if not _greenery_is_next(state, track):  # An earlier greenery may have set off something that moved it.
            continue
        if not legal_hexes(state, "greenery"):
            fail(table, "greenery")
            continue
        set_position(state, track, state.position(track) + 1)
        with table.cause(track_advanced(track=track, space=state.position(track), icon="greenery")):
            place_greenery(table)


def _greenery_is_next(state: MarsState, track: str) -> bool:
    space = state.position(track) + 1
    return (
        can_advance(state, track) and icon_at(state, track, space) == "greenery" and not is_marked(state, track, space)
    )
