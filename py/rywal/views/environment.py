"""The Jinja environment. Everything is escaped: text from users and links stays text."""

from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, ModuleLoader, StrictUndefined

from rywal.views import controls, icons
from rywal.views.quick_jinja import QuickEnvironment
from rywal.views.words import Words


@cache
def environment(language: str = "en") -> Environment:
    """One for each language, so that `t` is a global and macros need no context."""
    sources = Path(__file__).with_name("templates")
    jinja = QuickEnvironment(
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
    jinja.globals.update(t=Words(language), icon=icons.icon, placed=icons.placed)
    return jinja
