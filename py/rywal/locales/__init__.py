"""Polish and English. Each language is a folder of gettext catalogues, keyed by id.

Within it, an edition's folder has the messages that read differently with that box.
"""

import pkgutil
from functools import cache
from gettext import GNUTranslations
from io import BytesIO

LANGUAGES = ("en", "pl")
EDITIONS = ("blitzkrieg",)


@cache
def catalogue(language: str, edition: str = "") -> GNUTranslations:
    try:
        compiled = pkgutil.get_data(__name__, compiled_name(language, edition))
    except OSError:
        # Only the built site has compiled catalogues.
        from rywal.locales.sources import compile_catalogue

        compiled = compile_catalogue(language, edition)
    return GNUTranslations(BytesIO(compiled or b""))


def compiled_name(language: str, edition: str) -> str:
    return f"{language}.{edition}.mo" if edition else f"{language}.mo"
