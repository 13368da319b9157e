"""What must hold of the parts of a position that only a later tap reads. Each check raises if it does not."""

from collections.abc import Iterable, Iterator
from typing import Any

from rywal.core.events import KINDS, Event, gains_of, is_errand, places_of
from rywal.core.game import AnyGame
from rywal.core.position import LaterMove, Position
from rywal.core.retaking import MOST_LATER_MOVES, naming

MOST_QUEUED = 2 * MOST_LATER_MOVES
"""Corrections made at the question of a later move are queued with the rest if the turn is taken back again."""


def check_mending(game: AnyGame, position: Position[Any]) -> None:
    if len(position.since) > MOST_LATER_MOVES or len(position.queued) > MOST_QUEUED:
        raise ValueError("too many later moves")
    if position.since and not position.retake:
        raise ValueError("later moves with no turn before them")
    if position.queued and not (position.rerun or position.pending):
        raise ValueError("later moves that wait for nothing")
    if any(game.action(turn.action).role != "bot" for turn in (position.retake, position.rerun) if turn):
        raise ValueError("only the bot's turn can be taken back")
    for move in position.since + position.queued:
        check_later_move(game, move)
    check_events(events_in(position))


def check_later_move(game: AnyGame, move: LaterMove) -> None:
    action = game.action(move.action)
    if action.role == "bot":
        raise ValueError("a turn of the bot among the later moves")
    if move.early is not None and (action.role != "correction" or type(game.action(move.early)) is not type(action)):
        raise ValueError("only a correction can go in before the turn")
    check_events(move.told)
    naming(move)


def check_events(events: Iterable[Event]) -> None:
    """Their facts say what they change and give, should they be taken back."""
    for event in events:
        if event.kind in KINDS:
            is_errand(event)
            places_of(event)
            # The story adds amounts up, which wording one event does not try.
            if KINDS[event.kind].stub.__annotations__.get("n") is int and type(event.facts.get("n", 0)) is not int:
                raise ValueError(f"{event.kind} has an amount that is no number")
            if not all(type(n) is int for n in (gains_of(event) or {}).values()):
                raise ValueError(f"{event.kind} gives no amount")


def events_in(position: Position[Any]) -> Iterator[Event]:
    """Those of the story."""
    for recap in [*position.recent, *([position.pending.so_far] if position.pending else [])]:
        yield from recap.events
