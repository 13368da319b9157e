"""Real links and files with one value changed and the checksum made good. Each is refused, or draws and plays on.

python -m tests.app.mutants 200 [SET-UP ...]    # that many for each set-up of the model table
"""

import json
import sys
import traceback
from collections import Counter
from functools import cache
from random import Random
from unittest.mock import Mock

from rywal.app.app import App
from rywal.core.envelope import checksum, seal, seal_in_shorthand
from rywal.core.saves import stored_record
from rywal.core.storage import MemoryStorage
from rywal.games import find_game
from rywal.marsbot.printed.cards import printed_card
from rywal.marsbot.printed.effects import printed_effects
from rywal.marsbot.printed.maps import printed_hexes
from tests.mending.model_table import SETUPS, Evening

ODD = [None, -1, 10**9, 10**30, 1.5, True, "", "nowhere", "\ud800", '"><script>', [], ["nowhere"], {}, {"a": []}]
PARTICULARS = {"name": "Sunday", "play": "abc123", "is_replay": True, "played": 1_700_000_000, "seconds": 99}
PRIVATE = {"note": "Close", "packing_note": "Ten cards", "finished": 1_700_000_000, "is_friends": False}
COMPONENTS = {
    "paolo": {"token_sets": {"grey": ["cop_1"]}},
    "marsbot": {
        "cells": {"tharsis:space:3": "ocean"},
        "hexes": {"tharsis:5": printed_hexes("tharsis")[6].model_dump(mode="json")},
        "cards": {"009": printed_card("010").model_dump(mode="json")},
        "effects": {card: printed_effects(card).model_dump(mode="json") for card in ("009", "023", "128")},
        "extras": {
            "colonies:luna": {"reward": 2, "income": [1, 2, 4, 7, 10, 13, 17], "bonus": 2, "feeds": "event"},
            "turmoil:riots": {"revealed": "reds", "current": "unity"},
        },
    },
}
SHEETS_OPENED, TAPS = 6, 8


@cache
def moments(name, count):
    """Records from an evening with slips. Their positions spell out every default, so that those are changed too."""
    evening, records = Evening(name, 0), []
    for _ in range(count):
        evening.play(25)
        record = stored_record(evening.storage, evening.save.id, find_game)
        steps = record.steps[max(record.done - 3, 0) : record.done + 1]
        history = {"steps": steps, "done": min(record.done, 3)}
        whole = evening.position.model_dump(mode="json")
        records.append((record.game, record.position | {"state": whole["state"]}, record.position, history))
    return records


def paths(node, path=()):
    if isinstance(node, dict | list):
        for key in node if isinstance(node, dict) else range(len(node)):
            yield (*path, key)
            yield from paths(node[key], (*path, key))


def at(node, path):
    for key in path:
        node = node[key]
    return node


def mutate(document, chance):
    """Each field is as likely as another, however long the list that it lies in. Returns what was done."""
    fields = {}
    for path in paths(document):
        fields.setdefault(tuple(key for key in path if isinstance(key, str) and not key.isdigit()), []).append(path)
    *way, key = chance.choice(chance.choice(list(fields.values())))
    holder = at(document, way)
    old, near = holder[key], []
    match old:
        case bool():
            near = [not old]
        case int():
            near = [0, old + 1, old - 1, old + 7, 99]
        case str():
            words = sorted({word for path in paths(document) if isinstance(word := at(document, path), str)})
            near = chance.sample(words, min(4, len(words)))
        case list():
            near = [[], old[1:], old + old[:1], old[::-1], old * 9]
        case dict() if old:
            name = chance.choice(sorted(old))
            rest = {other: value for other, value in old.items() if other != name}
            near = [rest, rest | {"nowhere": old[name]}, rest | {f"{name}x": old[name]}]
        case None:
            near = [0, 3, "player", "marsbot", "paolo"]
    holder[key] = chance.choice(near if near and chance.random() < 0.65 else ODD)
    return f"{'.'.join(map(str, [*way, key]))}: {str(old)[:40]} -> {str(holder[key])[:60]!r}"


def mutant(name, chance, count):
    game, whole, position, history = json.loads(json.dumps(chance.choice(moments(name, count))))
    roll = chance.random()
    if roll < 0.1:
        content = {"components": {game: json.loads(json.dumps(COMPONENTS[game]))}}
    elif roll < 0.75:
        content = {"game": game, "position": whole, **PARTICULARS}
    else:
        record = {"game": game, "position": position, **history, **PARTICULARS, **PRIVATE}
        content = {"games": [record]} if roll < 0.95 else {"bin": [record], "earlier": {game: [dict(COMPONENTS[game])]}}
        content = json.loads(json.dumps(content))
    change = mutate(content, chance)
    if roll < 0.75:
        return (roll > 0.5 and seal_in_shorthand(content)) or seal(content), change
    content |= {"format": "rywal", "version": 1}
    stated = checksum(json.dumps(content, sort_keys=True, separators=(",", ":")))
    return json.dumps(content | {"checksum": stated}), change


def is_accepted(name, text, chance):
    """Raises whatever fault the player would meet."""
    storage = MemoryStorage()
    app = App(storage, Mock(address="", languages=[chance.choice(["en", "pl"])]))

    def tap(command):
        app.handle(command, app.save.position.step if app.save else 0)
        screen = app.render()
        assert "<script" not in screen
        return [control.command for control in screen.controls]

    shown = tap({"do": "open_file", "content": text})
    if app.notice and app.notice.is_error:
        assert storage.keys("") == ["place"]
        return False
    game, setup = SETUPS[name]
    if "offers" in app.place.ui:
        for command in ({"do": "take_components", "game": game}, {"do": "setup", "set": setup}, {"do": "start"}):
            shown = tap(command)
        assert app.save, app.notice
    if app.save:
        for way in ("undo", "undo", "redo", "redo", "redo"):
            shown = tap({"do": way})
        for _ in range(SHEETS_OPENED):
            tap(chance.choice([each for each in shown if each["do"] == "ui"]))
            if "sheet" in app.place.ui:
                tap({"do": "back"})
        shown = tap({"do": "ui", "set": {"sheet": "log"}}) and tap({"do": "back"})
        for _ in range(TAPS):
            moves = [each for each in shown if each["do"] in ("act", "answer", "cancel", "forget", "rerun")]
            shown = tap(chance.choice(moves or [each for each in shown if each["do"] == "ui"] or shown))
    for command in ({"do": "history"}, {"do": "back"}, {"do": "ui", "set": {"sheet": "bin"}}, {"do": "export"}):
        tap(command)
    return True


def outcomes(name, seeds, count=8):
    """`count` is how many moments of a game are drawn on."""
    for seed in seeds:
        chance = Random(f"{name} {seed}")
        text, change = mutant(name, chance, count)
        try:
            yield "accepted" if is_accepted(name, text, chance) else "refused"
        except Exception as error:
            where = traceback.extract_tb(error.__traceback__)[-1]
            yield f"{name} {seed} {change} => {error!r:.90} in {where.filename.rpartition('rywal/')[2]}:{where.lineno}"


if __name__ == "__main__":
    total = Counter()
    for name in sys.argv[2:] or SETUPS:
        for outcome in outcomes(name, range(int(sys.argv[1]))):
            if outcome not in ("accepted", "refused"):
                print(outcome.encode(errors="replace").decode(), flush=True)
            total[outcome if outcome in ("accepted", "refused") else "faults"] += 1
    print(dict(total))
    sys.exit(bool(total["faults"]))
