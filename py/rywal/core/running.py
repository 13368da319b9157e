"""Running one action on a position, and going back to where it began."""

from typing import Any, Generic, NamedTuple

from pydantic import ValidationError

from rywal.core import diff
from rywal.core.course import with_course
from rywal.core.errors import Refused
from rywal.core.events import Event
from rywal.core.game import Game
from rywal.core.model import Json, first_fault
from rywal.core.position import Action, Attempt, Pending, Position, Recap, S
from rywal.core.questions import Question
from rywal.core.table import Suspended, Table
from rywal.core.turns import in_brief, scores_between

RECAPS_KEPT = 6


class Outcome(NamedTuple, Generic[S]):
    position: Position[S]
    events: list[Event]
    """What was settled in this step. An action that still waits has its events in `position.pending`."""
    question: Question | None

    def after(self, events: list[Event]) -> "Outcome[S]":
        """With these events before its own."""
        return self._replace(events=events + self.events)


def validated(game: Game[S, Any, Any], data: Json) -> Action:
    try:
        return game.action(data)
    except ValidationError as error:
        raise Refused("bad_input", fault=first_fault(error)) from None


def rewound(position: Position[S], attempt: Attempt) -> Position[S]:
    start = diff.apply({"state": position.state.to_json(), "draws": position.draws}, attempt.rewind)
    state = position.state.from_json(start["state"])
    return position.model_copy(update={"state": state, "draws": start["draws"], "pending": None})


def run(game: Game[S, Any, Any], position: Position[S], action: Action, answers: Json) -> tuple[Outcome[S], Attempt]:
    """Run an action from its start, on a copy, until it ends or lacks an answer."""
    before = position.state.to_json()
    table, question = _played(game, position, before, action, answers)
    after = table.state.to_json()
    try:
        state = table.state.from_json(after)
    except ValidationError as error:
        # A state that could not be loaded again must never be saved. A rule that makes one is a bug.
        if action.role == "correction":
            raise Refused("bad_input", fault=first_fault(error)) from None
        raise

    draws = dict(sorted(table.draws.items()))  # As a loaded position has them, so that a rewind is the same either way.
    now, start = {"state": after, "draws": draws}, {"state": before, "draws": position.draws}
    attempt = Attempt(action=action.model_dump(mode="json"), answers=table.answers, rewind=diff.compare(now, start))
    recap = Recap(role=action.role, events=in_brief(table.events))
    update: dict[str, object] = {"state": state, "draws": draws}
    if action.role == "bot":
        update |= {"retake": None, "since": []}
    if question:
        update["pending"] = Pending(attempt=attempt, so_far=recap, question=question)
        return Outcome(position.model_copy(update=update), [], question), attempt
    update |= {"last_answers": table.last_answers, "recent": with_recap(position.recent, recap)}
    if action.role == "bot":
        scores = [*position.scores, *scores_between(table.events), game.standing(state).bot_score]
        update |= {"retake": attempt, "scores": scores}
    elif position.retake:
        # The way back to the bot's turn now starts from here.
        rewind = diff.in_order(diff.compare(now, diff.apply(start, position.retake.rewind)))
        update["retake"] = position.retake.model_copy(update={"rewind": rewind})
    return Outcome(with_course(game, position, position.model_copy(update=update)), table.events, None), attempt


def retold(game: Game[S, Any, Any], position: Position[S]) -> list[Event] | None:
    """The bot's waiting or last turn in full, by running it again. None if it can no longer be taken back."""
    if position.pending and position.pending.so_far.role != "bot":
        position = rewound(position, position.pending.attempt)
    attempt = position.pending.attempt if position.pending else position.retake
    if attempt is None:
        return None
    start = rewound(position, attempt)
    return _played(game, start, start.state.to_json(), validated(game, attempt.action), attempt.answers)[0].events


def _played(
    game: Game[S, Any, Any], position: Position[S], state: Json, action: Action, answers: Json
) -> tuple[Table[S], Question | None]:
    table = Table(
        position.state.from_json(state),
        seed=position.seed,
        draws=position.draws,
        answers=answers,
        last_answers=position.last_answers,
        is_forgotten=position.rerun is not None,
    )
    try:
        game.play(table, action)
    except Suspended as suspended:
        return table, suspended.question
    return table, None


def with_recap(recent: list[Recap], recap: Recap) -> list[Recap]:
    if recap.role == "bot":
        return [recap]
    bot_turn = [earlier for earlier in recent if earlier.role == "bot"]
    others = [earlier for earlier in recent if earlier.role != "bot"]
    return bot_turn + [*others, recap][-RECAPS_KEPT:]
