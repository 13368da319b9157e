import subprocess
import sys
from copy import copy
from typing import get_args

import pytest

from rywal.marsbot.player_cards.steps import DOERS
from rywal.marsbot.player_cards.tableau import effects, ready_actions, tableau
from rywal.marsbot.printed.cards import catalogue
from rywal.marsbot.printed.effects import Do, starting_cards
from rywal.marsbot.setup import SWITCHES
from rywal.views.marsbot.player_cards.describing import Describing
from tests.marsbot.player_cards.prepared import Game, usual
from tests.marsbot.player_cards.sweep import play_by_card, views_of, word
from tests.marsbot.scripted import CITY, MY_CITY, MY_GREENERY, OCEAN

CARDS = [*catalogue(), *starting_cards()]


def finish(game):
    while True:
        word(game.position, game.events)
        if not game.question:
            return
        game.answer(usual(game.question))


def test_every_card_can_be_played_described_and_used_with_everything_on():
    start = Game(*SWITCHES, tiles={2: OCEAN, 1: CITY, 9: MY_CITY, 15: MY_GREENERY}, oceans=1, mc=9)
    describers = [Describing(view) for view in views_of(start.position)]
    for card_id in CARDS:
        game = copy(start)
        finish(game.play(card_id))
        if card_id in ready_actions(game.state):
            finish(game.use(card_id))
        for words in describers:
            words.card(effects(game.state, card_id))
        assert card_id in (*game.tableau.cards, *game.state.played)

    assert len(CARDS) == 429 + 70 + 48
    assert DOERS.keys() == set(get_args(Do))


@pytest.mark.parametrize("seed", [0, 1])
def test_the_stand_in_plays_a_whole_game_by_card(seed):
    state = play_by_card(seed).state

    assert state.over
    assert len(tableau(state).cards) > 5


def test_a_game_in_which_no_card_is_named_loads_nothing_of_them():
    code = """import sys
from tests.app.driver import started
started("marsbot").tap(testid="moves")
print([name for name in sys.modules if "player_cards" in name or name.endswith("printed.effects")])"""
    path = f"import sys; sys.path[:0] = {sys.path!r}\n"

    assert subprocess.run([sys.executable, "-c", path + code], capture_output=True, text=True).stdout == "[]\n"
