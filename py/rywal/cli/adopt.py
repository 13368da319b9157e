"""`rywal adopt`: an owner's copy of Los Angeles or Nippon becomes our data, with their credit."""

import json
from collections import Counter
from pathlib import Path

import rywal.paolo
from rywal.cli.show import read_source
from rywal.core.errors import RywalError
from rywal.paolo.components import TAUGHT_GANGS, Components, FiledBoard
from rywal.paolo.sending import counts

DATA = Path(rywal.paolo.__file__).with_name("data")
LONGEST_CREDIT = 80


def adopt(source: str, credit: str, wanted: str | None) -> None:
    credit = " ".join(credit.split())
    if not (0 < len(credit) <= LONGEST_CREDIT and credit.isprintable()):
        raise RywalError(f"--credit must be a name of 1 to {LONGEST_CREDIT} printable characters")
    components = Components.from_json(read_source(source).components.get("paolo", {}))
    board = _board_in(components, wanted)
    if wrong := [count for count in counts(components, board) if not count.is_right]:
        found = ", ".join(f"{count.known} of {count.total} {count.name}" for count in wrong)
        raise RywalError(f"{board} is not finished: it has {found}")
    data = {
        "about": "Copied from a printed box by its owner, who is named in `credit`. We have not seen that box.",
        "credit": credit,
        "tokens": Counter(components.tokens(TAUGHT_GANGS[board])),
        "districts": [plan.to_json() for plan in components.plans(board)],
    }
    path = DATA / f"{board}.json"
    try:
        path.write_text(json.dumps(data, indent=2, ensure_ascii=False) + "\n", encoding="utf-8")
    except OSError as error:
        raise RywalError(f"cannot write {path}: {error.strerror}") from None
    print(f"Wrote {path}")


def _board_in(components: Components, wanted: str | None) -> FiledBoard:
    found = [
        board
        for board, gang in TAUGHT_GANGS.items()
        if wanted in (None, board) and (board in components.boards or gang in components.token_sets)
    ]
    if not found:
        raise RywalError(f"there is no copy of {wanted or ' or '.join(TAUGHT_GANGS)} in it")
    if len(found) > 1:
        raise RywalError("it has both boards: choose one with --board")
    return found[0]
