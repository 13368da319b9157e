"""Colonies on the screen: the row of tiles, each with its storage area."""

from functools import cached_property
from typing import ClassVar, NamedTuple, cast, get_args

from markupsafe import Markup

from rywal.core.events import Event
from rywal.core.model import Fact
from rywal.core.questions import Question
from rywal.marsbot.colonies import printed
from rywal.marsbot.colonies.building import colony_built, colony_tile_added, gain_icon, player_paid
from rywal.marsbot.colonies.layout import ROW
from rywal.marsbot.colonies.module import fleets_come_home, tiles_laid_out
from rywal.marsbot.colonies.moves import OUT_OF_REACH, store_robbed
from rywal.marsbot.colonies.printed import Colony, Gain, TileId
from rywal.marsbot.colonies.state import MOST_FLEETS, Colonies, ColoniesOptions, ColonyTile, colonies
from rywal.marsbot.colonies.stores import FULL, stock_of, stored
from rywal.marsbot.colonies.trading import trade_fee_due, traded
from rywal.marsbot.rules.timing import bar_to_acting
from rywal.marsbot.state import MarsState, Side
from rywal.views.controls import Control, act
from rywal.views.game_view import Line, listed, strong
from rywal.views.marsbot import art
from rywal.views.marsbot.colonies import table_moves
from rywal.views.marsbot.plugin import ModuleView, StandardProject, Tab
from rywal.views.table_list import TableMove, Worded

SHEET = ("sheet", "colony", "tab")
"""What outlasts a correction, unless its sheet says otherwise with `stay`."""
VISITS = (colony_built, traded, colony_tile_added, tiles_laid_out)


class Face(NamedTuple):
    """A tile in play with all that is shown of it."""

    tile: ColonyTile
    printed: Colony
    incomes: list[Gain]
    stored: int

    @property
    def name(self) -> TileId:
        return self.tile.name

    @property
    def stores(self) -> str:
        """What MarsBot keeps in the tile's area (MX-COL-15)."""
        return stock_of(self.name)

    @property
    def can_be_robbed(self) -> bool:
        return self.stored > 0 and self.name not in OUT_OF_REACH

    @property
    def has_store(self) -> bool:
        return self.name != "europa"

    @property
    def free_slots(self) -> int:
        return max(0, printed.SLOTS - len(self.tile.colonies))

    @property
    def income(self) -> Gain:
        """A released name. `ColoniesView.income` also counts the steps that cards add."""
        return self.incomes[self.tile.marker]

    def piece(self, space: int) -> str | None:
        """The icon on a space of the income track."""
        if space < len(self.tile.colonies):
            return self.tile.colonies[space]
        if space == self.tile.marker:
            return "colony-marker"
        return "colony-slot" if space < printed.SLOTS else None


def face_of(state: MarsState, tile: ColonyTile) -> Face:
    incomes = [printed.income(state, tile.name, space) for space in range(printed.LAST_SPACE + 1)]
    return Face(tile, printed.colony(state, tile.name), incomes, stored(state, tile.name))


class ColoniesView(ModuleView):
    FULL, SLOTS, LAST_SPACE, MOST_FLEETS = FULL, printed.SLOTS, printed.LAST_SPACE, MOST_FLEETS
    TILE_IDS, FEEDS = printed.TILE_IDS, get_args(printed.Feeds)
    COLONY_PRICE = printed.COLONY_PRICE

    slots: ClassVar = ("setup", "dock", "moves", "components", "legend", "sheets")
    keeps: ClassVar = dict.fromkeys(
        ("MX-COL-6", "MX-COL-6-count", "MX-B19-1", "MX-B19-1-free", "MX-B19-1-own", "MX-B19-1-count"), "tile"
    )

    @property
    def options(self) -> ColoniesOptions:
        return ColoniesOptions.model_validate(self.view.setup.options.get("colonies", {}))

    @property
    def part(self) -> Colonies:
        return colonies(self.state)

    @property
    def is_on_screen(self) -> bool:
        return "colonies" in self.view.setup.on_screen

    @cached_property
    def faces(self) -> list[Face]:
        return [face_of(self.state, tile) for tile in self.part.tiles]

    def face(self, name: str | None) -> Face | None:
        return next((face for face in self.faces if face.name == name), None)

    @property
    def robbable(self) -> list[Face]:
        return [face for face in self.faces if face.can_be_robbed]

    @property
    def misprinted(self) -> list[TileId]:
        """The tiles whose numbers the player has corrected."""
        return [name for name in printed.TILE_IDS if f"colonies:{name}" in self.view.scene.components.extras]

    @cached_property
    def is_untimely(self) -> bool:
        """A trade now would be doubted."""
        return bar_to_acting(self.state, self.view.position.rerun is not None) is not None

    @cached_property
    def open_to_trade(self) -> list[Face]:
        """Where the player can send a fleet now."""
        can_trade = not self.is_untimely and self.part.free_fleets("player")
        return [face for face in self.faces if face.tile.fleet is None] if can_trade else []

    @property
    def fees(self) -> list[Gain]:
        """The three ways to pay for a trade."""
        return printed.trade_fees(self.part.trade_discount)

    def boost(self, face: Face) -> int:
        """The steps by which the player's cards move this marker before any trade."""
        return min(self.part.trade_boost, printed.LAST_SPACE - face.tile.marker)

    def income(self, face: Face) -> Gain:
        return face.incomes[face.tile.marker + self.boost(face)]

    def own_bonus(self, face: Face) -> Gain | None:
        """What the player's colonies there add to any trade."""
        bonus, owned = face.printed.bonus, face.tile.colonies.count("player")
        return bonus._replace(n=bonus.n * owned) if owned else None

    def worded_fee(self, discount: int) -> Markup:
        mc, energy, _ = printed.trade_fees(discount)
        return self.t("colonies.fee", mc=mc.n, n=energy.n)

    @cached_property
    def visited(self) -> list[Fact]:
        """The tiles to light: those in the list of moves and, in ordinary play, those of the latest action."""
        table = self.view.table
        told = [] if table.is_mending else [event.facts.get("tile") for event in self.view.fresh if event.is_a(*VISITS)]
        return told + [place.split(":")[1] for place in table.places if place.startswith("colony:")]

    @property
    def row_is_listed(self) -> bool:
        return any(place == ROW or place.startswith("fleets:") for place in self.view.table.places)

    def checklist(self) -> list[Markup]:
        if self.is_on_screen:
            return []
        return [self.t(f"colonies.check.{self.options.tiles}"), self.t("colonies.check.fleets")]

    def standard_projects(self) -> list[StandardProject]:
        return [StandardProject("colony", "colony", 17)]

    def tabs(self) -> list[Tab]:
        summary = self.t("colonies.tab.summary", n=self.part.free_fleets("player"))
        question, changed = self.view.question, bool(self.visited) or self.row_is_listed
        leads = question is not None and question.topic.startswith("colonies.")
        return [Tab("colonies", self.t("colonies.tab"), "colony", summary, changed, leads, has_strip=True)]

    def name(self, fact: str, value: Fact) -> object | None:
        match fact, value:
            case "tile", str() if value in printed.TILE_IDS:
                return strong(self.t(f"colonies.tile.{value}"))
            case "tiles", list() if all(item in printed.TILE_IDS for item in value):
                return listed(strong(self.t(f"colonies.tile.{item}")) for item in value)
            case "nth", int():
                return value + 1
        return None

    def amount(self, gain: Gain) -> Markup:
        return self.t(f"colonies.amount.{gain.resource}", n=gain.n)

    def gain_icon(self, gain: Gain) -> str:
        return gain_icon(gain.resource)

    def describe(self, face: Face) -> Markup:
        """For a screen reader."""
        tile = face.tile
        return self.t(
            "colonies.tile.label",
            name=self.t(f"colonies.tile.{tile.name}"),
            space=tile.marker + 1,
            player=tile.colonies.count("player"),
            marsbot=tile.colonies.count("marsbot"),
            fleet=self.t(f"colonies.fleet.{tile.fleet or 'none'}"),
            stored=face.stored,
        )

    def table_move(self, move: TableMove) -> Worded | None:
        return table_moves.table_move(self.view, move)

    def gain(self, resource: str, n: int) -> Worded | None:
        return table_moves.gain(self.view, resource, n)

    def line(self, event: Event) -> Line | None:
        """What follows every production needs no line, unless a hand has to do it."""
        is_routine = event.is_a(fleets_come_home)
        return self.view.plain_line(event)._replace(audience="log") if is_routine and self.is_on_screen else None

    def variants(self, event: Event) -> list[str]:
        if event.is_a(trade_fee_due) and "discount" in event.facts:
            return ["discounted"]
        return ["empty"] if event.is_a(store_robbed) and not event.facts["n"] else []

    def ask(self, question: Question) -> Markup | None:
        """The row is named as the game begins. A tile that is asked for later, as by Aridor, is yet to be drawn."""
        pending = self.view.position.pending
        is_extra = question.topic == "colonies.tile" and pending and pending.attempt.action["kind"] != "begin"
        return self.t("ask.colonies.tile.extra") if is_extra else None

    def phrases(self, event: Event) -> dict[str, object] | None:
        match event.kind, event.facts:
            case player_paid.kind, {"resource": str(resource), "n": int(n)}:
                return {"gain": strong(self.amount(Gain(resource, n)))}
            case trade_fee_due.kind, facts:
                return {"fee": self.worded_fee(int(str(facts.get("discount", 0))))}
            case store_robbed.kind, {"tile": tile, "n": int(n)}:
                stock = stock_of(cast(TileId, tile))
                key = self.view.most_specific(f"colonies.amount.{stock}", ["stored"])
                return {"gain": strong(self.t(key, n=n) if self.t.has(key) else n)}
        return None

    def option(self, question: Question, value: str) -> Markup | None:
        if not question.topic.startswith("colonies."):
            return None
        return art.icon(f"colony-{value}") + self.t(f"colonies.tile.{value}")

    def move(self, what: str, **fields: object) -> Control:
        return act(kind=f"colonies.{what}", **fields).keeping(["tab"])

    def build(self, face: Face) -> Control | None:
        return self.move("build", tile=face.name) if self.can_move else None

    def trade(self, face: Face) -> Control | None:
        boosted = {"boost": boost} if (boost := self.boost(face)) else {}
        return self.move("trade", tile=face.name, **boosted) if self.can_move else None

    def correct(self, what: str, **fields: object) -> Control:
        return act(kind=f"colonies.correct_{what}", **fields).keeping(SHEET)

    def set_colonies(self, tile: ColonyTile, side: Side, n: int) -> Control:
        """One more takes the next slot; one fewer frees that side's last."""
        sides = list(tile.colonies)
        if n > sides.count(side):
            sides.append(side)
        else:
            del sides[max(slot for slot, owner in enumerate(sides) if owner == side)]
        return self.correct("colonies", tile=tile.name, colonies=sides)

    def rearrange(self, name: TileId, place: int | None) -> Control:
        """Put a tile at that place in the row, or take it out."""
        names = [tile.name for tile in self.part.tiles if tile.name != name]
        if place is not None:
            names.insert(place, name)
        return self.correct("row", tiles=names)

    def reprint(self, face: Face, field: str | int, value: object) -> Control:
        """A number as `field` is a space of the income track."""
        tile = face.printed
        income = [value if space == field else n for space, n in enumerate(tile.income)]
        numbers = {"reward": tile.reward.n, "income": income, "bonus": tile.bonus.n, "feeds": tile.feeds}
        return self.correct("printed", tile=face.name, printed=numbers | ({field: value} if field in numbers else {}))

    # Released names.

    @property
    def opened(self) -> Face | None:
        return self.face(self.ui.get("colony"))


VIEW = ColoniesView
