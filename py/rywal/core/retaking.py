"""Taking back the bot's last turn, so that something can go in before it.

The turn then runs again with the same draws, and what was entered since is entered again where it still fits.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from rywal.core.counts import change_made, made_at
from rywal.core.errors import Refused
from rywal.core.events import Event, audience_of, event_kind, is_errand
from rywal.core.game import Game
from rywal.core.model import Fact, Json
from rywal.core.position import Action, Attempt, LaterMove, Position, Recap, S
from rywal.core.running import Outcome, rewound, run, validated, with_recap
from rywal.core.turns import split_turns

MOST_LATER_MOVES = 100
"""With more, the turn can no longer be taken back, so that a position and its link stay small."""
Weigh = Callable[[Game[Any, Any, Any], Action, Outcome[Any]], Outcome[Any]]
"""`rywal.core.bearing.weigh`, which itself takes turns back."""


@event_kind("taken_back", "screen", icon="undo")
def taken_back() -> None:
    """The bot's turn, by "I forgot something"."""


@event_kind("entered_again", "log", icon="redo")
def entered_again() -> None:
    """The events that follow in this step are those of later moves."""


@event_kind("not_kept", "screen", icon="warning")
def not_kept(*, told: str | None, **facts: Fact) -> None:
    """A later move no longer fits. It is named by the kind and the facts of its first event."""


def perform(game: Game[S, Any, Any], position: Position[S], action: Action, answers: Json) -> Outcome[S]:
    """Run an action, and remember it in case the bot's turn before it is taken back."""
    outcome, attempt = run(game, position, action, answers)
    if outcome.question or action.role == "bot" or not position.retake:
        return outcome
    if len(position.since) >= MOST_LATER_MOVES:
        return outcome._replace(position=outcome.position.model_copy(update={"retake": None, "since": []}))
    told = [event.bare() for place, event in enumerate(outcome.events) if place == 0 or is_errand(event)]
    by = change_made(action, position.state, outcome.position.state)
    answers = _without_unseen_draws(attempt.answers, outcome) if action.role == "upkeep" else attempt.answers
    since = [*position.since, LaterMove(action=attempt.action, answers=answers, told=told, by=by)]
    return outcome._replace(position=outcome.position.model_copy(update={"since": since}))


def _without_unseen_draws(answers: Json, outcome: Outcome[S]) -> Json:
    """What the app has dealt and no instruction names, such as the bot's next cards, would only lengthen a link.

    The seed deals the same again, unless mending has changed what there is to draw from.
    """
    instructions = [event for event in outcome.events if audience_of(event) in ("table", "player")]
    named = [fact for event in instructions for fact in event.facts.values()]
    named += [part for fact in named if isinstance(fact, list) for part in fact]
    position = outcome.position
    dealt = tuple(f"{source}{mark}" for source in position.draws if position.state.app_deals(source) for mark in ":#")
    return {key: answer for key, answer in answers.items() if not key.startswith(dealt) or answer in named}


def forget(game: Game[S, Any, Any], position: Position[S]) -> Outcome[S]:
    """Back to the start of the bot's turn, with the corrections that bear on it made there."""
    attempt = position.pending.attempt if position.pending else position.retake
    if attempt is None or not position.can_forget:
        raise Refused("nothing_to_take_back")
    since = [] if position.pending else position.since
    turns = next((len(split_turns(recap.events)) for recap in position.recent if recap.role == "bot"), 1)
    update = {
        "retake": None,
        "since": [],
        "scores": position.scores if position.pending else position.scores[:-turns],
    }
    start, answers = rewound(position, attempt).model_copy(update=update), attempt.answers
    later = []
    for move in since:
        action = validated(game, move.early or move.action)
        goes_first = move.early is not None or action.is_timeless
        if (amended := action.amend(answers)) is not None:
            answers = amended
        elif goes_first and (made := _made_early(game, start, action, move.answers)):
            start = made
        else:
            later.append(move)
    rerun, recap = Attempt(action=attempt.action, answers=answers), Recap(role="correction", events=[taken_back()])
    waiting = {"rerun": rerun, "queued": later + position.queued, "recent": [recap]}
    return Outcome(start.model_copy(update=waiting), recap.events, None)


def _made_early(game: Game[S, Any, Any], start: Position[S], correction: Action, answers: Json) -> Position[S] | None:
    """None if it is refused there, or raises a question that it did not raise later."""
    with suppress(Refused):
        outcome, _ = run(game, start, correction, answers)
        if not outcome.question:
            return outcome.position
    return None


def run_again(game: Game[S, Any, Any], position: Position[S]) -> Outcome[S]:
    """The turn that `forget` has taken back."""
    assert position.rerun
    action, answers = validated(game, position.rerun.action), position.rerun.answers
    return perform(game, position.model_copy(update={"rerun": None}), action, answers)


def go_on(game: Game[S, Any, Any], outcome: Outcome[S], weigh: Weigh | None = None) -> Outcome[S]:
    """Once the bot's turn has run again, enter the later moves, until one of them has a new question."""
    if outcome.question:
        return outcome
    position = outcome.position
    if position.rerun and game.standing(position.state).winner:
        position = position.model_copy(update={"rerun": None})  # The forgotten move has ended the game.
        outcome = outcome._replace(position=position)
    if position.rerun or not position.queued:
        return outcome
    outcome, left_out = outcome._replace(events=[*outcome.events, entered_again()]), []
    while outcome.position.queued and not outcome.question:
        move, *rest = outcome.position.queued
        position = outcome.position.model_copy(update={"queued": rest})
        if not (entered := _entered(game, position, move, weigh)):
            left_out.append(naming(move))
        outcome = (entered or Outcome(position, left_out[-1:], None)).after(outcome.events)
    if not left_out:
        return outcome
    # Last and together, or the moves that follow would push them out of the story.
    recent = with_recap(outcome.position.recent, Recap(role="correction", events=left_out))
    return outcome._replace(position=outcome.position.model_copy(update={"recent": recent}))


def _entered(game: Game[S, Any, Any], position: Position[S], move: LaterMove, weigh: Weigh | None) -> Outcome[S] | None:
    """None if it is refused now, or looks illegal in a way that the player has not overruled."""
    with suppress(Refused):
        action = validated(game, made_at(game, position, move.action, move.by))
        outcome = perform(game, position, action, move.answers)
        question = outcome.question
        # A doubt about one of its answers is asked, since the rest of the move still stands.
        if question and question.kind == "doubt" and not question.withdraws:
            return None
        # The turn has gone otherwise, so a correction may bear on it that did not before. Once one does, the rest are
        # weighed when that offer is taken.
        is_weighed = action.role == "correction" and not position.can_rerun and outcome.position.state != position.state
        return weigh(game, action, outcome) if weigh and is_weighed else outcome
    return None


def naming(move: LaterMove) -> Event:
    """The event that says that this move is left out."""
    return not_kept(told=move.told[0].kind, **move.told[0].facts) if move.told else not_kept(told=None)


def quoted(event: Event) -> Event | None:
    """The event by which `not_kept` names a move."""
    facts = dict(event.facts)
    kind = facts.pop("told")
    return Event(kind=str(kind), facts=facts) if kind else None
