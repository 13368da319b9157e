"""Passing a game or one's components on, and taking someone else's."""

from functools import cached_property

from rywal.core.model import Json
from rywal.games import find_game
from rywal.views.controls import Control, do
from rywal.views.game_view import GameView
from rywal.views.sharing import LONGEST_QR, Code, Section, in_this_box, outline, own_components_link, qr_code
from rywal.views.sheet import Sheet
from rywal.views.view import View


class ShareSheet(Sheet[GameView]):
    @cached_property
    def link(self) -> str:
        return self.view.link

    @property
    def code(self) -> Code | None:
        """Where the moves since the bot's turn make it too dense, it goes without "I forgot something"."""
        if len(self.link) <= LONGEST_QR:
            return qr_code(self.link)
        shorter = self.view.position.model_copy(update={"retake": None, "since": []})
        return qr_code(self.view.link_to(shorter))


class ShareComponentsSheet(Sheet[GameView]):
    @cached_property
    def link(self) -> str:
        return own_components_link(self.scene)

    @property
    def code(self) -> Code | None:
        return qr_code(self.link)

    @cached_property
    def sections(self) -> list[Section]:
        return list(outline(in_this_box(self.scene, self.scene.components).to_json()))

    @cached_property
    def earlier(self) -> list[tuple[list[Section], Control]]:
        """What this box was before it was replaced, each with the way back to it."""
        scene = self.scene
        now, *boxes = (in_this_box(scene, each) for each in (scene.components, *scene.earlier_components))
        return [
            (list(outline(box.to_json())), do("swap_back", game=scene.owner, to=place, edition=self.t.edition))
            for place, box in enumerate(boxes)
            if box not in (now, *boxes[:place])
        ]


class OfferSheet(Sheet[View]):
    """Asks about one game's components at a time."""

    offers: dict[str, Json]
    """What a link or file has brought, by game."""

    @property
    def game(self) -> str:
        return next(iter(self.offers))

    @property
    def edition(self) -> str:
        game = find_game(self.game)
        return game.edition(game.components.from_json(self.offers[self.game]))

    @property
    def theirs(self) -> list[Section]:
        return list(outline(self.offers[self.game]))

    @cached_property
    def own(self) -> list[Section]:
        """Only what the offer would replace."""
        game = find_game(self.game)
        own, offered = (game.components.from_json(each[self.game]) for each in (self.scene.components, self.offers))
        return [part for edition in game.editions(offered) for part in outline(game.box(own, edition).to_json())]

    @property
    def decline(self) -> Control:
        return self.change({f"offers.{self.game}": None}) if len(self.offers) > 1 else do("back")
