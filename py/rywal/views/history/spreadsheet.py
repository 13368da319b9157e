"""Results as CSV for Excel and LibreOffice."""

import csv
import io
from datetime import datetime

from rywal.views.history.traits import FACETS, NO_EXPANSIONS, margin_of, marks_of, minutes, plain, traits_of
from rywal.views.home import SaveSummary
from rywal.views.words import Words

BOM = "\ufeff"
"""Without it, Excel reads UTF-8 as the system's code page and garbles Polish letters."""
FORMULA_SIGNS = ("=", "+", "-", "@")
COLUMNS = (
    *("date", "bot", "name", "whose", "result", "score", "bot_score", "margin"),
    *FACETS,
    *("bot_played_as", "rounds", "minutes", "marks", "note"),
)


def as_csv(results: list[SaveSummary], t: Words) -> str:
    """Excel splits at the system's list separator, which goes with the language. A `sep=` line would undo the BOM."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=t("history.csv.separator"), quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(t(f"history.{'facet' if name in FACETS else 'csv'}.{name}").unescape() for name in COLUMNS)
    for result in results:
        writer.writerow(as_text(cell) if isinstance(cell, str) else cell for cell in _row(result, t.of(result.edition)))
    return BOM + text.getvalue()


def as_text(cell: str) -> str:
    """A spreadsheet would run it as a formula, quoted or not.

    >>> [as_text(cell) for cell in ("=1+1", " @home", "a-b")]
    ["'=1+1", "' @home", 'a-b']
    """
    return f"'{cell}" if cell.lstrip().startswith(FORMULA_SIGNS) else cell


def _row(result: SaveSummary, t: Words) -> list[str | int | None]:
    standing, traits = result.standing, traits_of(result)
    assert standing
    return [
        f"{datetime.fromtimestamp(result.played):%Y-%m-%d %H:%M}" if result.played else None,
        result.bot(t).unescape(),
        result.name,
        t("history.friend" if result.is_friends else "history.me").unescape(),
        t(f"history.winner.{standing.winner}").unescape(),
        standing.player_score,
        standing.bot_score,
        margin_of(result),
        *(plain(t, tuple(trait for trait in getattr(traits, facet) if trait != NO_EXPANSIONS)) for facet in FACETS),
        result.bot_played_as,
        result.rounds,
        minutes(result.seconds) or None,
        plain(t, tuple(marks_of(result))),
        result.note,
    ]
