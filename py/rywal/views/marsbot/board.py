"""What lies on the map and the tracks, and what a tap there does."""

from collections import Counter
from functools import cached_property, lru_cache
from typing import NamedTuple

from markupsafe import Markup, escape

from rywal.core.running import rewound
from rywal.core.turns import turn_ended
from rywal.marsbot.layout import face_of
from rywal.marsbot.printed.boards import ICONS, Track
from rywal.marsbot.printed.maps import HEXES, ROW_AND_COLUMN, HexId
from rywal.marsbot.rules.moves import bonus_fault, hex_price, placement_fault
from rywal.marsbot.rules.tracks import Mark, icon_at, icon_works, marks, track_advanced, tracks
from rywal.marsbot.state import Tile, TileType
from rywal.views.controls import Control, act, answer, open_sheet
from rywal.views.marsbot import art, seat
from rywal.views.marsbot.wording import Wording
from rywal.views.rendered import Rendered, rendered
from rywal.views.ui_state import UiState
from rywal.views.words import Words


class PickedHex(UiState):
    """Where the player is about to place a tile."""

    hex: HexId | None = None
    no_step: bool = False
    """The tile brings no oxygen step, and does not count among the oceans."""

    @property
    def toggle_step(self) -> Control:
        return self.change(no_step=None if self.no_step else True)

    @property
    def cancel(self) -> Control:
        return self.change(hex=None, no_step=None)


class Row(NamedTuple):
    track: Track
    position: int
    strip: Markup
    marks: Markup
    moved: bool
    coming: str
    steps: int = 0
    """By how many spaces it has just advanced."""

    @property
    def tracker(self) -> Markup:
        return art.tracker(self.position, self.track.end)


class Board:
    ICONS = ICONS
    TILES: tuple[TileType, ...] = ("greenery", "city", "ocean", "special")

    def __init__(self, view: Wording) -> None:
        self.view, self.state, self.turn = view, view.state, view.settings.map_turn

    # The map

    @property
    def ground(self) -> Markup:
        map_id, corrected = self.state.setup.map, self.state.components.hexes
        hexes = [(at, corrected[f"{map_id}:{at}"]) for at in HEXES if corrected and f"{map_id}:{at}" in corrected]
        return art.ground(map_id, tuple(hexes), self.turn)

    @property
    def pieces(self) -> Markup:
        state, turn, name = self.state, self.turn, self.view.tile_name
        drawn = [art.piece(at, face_of(tile), tile.owner, turn, name(tile)) for at, tile in state.tiles.items()]
        drawn += [art.piece(at, None, side, turn) for at, side in state.markers.items()]
        drawn += [art.cathedral(at, turn) for at, tile in state.tiles.items() if tile.cathedral]
        return Markup("".join(drawn) + (art.nomads(state.nomads, turn) if state.nomads else ""))

    @property
    def centres(self) -> dict[int, tuple[int, int]]:
        return seat.centres(self.turn)

    @property
    def places(self) -> dict[int, tuple[int, int]]:
        return seat.places(self.turn)

    @cached_property
    def lit(self) -> list[int]:
        """The hexes in the list of moves, or else those that the latest action names."""
        if self.view.is_mending_mars:
            return [int(place.removeprefix("hex:")) for place in self.view.table.places if place.startswith("hex:")]
        named = (event.facts.get("hex") for event in self.view.news)
        return list(dict.fromkeys(at for at in named if isinstance(at, int)))

    @property
    def unnamed(self) -> list[int]:
        """The special tiles that the player has just placed without naming a card."""
        tiles = ((at, self.state.tiles.get(at)) for at in self.lit if self.placing)
        return [at for at, tile in tiles if tile and (tile.type, tile.owner, tile.card) == ("special", "player", None)]

    @cached_property
    def offered(self) -> list[int]:
        """The hexes that answer the pending question."""
        question = self.view.question
        options = getattr(question, "options", []) if question and question.topic.endswith("_hex") else []
        return [int(option) for option in options if option.isdigit()]

    @cached_property
    def placing(self) -> bool:
        return not (self.view.question or self.state.over)

    @cached_property
    def entry(self) -> PickedHex:
        return self.view.entered(PickedHex)

    @property
    def picked(self) -> int | None:
        at = self.entry.hex
        return at if at and self.placing and at not in self.state.tiles else None

    @property
    def doubted(self) -> int | None:
        """The hex of a move that waits on "Do it anyway"."""
        question = self.view.question
        at = question.facts.get("hex") if question and question.kind == "doubt" else None
        return at if isinstance(at, int) and at in HEXES else None

    @property
    def pointed_at(self) -> list[int]:
        return [at for at in (self.picked, self.doubted) if at]

    @property
    def targets(self) -> Markup:
        state, language, offered = self.state, self.view.t.language, self.offered
        targets = []
        for at in self.places:
            tile = state.tiles.get(at)
            tap = "answer" if at in offered else "look" if tile or state.over else "place"
            if tile:
                kind = "ocean_city" if tile.on_ocean else tile.type
                targets.append(_target(language, self.turn, at, tap, (), kind, tile.owner, self.view.tile_name(tile)))
            else:
                nomads = "nomads" if at == state.nomads else None
                targets.append(_target(language, self.turn, at, tap, state.hex(at).bonus, nomads))
        # `Markup.join` would wrap each of the 61 anew, on every tap.
        return Markup("".join([target.__html__() for target in targets]))

    def place(self, tile: str) -> Control:
        return act(kind="place_tile", tile=tile, hex=self.entry.hex, step=not self.entry.no_step)

    @cached_property
    def fitting(self) -> list[str]:
        """The tiles that the player may put on the picked hex by the usual rules."""
        at = self.entry.hex
        if not at or bonus_fault(self.state, at):
            return []
        return [kind for kind in self.TILES if not placement_fault(self.state, kind, at)]

    @property
    def price(self) -> int:
        """What the picked hex charges."""
        return hex_price(self.state, self.picked) if self.picked else 0

    # The tracks

    @cached_property
    def tracks(self) -> dict[str, Track]:
        return tracks(self.state)

    @cached_property
    def marks(self) -> list[Mark]:
        return marks(self.state)

    @property
    def rows(self) -> list[Row]:
        moved = {str(event.facts.get("track")) for event in self.view.fresh}
        printed = {icon for track in self.tracks.values() for icon in track.spaces if icon}
        printed.update(self.state.components.cells.values())
        working = {icon for icon in printed if icon_works(self.state, icon)}
        steps = self._steps_advanced()
        moved.update(steps)
        return [self._row(track, working, track.id in moved, steps[track.id]) for track in self.tracks.values()]

    def _steps_advanced(self) -> Counter[str]:
        """By track, in the latest action. A position keeps several turns without their steps, but has their start."""
        events, position = self.view.fresh, self.view.position
        pending = position.pending
        attempt = pending.attempt if pending and pending.so_far.role == "bot" else position.retake
        if attempt and any(event.is_a(turn_ended) for event in events):
            return Counter(self.state.tracks) - Counter(rewound(position, attempt).state.tracks)
        return Counter(str(event.facts["track"]) for event in events if event.is_a(track_advanced))

    def spaces(self, track: Track) -> tuple[str, ...]:
        if not self.state.components.cells:
            return track.spaces
        return tuple(icon_at(self.state, track.id, space) for space in range(track.end + 1))

    def is_corrected(self, track: Track, space: int) -> bool:
        return f"{track.board}:{track.id}:{space}" in self.state.components.cells

    def works(self, icon: str) -> bool:
        return not icon or icon_works(self.state, icon)

    def icon_hint(self, icon: str) -> Markup:
        """What a space with this icon does."""
        return self.view.t(f"marsbot.cell.{icon.partition(':')[0] or 'blank'}.hint")

    def spoken(self, row: Row) -> Markup:
        """For a screen reader."""
        t, coming = self.view.t, self.view.cell_name(row.coming)
        return t("marsbot.tracks.label", track=t(f"marsbot.track.{row.track.id}"), space=row.position, next=coming)

    def _row(self, track: Track, working: set[str], moved: bool, steps: int) -> Row:
        spaces = tuple([icon if icon in working else "" for icon in self.spaces(track)])
        doubtful = tuple(space for space in track.doubtful if not self.is_corrected(track, space))
        position = self.state.position(track.id)
        lying = [mark for mark in self.marks if mark.track == track.id]
        drawn = []
        for place, mark in enumerate(lying):
            x = mark.space * art.CELL + art.CELL // 2
            below = sum(other.space == mark.space and other.kind != "regression" for other in lying[:place])
            spot = (x, 20, 32) if mark.kind == "regression" else (x - 9 + 14 * below, 10, 18)
            drawn.append(art.use(f"mark-{mark.kind}", *spot))
        skipped = position == track.end or Mark(track.id, position + 1, "regression") in lying
        coming = "" if skipped else spaces[position + 1]
        return Row(track, position, art.strip(spaces, doubtful), Markup("".join(drawn)), moved, coming, steps)

    # Released names.

    CENTRES, ROW_AND_COLUMN = art.CENTRES, ROW_AND_COLUMN

    def reprint(self, **changes: object) -> Control:
        at = self.view.ui["hex"]
        printed = self.state.hex(at).to_json() | changes
        return act(kind="correct_hex", hex=at, printed=printed).keeping(["sheet", "hex", "printed"])


def _pieces_of(tile: Tile) -> tuple[str, ...]:
    """For a screen reader."""
    return ("ocean_city" if tile.on_ocean else tile.type, *["cathedral"] * tile.cathedral)


@lru_cache(maxsize=512)
def _target(
    language: str,
    turn: int,
    at: int,
    tap: str,
    bonus: tuple[str, ...],
    tile: str | None,
    owner: str | None = None,
    name: str = "",
) -> Rendered:
    t = Words(language)
    label = [seat.hex_name(t, at, turn, bonus)]
    label += [escape(name) or t(f"marsbot.tile.{tile}")] if tile else []
    label += [t(f"marsbot.side.{owner}")] if owner else []
    choose = PickedHex.change(hex=at).if_asked(sheet="hex")
    control = {"answer": answer(str(at)), "place": choose, "look": open_sheet("hex", hex=at)}[tap]
    hit = f'd="{art.cell(at, turn)}" data-hex="{at}" role="button" tabindex="0" aria-label="{", ".join(label)}"'
    return rendered(lambda: f'<path class="to-{tap}" {hit} {escape(control)}/>')
