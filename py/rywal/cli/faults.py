"""Bad input as one line of English."""

from pydantic import ValidationError

from rywal.core.errors import Refused, RywalError
from rywal.core.model import first_fault
from rywal.locales import catalogue


def describe(error: RywalError | ValidationError) -> str:
    if isinstance(error, ValidationError):
        return first_fault(error)
    if isinstance(error, Refused):
        return " ".join(catalogue("en").gettext(f"refused.{error.reason}").format_map(error.facts).split())
    return " ".join(str(error).split())
