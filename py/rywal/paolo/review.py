"""A finished game looked over: the player's chances at each of their moves, and the moves that cost the most."""

from collections.abc import Iterator
from typing import NamedTuple

from rywal.core.records import possible
from rywal.core.saves import Save
from rywal.core.thinking import Work, share_of
from rywal.paolo.actions import Place
from rywal.paolo.mind.search import Choice, Rated, search
from rywal.paolo.mind.sight import players_sight
from rywal.paolo.state import Entry, State

GLANCE, SECOND_LOOK = 400, 1500
"""Playouts for every move, and again for those that seem to have cost the most."""
MOST_NAMED = 3
LEAST_COST = 2
"""In points of chance. A smaller difference is the noise of the search."""


class Made(NamedTuple):
    """One of the player's moves, with what they knew at the time."""

    sight: str
    choice: Choice


class Judged(NamedTuple):
    number: int
    """Among the player's moves, from 1."""
    made: Rated
    best: Rated

    @property
    def cost(self) -> int:
        return self.best.percent - self.made.percent


class Review(NamedTuple):
    moves: list[Judged]
    mattered: list[Judged]


def moves_made(save: Save) -> tuple[Made, ...]:
    """From the log, without those that were cancelled or corrected away. Raises `Refused` if it cannot be read."""
    with possible("unreadable_steps"):
        return tuple({made.choice[:3]: made for made in _entered(save)}.values())


def _entered(save: Save) -> Iterator[Made]:
    for before, step in save.history.way_to(1, save.position.to_json())[1]:
        if step["input"].get("action", {}).get("kind") == "place":
            place, state = Place.model_validate(step["input"]["action"]), State.from_json(before["state"])
            choice = Choice(place.district, place.row, place.space, place.token)
            if save.position.state.holds(Entry(owner="player", **choice._asdict())):
                # With a box, the token that was placed is the only one known to have been in the hand.
                yield Made(players_sight(state, [place.token] * state.has_box), choice)


def review(moves: tuple[Made, ...]) -> Work[Review]:
    whole, done = len(moves) * GLANCE + MOST_NAMED * SECOND_LOOK, 0
    judged: dict[int, Judged] = {}

    def judge(number: int, playouts: int) -> Work[None]:
        nonlocal done
        sight, choice = moves[number - 1]
        rated = yield from share_of(search(sight, playouts, choice), done / whole, playouts / whole)
        done += playouts
        # A move that was made in spite of a warning is not among the legal ones, and is not judged.
        if made := next((each for each in rated if each.choice == choice), None):
            judged[number] = Judged(number, made, rated[0])

    for number in range(1, len(moves) + 1):
        yield from judge(number, GLANCE)
    suspects = [each.number for each in sorted(judged.values(), key=lambda each: -each.cost)[:MOST_NAMED]]
    for number in suspects:
        yield from judge(number, SECOND_LOOK)
    mattered = [judged[number] for number in sorted(suspects) if judged[number].cost >= LEAST_COST]
    return Review(list(judged.values()), mattered)
