"""How much we read from outside. Every limit is far above what a real game needs."""

import json
import re
from itertools import accumulate
from typing import Any, NoReturn

from rywal.core.errors import Refused

MOST_PACKED = 200_000
"""Characters in one link or one stored value."""
MOST_UNPACKED = 2_000_000
MOST_MESSAGE = 1_000_000
"""Characters of text in which a link is looked for."""
MOST_FILE = 64_000_000
MOST_NESTING = 40

_NOT_BRACKETS = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++', re.DOTALL)
_DEEPER = {"[": 1, "{": 1, "]": -1, "}": -1}


def parse_json(text: str) -> Any:
    """Nesting is measured first, as a stack overflow is fatal in the browser. Bad JSON raises `ValueError`.

    >>> parse_json('{"name": "' + "[" * 99 + '"}')["name"][:3]
    '[[['
    >>> parse_json("[" * 99 + "]" * 99)
    Traceback (most recent call last):
    rywal.core.errors.Refused: too_deep
    """
    if max(accumulate(map(_DEEPER.__getitem__, _NOT_BRACKETS.sub("", text))), default=0) > MOST_NESTING:
        raise Refused("too_deep")
    return json.loads(text, parse_constant=_not_a_number)


def _not_a_number(name: str) -> NoReturn:
    raise ValueError(f"{name} is not JSON")
