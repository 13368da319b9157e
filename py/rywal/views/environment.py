"""The names that every template and macro can use."""

from functools import cache, partial

from jinja2 import Environment
from markupsafe import Markup

from rywal.views.controls import act, answer, do, open_sheet, option
from rywal.views.icons import icon, placed
from rywal.views.loading import bare_environment
from rywal.views.words import Words

_PRESSED, _NOT_PRESSED = Markup('aria-pressed="true"'), Markup('aria-pressed="false"')


@cache
def environment(language: str = "en", edition: str = "") -> Environment:
    """One for each language and edition, so that `t` is a global and macros need no context."""
    jinja = bare_environment()
    jinja.globals.update(do=do, act=act, answer=answer, open_sheet=open_sheet, option=option)
    jinja.globals.update(t=Words(language, edition), pressed=pressed)
    jinja.globals.update(icon=partial(icon, edition=edition), placed=partial(placed, edition=edition))
    return jinja


def pressed(is_chosen: object) -> Markup:
    """The attribute of a button that is one of several to choose from."""
    return _PRESSED if is_chosen else _NOT_PRESSED
