"""How expansions and corporations change the rules without being named by them. See docs/marsbot-engine.md."""

from collections.abc import Callable, Iterable
from typing import Any, Literal, TypeVar, cast

from rywal.core.model import Model
from rywal.core.position import Action
from rywal.marsbot.hooks import BRINGS, REGISTRY, Extension, Hook, acting_in, find, switched_on
from rywal.marsbot.state import Mars, MarsState

__all__ = ["BASE", "BRINGS", "REGISTRY", "Fate", "Hook", "Module", "in_play", "load", "modules", "switched_on"]

A = TypeVar("A", bound=Action)
M = TypeVar("M", bound=Model)
F = TypeVar("F", bound=Callable[..., Any])
Fate = Literal["discard", "destroy", "deck"]
"""Where a bonus card goes once resolved. A recurring card that is discarded is set aside instead."""


class Module(Extension):
    """One expansion, corporation or other set of rules. Its methods are decorators that add to it."""

    brings: "Callable[[MarsState], Iterable[Module]] | None"

    def __init__(self, name: str, *, part: type[Model] | None = None, options: type[Model] = Model) -> None:
        super().__init__(name, part, options)
        self.actions: dict[str, tuple[type[Action], Callable[[Mars, Any], None]]] = {}
        self.bonus_cards: dict[str, Callable[[Mars], Fate]] = {}
        self.icons: dict[str, Callable[[Mars, str], bool]] = {}
        self.steps: dict[str, Callable[[Mars], None]] = {}
        self.extras: dict[str, type[Model]] = {}
        """The model of each component that the player can correct, by its name in `Components.extras`."""
        self.on_table: set[str] = set()
        self.for_player: set[str] = set()
        """These two give an audience to kinds of event that an outside module tells without declaring them."""
        self.readings: set[str] = set()
        """Ids of rules that rest on a reading of ours."""

    def part_of(self, state: MarsState, model: type[M]) -> M:
        """This module's slice of the state, to read or change."""
        assert model is self.part
        return cast(M, state.parts[self.name])

    def options_of(self, state: MarsState, model: type[M]) -> M:
        return model.model_validate(state.setup.options.get(cast(Any, self.name), {}))

    def handles(self, action: type[A]) -> Callable[[Callable[[Mars, A], None]], Callable[[Mars, A], None]]:
        """Carry out an action. Outside the base rules its kind is `module.name`."""

        def register(handler: Callable[[Mars, A], None]) -> Callable[[Mars, A], None]:
            self.actions[action.model_fields["kind"].default] = (action, handler)
            return handler

        return register

    def bonus_card(self, *card_ids: str) -> Callable[[Callable[[Mars], Fate]], Callable[[Mars], Fate]]:
        return _filing(self.bonus_cards, card_ids)

    def icon(self, name: str) -> Callable[[Callable[[Mars, str], bool]], Callable[[Mars, str], bool]]:
        """Perform the track icon `name` or `name:argument`. Returning `False` is a Failed Action."""
        return _filing(self.icons, [name])

    def step(self, name: str) -> Callable[[Callable[[Mars], None]], Callable[[Mars], None]]:
        """A step of set-up or of the end of a generation, which takes a tap of its own."""
        return _filing(self.steps, [name])


def _filing(entries: dict[str, F], names: Iterable[str]) -> Callable[[F], F]:
    def register(entry: F) -> F:
        entries.update(dict.fromkeys(names, entry))
        return entry

    return register


BASE = Module("base")


def load(name: str) -> Module:
    return cast(Module, find(name))


def modules(state: MarsState) -> list[Module]:
    """The modules in play, in order. No other is ever imported."""
    return cast("list[Module]", acting_in(state))


def in_play(state: MarsState, name: str) -> bool:
    return any(module.name == name for module in modules(state))
