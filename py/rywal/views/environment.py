"""The Jinja environment. Everything is escaped: text from users and links stays text."""

from collections.abc import MutableMapping
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, ModuleLoader, StrictUndefined

from rywal.views import controls
from rywal.views.words import Words


class _Environment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's own is a `ChainMap`, which is slow to copy, and each include copies it."""
        return {**self.globals, **(d or {})}


@cache
def environment(language: str = "en") -> Environment:
    """One for each language, so that `t` is a global and macros need no context."""
    sources = Path(__file__).with_name("templates")
    jinja = _Environment(
        # The built site has only the compiled templates.
        loader=FileSystemLoader(sources) if sources.is_dir() else ModuleLoader(sources.with_name("compiled")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    jinja.globals.update(
        do=controls.do, act=controls.act, answer=controls.answer, pick=controls.pick, option=controls.option
    )
    jinja.globals["t"] = Words(language)
    return jinja
