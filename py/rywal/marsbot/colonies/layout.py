"""What Colonies puts on the player's table. The storage areas are on the screen alone."""

from rywal.core.game import Layout
from rywal.marsbot.colonies.state import MODULE, colonies
from rywal.marsbot.layout import Area, layout, shared_places
from rywal.marsbot.state import MarsState, Side

ROW = "colony_row"
SIDES: tuple[Side, Side] = ("player", "marsbot")


@MODULE.adjust(shared_places)
def _on_the_colonies(others: dict[str, Area], _: MarsState) -> dict[str, Area]:
    return others | dict.fromkeys((ROW, "colony", "fleets"), "colonies")


@MODULE.adjust(layout)
def _colony_places(places: Layout, state: MarsState) -> Layout:
    """Each side's pieces have places of their own, since a forgotten move puts the player's beside MarsBot's."""
    part = colonies(state)
    own: Layout = {ROW: [str(tile.name) for tile in part.tiles]} if part.tiles else {}
    for tile in part.tiles:
        own |= {f"colony:{tile.name}:built:{side}": tile.colonies.count(side) for side in SIDES}
        own[f"colony:{tile.name}:fleet:{tile.fleet}"] = tile.fleet is not None
        own[f"colony:{tile.name}:marker"] = tile.marker + 1
    own |= {f"fleets:{side}": part.fleets(side) for side in SIDES}
    return places | {place: held for place, held in own.items() if held}
