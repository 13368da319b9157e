"""What Paolo's templates know as `view`. The board, moves, questions and mending each have a base class."""

from functools import cached_property
from typing import Any, cast, get_args

from markupsafe import Markup

from rywal.core.questions import Form
from rywal.core.retaking import not_kept
from rywal.paolo import los_angeles
from rywal.paolo.components import BOARD_IDS, BoardId, Components, Edition, credit, filed_board
from rywal.paolo.opening import needs_box
from rywal.paolo.placement import token_placed
from rywal.paolo.printed import EFFECTS
from rywal.paolo.setup import MOST_EXTRA_WEALTH, MOST_HEAD_START, Mode, Setup
from rywal.paolo.state import SOLO_TOKENS, WEALTH_TO_END, District, SoloToken, State
from rywal.paolo.tokens import ABILITIES, FACE_DOWN, KINDS, MOST_STRENGTH, UNKNOWN, Token, token
from rywal.views.controls import Control, do, open_sheet, option
from rywal.views.home import HANDICAP
from rywal.views.paolo.asking import Asking
from rywal.views.paolo.board import Board
from rywal.views.paolo.board import InRow as InRow
from rywal.views.paolo.box import BoxEditor
from rywal.views.paolo.copied import Copied
from rywal.views.paolo.editor import DistrictEditor
from rywal.views.paolo.pieces import in_order
from rywal.views.paolo.placing import Spot as Spot
from rywal.views.paolo.replies import Replies
from rywal.views.paolo.table_moves import TableMoves
from rywal.views.paolo.wording import shows_amount


def board_label(setup: Setup) -> str:
    """It names the box as well, so that History keeps the editions apart."""
    return f"paolo.{'blitzkrieg' if setup.edition == 'blitzkrieg' else 'board'}.{setup.board}"


class PaoloView(Board, Asking, TableMoves, Replies):
    HAS_ACCOUNT = HAS_PACKING = HAS_TEACHING = True
    token = staticmethod(token)
    board_label = staticmethod(board_label)
    shows_amount = staticmethod(shows_amount)
    SOLO_TOKENS, EFFECTS, FACE_DOWN, WEALTH_TO_END = SOLO_TOKENS, EFFECTS, FACE_DOWN, WEALTH_TO_END
    BOARD_IDS, MOST_EXTRA_WEALTH, MOST_HEAD_START = BOARD_IDS, MOST_EXTRA_WEALTH, MOST_HEAD_START
    EDITIONS = get_args(Edition)

    @staticmethod
    def labels(state: State) -> list[str]:
        setup = state.setup
        level = [f"paolo.level.{setup.level}"] if setup.board == "new_york" else []
        mind = ["paolo.mind.thinking"] if setup.mind == "thinking" else []
        handicap = [HANDICAP] if setup.extra_wealth or setup.head_start else []
        return [board_label(setup), *level, *mind, *handicap, f"paolo.mode.{setup.mode}"]

    # Set-up and the box

    @property
    def components(self) -> Components:
        components: Components = self.scene.components
        return components

    def needs_box(self, board: BoardId) -> bool:
        return needs_box(self.components, filed_board(self.edition, board))

    @staticmethod
    def edit_district(district: District, board: BoardId) -> Control:
        return do("edit_components", ui={"tab": board, "sheet": "edit_district", "editing": district.id})

    @property
    def known_of_second_board(self) -> Markup:
        """For the set-up that has chosen it."""
        setup = self.scene.setup
        districts, tokens = self.components.plans(setup.filed_board), self.components.tokens(setup.filed_set("grey"))
        sender = credit(setup.filed_board)
        source = self.t("paolo.sent_by", name=sender) if sender else self.t("paolo.unseen")
        return source + " " + self.t("paolo.known", districts=len(districts), tokens=len(tokens))

    @property
    def has_finished_board(self) -> bool:
        """The player has copied all of a board that nobody has sent us yet."""
        return not (self.needs_box("los_angeles") or credit(filed_board(self.edition, "los_angeles")))

    @property
    def modes(self) -> list[Mode]:
        with_box: list[Mode] = ["app_draws", "real_bags"]
        return with_box if self.needs_box(self.scene.setup.board) else [*with_box, "no_box"]

    def choose_board(self, board: BoardId) -> Control:
        if self.scene.setup.mode == "no_box" and self.needs_box(board):
            return option(board=board, mode="app_draws")
        return option(board=board)

    @staticmethod
    def edit_components(board: BoardId) -> Control:
        """The practice city is not in the box, and so has no tab."""
        return do("edit_components", ui={"tab": "new_york" if board == "practice_city" else board})

    @cached_property
    def box(self) -> BoxEditor:
        return BoxEditor(self.components, self.scene.ui, self.state if self.scene.save else None, self.edition)

    @cached_property
    def copied(self) -> Copied:
        return Copied(self.components, self.state)

    # The game in progress

    @property
    def is_copying_district(self) -> bool:
        return isinstance(self.question, Form)

    @property
    def repeated_solo(self) -> SoloToken | None:
        return self.state.solo_rule if self.state.solo == "repeat" else None

    def solo_icon(self, solo: SoloToken) -> str:
        """A stratagem of Blitzkrieg! has a picture and no words, so that is how its owner knows it."""
        return solo if self.edition == "blitzkrieg" else "solo"

    @property
    def ended_in_tie(self) -> bool:
        state = self.state
        return state.ending in ("wealth", "no_district") and state.paolo.wealth == state.player.wealth

    @property
    def can_open_more(self) -> bool:
        return bool(los_angeles.candidates(self.state))

    @property
    def can_open_now(self) -> bool:
        return self.can_open_more and not (self.question or self.state.ending)

    @property
    def hint(self) -> Control | None:
        """With a box the sheet first asks for the hand, so opening it is no hint yet."""
        if not (self.placing and self.state.turn == "player"):
            return None
        return open_sheet("hint") if self.state.has_box else do("hint", set={"sheet": "hint", "is_asked": True})

    # Corrections

    @property
    def rerun_offer(self) -> Markup:
        """The thinking Paolo does not search again just to find out."""
        return self.t("paolo.rerun.offer") if self.state.setup.mind == "thinking" else super().rerun_offer

    @property
    def setting_up(self) -> bool:
        pending = self.position.pending
        return pending is not None and pending.so_far.role == "upkeep"

    @property
    def must_move_again(self) -> bool:
        """After Paolo's turn has run again, the player's own had to be left out."""
        left_out = (event for recap in self.story for event in recap.events if event.is_a(not_kept))
        return any(event.facts["told"] == token_placed.kind for event in left_out)

    def correctable(self, district: District) -> District | None:
        """None for one that the waiting action has only just opened."""
        return next((earlier for earlier in self.to_correct.districts if earlier.id == district.id), None)

    # Released names.

    in_order = staticmethod(in_order)
    tile = staticmethod(DistrictEditor.tile)
    KINDS, ABILITIES, UNKNOWN, MOST_STRENGTH = KINDS, ABILITIES, UNKNOWN, MOST_STRENGTH

    @property
    def all_tokens(self) -> list[str]:
        return cast(list[str], self._token_sheet.known)

    def use_token(self, token_id: str) -> Control:
        return cast(Control, self._token_sheet.use(token_id))

    def described(self, *, reinforcement: bool) -> Token:
        return cast(Token, self._token_sheet.token_described(reinforcement=reinforcement))

    @property
    def _token_sheet(self) -> Any:
        return self.sheet_kind("token").sheet(self, self.scene)


VIEW = PaoloView
