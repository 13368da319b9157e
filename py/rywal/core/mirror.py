"""How the player's real table differs from the position: what is still to be moved, and to be taken back.

A game only says what a state puts on the table (`Game.layout`). Whichever way the position changes, the list of moves
is the difference between two layouts, so no rule needs a reverse.
"""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from rywal.core.events import HINT, Event, audience_of, gains_of, is_errand, places_of
from rywal.core.game import Layout
from rywal.core.model import Fact, Printed
from rywal.core.position import Position

UNSURE = "?"
"""Stands for a count on the table that the app cannot know."""


class Change(NamedTuple):
    """From one position to another, as the table sees it."""

    before: Layout
    after: Layout
    told: list[Event]
    untold: list[Event]
    """Told earlier, and no longer part of the game."""
    entered: Layout = {}
    """What the player has said that the table holds already."""
    is_correction: bool = False
    on_screen: Sequence[str] = ()
    """The places that are afterwards on the screen alone, so that nothing is to be moved there."""


class Gap(Printed):
    """Between a table and the position."""

    holds: dict[str, Fact] = {}
    """What lies on the table where the position has something else. None is an empty place."""
    due: list[Event] = []
    """Told, and still to be done."""
    undone: list[Event] = []
    """Done, and to be taken back."""

    def __bool__(self) -> bool:
        return bool(self.holds or self.due or self.undone)

    def after(self, change: Change) -> "Gap":
        """If nobody touches the table meanwhile."""
        table = change.before | self.holds | change.entered
        if not change.is_correction:
            # A step that was forgotten may or may not have been added to the bot's on the table.
            table |= {place: UNSURE for place in change.entered if self._is_count_in_doubt(place)}
        holds = {
            place: table.get(place)
            for place in table | change.after
            if table.get(place) != change.after.get(place) and not covers(change.on_screen, place)
        }
        due, undone = self.due + _instructions(change.told), self.undone + _instructions(change.untold)
        return Gap(holds=holds, due=without(due, undone), undone=without(undone, due))

    def of_errands(self) -> "Gap":
        """Without the events that only change places, which `holds` stands for."""
        due, undone = (list(filter(is_errand, events)) for events in (self.due, self.undone))
        return Gap(holds=self.holds, due=due, undone=undone)

    def _is_count_in_doubt(self, place: str) -> bool:
        return type(self.holds.get(place)) is int or self.holds.get(place) == UNSURE


class Mirror(Printed):
    """In ordinary play the story lists the latest step's moves, and the next tap takes them as made.

    Mending replaces that with one net list, which grows or shrinks until play goes on.
    """

    gap: Gap = Gap()
    is_mending: bool = False
    awaits_rerun: bool = False
    """The bot's turn is taken back and will run again, so nothing need be moved yet."""
    is_knock_on: bool = False
    """These moves follow from a correction, whose sheet may still cover them, so another correction keeps them."""
    if_followed: Gap | None = None
    """The gap of a player who has carried out the list before this one."""

    @classmethod
    def at(cls, position: Position[Any]) -> "Mirror":
        """For a game that is new, or that came without one: the latest moves are still to be made."""
        latest = position.pending.so_far if position.pending else next(reversed(position.recent), None)
        return cls(gap=Gap(due=_instructions(latest.events) if latest and latest.role in ("bot", "upkeep") else []))

    def after_step(self, change: Change, position: Position[Any]) -> "Mirror":
        if self.awaits_rerun or (self.is_mending and change.is_correction):
            return self.after_mending(change, position)
        if self.is_knock_on and change.is_correction:
            return Mirror(gap=self.gap, is_mending=True).after_mending(change, position)
        gap = Gap().after(change)
        if gap.undone:  # A move was cancelled, or a correction changed what had been told before a question.
            return Mirror().after_mending(change, position)
        if change.is_correction and not position.pending and any(map(is_errand, gap.due)):
            # The next tap of a stepper must not take it as done.
            return Mirror().after_mending(change, position)
        told = without(change.told, change.untold)
        # An event that is no instruction reports what the table has, such as the card that the player has named.
        reported = [place for event in told if audience_of(event) != "table" for place in places_of(event)]
        instructed = [place for event in gap.due for place in places_of(event)]
        holds = {
            place: held for place, held in gap.holds.items() if covers(instructed, place) or not covers(reported, place)
        }
        gap = Gap(holds=holds, due=[event for event in gap.due if not _is_entered(event, change)])
        return Mirror(gap=gap, is_knock_on=change.is_correction and bool(gap))

    def after_reply(self, change: Change, position: Position[Any]) -> "Mirror":
        """The step before this one has had no screen to itself, so the moves of both are still to be made."""
        gap = self.after_step(change, position).gap
        table = gap.holds | self.gap.holds
        holds = {place: held for place, held in table.items() if held != change.after.get(place)}
        return Mirror(gap=Gap(holds=holds, due=self.gap.due + gap.due))

    def after_mending(self, change: Change, position: Position[Any]) -> "Mirror":
        gap, if_followed = (self.gap if self.is_mending else Gap()).after(change), Gap().after(change)
        gap, if_followed = gap.of_errands(), if_followed.of_errands()
        is_under_way = position.pending is not None and self.awaits_rerun
        return Mirror(
            gap=gap,
            is_mending=True,
            awaits_rerun=bool(position.rerun or position.queued or is_under_way),
            if_followed=None if if_followed == gap else if_followed,
        )

    def followed(self) -> "Mirror":
        """The player says that they had carried out the list before."""
        return self if self.if_followed is None else self._with(self.if_followed)

    def matched(self) -> "Mirror":
        """The player says that they have carried out this list."""
        return self._with(Gap())

    def rebuilt(self) -> "Mirror":
        """The player has set the table up afresh, as the position has it. What they gain or lose is still due."""
        due = self.gap.due if self.is_mending else [event for event in self.gap.due if not _only_moves(event)]
        return self._with(Gap(due=due, undone=self.gap.undone))

    def _with(self, gap: Gap) -> "Mirror":
        return Mirror(gap=gap, is_mending=self.is_mending, awaits_rerun=self.awaits_rerun)


def covers(names: Iterable[str], place: str) -> bool:
    """A name stands for a place and for all below it, and the empty name for the whole table.

    >>> covers(["colony:io"], "colony:io:marker"), covers(["hex:2"], "hex:26"), covers([""], "oxygen")
    (True, False, True)
    """
    return any(not name or place == name or place.startswith(name + ":") for name in names)


def lies_within(names: Sequence[str], event: Event) -> bool:
    """Whether the event changes some place, and these names cover all that it changes."""
    return bool(names and (places := places_of(event)) and all(covers(names, place) for place in places))


def without(events: list[Event], others: list[Event]) -> list[Event]:
    """Each of the others cancels the first event with its kind and facts."""
    left, kept = [other.bare() for other in others], []
    for event in events:
        if left and (bare := event.bare()) in left:
            left.remove(bare)
        else:
            kept.append(event)
    return kept


def _instructions(events: list[Event]) -> list[Event]:
    return [event.bare() for event in events if audience_of(event) in ("table", "player")]


def _only_moves(event: Event) -> bool:
    is_move = audience_of(event) == "table" and bool(places_of(event))
    return is_move and all(resource.startswith(HINT) for resource in gains_of(event) or {})


def _is_entered(event: Event, change: Change) -> bool:
    """Whether the player has made this move before entering it."""
    if audience_of(event) != "table" or not (names := places_of(event)):
        return False
    changed = [place for place in change.before | change.after if change.before.get(place) != change.after.get(place)]
    made = [place for place, held in change.entered.items() if held == change.after.get(place)]
    return all(place in made for place in changed if covers(names, place)) and (
        change.is_correction or any(covers(names, place) for place in change.entered)
    )
