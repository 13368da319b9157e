"""What is printed in the box. Each file is read when first needed, and each piece is built when first used."""

import json
import pkgutil
from functools import cache

from rywal.core.model import Json


@cache
def read(name: str) -> Json:
    data: Json = json.loads(pkgutil.get_data(__name__, f"{name}.json") or b"")
    return data
