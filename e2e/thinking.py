"""A game against the thinking Paolo, played in CPython and then again in the page."""

from typing import NamedTuple
from unittest.mock import Mock

from rywal.app.app import App
from rywal.core.saves import Save
from rywal.core.storage import MemoryStorage
from rywal.games import find_game
from rywal.paolo.stand_in import Player

# A control of our own makes the tap, so that neither the hold nor a rehearsal gives him a start.
TIMED_TAP = """async (command) => {
    const main = () => document.querySelector("main"), step = main().dataset.step;
    const control = main().appendChild(document.createElement("button"));
    control.dataset.do = JSON.stringify(command);
    const began = performance.now();
    control.click();
    control.remove();
    const thinks = document.querySelector(".dock .thinking") !== null;
    let last = performance.now(), pause = 0;
    while (main().dataset.step === step) {
        await new Promise((resolve) => setTimeout(resolve, 5));
        if (main().dataset.step === step) pause = Math.max(pause, performance.now() - last);
        last = performance.now();
    }
    return [last - began, pause, thinks];
}"""
STORED = "() => Object.fromEntries(Object.entries(localStorage).map(([key, value]) => [key.slice(6), value]))"


class Played(NamedTuple):
    start: MemoryStorage
    commands: list[dict]
    save: Save


def played(seed, turns=99):
    storage, player = MemoryStorage(), Player(seed)
    app = App(storage, Mock(address="https://example.org/rywal/", languages=["en"]))
    app._seed = lambda: seed
    app.handle({"do": "new", "game": "paolo"})
    app.handle({"do": "setup", "set": {"mode": "no_box", "mind": "thinking"}})
    app.handle({"do": "start"})
    start, commands = holding(storage.values), []
    while not (position := app.save.position).state.winner and len(position.scores) < turns:
        if position.question:
            commands.append({"do": "answer", "value": player.answer(position.state, position.question)})
        else:
            commands.append({"do": "act", "action": player.act(position.state).model_dump(mode="json")})
        app.handle(commands[-1], position.step)
    return Played(start, commands, app.save)


def holding(values):
    storage = MemoryStorage()
    storage.values.update(values)
    return storage


def is_paolos(command):
    return command.get("action", {}).get("kind") == "paolos_turn"


def went_alike(page, game):
    """The logs hold every move with his best three and their chances."""
    return list(Save.read(holding(page.evaluate(STORED)), game.save.id, find_game).log()) == list(game.save.log())
