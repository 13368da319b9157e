"""The one text form of saves and links: `r<version>.<length>.<packed JSON><checksum>`.

The length tells a link that was cut off from one that was altered, and says where it ends in a message.
"""

import base64
import json
import pkgutil
import re
import zlib
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from rywal.core.errors import Refused
from rywal.core.limits import MOST_PACKED, MOST_UNPACKED, parse_json
from rywal.core.migrations import check_version, current_version
from rywal.core.model import Json

if TYPE_CHECKING:
    from rywal.core.shorthand import Shorthand

CHECKSUM_LENGTH = 8
HEADER = re.compile(r"r(\d{1,3})\.(\d{1,9})\.", re.ASCII)
DICTIONARIES = (1,)
"""The versions that brought a new dictionary of common phrases. A released dictionary never changes."""
IN_SHORTHAND = 100
"""Added to the version of a body in shorthand (`rywal.core.shorthand`). An app without it then asks to be updated."""
LONGEST_IN_SHORTHAND = 50_000
"""Spelt out, even so many of the longest words stay within `MOST_UNPACKED`."""

_FOREIGN = re.compile(r"[^\w-]", re.ASCII)


class Unsealed(NamedTuple):
    content: Json
    version: int


def seal(content: Json, level: int = zlib.Z_DEFAULT_COMPRESSION) -> str:
    """
    >>> unseal(seal({"district": "Bronx"})).content
    {'district': 'Bronx'}
    """
    return _framed(current_version(), _as_json(content), dictionary(current_version()), level)


def seal_in_shorthand(content: Json) -> str | None:
    """Shorter, but slower to make. None if there is too much."""
    short = _shorthand().shortened(_as_json(content))
    if len(short) > LONGEST_IN_SHORTHAND:
        return None
    return _framed(IN_SHORTHAND + current_version(), short, _shorthand().passages, zlib.Z_BEST_COMPRESSION)


def _as_json(content: Json) -> bytes:
    return json.dumps(content, separators=(",", ":")).encode()


def _framed(number: int, content: bytes, phrases: bytes, level: int) -> str:
    packer = zlib.compressobj(level, wbits=-15, zdict=phrases)
    body = base64.urlsafe_b64encode(packer.compress(content) + packer.flush()).decode().rstrip("=")
    text = f"r{number}.{len(body)}.{body}"
    return text + checksum(text)


def unseal(text: str) -> Unsealed:
    """Check and unpack a save or link. Whatever follows the checksum is ignored."""
    version, body = verify(text)
    try:
        if text.startswith(f"r{IN_SHORTHAND + version}."):
            unpacked = _shorthand().spelt_out(_unpacked(body, _shorthand().passages, LONGEST_IN_SHORTHAND))
        else:
            unpacked = _unpacked(body, dictionary(version), MOST_UNPACKED)
        content = parse_json(unpacked.decode())
    except (ValueError, zlib.error):
        raise Refused("altered") from None
    if not isinstance(content, dict):
        raise Refused("not_ours")
    return Unsealed(content, version)


def _unpacked(body: str, phrases: bytes, most: int) -> bytes:
    unpacked = zlib.decompressobj(wbits=-15, zdict=phrases).decompress(base64.urlsafe_b64decode(body + "=="), most + 1)
    if len(unpacked) > most:
        raise Refused("too_large")
    return unpacked


def _shorthand() -> "Shorthand":
    from rywal.core.shorthand import shorthand  # Only a long link needs it.

    return shorthand()


def verify(text: str) -> tuple[int, str]:
    """The version and the packed body, checked but not unpacked."""
    header = HEADER.match(text)
    if not header:
        raise Refused("not_ours")
    number, length = int(header[1]), int(header[2])
    version = check_version(number - IN_SHORTHAND if number > IN_SHORTHAND else number)
    if length > MOST_PACKED:
        raise Refused("too_large")
    end = header.end() + length
    body, stated = text[header.end() : end], text[end : end + CHECKSUM_LENGTH]
    if stated != checksum(text[:end]):
        # Punctuation inside the body is the rest of a message, running on where the link stops.
        stops_short = len(stated) < CHECKSUM_LENGTH or len(_FOREIGN.findall(body + stated)) > 1
        raise Refused("cut_off" if stops_short else "altered")
    return version, body


def is_whole(text: str | None) -> bool:
    try:
        verify(text or "")
    except Refused:
        return False
    return True


def checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode(errors='replace')):08x}"


@cache
def dictionary(version: int) -> bytes:
    number = max(number for number in DICTIONARIES if number <= version)
    phrases = json.loads(pkgutil.get_data("rywal.core", f"dictionaries/{number}.json") or b"")
    return "".join(phrases).encode()
