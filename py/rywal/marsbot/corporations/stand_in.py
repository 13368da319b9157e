"""What the stand-in player does about MarsBot's corporation."""

from random import Random

from rywal.core.position import Action
from rywal.core.questions import Number, Question
from rywal.marsbot.corporations.card import corporation, stored
from rywal.marsbot.corporations.module import PlayTag, TakePlants
from rywal.marsbot.rules.projects import project_deck
from rywal.marsbot.state import MarsState


def move(state: MarsState, random: Random) -> Action | None:
    if corporation(state).watches:
        return PlayTag()
    return TakePlants(n=random.randint(1, 3)) if stored(state, "plant") else None


def answer(state: MarsState, question: Question, random: Random) -> object:
    if question.topic == "mars.hyperlink_science" and isinstance(question, Number):
        return random.randint(0, min(3, question.high))
    if question.facts.get("origin") == "draft" and isinstance(tags := question.facts["priority"], list):
        matches = [card_id for card_id in sorted(project_deck(state)) if set(tags) & set(state.card(card_id).tags)]
        return random.choice(matches) if matches else None
    return None
