"""How expansions and corporations change the rules without being named by them. See docs/marsbot-engine.md."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cache, partial, update_wrapper
from importlib import import_module
from typing import TYPE_CHECKING, Any, Concatenate, Generic, Literal, ParamSpec, TypeVar, cast

from rywal.core.model import Model
from rywal.core.position import Action
from rywal.core.table import Table

if TYPE_CHECKING:
    from rywal.marsbot.state import Mars, MarsState

P = ParamSpec("P")
R = TypeVar("R")
A = TypeVar("A", bound=Action)
M = TypeVar("M", bound=Model)
F = TypeVar("F", bound=Callable[..., Any])
Fate = Literal["discard", "destroy", "deck"]
"""Where a bonus card goes once resolved. A recurring card that is discarded is set aside instead."""

REGISTRY = {
    "base": "rywal.marsbot.rules.base",
    "maps": "rywal.marsbot.maps",
    "prelude": "rywal.marsbot.prelude",
    "floaters": "rywal.marsbot.floaters",
    "venus": "rywal.marsbot.venus",
    "colonies": "rywal.marsbot.colonies.module",
    "turmoil": "rywal.marsbot.turmoil.module",
    "milestones_awards": "rywal.marsbot.milestones_awards",
    "corporations": "rywal.marsbot.corporations.module",
}
"""Where each module's `MODULE` lives, in the order in which modules act."""
BRINGS = {"prelude2": "prelude", "venus": "floaters", "colonies": "floaters"}


class Hook(Generic[P, R]):
    """A rule that modules may change. Its first argument is the table, or the state if it only reads."""

    def __init__(self, rule: Callable[P, R]) -> None:
        self.rule = rule
        update_wrapper(self, rule)

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> R:
        subject: Any = args[0]
        rule: Callable[..., R] = self.rule
        for module in modules(subject.state if isinstance(subject, Table) else subject):
            for wrapper in module.wrappers.get(self, ()):
                rule = partial(wrapper, rule)
        return rule(*args, **kwargs)


class Module:
    """One expansion, corporation or other set of rules. Its methods are decorators that add to it.

    A later module wraps an earlier one: it is first to act before a rule, and last to act after it.
    """

    def __init__(self, name: str, *, part: type[Model] | None = None, options: type[Model] = Model) -> None:
        self.name = name
        self.part = part
        """The model of its slice of the state. Every field has a default."""
        self.options = options
        self.wrappers: dict[object, list[Callable[..., Any]]] = {}
        self.actions: dict[str, tuple[type[Action], Callable[[Mars, Any], None]]] = {}
        self.bonus_cards: dict[str, Callable[[Mars], Fate]] = {}
        self.icons: dict[str, Callable[[Mars, str], bool]] = {}
        self.steps: dict[str, Callable[[Mars], None]] = {}
        self.on_table: set[str] = set()
        """Kinds of event that ask for something to be moved on the table."""
        self.for_player: set[str] = set()
        """Kinds of event by which the player gains or loses, or that may trigger the player's cards."""
        self.readings: set[str] = set()
        """Ids of rules that rest on a reading of ours."""
        self.brings: Callable[[MarsState], Iterable[Module]] | None = None
        """Further modules that depend on the position, such as the corporation that was drawn."""

    def part_of(self, state: MarsState, model: type[M]) -> M:
        """This module's slice, to read or change."""
        assert model is self.part
        return cast(M, state.parts[self.name])

    def options_of(self, state: MarsState, model: type[M]) -> M:
        return model.model_validate(state.setup.options.get(cast(Any, self.name), {}))

    def around(
        self, hook: Hook[P, R]
    ) -> Callable[[Callable[Concatenate[Callable[P, R], P], R]], Callable[Concatenate[Callable[P, R], P], R]]:
        """Replace the rule. The function gets the rule as it was, to call or not, and then its arguments."""
        return self._wrapping(hook, lambda change, rule, *args: change(rule, *args))

    def adjust(self, hook: Hook[P, R]) -> Callable[[Callable[Concatenate[R, P], R]], Callable[Concatenate[R, P], R]]:
        """Change the rule's result. The function gets that result, and then the rule's arguments."""
        return self._wrapping(hook, lambda change, rule, *args: change(rule(*args), *args))

    def before(self, hook: Hook[P, R]) -> Callable[[Callable[P, None]], Callable[P, None]]:
        return self._wrapping(hook, _before)

    def after(self, hook: Hook[P, R]) -> Callable[[Callable[P, None]], Callable[P, None]]:
        """Follow the rule, unless it returned `False` because it could not be done."""
        return self._wrapping(hook, _after)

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

    def _wrapping(self, hook: object, wrapper: Callable[..., Any]) -> Callable[[F], F]:
        def register(change: F) -> F:
            self.wrappers.setdefault(hook, []).append(partial(wrapper, change))
            return change

        return register


def _before(change: Callable[..., None], rule: Callable[..., R], *args: object) -> R:
    change(*args)
    return rule(*args)


def _after(change: Callable[..., None], rule: Callable[..., R], *args: object) -> R:
    result = rule(*args)
    if result is not False:
        change(*args)
    return result


def _filing(entries: dict[str, F], names: Iterable[str]) -> Callable[[F], F]:
    def register(entry: F) -> F:
        entries.update(dict.fromkeys(names, entry))
        return entry

    return register


BASE = Module("base")


def load(name: str) -> Module:
    module: Module = import_module(REGISTRY[name if name in REGISTRY else BRINGS[name]]).MODULE
    return module


@cache
def switched_on(map_id: str, switches: tuple[str, ...]) -> tuple[Module, ...]:
    names = {"base", "base" if map_id == "tharsis" else "maps", *switches, *map(BRINGS.get, switches)}
    return tuple(load(name) for name in REGISTRY if name in names)


def modules(state: MarsState) -> list[Module]:
    """The modules in play, in order. No other is ever imported."""
    found = []
    for module in switched_on(state.setup.map, tuple(state.setup.modules)):
        found.append(module)
        if module.brings:
            found.extend(module.brings(state))
    return found


def in_play(state: MarsState, name: str) -> bool:
    return any(module.name == name for module in modules(state))
