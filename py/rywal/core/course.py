"""Both sides' scores, round by round. They travel in every link, so they are kept as a flat list of small gains."""

from itertools import accumulate
from typing import Any

from rywal.core.game import Game
from rywal.core.position import MOST_ROUNDS, Position, S


def course_of(position: Position[Any]) -> list[tuple[int, int]]:
    """The bot's score and the player's at the end of each round. After a slip, it may run ahead of the game."""
    return list(zip(accumulate(position.course[::2]), accumulate(position.course[1::2]), strict=False))


def with_course(game: Game[S, Any, Any], before: Position[S], after: Position[S]) -> Position[S]:
    """If the action between the two has begun a new round, the scores that it found close the last one.

    A round that ends again replaces its earlier entry, so taking a turn back need not touch the course.
    """
    ended, begun = game.round(before), game.round(after)
    if not 0 < ended < begun <= MOST_ROUNDS:
        return after
    earlier, (bot, player) = before.course[: 2 * (ended - 1)], game.scores_seen(before.state)
    if player is None or len(earlier) < 2 * (ended - 1):  # The game began before courses were kept.
        return after
    skipped = [0, 0] * (begun - ended - 1)
    return after.model_copy(
        update={"course": [*earlier, bot - sum(earlier[::2]), player - sum(earlier[1::2]), *skipped]}
    )
