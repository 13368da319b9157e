"""The stand-in player in the committee: it sends delegates, and now and then removes one."""

from random import Random

from rywal.core.position import Action
from rywal.core.questions import Question
from rywal.marsbot.state import MarsState
from rywal.marsbot.turmoil.moves import Remove, Send
from rywal.marsbot.turmoil.printed import PARTIES
from rywal.marsbot.turmoil.state import OWNERS, turmoil


def move(state: MarsState, random: Random) -> Action | None:
    part = turmoil(state)
    party, owner = random.choice(PARTIES), random.choice(OWNERS)
    if part.parties[party].members(owner):
        return Remove(party=party, owner=owner, swap=part.reserve("player") > 0 and owner == "neutral")
    return Send(party=party) if part.lobby or part.reserve("player") else None


def answer(state: MarsState, question: Question, random: Random) -> object:
    """Every question here is a choice or a number, which any stand-in can answer."""
    return None
