"""The page that says how playing against a bot differs from playing against people."""

from functools import cached_property
from importlib import import_module
from typing import Any, NamedTuple

from markupsafe import Markup

from rywal.views.game_view import GameView
from rywal.views.sheet import Sheet


class Rule(NamedTuple):
    icon: str
    title: Markup
    text: Markup
    ours: str = ""
    """What we add where no printed rule speaks."""


class Chapter(NamedTuple):
    title: Markup
    rules: list[Rule]


class RulesSheet(Sheet[GameView]):
    """A game writes its own in `rywal.views.<game>.rules.chapters`, for the set-up in use."""

    @cached_property
    def chapters(self) -> list[Chapter]:
        setup: Any = self.state.setup if self.scene.save else self.scene.setup
        chapters = import_module(f"rywal.views.{self.scene.owner}.rules").chapters(self, setup)
        return [chapter for chapter in chapters if chapter.rules]

    def chapter(self, title: str, *rules: Rule | bool) -> Chapter:
        """`title` is a key. A rule that does not apply is given as False."""
        return Chapter(self.t(title), [rule for rule in rules if isinstance(rule, Rule)])

    def rule(self, name: str, icon: str, **facts: object) -> Rule:
        """From the message `rules.<game>.<name>`, with its `.title` and any `.ours`."""
        t, key = self.t, f"rules.{self.scene.owner}.{name}"
        return Rule(icon, t(f"{key}.title"), t(key, **facts), t(f"{key}.ours") if t.has(f"{key}.ours") else "")

    def choice(self, key: str, icon: str) -> Rule:
        """A choice of the set-up, in the words that it has there."""
        return Rule(icon, self.t(key), self.t(f"{key}.hint"))
