"""Whether a correction bears on the bot's last turn. No rule says what it read: the turn is tried again with it."""

from contextlib import suppress
from typing import Any

from rywal.core.counts import made_at
from rywal.core.errors import Refused
from rywal.core.events import Event, is_errand, places_of
from rywal.core.game import Game
from rywal.core.position import Action, LaterMove, Position, S
from rywal.core.retaking import forget, go_on, run_again
from rywal.core.running import Outcome, retold, validated
from rywal.core.thinking import StillThinking, patience
from rywal.core.turns import split_turns


def weigh(game: Game[S, Any, Any], correction: Action, outcome: Outcome[S]) -> Outcome[S]:
    """Mark the correction just made as belonging before the bot's turn, if the turn would then go otherwise."""
    after = outcome.position
    if outcome.question or correction.is_timeless or not after.since:
        return outcome
    *others, move = after.since
    by = move.by
    # A stepper makes many corrections of one count, and they are weighed as one.
    if by is not None and (repeated := _repeated(game, others, correction)):
        others, by = [other for other in others if other is not repeated], by + (repeated.by or 0)
    move, early = move.model_copy(update={"by": by}), move.action
    if by is not None:
        early = made_at(game, forget(game, after.model_copy(update={"since": others})).position, early, by)
    as_later, as_early = (
        after.model_copy(update={"since": [*others, last]}) for last in (move, move.model_copy(update={"early": early}))
    )
    return outcome._replace(position=as_early if _may_go_otherwise(game, as_early, as_later) else as_later)


def _may_go_otherwise(game: Game[S, Any, Any], as_early: Position[S], as_later: Position[S]) -> bool:
    """A bot that would have to think again may well move otherwise, and a correction must not wait to find out."""
    try:
        with patience("none"):
            return _goes_otherwise(game, as_early, as_later)
    except StillThinking:
        return True


def _goes_otherwise(game: Game[S, Any, Any], as_early: Position[S], as_later: Position[S]) -> bool:
    with suppress(Refused):
        # Moves that still wait to be entered again are part of neither.
        again = run_again(game, forget(game, as_early.model_copy(update={"queued": []})).position)
        told = _turn_so_far(game, as_later)
        if again.question or _errands(again.events) != _errands(told):
            return True
        if again.events == told:
            return False
        # Other numbers alone, as in "raise it to -24" for "to -26", lead to the same position.
        ended = go_on(game, again)
        if ended.question or not ended.position.state.matches(as_later.state):
            return True
        # So does a move to a place that an earlier correction then overwrites.
        return _places(again.events) != _places(told) and go_on(game, again, weigh).position.can_rerun
    return False


def _errands(events: list[Event]) -> list[Event]:
    return [event.bare() for event in events if is_errand(event)]


def _places(events: list[Event]) -> set[str]:
    return {place for event in events for place in places_of(event)}


def _turn_so_far(game: Game[S, Any, Any], position: Position[S]) -> list[Event]:
    """The events of the turn with the corrections already known to bear on it."""
    if position.can_rerun:
        return run_again(game, forget(game, position).position).events
    told = next((recap.events for recap in position.recent if recap.role == "bot"), [])
    # Of several turns, the position keeps too little to compare them with a new run.
    return (len(split_turns(told)) > 1 and retold(game, position)) or told


def _repeated(game: Game[S, Any, Any], moves: list[LaterMove], correction: Action) -> LaterMove | None:
    """An earlier correction of the same count, with nothing but corrections since, and no errand of its own."""
    subject = correction.model_dump(exclude={correction.count})
    for move in reversed(moves):
        action = validated(game, move.action)
        if action.role != "correction":
            break
        if action.model_dump(exclude={correction.count}) == subject:
            return None if move.by is None or _errands(move.told) else move
    return None
