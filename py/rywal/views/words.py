"""Sentences from the catalogues."""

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
        self._catalogue = catalogue(language)

    def __call__(self, key: str, /, **values: object) -> Markup:
        message = self._message(key, values.get("n"))
        if message == key:
            raise KeyError(f"no message {key!r} in {self.language}")
        return escape(message).format_map(values) if "{" in message else escape(message)

    def has(self, key: str) -> bool:
        return self._message(key, 1) != key

    def _message(self, key: str, n: object) -> str:
        if isinstance(n, int) and (plural := self._catalogue.ngettext(key, key, abs(n))) != key:
            return plural
        return self._catalogue.gettext(key)
