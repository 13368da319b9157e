"""The first release did not list a result's handicap, corporation or length. They are read from its final position."""

from contextlib import suppress
from functools import partial

from rywal.app.library import Library, summary_of
from rywal.app.waiting import Waiting
from rywal.core.errors import Refused
from rywal.core.progress import at_once, each
from rywal.core.records import possible
from rywal.core.thinking import Thought
from rywal.views.home import SaveSummary


def completed_results(library: Library, waiting: Waiting, tried: set[str]) -> list[SaveSummary]:
    """In the page, History opens with what there is, and is drawn again when the rest has been read.

    `tried` gathers the games that have been opened for this, so that a damaged one is not opened for ever.
    """
    results = library.summaries("result")
    old = [result.id for result in results if result.rounds is None and result.id not in tried]
    if not old:
        return results
    work = each(partial(_complete, library, tried), old)
    if waiting.is_on:
        waiting.sheet = Thought(work)
        return results
    at_once(work)
    return library.summaries("result")


def _complete(library: Library, tried: set[str], save_id: str) -> None:
    """The game itself is not written. Its summary is read anew, as another tab may have changed it in a pause."""
    tried.add(save_id)
    with suppress(Refused), possible():
        save, before = library.open(save_id), library.summary(save_id)
        if before and not before.deleted:
            library.shelve(summary_of(save, **before.particulars))
            library.storage.flush()
