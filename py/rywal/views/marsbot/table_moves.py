"""The places of `rywal.marsbot.layout` as moves on the table, and the player's gains and losses."""

from markupsafe import Markup

from rywal.marsbot.rules.named_cards import resource_icon
from rywal.views.game_view import strong
from rywal.views.marsbot.gauges import players_tr
from rywal.views.marsbot.real_cards import CardMoves
from rywal.views.marsbot.vocabulary import Vocabulary
from rywal.views.table_list import TableMove, Worded

ICONS = {"cube": "animal", "law_suit": "card", "plant_at_most": "plant", "production": "mc", "stolen": "mc"}
ICONS |= dict.fromkeys(("research", "draft", "purchase", "linked"), "card") | {"splice": "microbe", "tr_income": "mc"}
"""For what an event `gives` that has no icon of its own name."""


def table_move(view: Vocabulary, move: TableMove) -> Worded:
    kind, _, name = move.place.partition(":")
    match kind:
        case "hex":
            tile, _, owner = str(move.to or move.was).partition(":")
            return _piece_on(view, move, piece_icon(tile, owner), hex=view.name("hex", name))
        case "milestone" | "award":
            was, to = (side and f"marker:{side}" for side in (move.was, move.to))
            return _piece_on(view, TableMove(move.place, was, to), kind, goal=view.name("goal", name))
        case "generation":
            return Worded(view.t(f"marsbot.move.generation.{move.way}", value=strong(move.to)), "flag")
        case "put_away":
            mars = {"map": view.t(f"marsbot.map.{view.setup.map}"), "tr": strong(players_tr(view.state).shown)}
            return Worded(view.t(f"marsbot.move.put_away.{name}", **mars), "box")
        case "card" | "pile":
            return CardMoves(view).worded(move)
        case "off_map_cities":
            return Worded(view.t("marsbot.move.off_map_cities" + ("" if move.to else ".none"), n=move.to), "tile-city")
    return on_scale(view, move, "degrees" if kind == "temperature" else "percent")


def piece_icon(piece: str, owner: str) -> str:
    return {"marker": owner, "nomads": piece, "cathedral": piece}.get(piece, f"tile-{piece}")


def on_scale(view: Vocabulary, move: TableMove, unit: str) -> Worded:
    """A global parameter, whose place is also the name of its icon."""
    return Worded(view.t(f"marsbot.move.{move.place}.{move.way}", value=view.name(unit, move.to)), move.place)


def gain(view: Vocabulary, resource: str, n: int) -> Worded:
    # The M€ for TR are part of a production that is listed too, or else what a mended TR has changed in it.
    part = ".included" if resource == "tr_income" and n * view.table.amounts.get("production", 0) > 0 else ""
    resource, _, card_id = resource.partition(":") if resource.startswith("here:") else (resource, "", "")
    on_card = {"card": view.name("card", card_id)} if card_id else {}
    text = view.t(f"marsbot.mend.{'take' if n > 0 else 'give'}.{resource}{part}", n=abs(n), **on_card)
    return Worded(text, resource_icon(ICONS.get(resource, resource)))


def continued(sentence: Markup) -> Markup:
    """The same without its capital, to go on from a colon."""
    return sentence[:1].lower() + sentence[1:]


def trigger(view: Vocabulary, name: str, n: int) -> Worded:
    """A tag or a tile that the player's cards may answer `n` times. Its name is that of its icon."""
    sort, _, which = name.partition("-")
    text = (
        view.t("marsbot.trigger.tag", tag=view.name("tag", which)) if sort == "tag" else view.t(f"marsbot.tile.{which}")
    )
    return Worded(text + (f" \N{MULTIPLICATION SIGN}{n}" if n > 1 else ""), name)


def _piece(view: Vocabulary, piece: str) -> Markup:
    bare = piece.removesuffix(":cathedral")
    name = view.t("marsbot.piece." + bare.replace(":", "."))
    return name if bare == piece else view.t("marsbot.piece.with_cathedral", city=name)


def _piece_on(view: Vocabulary, move: TableMove, icon: str, **where: object) -> Worded:
    held = {"was": move.was, "to": move.to}
    pieces = {name: _piece(view, str(piece)) for name, piece in held.items() if piece}
    what = "swap" if len(pieces) == 2 else "put" if move.to else "take"
    return Worded(view.t(f"marsbot.move.{move.place.partition(':')[0]}.{what}", **where, **pieces), icon)
