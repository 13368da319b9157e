"""JSON with its common words in one or two bytes each, so that a long link packs about a quarter tighter.

A word is a string, a number or a constant, with the punctuation after it. The JSON is ASCII, so the upper half of the
bytes is free to number them.
"""

import base64
import json
import pkgutil
import re
from functools import cache

WORD = re.compile(r'(?:"[^"]*"|-?\d+|true|false|null)[:,\[\]{}]*|.')
LONGEST_WORD = 40
_SHORT_CODES = [bytes([first]) for first in range(0x80, 0xF0)]
CODES = _SHORT_CODES + [bytes([first, second]) for first in range(0xF0, 0x100) for second in range(0x100)]
_CODE = re.compile(rb"[\x80-\xef]|[\xf0-\xff].", re.DOTALL)


class Shorthand:
    """
    >>> shorthand = Shorthand(['"kind":', '"pass"}'])
    >>> shorthand.shortened(b'{"kind":"pass"}'), shorthand.spelt_out(b'{\\x80"raise"}')
    (b'{\\x80\\x81', b'{"kind":"raise"}')
    """

    def __init__(self, words: list[str], passages: bytes = b"") -> None:
        """The commonest words come first."""
        self._codes = dict(zip(words, CODES, strict=False))
        self._words = {code: word.encode() for word, code in self._codes.items()}
        self.passages = passages
        """Common passages in shorthand, as zlib's dictionary."""

    def shortened(self, text: bytes) -> bytes:
        return b"".join(self._codes.get(word) or word.encode() for word in WORD.findall(text.decode()))

    def spelt_out(self, short: bytes) -> bytes:
        """An unknown code becomes a byte that no JSON holds."""
        return _CODE.sub(lambda code: self._words.get(code[0], b"\xff"), short)


@cache
def shorthand() -> Shorthand:
    stored = json.loads(pkgutil.get_data("rywal.core", "dictionaries/shorthand.json") or b"")
    return Shorthand(stored["words"], base64.b64decode(stored["passages"]))
