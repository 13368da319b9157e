"""The page where the player's boards and token sets are corrected. Each control carries the components it makes."""

from collections import Counter
from functools import cached_property

from rywal.core.model import Json
from rywal.paolo import components as box
from rywal.paolo.components import BoardId, Components, Edition, TokenSet
from rywal.paolo.printed import Plan
from rywal.paolo.reprinting import UseComponents
from rywal.paolo.state import Side, State
from rywal.views.controls import Control, act, do
from rywal.views.paolo.editor import DistrictEditor
from rywal.views.paolo.pieces import in_order
from rywal.views.ui_state import UiState

TABS = ("new_york", "los_angeles", *box.TOKEN_SETS)


class BoxEditor(UiState):
    tabs = TABS

    tab: BoardId | TokenSet = "new_york"

    def __init__(
        self, components: Components, ui: Json, state: State | None = None, edition: Edition = "syndykat"
    ) -> None:
        """`state` is that of the game from which the page was opened."""
        super().__init__(ui)
        self.components, self.ui, self.state = components, ui, state
        self.shows_board = self.tab in box.BOARD_IDS
        self.board: BoardId = "los_angeles" if self.tab == "los_angeles" else "new_york"
        self.token_set: TokenSet = next((name for name in box.TOKEN_SETS if name == self.tab), "blue")
        self.filed_board, self.filed_set = box.filed_board(edition, self.board), box.filed_set(edition, self.token_set)

    @property
    def is_changed(self) -> bool:
        own = self.components
        return (self.filed_board if self.shows_board else self.filed_set) in (*own.boards, *own.token_sets)

    @property
    def can_send(self) -> bool:
        return self.is_changed and self.tab in ("los_angeles", "grey")

    def reset(self) -> Control:
        if self.shows_board:
            return self.with_plans(box.our_plans(self.filed_board), "notice.box_reset")
        ours = self.components.with_tokens(self.filed_set, box.our_tokens(self.filed_set))
        return self._keep(ours, "notice.box_reset")

    @property
    def differs_from_game(self) -> bool:
        return self.state is not None and UseComponents(components=self.components).changes(self.state)

    def use(self) -> Control:
        return act(kind="use_components", components=self.components.to_json())

    def _keep(self, components: Components, tell: str | None = None) -> Control:
        """`tell` is a notice, which offers to undo it."""
        told = {"tell": tell} if tell else {}
        return do("keep_components", components=components.to_json(), ui={"tab": self.tab}, **told)

    # Districts

    @cached_property
    def plans(self) -> list[Plan]:
        return self.components.plans(self.filed_board)

    @property
    def missing_districts(self) -> int:
        return box.LOS_ANGELES_DISTRICTS - len(self.plans) if self.board == "los_angeles" else 0

    def raise_district(self, place: int) -> Control:
        """Swap it with the one above."""
        plans = list(self.plans)
        upper, lower = plans[place - 1 : place + 1]
        plans[place - 1] = lower.model_copy(update={"height": upper.height})
        plans[place] = upper.model_copy(update={"height": lower.height})
        return self.with_plans(plans)

    def with_plans(self, plans: list[Plan], tell: str | None = None) -> Control:
        return self._keep(self.components.with_plans(self.filed_board, plans), tell)

    # Tokens

    @cached_property
    def tokens(self) -> list[str]:
        return self.components.tokens(self.filed_set)

    @property
    def side(self) -> Side:
        """Whose shape the tokens are drawn in."""
        return "player" if self.token_set == "blue" else "paolo"

    @property
    def colour(self) -> TokenSet:
        return "grey" if self.token_set == "reinforcements" else self.token_set

    @property
    def counts(self) -> list[tuple[str, int]]:
        """Our own tokens stay listed at 0, so that they can be put back."""
        held = Counter(self.tokens)
        return [(each, held[each]) for each in in_order(self.tokens + box.our_tokens(self.filed_set))]

    @property
    def printed_total(self) -> int:
        return box.printed_total(self.token_set)

    @property
    def room(self) -> int:
        return box.MOST_TOKENS - len(self.tokens)

    @property
    def can_add_token(self) -> bool:
        return not self.shows_board and self.room > 0

    def most(self, count: int) -> int:
        """How far a token's count can rise from `count`."""
        return count + self.room

    def set_count(self, token_id: str, count: int) -> Control:
        tokens = [each for each in self.tokens if each != token_id] + [token_id] * count
        return self._keep(self.components.with_tokens(self.filed_set, tokens))

    # Released names.

    @cached_property
    def editor(self) -> DistrictEditor:
        editing = next((plan for plan in self.plans if plan.id == self.ui.get("editing")), None)
        return DistrictEditor(self.ui, self.plans, self.board, editing)

    def keep_district(self, plan: Plan) -> Control:
        return self.with_plans([*self.editor.others, plan])

    def remove_district(self) -> Control:
        return self.with_plans(self.editor.others)
