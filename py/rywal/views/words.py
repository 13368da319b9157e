"""Sentences from the catalogues."""

from datetime import date
from functools import lru_cache

from markupsafe import Markup, escape

from rywal.locales import EDITIONS, catalogue


class Words:
    """`t("key", name=...)`. The result is HTML-safe: values are escaped unless they are `Markup`.

    A message with plural forms takes its form from `n`. An edition's own wording comes first, where it has one.

    >>> Words("pl")("refused.bad_input", fault="<b>")
    Markup('Nie można tego wprowadzić (&lt;b&gt;).')
    """

    def __init__(self, language: str, edition: str = "") -> None:
        self.language = language
        self.edition = edition if edition in EDITIONS else ""

    def of(self, edition: str) -> "Words":
        """The same language, for a game on a page that lists games of any edition."""
        return Words(self.language, edition)

    def __call__(self, key: str, /, **values: object) -> Markup:
        n = values.get("n")
        message = _message(self.language, self.edition, key, abs(n) if isinstance(n, int) else None)
        if message is None:
            raise KeyError(f"no message {key!r} in {self.language}")
        if "{" not in message:
            return message
        # Markup's own formatting is written in Python, and takes several times as long.
        return Markup(str.format_map(message, {name: _safe(value) for name, value in values.items()}))

    def has(self, key: str) -> bool:
        return _message(self.language, self.edition, key, 1) is not None


def _safe(value: object) -> object:
    return value if isinstance(value, int | date) else escape(value)


@lru_cache(maxsize=4096)
def _message(language: str, edition: str, key: str, n: int | None) -> Markup | None:
    messages = catalogue(language, edition)
    found = key if n is None else messages.ngettext(key, key, n)
    found = messages.gettext(key) if found == key else found
    if found != key:
        return escape(found)
    return _message(language, "", key, n) if edition else None
