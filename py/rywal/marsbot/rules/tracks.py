"""MarsBot's tracks: advancing, moving back, and what a space does."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from rywal.core.events import Reason, event_kind
from rywal.core.priorities import Shortlist
from rywal.marsbot.plugins import Hook, modules
from rywal.marsbot.printed.boards import Track, printed_tracks
from rywal.marsbot.rules.supply import fail, tag_hint
from rywal.marsbot.state import Mars, MarsState


class Mark(NamedTuple):
    """Something that lies on a space, for the screen to draw."""

    track: str
    space: int
    kind: str


@Hook
def board_id(state: MarsState, /) -> str:
    """The map whose MarsBot board and reference card are used (MB-SET-4)."""
    return state.setup.map


@Hook
def tracks(state: MarsState, /) -> dict[str, Track]:
    """The tracks in play, top to bottom, as printed. Read a space with `icon_at`."""
    return printed_tracks(board_id(state))


@Hook
def marks(state: MarsState, /) -> list[Mark]:
    return [
        Mark(track, space, "regression")
        for track, peak in state.peaks.items()
        for space in range(state.position(track) + 1, peak + 1)
    ]


def track_of(state: MarsState, tag: str) -> str | None:
    return next((track.id for track in tracks(state).values() if tag in track.tags), None)


def tag_count(state: MarsState, tag: str) -> int:
    """MB-INT-5: MarsBot counts as having as many of a tag as the position of that tag's track."""
    return state.position(track_of(state, tag) or "")


def icon_at(state: MarsState, track: str, space: int) -> str:
    """What the space shows, with the player's correction; `""` if it is blank."""
    printed = tracks(state)[track]
    return state.components.cells.get(f"{printed.board}:{track}:{space}", printed.spaces[space])


@Hook
def icon_works(state: MarsState, icon: str, /) -> bool:
    """An icon of an absent expansion counts as blank (MB-ACT-10), and on easy so does `advance` (MB-DIFF-2)."""
    name, _, argument = icon.partition(":")
    if name == "advance":
        return not state.setup.adjusted("no_advance")
    if name == "tag":
        return track_of(state, argument) is not None
    return _performer(state, name) is not None


def can_advance(state: MarsState, track: str) -> bool:
    return state.position(track) < tracks(state)[track].end


def is_marked(state: MarsState, track: str, space: int) -> bool:
    """Whether a space ahead of the tracker holds a regression marker."""
    return space <= state.peaks.get(track, 0)


def regression_markers(state: MarsState, track: str) -> int:
    return max(0, state.peaks.get(track, 0) - state.position(track))


def extreme_track(
    state: MarsState, rule: str, *, highest: bool = False, among: Iterable[str] | None = None
) -> tuple[str, list[Reason]]:
    """The lowest or highest track, the topmost on a tie, with the reasons."""
    shortlist = Shortlist(tracks(state) if among is None else among, list)
    shortlist.most(rule, lambda track: state.position(track) * (1 if highest else -1))
    shortlist.keep("MB-TAG-6-topmost", shortlist.candidates[:1])
    return shortlist.candidates[0], shortlist.why


@event_kind("mars.track_end", "screen", icon="failed")
def track_at_end(*, track: str) -> None: ...


@event_kind("mars.advance", "screen", icon="tag-{track}")
def track_advanced(*, track: str, space: int, icon: str) -> None:
    """`icon` is empty where the space counts as blank."""


@event_kind("mars.marker_removed", "screen", icon="mark-regression")
def marker_removed(*, track: str, space: int) -> None:
    """A regression marker is reached."""


def advance(table: Mars, track: str, why: Sequence[Reason] = ()) -> None:
    """MB-TRK-2: move a tracker one space and do what it shows. At the end of the track it is a Failed Action.

    An effect that must not fail there asks `can_advance` first.
    """
    state = table.state
    if not can_advance(state, track):
        with table.cause(track_at_end(track=track), why=why):
            fail(table, "track_end")
        return
    space = state.position(track) + 1
    marked = is_marked(state, track, space)
    icon = icon_at(state, track, space)
    with table.cause(track_advanced(track=track, space=space, icon=icon if icon_works(state, icon) else ""), why=why):
        move_up(table, track)
        if marked:
            table.tell(marker_removed(track=track, space=space))
        else:
            resolve_space(table, track, space)


@event_kind("mars.named_advance", "player", icon="tag-{tag}", gives=tag_hint)
def advance_names_tag(*, tag: str) -> None:
    """An advance names a tag, which may trigger the player's cards as a tag does."""


def advance_named(table: Mars, tag: str, why: Sequence[Reason] = ()) -> None:
    """An advance that names a tag, which the player's cards may answer (MB-INT-8)."""
    track = track_of(table.state, tag)
    if track:
        if can_advance(table.state, track):
            table.tell(advance_names_tag(tag=tag))
        advance(table, track, why)


@Hook
def move_up(table: Mars, track: str, /) -> None:
    """Every step of a tracker, also over a regression marker."""
    set_position(table.state, track, table.state.position(track) + 1)


@event_kind("mars.moved_back", "screen", icon="mark-regression")
def track_moved_back(*, track: str, space: int, n: int) -> None: ...


def move_back(table: Mars, track: str, n: int, why: Sequence[Reason] = ()) -> None:
    """Move a track back, as when MarsBot's production is lowered (MB-INT-3).

    The spaces that it leaves are marked, and do nothing when they are reached again (MB-INT-4).
    """
    state = table.state
    position = state.position(track)
    n = min(n, position)
    state.peaks[track] = max(position, state.peaks.get(track, 0))
    set_position(state, track, position - n)
    table.tell(track_moved_back(track=track, space=position - n, n=n), why=why)


def set_position(state: MarsState, track: str, space: int) -> None:
    state.tracks[track] = space
    if state.peaks.get(track, 0) <= space:
        state.peaks.pop(track, None)


@Hook
def resolve_space(table: Mars, track: str, space: int, /) -> None:
    """The tracker has reached this space for the first time in the game."""
    resolve_icon(table, track, space)


@Hook
def resolve_icon(table: Mars, track: str, space: int, /) -> None:
    """What is printed on the space, apart from whatever lies on it."""
    icon = icon_at(table.state, track, space)
    if icon != "advance":
        perform(table, icon)
    elif icon_works(table.state, icon):
        advance(table, track)


def perform(table: Mars, icon: str) -> None:
    """A track action other than `advance`, or a Failed Action if it cannot be done."""
    name, _, argument = icon.partition(":")
    performer = _performer(table.state, name)
    if performer and icon_works(table.state, icon) and not performer(table, argument):
        fail(table, name)


def _performer(state: MarsState, name: str) -> Callable[[Mars, str], bool] | None:
    return next((module.icons[name] for module in modules(state) if name in module.icons), None)
