"""The generator: a seed and one counter for each source of chance.

It is a hash, so CPython and Pyodide agree, and drawing from one source never shifts another.
"""

from hashlib import blake2b


def deal(seed: int, source: str, count: int, among: int) -> int:
    """The index, below `among`, of the draw from `source` that follows `count` earlier ones.

    >>> deal(7, "die", 0, 6) == deal(7, "die", 0, 6)
    True
    >>> sorted({deal(7, "die", count, 6) for count in range(100)})
    [0, 1, 2, 3, 4, 5]
    """
    digest = blake2b(f"{seed}:{source}:{count}".encode(), digest_size=8).digest()
    return int.from_bytes(digest) % among


def count_off(number: int, among: int) -> int:
    """The index reached by counting to `number` from 1, wrapping round. 0 gives the last.

    >>> [count_off(number, 3) for number in (1, 3, 4, 0)]
    [0, 2, 0, 2]
    """
    return (number - 1) % among
