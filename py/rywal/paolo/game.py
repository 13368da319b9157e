"""Paolo, as the engine sees a game."""

from collections.abc import Sequence
from typing import get_args

from rywal.core.errors import Refused
from rywal.core.events import Event
from rywal.core.game import Game, Layout
from rywal.core.lessons import Lesson
from rywal.core.model import Json
from rywal.core.position import Action, Position, Standing
from rywal.paolo import actions, corrections, learning, misnaming
from rywal.paolo.components import Components
from rywal.paolo.layout import layout
from rywal.paolo.opening import unpack
from rywal.paolo.reopening import review_end
from rywal.paolo.setup import BLITZKRIEG_DEFAULTS, Setup
from rywal.paolo.state import State, Table

ACTIONS: dict[str, type[actions.Action]] = {
    get_args(action.model_fields["kind"].annotation)[0]: action
    for action in (*actions.Action.__subclasses__(), *corrections.Correction.__subclasses__())
    if "kind" in action.model_fields
}


class Paolo(Game[State, Setup, Components]):
    id = "paolo"
    position = Position[State]
    setup = Setup
    components = Components

    def start(self, setup: Setup, components: Components) -> tuple[State, actions.Action]:
        return unpack(setup, components), actions.SetUp()

    def action(self, data: Json) -> actions.Action:
        # One schema is built for each kind used, not a union of all, which keeps the first tap quick.
        if (action := ACTIONS.get(str(data.get("kind")))) is None:
            raise Refused("bad_input", fault="kind: not an action of this game")
        return action.model_validate(data)

    def play(self, table: Table, action: Action) -> None:
        assert isinstance(action, actions.Action)
        if action.role == "correction":
            winner = table.state.winner
            with misnaming.forgetting(table):
                action.run(table)
            review_end(table, winner)
        elif table.state.ending:
            raise Refused("game_over")
        else:
            table.state.reopened = None
            action.run(table)

    def standing(self, state: State) -> Standing:
        return Standing(
            bot_score=state.paolo.wealth,
            player_score=state.player.wealth,
            winner="bot" if state.winner == "paolo" else state.winner,
        )

    def edition(self, chosen: State | Setup | Components) -> str:
        edition = (chosen.setup if isinstance(chosen, State) else chosen).edition
        return "" if edition == "syndykat" else edition

    def in_edition(self, setup: Setup, edition: str) -> Setup:
        """The other box has its own solo rules, and its second board may be unknown, so those choices start afresh."""
        if (edition := edition or "syndykat") == setup.edition:
            return setup
        kept = {name: value for name, value in setup if name not in ("board", *BLITZKRIEG_DEFAULTS)}
        return Setup.model_validate(kept | {"edition": edition})

    def editions(self, components: Components) -> list[str]:
        return ["", "blitzkrieg"] if len(components.editions) > 1 else [self.edition(components)]

    def with_box(self, components: Components, edition: str, other: Components) -> Components:
        return components.with_box("blitzkrieg" if edition == "blitzkrieg" else "syndykat", other)

    def reply(self, action: Action, state: State) -> actions.Action | None:
        is_move = isinstance(action, actions.SkipSupport) or (
            isinstance(action, actions.Place) and not action.forgotten
        )
        return actions.PaolosTurn() if is_move and state.turn == "paolo" and not state.ending else None

    def layout(self, state: State) -> Layout | None:
        return layout(state)

    def learn(self, components: Components, state: State, events: Sequence[Event]) -> Components:
        return learning.learn(components, state, events)

    def lessons(self, components: Components, before: State, after: State, told: Sequence[Event]) -> list[Lesson]:
        districts = learning.district_lessons(self.learn(components, after, told), after, told)
        return [*districts, *learning.token_lessons(components, before, after, told)]

    def entries(self, components: Components) -> Json:
        return learning.entries(components)

    def with_entries(self, components: Components, changes: Json) -> Components:
        return learning.with_entries(components, changes)


GAME = Paolo()
