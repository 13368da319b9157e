"""Sentences from the catalogues."""

from datetime import date
from functools import lru_cache

from markupsafe import Markup, escape

from rywal.locales import catalogue


class Words:
    """`t("key", name=...)`. The result is HTML-safe: values are escaped unless they are `Markup`.

    A message with plural forms takes its form from `n`.

    >>> Words("pl")("refused.bad_input", fault="<b>")
    Markup('Nie można tego wprowadzić (&lt;b&gt;).')
    """

    def __init__(self, language: str) -> None:
        self.language = language

    def __call__(self, key: str, /, **values: object) -> Markup:
        n = values.get("n")
        message = _message(self.language, key, abs(n) if isinstance(n, int) else None)
        if message is None:
            raise KeyError(f"no message {key!r} in {self.language}")
        if "{" not in message:
            return message
        # Markup's own formatting is written in Python, and takes several times as long.
        return Markup(str.format_map(message, {name: _safe(value) for name, value in values.items()}))

    def has(self, key: str) -> bool:
        return _message(self.language, key, 1) is not None


def _safe(value: object) -> object:
    return value if isinstance(value, int | date) else escape(value)


@lru_cache(maxsize=4096)
def _message(language: str, key: str, n: int | None) -> Markup | None:
    messages = catalogue(language)
    found = key if n is None else messages.ngettext(key, key, n)
    found = messages.gettext(key) if found == key else found
    return None if found == key else escape(found)
