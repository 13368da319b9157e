"""The evaluator of a card's steps. Each file of steps lists its own with `@does`."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from importlib import import_module
from typing import NamedTuple

from rywal.core.events import Reason
from rywal.core.position import Action
from rywal.marsbot.player_cards.measures import measure
from rywal.marsbot.player_cards.tableau import effects, own_tags, tableau
from rywal.marsbot.plugins import Module, in_play, modules
from rywal.marsbot.printed.effects import Do, Step
from rywal.marsbot.rules.named_cards import Lapse, Remark, card_leaves, card_pays, card_stores, step_lapses
from rywal.marsbot.rules.surface import tiles_around
from rywal.marsbot.rules.terraforming import because
from rywal.marsbot.rules.tracks import tag_count
from rywal.marsbot.state import Mars, MarsState

EXPANSIONS = ("venus", "colonies", "turmoil", "corporations")


class Play(NamedTuple):
    """A card whose steps are being carried out."""

    table: Mars
    card: str
    placed: list[int]
    """The hexes of the tiles that it has placed so far."""
    colony_tiles: list[str]
    """Those whose marker it has moved."""

    @property
    def state(self) -> MarsState:
        return self.table.state

    def lapse(self, step: Step, lapse: Lapse, why: Sequence[Reason] = ()) -> None:
        self.table.tell(step_lapses(lapse=lapse, doing=step.do), why=why)

    def leave(self, remark: Remark, why: Sequence[Reason] = ()) -> None:
        self.table.tell(card_leaves(card=self.card, remark=remark), why=why)

    def insist(self, step: Step) -> None:
        """A card may not be played if one of its steps is impossible. Played anyway, it goes without that step."""
        self.table.doubt("player_cards.impossible", card=self.card, doing=step.do)
        self.lapse(step, "impossible")


Doer = Callable[[Play, Step], None]
DOERS: dict[Do, tuple[str, Doer]] = {}
"""For each kind of step, the module that must be in play and what carries it out."""


def does(*kinds: Do, module: str = "base") -> Callable[[Doer], Doer]:
    def register(doer: Doer) -> Doer:
        DOERS.update(dict.fromkeys(kinds, (module, doer)))
        return doer

    return register


@cache
def for_expansions(switches: tuple[str, ...]) -> list[Module]:
    """Each has a file here with its steps, counts and triggers, which is imported only once it is in play."""
    return [import_module(f"{__package__}.{name}").MODULE for name in EXPANSIONS if name in switches]


def is_in_game(state: MarsState, step: Step) -> bool:
    for_expansions(tuple(state.setup.modules))
    return step.do in DOERS and in_play(state, DOERS[step.do][0])


def carry_out(table: Mars, card_id: str, steps: Iterable[Step]) -> None:
    play = Play(table, card_id, [], [])
    for step in steps:
        take_step(play, step)


def take_step(play: Play, step: Step) -> None:
    state = play.state
    if step.only_if == "tr_raised" and "tr_raised" not in tableau(state).notes:
        # Only a doubt, since the player may have raised it without telling the app.
        play.table.doubt("player_cards.needs", card=play.card, of="tr_raised", at_most=False, needed=1, found=0)
    neighbours = [tile.owner for at in play.placed for tile in tiles_around(state, at)]
    if not is_in_game(state, step):
        play.lapse(step, "absent")
    elif step.only_if == "bot_tile_adjacent" and "marsbot" not in neighbours:
        play.lapse(step, step.only_if)
    elif step.only_if == "bot_venus_tag" and not tag_count(state, "venus"):
        play.lapse(step, step.only_if, because("MB-INT-5"))
    else:
        DOERS[step.do][1](play, step)


def amount(play: Play, step: Step) -> int:
    """A step's `n`, times what it counts. The player's own tags count only if they name all their cards."""
    if not (step.of or step.plus_own):
        return step.n
    state = play.state
    tags = own_tags(state, step.plus_own, play.card) if step.plus_own and tableau(state).names_all else 0
    return step.n * (tags + ((step.of and measure(state, step.of, step.tag)) or 0))


def pay(table: Mars, card_id: str, resource: str, n: int, why: Sequence[Reason] = ()) -> None:
    """The player gains something by a card, or loses it."""
    if resource == "here":
        table.tell(card_stores(card=card_id, held=effects(table.state, card_id).holds, n=n), why=why)
    else:
        table.tell(card_pays(card=card_id, resource=resource, n=n), why=why)


def make_move(table: Mars, move: Action) -> None:
    """One of the player's ordinary moves, as part of a card."""
    kind = vars(move)["kind"]
    next(module.actions[kind][1] for module in modules(table.state) if kind in module.actions)(table, move)
