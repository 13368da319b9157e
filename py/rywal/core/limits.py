"""How much we read from outside. Every limit is far above what a real game needs."""

import json
import re
from itertools import accumulate
from typing import Any, NoReturn

from rywal.core.errors import Refused
from rywal.core.progress import at_once
from rywal.core.thinking import Work

MOST_PACKED = 200_000
"""Characters in one link or one stored value."""
MOST_UNPACKED = 2_000_000
MOST_MESSAGE = 1_000_000
"""Characters of text in which a link is looked for."""
MOST_FILE = 64_000_000
MOST_NESTING = 40
MEASURED_AT_ONCE = 50_000
"""Characters of a long file, between two pauses."""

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
    return at_once(parsing_json(text))


def parsing_json(text: str) -> Work[Any]:
    start = depth = 0
    while start < len(text):
        # No string of JSON goes on over the end of a line.
        end = text.find("\n", start + MEASURED_AT_ONCE) + 1 or len(text)
        depths = list(accumulate(map(_DEEPER.__getitem__, _NOT_BRACKETS.sub("", text[start:end])), initial=depth))
        if max(depths) > MOST_NESTING:
            raise Refused("too_deep")
        start, depth = end, depths[-1]
        yield end / len(text)
    return json.loads(text, parse_constant=_not_a_number)


def _not_a_number(name: str) -> NoReturn:
    raise ValueError(f"{name} is not JSON")
