"""Rules that modules may change, and which modules do.

The state needs these to validate itself, so nothing here knows its type. Rules use them through `plugins.py`.
"""

from collections.abc import Callable, Container, Iterable
from functools import cache, partial, update_wrapper
from importlib import import_module
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar

from rywal.core.model import Model
from rywal.core.table import Table

P = ParamSpec("P")
R = TypeVar("R")
F = TypeVar("F", bound=Callable[..., Any])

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
    "player_cards": "rywal.marsbot.player_cards.module",
}
"""Where each module's `MODULE` lives, in the order in which modules act."""
BRINGS = {"prelude2": "prelude", "venus": "floaters", "colonies": "floaters"}
UNSWITCHED = "player_cards"
"""The module that has no switch. Its first action gives it a slice of the state, and from then on it is in play."""


class Hook(Generic[P, R]):
    """A rule that modules may change. Its first argument is the table, or the state if it only reads."""

    def __init__(self, rule: Callable[P, R]) -> None:
        self.rule = rule
        update_wrapper(self, rule)

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> R:
        subject: Any = args[0]
        rule: Callable[..., R] = self.rule
        for module in acting_in(subject.state if isinstance(subject, Table) else subject):
            for wrapper in module.wrappers.get(self, ()):
                rule = partial(wrapper, rule)
        return rule(*args, **kwargs)


class Extension:
    """The base of `plugins.Module`: what it adds to the state, and how it changes rules.

    A later module wraps an earlier one: it is first to act before a rule, and last to act after it.
    """

    def __init__(self, name: str, part: type[Model] | None, options: type[Model]) -> None:
        self.name = name
        self.part = part
        """The model of its slice of the state. Every field has a default."""
        self.options = options
        self.wrappers: dict[object, list[Callable[..., Any]]] = {}
        self.brings: Callable[[Any], Iterable[Extension]] | None = None
        """Further modules that depend on the position, such as the corporation that was drawn."""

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


def find(name: str) -> Extension:
    module: Extension = import_module(REGISTRY[name if name in REGISTRY else BRINGS[name]]).MODULE
    return module


@cache
def switched_on(map_id: str, switches: tuple[str, ...]) -> tuple[Extension, ...]:
    names = {"base", "base" if map_id == "tharsis" else "maps", *switches, *map(BRINGS.get, switches)}
    return tuple(find(name) for name in REGISTRY if name in names)


def switches_of(setup: Any, parts: Container[str]) -> tuple[str, ...]:
    return (*setup.modules, UNSWITCHED) if UNSWITCHED in parts else tuple(setup.modules)


def acting_in(state: Any) -> list[Extension]:
    """The modules that are switched on, each followed by those that it brings."""
    found = []
    for module in switched_on(state.setup.map, switches_of(state.setup, state.parts)):
        found.append(module)
        if module.brings:
            found.extend(module.brings(state))
    return found
