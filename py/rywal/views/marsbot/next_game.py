"""The maps, corporations and levels that History offers for the next game against MarsBot."""

from markupsafe import Markup

from rywal.core.model import Json
from rywal.marsbot.corporations.catalogue import CORPORATIONS
from rywal.marsbot.printed.maps import MAP_IDS, printed_hexes
from rywal.marsbot.setup import LEVELS, Setup
from rywal.views.history.next_game import Choices, Grid, Tile, map_of
from rywal.views.marsbot import art
from rywal.views.words import Words

BY_NAME = {printed.name: corporation for corporation, printed in CORPORATIONS.items()}


class MarsChoices(Choices):
    LEVELS = tuple(LEVELS)
    CLEAR_MARGIN = 10

    def grids(self, t: Words, editions: set[str]) -> list[Grid]:
        maps = [Tile(map_id, t(f"marsbot.map.{map_id}"), _globe(map_id)) for map_id in MAP_IDS]
        corporations = [Tile(BY_NAME[name], name) for name in sorted(BY_NAME, key=str.casefold)]
        return [
            Grid("map", maps, map_of),
            Grid("corporation", corporations, lambda result: BY_NAME.get(result.bot_played_as, "")),
        ]

    def chosen(self, setup: Setup, kind: str, choice: str) -> Json:
        if kind == "corporation" and (printed := CORPORATIONS.get(choice)):
            needed = () if printed.fits(setup.modules) else printed.needs[:1]
            return {"modules": [*setup.modules, "corporations", *needed], "options.corporations.chosen": choice}
        return {"level": choice, "adjustments": None} if kind == "level" else {kind: choice}


def _globe(map_id: str) -> Markup:
    hexes = printed_hexes(map_id)
    land, oceans = (art.outlines(at for at in hexes if (hexes[at].type == "ocean") == wet) for wet in (False, True))
    paths = Markup('<path class="land" d="{}"/><path class="sea" d="{}"/>').format(land, oceans)
    return Markup('<svg viewBox="-220 -200 440 400" aria-hidden="true">{}</svg>').format(paths)


CHOICES = MarsChoices()
