"""Whole positions that agree with what one side sees: everything hidden is dealt at random."""

from collections.abc import Callable
from itertools import cycle, islice
from typing import TypeVar

from rywal.paolo.components import LOS_ANGELES_DISTRICTS, our_tokens
from rywal.paolo.mind.compact import PLAYER, Compact
from rywal.paolo.mind.sight import Sight
from rywal.paolo.tokens import FACE_DOWN, UNKNOWN, Token, token

T = TypeVar("T")


class Worlds:
    """What the player has not taught the app yet is taken to be like what it knows."""

    def __init__(self, sight: str, random: Callable[[], float]) -> None:
        seen = Sight.model_validate_json(sight)
        state, self._hidden_hand, self._random = seen.state, seen.hidden_hand, random
        missing = LOS_ANGELES_DISTRICTS - len(state.plans) if state.setup.board == "los_angeles" else 0
        self.seen = Compact(state, [*state.unopened, *islice(cycle(state.plans), missing)], random)
        bags = [state.paolo.bag, state.player.bag]
        self._known = [[token(piece) for piece in bag if piece not in (FACE_DOWN, UNKNOWN)] for bag in bags]
        self._face_down = [bag.count(FACE_DOWN) for bag in bags]
        self._unknown = [bag.count(UNKNOWN) for bag in bags]
        self._usual = list(map(token, our_tokens("blue")))
        self._pile = state.pile
        strangers = max(state.pile + sum(self._face_down) - len(state.unseen), 0)
        self._unseen = list(map(token, [*state.unseen, *islice(cycle(our_tokens("reinforcements")), strangers)]))

    def deal(self) -> Compact:
        world, unseen = self.seen.copy(), self._shuffled(self._unseen)
        for side, known in enumerate(self._known):
            guessed: list[Token] = [unseen.pop() for _ in range(self._face_down[side])]
            guessed += [self._usual[int(self._random() * len(self._usual))] for _ in range(self._unknown[side])]
            world.bags[side] = self._shuffled(known + guessed)
        world.pile, world.unopened = unseen[: self._pile], self._shuffled(world.unopened)
        bag = world.bags[PLAYER]
        world.hands[PLAYER] += [bag.pop() for _ in range(min(self._hidden_hand, len(bag)))]
        return world

    def _shuffled(self, things: list[T]) -> list[T]:
        """Python promises the same numbers in every version only for `random()`, not for `shuffle`."""
        return sorted(things, key=lambda _: self._random())
