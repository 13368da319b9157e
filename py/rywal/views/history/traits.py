"""What History reads in a result's summary, without the game's rules."""

from functools import lru_cache
from typing import Literal, NamedTuple, get_args

from markupsafe import Markup

from rywal.views.home import HANDICAP, HINT, SaveSummary
from rywal.views.words import Words

Facet = Literal["level", "map", "expansions", "edition", "mind"]
FACETS: tuple[Facet, ...] = get_args(Facet)
REPLAY = "history.mark.replay"
NO_EXPANSIONS = "history.no_expansions"


class Traits(NamedTuple):
    """Catalogue keys. A level with a handicap is a level of its own: both keys, with a space between."""

    level: tuple[str, ...]
    map: tuple[str, ...]
    expansions: tuple[str, ...]
    edition: tuple[str, ...]
    mind: tuple[str, ...]
    all: frozenset[str]


def traits_of(result: SaveSummary) -> Traits:
    return _traits(result.game, result.edition, tuple(result.labels))


@lru_cache(maxsize=1024)
def _traits(game: str, edition: str, labels: tuple[str, ...]) -> Traits:
    """
    >>> _traits("paolo", "", ("paolo.board.new_york", "paolo.level.easy", HANDICAP))[:2]
    (('paolo.level.easy history.mark.handicap',), ('paolo.board.new_york',))
    """
    found: dict[str, tuple[str, ...]] = {}
    for label in labels:
        facet = label.rpartition(".")[0].removeprefix(f"{game}.")
        found[facet] = (*found.get(facet, ()), label)
    level = " ".join(found.get("level", ()) + (HANDICAP,) * (HANDICAP in labels))
    facets = (
        (level,) if level else (),
        found.get("map") or found.get("board") or found.get(edition, ()),
        found.get("set", (NO_EXPANSIONS,)),
        (f"{game}.edition.{edition}" if edition else f"history.usual_edition.{game}",),
        found.get("mind", (f"{game}.mind.booklet",)),
    )
    return Traits(*facets, frozenset().union(*facets))


def worded(t: Words, trait: str) -> Markup:
    """Empty for one that the catalogue lacks, such as the mind of a bot that has only one."""
    return Markup(" + ").join(t(key) for key in trait.split() if t.has(key))


def plain(t: Words, traits: tuple[str, ...]) -> str:
    """For text that leaves the app."""
    return ", ".join(filter(None, (worded(t, trait).unescape() for trait in traits)))


def marks_of(result: SaveSummary) -> list[str]:
    """The catalogue keys of what sets it apart from a plain game."""
    return [mark for mark in (HANDICAP, HINT) if mark in result.labels] + [REPLAY] * result.is_replay


def badges(result: SaveSummary) -> list[str]:
    return marks_of(result) + ["history.mark.friends"] * result.is_friends


def setup_of(result: SaveSummary, t: Words, *, brief: bool = False) -> Markup:
    """Without the labels that are shown as badges."""
    labels = [label for label in result.labels if label not in (HANDICAP, HINT)]
    return result.model_copy(update={"labels": labels}).setup(t, brief=brief)


def without_copies(results: list[SaveSummary]) -> list[SaveSummary]:
    """The first release stored a result again each time that it came. Of these, latest first, the earliest stays."""
    games = {result.id if result.play or not result.counts else _ending(result): result.id for result in results}
    kept = set(games.values())
    return [result for result in results if result.id in kept]


def _ending(result: SaveSummary) -> tuple[object, ...]:
    return result.game, result.seed, margin_of(result), *result.scores


def is_won(result: SaveSummary) -> bool:
    return result.standing is not None and result.standing.winner == "player"


def margin_of(result: SaveSummary) -> int | None:
    """The player's lead. None in a game that ended without a count of their points."""
    standing = result.standing
    return None if not standing or standing.player_score is None else standing.player_score - standing.bot_score


def signed(n: int) -> str:
    return f"{n:+}".replace("-", "\N{MINUS SIGN}") if n else "0"


def rounds(t: Words, game: str, n: int | None) -> Markup:
    key = f"history.rounds.{game}"
    return t(key if t.has(key) else "history.rounds", n=n) if n else Markup()


def minutes(seconds: int) -> int:
    """0 only if the time is not known.

    >>> [minutes(seconds) for seconds in (0, 1, 89, 91)]
    [0, 1, 1, 2]
    """
    return max(1, round(seconds / 60)) if seconds else 0


def duration(t: Words, seconds: int) -> Markup:
    hours, rest = divmod(minutes(seconds), 60)
    return t("history.hours" if hours else "history.minutes", hours=hours, minutes=rest) if seconds else Markup()
