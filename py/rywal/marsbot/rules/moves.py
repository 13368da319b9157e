"""The player's moves that change something shared, or touch MarsBot. One that looks illegal is only doubted."""

from typing import Literal

from pydantic import Field

from rywal.core.errors import Refused
from rywal.core.events import Facts, event_kind
from rywal.core.position import Action
from rywal.marsbot.plugins import BASE, Hook
from rywal.marsbot.printed.goals import Kind, goal
from rywal.marsbot.printed.maps import HexId
from rywal.marsbot.rules.awards import award_funded, award_price
from rywal.marsbot.rules.measures import count_tiles, goal_ids, seen_value
from rywal.marsbot.rules.milestones import MILESTONE_PRICE, milestone_claimed, players_target
from rywal.marsbot.rules.named_cards import pays_for_goals
from rywal.marsbot.rules.placement import Spot, hex_shortlist, put_tile
from rywal.marsbot.rules.supply import gain_mc, lose_mc, player_pays
from rywal.marsbot.rules.surface import legal_hexes
from rywal.marsbot.rules.terraforming import place_ocean, raise_oxygen, raise_temperature
from rywal.marsbot.rules.tracks import advance, extreme_track, move_back, tag_count, tracks
from rywal.marsbot.state import GOAL_SLOTS, MOST_OFF_MAP, OCEAN_TILES, Mars, MarsState, Side, Tile, TileType

LAW_SUIT = "X06"
Loot = Literal["mc", "steel", "titanium", "plant", "energy", "heat"]


class PlaceTile(Action):
    kind: Literal["place_tile"] = "place_tile"
    tile: Literal["ocean", "greenery", "city", "special", "capital"]
    hex: HexId
    step: bool = True
    """Whether the tile brings its oxygen step or counts among the oceans."""

    def entered(self) -> tuple[str, ...]:
        return (f"hex:{self.hex}",)


class PlaceOffMapCity(Action):
    kind: Literal["place_off_map_city"] = "place_off_map_city"

    def entered(self) -> tuple[str, ...]:
        return ("off_map_cities",)


class ClaimLand(Action):
    kind: Literal["claim_land"] = "claim_land"
    hex: HexId

    def entered(self) -> tuple[str, ...]:
        return (f"hex:{self.hex}",)


class Raise(Action):
    kind: Literal["raise"] = "raise"
    parameter: Literal["temperature", "oxygen"]

    def entered(self) -> tuple[str, ...]:
        return (self.parameter,)


class ClaimMilestone(Action):
    kind: Literal["claim_milestone"] = "claim_milestone"
    milestone: str

    def entered(self) -> tuple[str, ...]:
        return (f"milestone:{self.milestone}",)


class FundAward(Action):
    kind: Literal["fund_award"] = "fund_award"
    award: str

    def entered(self) -> tuple[str, ...]:
        return (f"award:{self.award}",)


class TakeResources(Action):
    """Remove or steal resources of any kind, for which MarsBot's M€ stand in (MB-INT-1, MB-INT-2)."""

    kind: Literal["take_resources"] = "take_resources"
    n: int = Field(ge=1, le=99)
    steal: bool = False
    resource: Loot | None = None
    """What the player receives for a theft."""


class LowerProduction(Action):
    kind: Literal["lower_production"] = "lower_production"
    production: Literal["steel", "titanium", "megacredits", "energy", "heat", "plants"]
    n: int = Field(default=1, ge=1, le=18)


class PlayCard(Action):
    """One of the player's cards that does something of its own to MarsBot (MB-INT-10)."""

    kind: Literal["play_card"] = "play_card"
    card: Literal["sponsored_academies", "law_suit", "st_joseph", "vermin"]


def card_counts(state: MarsState) -> dict[str, int]:
    """What the player's cards count of MarsBot's: its tiles on the map (MB-INT-6), and some of its tracks.

    Cards such as Toll Station have a rule of their own (MB-INT-10). For any other tag, see `tag_count`.
    """
    return {
        "toll_station": tag_count(state, "space"),
        "media_archives": tag_count(state, "event"),
        "galilean_waystation": tag_count(state, "jovian") // 2,
        "cities": count_tiles(state, "city", "marsbot"),
        "greeneries": count_tiles(state, "greenery", "marsbot"),
    }


@BASE.handles(PlaceTile)
@Hook
def place_tile(table: Mars, move: PlaceTile, /) -> None:
    """The player's tile, with all that it brings."""
    state = table.state
    kind: TileType = "city" if move.tile == "capital" else move.tile
    if fault := placement_fault(state, kind, move.hex):
        table.doubt(fault, hex=move.hex, tile=kind)
    if fault := bonus_fault(state, move.hex):
        table.doubt(fault, hex=move.hex, tile=kind)
    if kind == "ocean" and move.step and place_ocean(table, "player", hex_shortlist([move.hex])):
        return
    tile = Tile(type=kind, owner=None if kind == "ocean" else "player", capital=move.tile == "capital")
    put_tile(table, Spot(move.hex), tile, "player")
    if kind == "greenery" and move.step:
        raise_oxygen(table, "player")


def placement_fault(state: MarsState, kind: TileType, hex_id: int) -> str | None:
    """Why a tile of the player's looks illegal there, as the topic of a doubt."""
    ground = state.hex(hex_id)
    if hex_id in state.tiles:
        return "mars.hex_taken"
    if state.markers.get(hex_id) == "marsbot":
        return "mars.hex_marked"
    if hex_id == state.nomads:
        return "mars.hex_nomads"
    if kind == "ocean" and state.oceans == OCEAN_TILES:
        return "mars.no_ocean_left"
    if hex_id in legal_hexes(state, kind, "player") or (kind == "city" and ground.special == "noctis"):
        return None
    if kind == "ocean":
        return "mars.not_ocean_hex"
    if ground.type != "land":
        return "mars.hex_reserved"
    return "mars.next_to_city" if kind == "city" else "mars.away_from_own_tiles"


@Hook
def hex_price(state: MarsState, hex_id: int, /) -> int:
    """The M€ that the player must pay to place a tile there. The app cannot see whether they have them."""
    return 0


@Hook
def bonus_fault(state: MarsState, hex_id: int, /) -> str | None:
    """Why the player cannot take a hex's bonus that they must take, as the topic of a doubt."""
    return None


@BASE.handles(PlaceOffMapCity)
def _place_off_map_city(table: Mars, _: PlaceOffMapCity) -> None:
    if table.state.off_map_cities == MOST_OFF_MAP:
        raise Refused("mars.not_now")
    build_off_map(table)


@event_kind("mars.off_map_city", "screen", icon="tile-city", places="off_map_cities")
def off_map_city_built() -> None: ...


@Hook
def build_off_map(table: Mars, /) -> None:
    """A city of the player's on Phobos, Ganymede or the like."""
    table.state.off_map_cities += 1
    table.tell(off_map_city_built())


@event_kind("mars.land_claimed", "screen", icon="player", places="hex:{hex}")
def land_claimed(*, hex: int, side: Side) -> None: ...


@BASE.handles(ClaimLand)
def _claim_land(table: Mars, move: ClaimLand) -> None:
    if move.hex in table.state.tiles or move.hex == table.state.nomads:
        raise Refused("mars.marker_on_tile")
    if fault := placement_fault(table.state, "special", move.hex):
        table.doubt(fault, hex=move.hex, tile="special")
    table.state.markers[move.hex] = "player"
    table.tell(land_claimed(hex=move.hex, side="player"))


@BASE.handles(Raise)
def _raise(table: Mars, move: Raise) -> None:
    if not (raise_oxygen if move.parameter == "oxygen" else raise_temperature)(table, "player"):
        raise Refused("mars.at_maximum")


@BASE.handles(ClaimMilestone)
def _claim_milestone(table: Mars, move: ClaimMilestone) -> None:
    state = table.state
    _doubt_goal(table, "milestone", move.milestone)
    milestone = goal(move.milestone)
    value, target = seen_value(state, milestone), players_target(state, milestone)
    if value is not None and target is not None and value < target:
        table.doubt("mars.milestone_not_met", milestone=milestone.id, n=value, target=target)
    state.claimed[milestone.id] = "player"
    with table.cause(milestone_claimed(milestone=milestone.id, side="player")):
        if price := goal_price(state, "milestone") + milestone.price:
            table.tell(player_pays(n=price))


@BASE.handles(FundAward)
def _fund_award(table: Mars, move: FundAward) -> None:
    _doubt_goal(table, "award", move.award)
    with table.cause(award_funded(award=move.award, side="player")):
        if price := goal_price(table.state, "award"):
            table.tell(player_pays(n=price))
    table.state.funded[move.award] = "player"


def goal_price(state: MarsState, kind: Kind) -> int:
    """What the next milestone or award costs the player."""
    return (MILESTONE_PRICE if kind == "milestone" else award_price(state)) if pays_for_goals(state) else 0


def _doubt_goal(table: Mars, kind: Kind, goal_id: str) -> None:
    if goal_id not in goal_ids(table.state, kind):
        raise Refused("mars.not_in_play")
    taken = table.state.claimed if kind == "milestone" else table.state.funded
    if goal_id in taken:
        table.doubt(f"mars.{kind}_taken", **{kind: goal_id})
    elif len(taken) >= GOAL_SLOTS:
        table.doubt(f"mars.no_{kind}_left")


def _loot(facts: Facts) -> dict[str, int]:
    n = int(str(facts["n"]))
    return {str(facts.get("resource", "stolen")): n} if facts["steal"] and n else {}


@event_kind("mars.taken", "player", icon=lambda facts: f"res-{facts.get('resource', 'mc')}", gives=_loot)
def resources_taken(*, n: int, steal: bool, resource: Loot = ...) -> None:
    """What MarsBot really lost to an attack, perhaps 0."""


@BASE.handles(TakeResources)
def _take_resources(table: Mars, move: TakeResources) -> None:
    n = lose_mc(table, move.n)
    if move.steal and move.resource:
        table.tell(resources_taken(n=n, steal=True, resource=move.resource))
    else:
        table.tell(resources_taken(n=n, steal=move.steal))


@BASE.handles(LowerProduction)
def _lower_production(table: Mars, move: LowerProduction) -> None:
    track = next(track.id for track in tracks(table.state).values() if track.production == move.production)
    if table.state.position(track) < move.n:
        table.doubt("mars.track_too_low", track=track, space=table.state.position(track), n=move.n)
    move_back(table, track, move.n)


@event_kind("mars.player_card", "screen", icon="res-card")
def player_card_played(*, effect: str) -> None:
    """`effect` is the `card` of a `PlayCard`."""


@event_kind("mars.law_suit", "table", icon="res-card", gives=lambda _: {"law_suit": -1})
def law_suit_handed_over() -> None: ...


@event_kind("mars.cannot_pay", "screen", icon="failed")
def cannot_pay(*, n: int) -> None: ...


@BASE.handles(PlayCard)
def _play_card(table: Mars, move: PlayCard) -> None:
    with table.cause(player_card_played(effect=move.card)):
        match move.card:
            case "sponsored_academies":
                gain_mc(table, 1, "effect")
            case "law_suit":
                hand_over_law_suit(table)
            case "st_joseph":
                offer_cathedral(table)
            case "vermin":
                table.state.vermin = True


def hand_over_law_suit(table: Mars) -> None:
    table.tell(resources_taken(n=lose_mc(table, 3), steal=True, resource="mc"))
    table.tell(law_suit_handed_over())
    if LAW_SUIT not in table.state.played:
        table.state.played.append(LAW_SUIT)


def offer_cathedral(table: Mars) -> None:
    """For a cathedral in its city MarsBot pays 2 M€ if it can, and advances its lowest track (MB-INT-10)."""
    if table.state.mc >= 2:
        lose_mc(table, 2)
        advance(table, *extreme_track(table.state, "MB-INT-10"))
    else:
        table.tell(cannot_pay(n=2))
