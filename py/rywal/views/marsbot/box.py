"""The printed data that the player has corrected, and the way back to ours."""

from typing import NamedTuple

from markupsafe import Markup

from rywal.marsbot.components import Components
from rywal.marsbot.printed.cards import catalogue
from rywal.marsbot.printed.maps import ROW_AND_COLUMN
from rywal.marsbot.rules.printing import updated
from rywal.marsbot.rules.tracks import tracks
from rywal.views.controls import Control, act, do
from rywal.views.game_view import listed
from rywal.views.marsbot.cards import tag_names
from rywal.views.marsbot.wording import Wording


class Entry(NamedTuple):
    where: object
    what: Markup
    reset: Control


class Box:
    EDIT = do("edit_components", ui={})
    RESET = do("keep_components", components={}, ui={}, tell="notice.box_reset")

    def __init__(self, view: Wording) -> None:
        self.view, self.t = view, view.t
        self.components: Components = view.scene.components
        self.state = view.state if view.scene.save else None

    @property
    def sections(self) -> dict[str, list[Entry]]:
        components = self.components
        effects = {"effects": [self._effects(card_id) for card_id in components.effects]} if components.effects else {}
        return {
            "cells": [self._cell(key) for key in components.cells],
            "hexes": [self._hex(key) for key in components.hexes],
            "cards": [self._card(card_id) for card_id in components.cards],
            **effects,
        }

    @property
    def is_changed(self) -> bool:
        return self.components != Components()

    @property
    def differs_from_game(self) -> bool:
        return self.state is not None and updated(self.state, self.components) != self.state.components

    def use(self) -> Control:
        return act(kind="use_components", components=self.components.to_json())

    def forget(self, section: str, key: str) -> Control:
        """For later games only."""
        kept = self.components.model_dump(mode="json")
        del kept[section][key]
        return do("keep_components", components=kept, ui={}, tell="notice.entry_forgotten")

    def _cell(self, key: str) -> Entry:
        board, track, space = [*key.split(":"), ""][:3]
        where = self.t("marsbot.box.cell", board=self._board(board), track=self.view.name("track", track), space=space)
        in_play = self.state and any(
            (each.board, each.id) == (board, track) and key in self.state.components.cells
            for each in tracks(self.state).values()
        )
        reset = act(kind="correct_cell", track=track, space=space) if in_play else self.forget("cells", key)
        return Entry(where, self.view.cell_name(self.components.cells[key]), reset)

    def _hex(self, key: str) -> Entry:
        map_id, _, at = key.partition(":")
        printed, t = self.components.hexes[key], self.t
        name = self.view.hex_place(int(at)) if at.isdigit() and int(at) in ROW_AND_COLUMN else at
        what = [t(f"marsbot.ground.{printed.type}"), *(t(f"marsbot.resource.{bonus}") for bonus in printed.bonus)]
        in_play = self.state and self.state.setup.map == map_id and key in self.state.components.hexes
        reset = act(kind="correct_hex", hex=at) if in_play else self.forget("hexes", key)
        return Entry(listed([self._board(map_id), name], ": "), listed(what), reset)

    def _card(self, card_id: str) -> Entry:
        card = self.components.cards[card_id]
        in_play = self.state and card_id in catalogue()
        reset = act(kind="correct_card", card=card_id) if in_play else self.forget("cards", card_id)
        return Entry(self.view.card_name(card), tag_names(self.t, card.tags), reset)

    def _effects(self, card_id: str) -> Entry:
        in_play = self.state and card_id in self.state.components.effects
        reset = act(kind="player_cards.teach", card=card_id) if in_play else self.forget("effects", card_id)
        return Entry(self.view.any_card_name(card_id, self.components), self.t("marsbot.box.effects.changed"), reset)

    def _board(self, board: str) -> str:
        key = "marsbot.set.venus" if board == "venus" else f"marsbot.map.{board}"
        return self.t(key) if self.t.has(key) else board
