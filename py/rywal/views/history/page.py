"""History's page: the player's record against one bot at a time."""

from functools import cached_property
from typing import Literal, NamedTuple

from markupsafe import Markup

from rywal.games import GAME_IDS
from rywal.views.controls import Control
from rywal.views.history import PAGE, next_game, traits
from rywal.views.history.form import Form
from rywal.views.history.traits import FACETS, Facet, traits_of
from rywal.views.home import LOGS_KEPT, SaveSummary
from rywal.views.ui_state import UiState
from rywal.views.view import View


class Shown(UiState):
    pages: int = 1
    game: str | None = None
    tab: Literal["results", "next"] = "results"
    is_filtering: bool = False
    only: tuple[str, ...] = ()
    """The traits that a game must have."""


class Filter(NamedTuple):
    text: Markup
    is_on: bool
    toggle: Control


class HistoryView(View):
    LOGS_KEPT = LOGS_KEPT
    setup_of, signed = staticmethod(traits.setup_of), staticmethod(traits.signed)

    @cached_property
    def shown(self) -> Shown:
        return self.entered(Shown)

    @cached_property
    def game(self) -> str:
        """The one picked, or else the one last finished."""
        wanted = [self.shown.game, *(result.game for result in self.scene.cards), GAME_IDS[0]]
        return next(game for game in wanted if game in GAME_IDS)

    @cached_property
    def bots(self) -> dict[str, Markup]:
        """Each game's, by its name in the edition last played."""
        editions = {result.game: result.edition for result in reversed(self.scene.cards)}
        return {game: self.t.of(editions.get(game, ""))(f"home.bot.{game}") for game in GAME_IDS}

    def pick_game(self, game: str) -> Control:
        return Shown.change(game=game, only=None, pages=None)

    @cached_property
    def of_game(self) -> list[SaveSummary]:
        """Latest first. A result of no known game is listed with every game, so that it can be exported or deleted."""
        return [result for result in self.scene.cards if result.game == self.game or result.game not in GAME_IDS]

    @cached_property
    def listed(self) -> list[SaveSummary]:
        only = set(self.shown.only)
        return [result for result in self.of_game if only <= traits_of(result).all] if only else self.of_game

    @cached_property
    def counted(self) -> list[SaveSummary]:
        return [result for result in self.listed if result.counts and result.id in self._originals]

    def badges(self, result: SaveSummary) -> list[str]:
        return traits.badges(result) + ["history.mark.copy"] * (result.id not in self._originals)

    @cached_property
    def saves(self) -> list[SaveSummary]:
        return self.listed[: PAGE * self.shown.pages]

    @property
    def show_more(self) -> Control | None:
        return Shown.change(pages=self.shown.pages + 1) if len(self.saves) < len(self.listed) else None

    @property
    def form(self) -> Form | None:
        return Form(self.counted) if self.counted else None

    @property
    def incomplete(self) -> int:
        """How many results of the first release have not been read yet (`rywal.app.old_results`), or cannot be."""
        return sum(result.is_finished and result.rounds is None for result in self.of_game)

    def details(self, result: SaveSummary) -> Markup:
        t = self.t.of(result.edition)
        parts = [result.when(t), traits.rounds(t, result.game, result.rounds), result.bot_played_as]
        return Markup("\u00a0· ").join(filter(None, parts))

    @property
    def can_filter(self) -> bool:
        """Whether the games differ. It stops at the first that does, as `filters` must read them all."""
        kinds = map(traits_of, self.of_game)
        first = next(kinds, None)
        return bool(self.shown.only) or any(kind != first for kind in kinds)

    @cached_property
    def filters(self) -> dict[Facet, list[Filter]]:
        """Only the facets in which the games differ, or by which they are filtered."""
        kinds = set(map(traits_of, self.of_game))
        found = {}
        for facet in FACETS:
            values = {getattr(kind, facet) for kind in kinds}
            options = sorted({trait for value in values for trait in value}, key=_in_order)
            if len(values) > 1 or set(options) & set(self.shown.only):
                found[facet] = [self._filter(facet, option, options) for option in options if self._worded(option)]
        return found

    @cached_property
    def choices(self) -> next_game.Choices | None:
        return next_game.choices_of(self.game)

    @property
    def advice(self) -> next_game.Advice | None:
        return next_game.advice(self.choices, self.counted) if self.choices else None

    @property
    def grids(self) -> dict[str, list[next_game.Tried]]:
        grids = self.choices.grids(self.t, {result.edition for result in self.of_game} or {""}) if self.choices else []
        return {grid.kind: next_game.tried(grid, self.counted) for grid in grids}

    @cached_property
    def _originals(self) -> set[str]:
        return {result.id for result in traits.without_copies(self.of_game)}

    def _worded(self, trait: str) -> Markup:
        return traits.worded(self.t, trait)

    def _filter(self, facet: Facet, trait: str, options: list[str]) -> Filter:
        """A game has one of each facet, but any number of expansions."""
        only, is_on = self.shown.only, trait in self.shown.only
        adds_up = facet == "expansions" and trait != traits.NO_EXPANSIONS
        dropped = [trait, traits.NO_EXPANSIONS] if adds_up else options
        wanted = [each for each in only if each not in dropped] + [trait] * (not is_on)
        return Filter(self._worded(trait), is_on, Shown.change(only=wanted or None, pages=None))


def _in_order(trait: str) -> tuple[int, str]:
    """What is plainest comes first, and levels go by their difficulty."""
    order = ("no_expansions", "booklet", "easy", "normal", "medium", "hard", "brutal")
    name = trait.partition(" ")[0].rpartition(".")[2]
    return order.index(name) if name in order else len(order), trait


VIEW = HistoryView
