"""Whole games by card, with every line and question worded in both languages.

`python -m tests.marsbot.player_cards.sweep GAMES` plays many more than the tests do.
"""

import sys
from unittest.mock import Mock

from rywal.core.events import HINT, gains_of, is_errand
from rywal.core.links import to_link
from rywal.core.mirror import Mirror
from rywal.core.simulation import play_out
from rywal.locales import LANGUAGES
from rywal.marsbot.game import GAME
from rywal.marsbot.player_cards.stand_in import Player
from rywal.marsbot.player_cards.tableau import tableau
from rywal.marsbot.printed.maps import MAP_IDS
from rywal.marsbot.setup import SWITCHES, Setup
from rywal.views.marsbot.view import MarsBotView
from rywal.views.scene import Scene
from rywal.views.words import Words


def views_of(position):
    save = Mock(position=position, mirror=Mirror())
    return [MarsBotView(Scene(Words(language), "play", {}, "", game=GAME, save=save)) for language in LANGUAGES]


def word(position, events):
    """Raises if a sentence is missing."""
    for view in views_of(position):
        for event in events:
            view.line(event)
            for reason in event.why:
                view.explain(reason, event)
            for resource, n in (gains_of(event) or {}).items() if is_errand(event) else ():
                if not resource.startswith(HINT):
                    view.gain(resource, -n)
        if (question := position.question) and question.topic.startswith("player_cards."):
            view.ask(question)
            for option in getattr(question, "options", []):
                view.option(question, option)


def play_by_card(seed):
    """The last position of one game. Odd seeds have everything on."""
    modules = list(SWITCHES) if seed % 2 else []
    setup = Setup(map=MAP_IDS[seed // 2 % len(MAP_IDS)], modules=modules, promos=True, cards="app")
    for played in play_out(GAME, setup, Player, seed):
        word(played.position, played.outcome.events)
    return played.position


if __name__ == "__main__":
    for seed in range(int(sys.argv[1])):
        last = play_by_card(seed)
        named, link = len(tableau(last.state).cards), len(to_link(GAME, last))
        print(f"seed {seed}: {last.state.phase} in generation {last.state.generation}, {named} cards, link of {link}")
