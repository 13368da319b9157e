"""Setting a value to what the table shows. A correction sets off no rule; the state's validators bound it."""

from typing import Any, ClassVar, Literal

from pydantic import Field

from rywal.core.errors import Refused
from rywal.core.events import event_kind
from rywal.core.position import Action, Role
from rywal.marsbot.plugins import BASE
from rywal.marsbot.printed.maps import HexId
from rywal.marsbot.rules.decks import bonus_rules, withdraw
from rywal.marsbot.rules.measures import goal_ids, goals
from rywal.marsbot.rules.scoring import points_counted, reportable
from rywal.marsbot.rules.tracks import regression_markers, set_position, tracks
from rywal.marsbot.state import OCEAN_TILES, UNSEEN, Mars, Side, Tally, Tile


class Correction(Action):
    role: ClassVar[Role] = "correction"


class Correct(Correction):
    kind: Literal["correct"] = "correct"
    field: Literal["generation", "temperature", "oxygen", "oceans", "tr", "mc", "floaters", "off_map_cities"] | Tally
    value: int = Field(le=999)
    """Well below what the state can hold, so that play can go on from it."""


class CorrectFlag(Correction):
    kind: Literal["correct_flag"] = "correct_flag"
    field: Literal["player_passed", "bot_passed", "vermin"]
    value: bool


class CorrectTrack(Correction):
    count: ClassVar[str] = "space"
    kind: Literal["correct_track"] = "correct_track"
    track: str
    space: int
    peak: int | None = None
    """The highest space with a regression marker; 0 for none. Left out, the markers ahead stay."""


class CorrectRegression(Correction):
    """Set how many regression markers lie ahead of a tracker."""

    kind: Literal["correct_regression"] = "correct_regression"
    track: str
    value: int = Field(ge=0)

    def counted(self, state: Any) -> int:
        return regression_markers(state, self.track)


class CorrectTile(Correction):
    """Say what lies on a hex: a tile, a marker, the nomads or nothing. The count of oceans follows."""

    kind: Literal["correct_tile"] = "correct_tile"
    hex: HexId
    tile: Tile | None = None
    marker: Side | None = None
    nomads: bool = False


class CorrectGoal(Correction):
    kind: Literal["correct_goal"] = "correct_goal"
    goal: str
    side: Side | None = None


class CorrectPlayed(Correction):
    kind: Literal["correct_played"] = "correct_played"
    card: str
    played: bool


class CorrectBonus(Correction):
    """`aside` is where a recurring or unused card lies."""

    kind: Literal["correct_bonus"] = "correct_bonus"
    bonus: str
    place: Literal["action_deck", "bonus_deck", "bonus_discards", "destroyed", "aside"]


class CorrectActionDeck(Correction):
    """Set how many project cards the action deck holds."""

    count: ClassVar[str] = "n"
    kind: Literal["correct_action_deck"] = "correct_action_deck"
    n: int = Field(ge=0, le=20)

    def counted(self, state: Any) -> int:
        bonus = bonus_rules(state)
        return sum(card_id not in bonus for card_id in state.action_deck)


class CorrectReport(Correction):
    """Change a count of the player's in the final score, or a side's points in a line. See `scoring.ScoreLine`."""

    kind: Literal["correct_report"] = "correct_report"
    line: str
    value: int


@event_kind("mars.corrected", "screen", icon="edit")
def value_corrected(*, field: str, was: int, value: int) -> None: ...


@BASE.handles(Correct)
def _correct(table: Mars, fix: Correct) -> None:
    state = table.state
    match fix.field:
        case "generation" | "temperature" | "oxygen" | "oceans" | "tr" | "mc" | "floaters" | "off_map_cities":
            was = getattr(state, fix.field)
            setattr(state, fix.field, fix.value)
        case tally:
            was = state.tallies.get(tally, 0)
            state.tallies[tally] = fix.value
    table.tell(value_corrected(field=fix.field, was=was, value=fix.value))


@event_kind("mars.flag_corrected", "screen", icon="edit")
def flag_corrected(*, field: str, value: bool) -> None: ...


@BASE.handles(CorrectFlag)
def _correct_flag(table: Mars, fix: CorrectFlag) -> None:
    if fix.field != "vermin" and table.state.phase not in ("action", "final"):
        raise Refused("mars.not_now")
    setattr(table.state, fix.field, fix.value)
    table.tell(flag_corrected(field=fix.field, value=fix.value))


@event_kind("mars.track_corrected", "screen", icon="edit")
def track_corrected(*, track: str, was: int, space: int) -> None: ...


@BASE.handles(CorrectTrack)
def _correct_track(table: Mars, fix: CorrectTrack) -> None:
    state = table.state
    _require(fix.track in tracks(state))
    table.tell(track_corrected(track=fix.track, was=state.position(fix.track), space=fix.space))
    if fix.peak is not None:
        state.peaks[fix.track] = fix.peak
    set_position(state, fix.track, fix.space)


@event_kind("mars.regression_corrected", "screen", icon="edit")
def regression_corrected(*, track: str, n: int) -> None: ...


@BASE.handles(CorrectRegression)
def _correct_regression(table: Mars, fix: CorrectRegression) -> None:
    state = table.state
    _require(fix.track in tracks(state))
    state.peaks[fix.track] = state.position(fix.track) + fix.value
    set_position(state, fix.track, state.position(fix.track))
    table.tell(regression_corrected(track=fix.track, n=fix.value))


@event_kind("mars.tile_corrected", "screen", icon="edit")
def tile_corrected(*, hex: int, tile: str | None, side: Side | None) -> None:
    """`tile` is a type of tile, `marker`, `nomads`, or `None` for an empty hex."""


@BASE.handles(CorrectTile)
def _correct_tile(table: Mars, fix: CorrectTile) -> None:
    state = table.state
    if fix.tile and fix.marker:
        raise Refused("mars.marker_on_tile")
    was = state.tiles.pop(fix.hex, None)
    state.markers.pop(fix.hex, None)
    if fix.tile:
        state.tiles[fix.hex] = fix.tile
    if fix.marker:
        state.markers[fix.hex] = fix.marker
    if fix.nomads or state.nomads == fix.hex:
        state.nomads = fix.hex if fix.nomads else None
    gained = bool(fix.tile and fix.tile.is_a("ocean")) - bool(was and was.is_a("ocean"))
    state.oceans = max(0, min(OCEAN_TILES, state.oceans + gained))
    kind, side = (fix.tile.type, fix.tile.owner) if fix.tile else ("marker" if fix.marker else None, fix.marker)
    table.tell(tile_corrected(hex=fix.hex, tile="nomads" if fix.nomads else kind, side=side))


@event_kind("mars.goal_corrected", "screen", icon="edit")
def goal_corrected(*, goal: str, side: Side | None) -> None: ...


@BASE.handles(CorrectGoal)
def _correct_goal(table: Mars, fix: CorrectGoal) -> None:
    state = table.state
    is_milestone = fix.goal in goal_ids(state, "milestone")
    _require(is_milestone or fix.goal in goal_ids(state, "award"))
    taken = state.claimed if is_milestone else state.funded
    taken.pop(fix.goal, None)
    if fix.side:
        taken[fix.goal] = fix.side
    table.tell(goal_corrected(goal=fix.goal, side=fix.side))


@event_kind("mars.played_corrected", "screen", icon="edit")
def played_corrected(*, card: str, played: bool) -> None: ...


@BASE.handles(CorrectPlayed)
def _correct_played(table: Mars, fix: CorrectPlayed) -> None:
    state = table.state
    _require(state.knows_card(fix.card))
    if fix.played and fix.card not in state.played:
        withdraw(state, fix.card)
        state.played.append(fix.card)
    elif not fix.played and fix.card in state.played:
        state.played.remove(fix.card)
    table.tell(played_corrected(card=fix.card, played=fix.played))


@event_kind("mars.bonus_corrected", "screen", icon="edit")
def bonus_corrected(*, bonus: str, place: str) -> None: ...


@BASE.handles(CorrectBonus)
def _correct_bonus(table: Mars, fix: CorrectBonus) -> None:
    _require(fix.bonus in bonus_rules(table.state))
    withdraw(table.state, fix.bonus)
    if fix.place != "aside":
        getattr(table.state, fix.place).append(fix.bonus)
    if fix.place == "action_deck" and table.state.phase == "action":
        table.state.bot_passed = False
    table.tell(bonus_corrected(bonus=fix.bonus, place=fix.place))


@event_kind("mars.deck_corrected", "screen", icon="edit")
def deck_corrected(*, n: int) -> None: ...


@BASE.handles(CorrectActionDeck)
def _correct_action_deck(table: Mars, fix: CorrectActionDeck) -> None:
    state, bonus = table.state, bonus_rules(table.state)
    known = [card_id for card_id in state.action_deck if card_id not in bonus and card_id != UNSEEN]
    state.action_deck = [card_id for card_id in state.action_deck if card_id in bonus]
    state.action_deck += (known + [UNSEEN] * fix.n)[: fix.n]
    if fix.n and state.phase == "action":
        state.bot_passed = False
    table.tell(deck_corrected(n=fix.n))


@event_kind("mars.report_corrected", "screen", icon="edit")
def report_corrected(*, line: str, value: int) -> None: ...


@BASE.handles(CorrectReport)
def _correct_report(table: Mars, fix: CorrectReport) -> None:
    if table.state.phase != "scored":
        raise Refused("mars.not_now")
    _require(fix.line in reportable(table.state))
    # An award for TR, such as Benefactor, was given the same number.
    alike = [award.id for award in goals(table.state, "award") if fix.line == "tr" == award.value.filter]
    table.state.reported |= {line: fix.value for line in table.state.reported if line in alike} | {fix.line: fix.value}
    if points_counted(table.state).get(fix.line) == fix.value:  # The line follows the position again.
        del table.state.reported[fix.line]
    table.tell(report_corrected(line=fix.line, value=fix.value))


def _require(in_play: bool) -> None:
    if not in_play:
        raise Refused("mars.not_in_play")
