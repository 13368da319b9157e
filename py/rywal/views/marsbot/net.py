"""What the instructions of several turns or steps come to."""

from collections.abc import Sequence

from markupsafe import Markup

from rywal.core.events import Event, gains_of, places_of
from rywal.views.game_view import GameView, Line

MARKERS = ("temperature", "oxygen", "venus", "dominance", "marker", "seat")
"""How the names of places end that hold one marker. An instruction there says where it must end up."""


def is_overtaken(line: Line, later: Sequence[Line]) -> bool:
    """Whether a later instruction moves the same marker on, so that this one need not be carried out."""
    places = places_of(line.event)
    is_marker = len(places) == 1 and places[0].rpartition(":")[2] in MARKERS
    return is_marker and any(each.event.kind == line.event.kind and places_of(each.event) == places for each in later)


def added_up(view: GameView, lines: Sequence[Line]) -> list[Line]:
    """Amounts of the same thing make one line, and so does an instruction that is repeated."""
    alike: dict[str, list[Line]] = {}
    for line in lines:
        facts = line.event.facts | ({"n": 1} if _is_amount(line.event) else {})
        alike.setdefault(f"{line.event.kind} {facts} {line.is_done}", []).append(line)
    return [_sum_of(view, same) for same in alike.values()]


def _sum_of(view: GameView, same: list[Line]) -> Line:
    first = same[0]
    if len(same) == 1:
        return first
    if _is_amount(first.event):
        total = sum(int(str(line.event.facts["n"])) for line in same)
        return first._replace(text=view.line(_with_amount(first.event, total)).text)
    return first._replace(text=first.text + Markup(" <b>\N{MULTIPLICATION SIGN}{}</b>").format(len(same)))


def _is_amount(event: Event) -> bool:
    """Whether twice its `n` gives what two of it give."""
    n, gains = event.facts.get("n"), gains_of(event) or {}
    twice = {resource: 2 * amount for resource, amount in gains.items()}
    return type(n) is int and bool(gains) and gains_of(_with_amount(event, 2 * n)) == twice


def _with_amount(event: Event, n: int) -> Event:
    return Event(kind=event.kind, facts=event.facts | {"n": n})
