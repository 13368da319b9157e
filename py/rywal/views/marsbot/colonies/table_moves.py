"""The places of `rywal.marsbot.colonies.layout` as moves on the table, and the gains that only colonies bring."""

from markupsafe import Markup

from rywal.marsbot.colonies.building import gain_icon
from rywal.marsbot.colonies.layout import ROW
from rywal.views.game_view import strong
from rywal.views.marsbot.vocabulary import Vocabulary
from rywal.views.table_list import TableMove, Worded

GAINS = ("animal", "card_swap", "colony_fee", "floater", "microbe", "science", "trade_fee")
FEE_ICONS = {"colony_fee": "colony", "trade_fee": "fleet"}
MOST_MARKERS_APART = 2
"""More than these share a line, as after colony production."""


def table_move(view: Vocabulary, move: TableMove) -> Worded | None:
    t = view.t
    match move.place.split(":"):
        case [place] if place == ROW:
            return Worded(_row(view, move), "colony", t("colonies.tiles"))
        case "fleets", side:
            return Worded(t(f"colonies.move.fleets.{side}", n=move.to), "fleet")
        case "colony", tile, "marker":
            return _marker(view, move, tile)
        case "colony", tile, "fleet", side:
            return _on_tile(view, tile, t(f"colonies.move.fleet.{side}.{'put' if move.to else 'take'}"))
        case "colony", tile, "built", side:
            what = "count" if move.to else "take"
            n = move.to or (1 if move.was == 1 else 2)
            return _on_tile(view, tile, t(f"colonies.move.built.{side}.{what}", n=n))
    return None


def gain(view: Vocabulary, resource: str, n: int) -> Worded | None:
    if resource not in GAINS:
        return None
    text = view.t(f"colonies.mend.{'take' if n > 0 else 'give'}.{resource}", n=abs(n))
    return Worded(text, FEE_ICONS.get(resource) or gain_icon(resource))


def _on_tile(view: Vocabulary, tile: str, text: Markup) -> Worded:
    return Worded(text, f"colony-{tile}", strong(view.t(f"colonies.tile.{tile}")))


def _marker(view: Vocabulary, move: TableMove, tile: str) -> Worded:
    t, name = view.t, view.name("tile", tile)
    if move.to is None:
        return Worded(t("colonies.move.marker.take", tile=name), "colony", t("colonies.tiles"))
    markers = [other for other in view.table.moves if other.place.endswith(":marker") and other.to]
    if len(markers) > MOST_MARKERS_APART:
        text = t("colonies.move.marker.among", tile=name, space=move.to)
        return Worded(text, "colony-marker", t("colonies.move.markers"))
    return _on_tile(view, tile, t("colonies.move.marker", space=move.to))


def _row(view: Vocabulary, move: TableMove) -> Markup:
    was, to = ([*map(str, tiles)] if isinstance(tiles, list) else [] for tiles in (move.was, move.to))
    gone, kept = [name for name in was if name not in to], [name for name in was if name in to]
    parts = [view.t("colonies.move.row.take", tiles=view.name("tiles", gone))] if gone else []
    if to != kept:
        parts.append(view.t("colonies.move.row.order", tiles=view.name("tiles", to)))
    return Markup("; ").join(parts)
