"""Two tabs act at random on one storage whose writes fail at random.

python -m tests.app.two_tabs 200    # that many seeds
"""

import json
import sys
from collections import Counter
from contextlib import suppress
from functools import lru_cache
from itertools import count, pairwise
from random import Random
from unittest.mock import Mock, patch

from rywal.app.recovery import SafeApp
from rywal.core.envelope import unseal
from rywal.core.files import write_file
from rywal.core.migrations import every_position
from rywal.core.records import Parcel
from rywal.core.saves import stored_record
from rywal.core.storage import MemoryStorage, StorageFault, owner
from rywal.games import find_game
from tests.fixtures.played import next_input, played, stand_in

DESTROYING = ("empty_bin", "discard_unreadable")


class Flaky(MemoryStorage):
    def __init__(self, chance):
        super().__init__()
        self.chance, self.failing = chance, 0.0
        self.gaps = set()
        """The games of which a chunk of steps was overwritten, and could not be put back."""

    def set(self, key, value):
        if self.chance.random() < self.failing:
            raise StorageFault
        super().set(key, value)

    def delete(self, key):
        if self.failing and key.startswith("steps:") and key in self.values:
            self.gaps.add(owner(key))
        super().delete(key)


def mark(position):
    return json.dumps({name: position.get(name) for name in ("seed", "step", "draws", "state")}, sort_keys=True)


@lru_cache(maxsize=256)
def position_in(head):
    return mark(unseal(head).content["position"])


def positions_in(storage):
    return {owner(key): position_in(storage.get(key)) for key in storage.keys("game:")}


class Tab:
    def __init__(self, table):
        self.table, self.own, self.seen = table, MemoryStorage(), set()
        self.has_destroyed = False
        """While a deletion for good may still wait to be stored."""
        self.load()

    def load(self):
        device = Mock(address="", languages=["en"])
        self.app = SafeApp(self.table.storage, device, self.fault, self.own)
        self.app._seed = lambda: self.table.chance.randrange(2**32)
        self.draw()

    @staticmethod
    def fault(details):
        sys.exit(details)  # `SafeApp` would survive an exception.

    def draw(self):
        self.screen, save = self.app.render(), self.app.save
        self.step = save.position.step if save else 0
        self.seen |= set(positions_in(self.app.library.storage).values()) if not save else {mark(save._now.json)}

    def do(self, command):
        """With None, the tab only hears that the storage has changed."""
        app, table = self.app, self.table
        stored, mine = positions_in(table.storage), positions_in(app.library.storage)
        unsaved = {save_id: at for save_id, at in mine.items() if f"game:{save_id}" in app.library.storage._waiting}
        save, before = app.save, app.save and app.save._now.json
        if command:
            app.handle(command, self.step)
        else:
            app.catch_up()
        moved = save.id if save and save._now.json is not before else None
        if moved and save.position.step == before.get("step", 0) + 1:
            table.moves.add((mark(before), mark(save._now.json)))
        held, now = positions_in(app.library.storage), positions_in(table.storage)
        if not (command and command["do"] in DESTROYING) and not (app.notice and app.notice.remarks):
            assert all(at in held.values() for save_id, at in unsaved.items() if save_id != moved), "a position is lost"
            assert stored.keys() <= now.keys() or self.has_destroyed, "a game is lost"
        else:
            self.has_destroyed = True
        for save_id in stored.keys() & now.keys():
            assert now[save_id] == stored[save_id] or stored[save_id] in self.seen, "the other tab's move is lost"
        self.has_destroyed &= app.storage_failing
        table.notices[app.notice and app.notice.key] += 1
        self.draw()

    def commands(self, chance):
        """What the player does next, on a screen that may be outdated."""
        save, shown = self.app.save, [control.command for control in self.screen.controls]
        roll, open_games = chance.random(), [tab.app.save.id for tab in self.table.tabs if tab.app.save]
        if roll < 0.12:
            yield None
        elif roll < 0.16:
            yield {"do": "open_file", "content": self.table.backup}
        elif roll > 0.6 and not save and open_games:
            yield {"do": "resume", "save": open_games[0]}
        elif roll < 0.26 and self.app.place.ui.get("sheet") == "game":
            yield {"do": "ui", "set": {"name": f"Game {chance.randrange(99)}"}}
        elif roll < 0.36 or not save or self.app.place.page != "play":
            library = [
                each for each in shown if "save" in each or "save" in each.get("set", ()) or each["do"] == "start"
            ]
            yield chance.choice(library if library and chance.random() < 0.7 else shown)
        elif roll < 0.46:
            yield {"do": "back"}
        elif roll < 0.66:
            yield from [{"do": chance.choice(["undo", "undo", "redo"])}] * chance.choice([1, 2, 9])
        else:
            player = stand_in("paolo").Player(chance.randrange(9))
            for _ in range(chance.choice([1, 3, 10])):
                if (save := self.app.save) and not save.standing.winner and save.game.id == "paolo":
                    # The stand-in has no move in some positions that random taps lead to.
                    with suppress(ValueError, IndexError, NotImplementedError):
                        yield next_input(player, save.position).model_dump(mode="json")


class Table:
    def __init__(self, seed, records):
        self.chance = Random(seed)
        self.storage, self.notices, self.checked = Flaky(self.chance), Counter(), {}
        self.backup = write_file(Parcel(games=records))
        self.moves = {move for record in records for move in moves_of(record)}
        first = Tab(self)
        first.do({"do": "open_file", "content": self.backup})
        first.do(next(control.command for control in first.screen.controls if control.command["do"] == "resume"))
        self.tabs = [first, Tab(self)]

    def clash(self):
        """Both tabs move in one game while the first cannot save, which chance brings about only now and then."""
        first, second = self.tabs
        for tab, failing in [(first, 1), (second, 0), (second, 0), (first, 0)]:
            self.storage.failing = failing
            tab.do({"do": "undo"})

    def play(self, rounds):
        for _ in range(rounds):
            if self.chance.random() < 0.4:
                self.storage.failing = self.chance.choice([0, 0, 0.3, 0.6, 1])
            tab = self.chance.choice(self.tabs)
            if self.chance.random() < 0.04 and not tab.app.storage_failing:
                tab.load()
            for command in tab.commands(self.chance):
                tab.do(command)
            self.check_lines_of_play()

    def check_lines_of_play(self):
        for save_id in map(owner, self.storage.keys("game:")):
            head = self.storage.get(f"game:{save_id}")
            chunks = [self.storage.get(key) for key in sorted(self.storage.keys(f"steps:{save_id}:"))]
            if self.checked.get(save_id) != (head, chunks):
                self.checked[save_id] = head, chunks
                record = stored_record(self.storage, save_id, find_game)
                assert record.steps or save_id in self.storage.gaps, "a log is lost"
                assert set(moves_of(record)) <= self.moves, "two lines of play are mixed"

    def recover(self):
        """Once storage works again, one tap in each tab saves everything."""
        self.storage.failing = 0
        for tab in self.tabs:
            tab.do({"do": "ui", "set": {}})
            assert not tab.app.storage_failing, "saving does not resume"
        self.check_lines_of_play()
        library = Tab(self).app.library
        listed = [summary for shelf in ("card", "result", "bin") for summary in library.summaries(shelf)]
        assert sorted(summary.id for summary in listed) == sorted(positions_in(self.storage)), (
            "a game is not listed once"
        )
        for summary in listed:
            assert library.open(summary.id).position.seed == summary.seed


def moves_of(record):
    marks = list(map(mark, every_position(record.position, record.steps, record.done)))
    return list(pairwise(marks))


def run(seed, rounds=60, *, after_a_clash=False):
    """Returns how often each notice was shown."""
    records = [played("paolo", 10), played("paolo", played("paolo", seed=1).position["step"] - 2, seed=1)]
    clock = count(2_000_000_000)  # Games are listed by time, so a seed repeats only with a clock of its own.
    with patch("time.time", clock.__next__), patch("time.time_ns", lambda: next(clock) * 1000):
        table = Table(seed, records)
        if after_a_clash:
            table.clash()
        table.play(rounds)
        table.recover()
    return table.notices


if __name__ == "__main__":
    notices = Counter()
    for seed in range(int(sys.argv[1])):
        print(f"seed {seed}", end="\r", flush=True)
        notices += run(seed)
    print(f"{notices.total()} taps:", *(f"{times} {key}" for key, times in notices.most_common() if key), sep="\n  ")
