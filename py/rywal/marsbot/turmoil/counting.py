"""The player's counts that an effect needs: finding them, keeping them in an event's facts, and what they come to."""

from collections import Counter
from typing import TypedDict, cast

from rywal.core.events import Facts
from rywal.marsbot.rules.measures import count_tiles, stat
from rywal.marsbot.rules.rating import tr_seen
from rywal.marsbot.rules.unseen import Count, players_count
from rywal.marsbot.state import Mars, MarsState
from rywal.marsbot.turmoil.effects import Counts, Effects

UNKNOWN = -1
MC_AT_MOST = "mc_at_most"
"""A loss takes only what there is, so it is not netted against a gain."""
NETTED = ("mc", "steel", "titanium", "plant", "card", "tr", "mc_production", "energy_production", "heat_production")


class Counted(TypedDict, total=False):
    """Two facts, each with a number or `UNKNOWN` for every name of `needed`. One that says nothing is left out."""

    counts: list[int]
    guesses: list[int]


def needed(effects: Effects) -> list[str]:
    return [name for effect in effects for name in effect.of or () if name != "influence"]


def count(state: MarsState, what: str) -> Count | None:
    match what:
        case "cities":
            return Count(count_tiles(state, "city", "player"))
        case "tiles_next_to_ocean":
            return Count(count_tiles(state, "next_to_ocean", "player"))
        case "colonies":
            return Count(stat(state, "colonies", "player") or 0)
        case "tr":
            return Count(tr_seen(state), state.knows_tr)
    return players_count(state, what)


def take_counts(state: MarsState, effects: Effects) -> dict[str, Count]:
    return {name: found for name in needed(effects) if (found := count(state, name))}


def sure(found: dict[str, Count]) -> dict[str, int]:
    return {name: each.n for name, each in found.items() if each.is_sure}


def as_facts(effects: Effects, found: dict[str, Count]) -> Counted:
    """
    >>> from rywal.marsbot.turmoil.effects import EFFECTS
    >>> as_facts(EFFECTS["election"], {"building_tags": Count(6, is_sure=False), "cities": Count(2)})
    {'counts': [-1, 2], 'guesses': [6, -1]}
    """
    known = sure(found)
    guessed = {name: each.n for name, each in found.items() if name not in known}
    facts = {"counts": known, "guesses": guessed}
    listed = {fact: [said.get(name, UNKNOWN) for name in needed(effects)] for fact, said in facts.items() if said}
    return cast(Counted, listed)


def counts_in(effects: Effects, facts: Facts, fact: str = "counts") -> dict[str, int]:
    """What `as_facts` has kept, with the influence if the event names it."""
    kept = facts.get(fact)
    said = zip(needed(effects), kept if isinstance(kept, list) else [], strict=False)
    influence = {"influence": int(str(facts["influence"]))} if "influence" in facts else {}
    return {name: n for name, n in said if isinstance(n, int) and n > UNKNOWN} | influence


def gains(effects: Effects, counts: Counts) -> dict[str, int] | None:
    """For `gives`. None unless every effect is a plain amount that a list of moves can add up."""
    net: Counter[str] = Counter()
    for effect in effects:
        n = effect.amount(counts)
        if n is None or effect.what not in NETTED or (n < 0 and effect.what not in ("mc", "tr")):
            return None
        net[MC_AT_MOST if effect.what == "mc" and n < 0 else effect.what] += n
    return {what: n for what, n in net.items() if n}


def ask_what_decides_tr(table: Mars, event: str, effects: Effects, found: dict[str, Count], influence: int) -> None:
    """A count is asked for only if it changes TR that the app tracks, and only as a range. It joins `found`."""
    counts = sure(found) | {"influence": influence}
    for effect in effects:
        if effect.what == "tr" and table.state.knows_tr and effect.amount(counts) is None:
            (what,), lows = effect.missing(counts), list(effect.thresholds(counts))
            highs = [*(low - 1 for low in lows[1:]), ""]
            ranges = {low: f"{low}-{high}" for low, high in zip(lows, highs, strict=True)}
            # The first option is the big button.
            likely = max(low for low in lows if low <= found.get(what, Count(0)).n)
            options = [ranges.pop(likely), *ranges.values()]
            answer = table.choose("turmoil.count", options, about=what, event=event)
            found[what] = Count(int(answer.partition("-")[0]))
