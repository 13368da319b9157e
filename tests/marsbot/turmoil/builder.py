"""A scripted table with a committee of the test's choosing."""

from rywal.marsbot.turmoil.printed import PARTIES
from rywal.marsbot.turmoil.state import turmoil
from tests.marsbot.scripted import table

OWNERS = {"p": "player", "b": "marsbot", "n": "neutral"}


def committee(dominant=None, **parts):
    """A party is a letter for each delegate, the leader first: `reds="nbp"`. Other keywords are fields."""
    parties = {}
    for name in PARTIES:
        letters = parts.pop(name, "")
        parties[name] = {owner: letters.count(letter) for letter, owner in OWNERS.items()}
        parties[name]["leader"] = OWNERS.get(letters[:1])
    return {"parties": parties, "dominant": dominant, **parts}


def with_turmoil(part=None, *modules, **values):
    return table("turmoil", *modules, parts={"turmoil": part or {}}, **values)


def letters(state, name):
    party = turmoil(state).parties[name]
    leader = "".join(letter for letter, owner in OWNERS.items() if owner == party.leader)
    return leader + "".join(letter * party.members(owner) for letter, owner in OWNERS.items())


def at_step(name, part, **values):
    """The table after one step of the Turmoil phase."""
    t = with_turmoil(part, phase="closing", steps=[f"turmoil.{name}", "turmoil.tr_revision"], **values)
    t.do("next_step")
    return t


def sent(t):
    return [event.facts["party"] for event in t.events if event.kind == "turmoil.delegate"]
