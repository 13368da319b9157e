"""Games prepared in CPython through the real app, for tests and measurements that need one well under way."""

from collections import deque
from importlib import import_module
from unittest.mock import Mock

from rywal.app.app import App
from rywal.core.simulation import play_out
from rywal.core.storage import MemoryStorage
from rywal.games import find_game
from rywal.marsbot.setup import SWITCHES

EVERYTHING = {"with": ",".join(SWITCHES)}
# The most that one game can put on the screen.
FULLEST = EVERYTHING | {"on-screen": "committee,colonies,mars", "player": "cards"}


def prepared(game_id, options, share, seed=1):
    """An app with the stand-in's game open, played to this share of its length and on to a bot turn."""
    game, stand_in = find_game(game_id), import_module(f"rywal.{game_id}.stand_in")
    setup, player_class = stand_in.setup_for(options), stand_in.Player.chosen_by(options)
    length = deque(play_out(game, setup, player_class, seed), maxlen=1)[0].position.step

    storage = MemoryStorage()
    app = App(storage, Mock(address="https://example.org/rywal/", languages=["en"]))
    app._seed = lambda: seed
    app.handle({"do": "new", "game": game_id})
    app.preferences.keep_setup(game, setup)
    app.handle({"do": "start"})
    player = player_class(seed)
    while not game.standing((position := app.save.position).state).winner:
        if position.question:
            app.handle({"do": "answer", "value": player.answer(position.state, position.question)}, position.step)
        elif position.step >= share * length and position.retake and not position.since:
            break
        else:
            app.handle({"do": "act", "action": player.act(position.state).model_dump(mode="json")}, position.step)
        assert app.save.position.step == position.step + 1, app.notice
    return app, storage, length
