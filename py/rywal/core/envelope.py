"""The one text form of saves and links: `r<version>.<length>.<packed JSON><checksum>`.

The length tells a link that was cut off from one that was altered, and says where it ends in a message.
"""

import base64
import json
import re
import zlib

from rywal.core.errors import Refused
from rywal.core.model import Json

VERSION = 1
MOST_UNPACKED = 8_000_000
CHECKSUM_LENGTH = 8
HEADER = re.compile(r"r(\d{1,3})\.(\d{1,8})\.", re.ASCII)


def seal(content: Json) -> str:
    """
    >>> unseal(seal({"district": "Bronx"}))
    {'district': 'Bronx'}
    """
    packed = zlib.compress(json.dumps(content, separators=(",", ":")).encode(), wbits=-15)
    body = base64.urlsafe_b64encode(packed).decode().rstrip("=")
    text = f"r{VERSION}.{len(body)}.{body}"
    return text + _checksum(text)


def unseal(text: str) -> Json:
    """Whatever follows the checksum is ignored."""
    header = HEADER.match(text)
    if not header:
        raise Refused("not_ours")
    end = header.end() + int(header[2])
    if len(text) < end + CHECKSUM_LENGTH:
        raise Refused("cut_off")
    if text[end : end + CHECKSUM_LENGTH] != _checksum(text[:end]):
        raise Refused("altered")
    if int(header[1]) > VERSION:
        raise Refused("newer_version")
    try:
        unpacker = zlib.decompressobj(wbits=-15)
        unpacked = unpacker.decompress(base64.urlsafe_b64decode(text[header.end() : end] + "=="), MOST_UNPACKED)
        if unpacker.unconsumed_tail:
            raise Refused("too_large")
        content = json.loads(unpacked)
    except (ValueError, zlib.error, RecursionError):
        raise Refused("altered") from None
    if not isinstance(content, dict):
        raise Refused("not_ours")
    return content


def _checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode(errors='replace')):08x}"
