"""Polish and English. Each language is a folder of gettext catalogues, keyed by id."""

import pkgutil
from functools import cache
from gettext import GNUTranslations
from io import BytesIO

LANGUAGES = ("en", "pl")


@cache
def catalogue(language: str) -> GNUTranslations:
    try:
        compiled = pkgutil.get_data(__name__, f"{language}.mo")
    except OSError:
        # Only the built site has compiled catalogues.
        from rywal.locales.sources import compile_catalogue

        compiled = compile_catalogue(language)
    return GNUTranslations(BytesIO(compiled or b""))
