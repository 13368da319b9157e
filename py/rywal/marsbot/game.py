"""MarsBot as the shared engine sees it."""

from collections.abc import Sequence
from functools import partial

from rywal.core.errors import Refused
from rywal.core.events import Event
from rywal.core.game import Game, Layout
from rywal.core.lessons import Lesson
from rywal.core.model import Json
from rywal.core.position import Action, Position, Standing
from rywal.marsbot.boards import places_on_screen, table_layout
from rywal.marsbot.components import Components, subjects_of
from rywal.marsbot.hooks import UNSWITCHED
from rywal.marsbot.plugins import REGISTRY, Module, in_play, load
from rywal.marsbot.rules import scoring
from rywal.marsbot.rules.ending import Outlook, is_reopened, reconsider
from rywal.marsbot.rules.generation import Begin, after_action
from rywal.marsbot.rules.projects import discard_revealed
from rywal.marsbot.rules.rating import count_tr, tr_seen
from rywal.marsbot.rules.shortcuts import SHORTCUTS, Shortcut
from rywal.marsbot.setup import Setup
from rywal.marsbot.state import Mars, MarsState


class MarsBot(Game[MarsState, Setup, Components]):
    id = "marsbot"
    position = Position[MarsState]
    setup = Setup
    components = Components
    undone_whole = ("player_card", "player_cards.use")

    def start(self, setup: Setup, components: Components) -> tuple[MarsState, Action]:
        """The game carries only the options and components that it can use, which keeps its link short."""
        options = {switch: chosen for switch, chosen in setup.options.items() if switch in setup.modules}
        on_screen = [board for board in setup.on_screen if board in setup.boards]
        used = setup.model_copy(update={"options": options, "on_screen": on_screen})
        return MarsState(setup=used, components=components.carried_into(setup), phase="setup", knows_tr=True), Begin()

    def action(self, data: Json) -> Action:
        kind = str(data.get("kind"))
        if kind in SHORTCUTS:
            return SHORTCUTS[kind].model_validate(data)
        actions = _owner(kind).actions
        if kind not in actions:
            raise Refused("mars.unknown_action")
        return actions[kind][0].model_validate(data)

    def play(self, table: Mars, action: Action) -> None:
        if isinstance(action, Shortcut):
            for part in action.parts(table):
                self.play(table, part)
            return
        kind = vars(action)["kind"]
        owner = _owner(kind)
        if owner.name == UNSWITCHED and owner.part:
            table.state.parts.setdefault(owner.name, owner.part())
        if not in_play(table.state, owner.name):
            raise Refused("mars.not_in_play")
        if table.state.over and action.role != "correction":
            raise Refused("game_over")
        table.on_tell, earlier = partial(count_tr, table.state), len(table.events)
        may_move_the_end = action.role == "correction" or (action.role == "player" and is_reopened(table.state))
        outlook = Outlook.of(table.state) if may_move_the_end else None
        owner.actions[kind][1](table, action)
        if action.role != "correction":
            after_action(table, action, table.events[earlier:])
        if outlook:
            reconsider(table, outlook)
        discard_revealed(table.state)

    def standing(self, state: MarsState) -> Standing:
        return scoring.standing(state)

    def round(self, position: Position[MarsState]) -> int:
        return position.state.generation

    def scores_seen(self, state: MarsState) -> tuple[int, int]:
        """Without what the app does not know of the player's cards, and the awards for which only they can count."""
        lines = scoring.score_pad(state)
        others = sum(line.player or 0 for line in lines if line.id != "tr")
        return sum(line.bot or 0 for line in lines), tr_seen(state) + others

    def layout(self, state: MarsState) -> Layout:
        return table_layout(state)

    def on_screen(self, state: MarsState) -> list[str]:
        return places_on_screen(state)

    def learn(self, components: Components, state: MarsState, events: Sequence[Event]) -> Components:
        return components.taught_by(state.components, events)

    def lessons(
        self, components: Components, before: MarsState, after: MarsState, told: Sequence[Event]
    ) -> list[Lesson]:
        """What the box holds already is a lesson too: it outlasts an undo in the game that first taught it."""
        subjects = subjects_of(told)
        learnt = self.learn(components, after, told).entries() if subjects else {}
        return [Lesson(subject, learnt.get(subject)) for subject in subjects]

    def check_components(self, components: Components) -> None:
        for key, entry in components.extras.items():
            module, _, name = key.partition(":")
            if module not in REGISTRY or name not in load(module).extras:
                raise ValueError(f"there is no component {key}")
            load(module).extras[name].model_validate(entry)

    def entries(self, components: Components) -> Json:
        return components.entries()

    def with_entries(self, components: Components, changes: Json) -> Components:
        return components.with_entries(changes)


def _owner(kind: str) -> Module:
    name = UNSWITCHED if kind == "player_card" else kind.rpartition(".")[0]
    return load(name if name in REGISTRY else "base")


GAME = MarsBot()
