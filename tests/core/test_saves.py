"""A game in storage: undo and redo across reloads, writes that fail, and migrations."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rywal.core import migrations
from rywal.core.envelope import seal
from rywal.core.files import read_anything, write_file
from rywal.core.history import CHUNK
from rywal.core.links import from_link
from rywal.core.records import Parcel
from rywal.core.saves import Save
from rywal.core.storage import Buffer, MemoryStorage
from rywal.games import find_game
from tests.fixtures.played import next_input, played, position_of, stand_in
from tests.fixtures.storages import Tight

PAOLO = find_game("paolo")


def stored(record, storage):
    save = Save.of(storage, "a", PAOLO, record)
    save.write()
    return save


def in_one_order(position):
    """The changes of a rewind may come in any order."""
    data = position.model_dump(mode="json")
    for attempt in filter(None, [data["retake"], data["pending"] and data["pending"]["attempt"]]):
        attempt["rewind"].sort(key=str)
    return data


def positions_back_to_the_start(save):
    positions = [in_one_order(save.position)]
    while save.history.can_undo:
        save.undo()
        positions.append(in_one_order(save.position))
    return positions


@settings(derandomize=True, deadline=None, database=None, max_examples=15)
@given(st.lists(st.tuples(st.sampled_from(["play", "undo", "redo"]), st.integers(1, CHUNK + 2)), max_size=6))
def test_undo_and_redo_agree_with_a_plain_list_across_reloads(moves):
    storage, player = MemoryStorage(), stand_in("paolo").Player(0)
    save = stored(played("paolo", 0), storage)
    line, at = [save.position], 0
    for move, times in moves:
        for _ in range(times):
            if move != "play":
                getattr(save, move)()
                at = max(at - 1, 0) if move == "undo" else min(at + 1, len(line) - 1)
            elif not save.position.state.ending:
                save.play(next_input(player, save.position))
                line, at = [*line[: at + 1], save.position], at + 1
            save.write()
        save = Save.read(storage, "a", find_game)
        assert save.position == line[at]
    assert len(storage.keys("steps:")) == (len(line) - 1) // CHUNK


def test_a_step_and_an_undo_read_no_early_chunk():
    storage = MemoryStorage()
    stored(played("paolo", 3 * CHUNK + 2), storage)
    storage.set("steps:a:0", "spoilt")
    save = Save.read(storage, "a", find_game)

    save.undo()
    assert save.play(next_input(stand_in("paolo").Player(0), save.position))
    save.write()
    assert storage.get("steps:a:0") == "spoilt"


@pytest.mark.parametrize("room", range(0, 2400, 300))
def test_a_write_that_does_not_fit_leaves_the_earlier_save_whole(room):
    storage = Tight()
    stored(played("paolo", CHUNK + 1), storage)
    before, buffer = dict(storage.values), Buffer(storage)
    storage.limit = storage.used + room

    later = stored(played("paolo", 4 * CHUNK, seed=1), buffer)
    buffer.flush()
    assert buffer.is_behind
    assert storage.values == before

    storage.limit = None
    buffer.flush()
    assert not buffer.is_behind
    assert Save.read(storage, "a", find_game).position == later.position


def test_a_write_that_had_to_wait_does_not_overwrite_another_tabs():
    storage = Tight(limit=0)
    buffer = Buffer(storage)
    buffer.set("game:a", "mine")
    buffer.flush()
    storage.limit = None
    storage.set("game:a", "theirs")

    buffer.flush()

    assert (storage.get("game:a"), buffer.get("game:a"), buffer.is_behind) == ("theirs", "mine", True)


def renamed(data, old, new):
    return {new if key == old else key: value for key, value in data.items()}


class Renaming(migrations.Migration):
    """Renames a part of the state, and the key that names each event's and action's kind."""

    def __init__(self, part, kind):
        self.part, self.kind = part, kind

    def state(self, game, state):
        return renamed(state, *self.part)

    def event(self, game, event):
        return renamed(event, *self.kind)

    def action(self, game, action):
        return renamed(action, *self.kind)


@pytest.mark.parametrize("asking", [False, True])
def test_a_migration_converts_the_position_its_rewinds_and_the_whole_history(monkeypatch, asking):
    record, storage = played("paolo", 2 * CHUNK + 1, asking=asking), MemoryStorage()
    today = stored(record, MemoryStorage())
    with monkeypatch.context() as earlier:
        earlier.setattr(migrations, "since", lambda _: [Renaming(("districts", "areas"), ("kind", "type"))])
        old = migrations.upgrade_game(record.to_json(), 1)
    assert "areas" in old["position"]["state"]
    assert "'districts'" not in str(old)
    steps, full = old["steps"], (len(old["steps"]) - 1) // CHUNK
    for number in range(full):
        storage.set(f"steps:a:{number}", seal({"steps": steps[number * CHUNK :][:CHUNK]}))
    bare = {"game": "paolo", "position": old["position"]}
    storage.set("game:a", seal(bare | {"full_chunks": full, "tail": steps[full * CHUNK :], "done": len(steps)}))
    link, file = seal(bare), write_file(Parcel(games=[record.model_copy(update=old)]))

    monkeypatch.setattr(
        migrations, "MIGRATIONS", [*migrations.MIGRATIONS, Renaming(("areas", "districts"), ("type", "kind"))]
    )

    assert from_link(link, find_game)[1] == position_of(record)
    Save.read(storage, "a", find_game).write()
    assert all(text.startswith(f"r{migrations.current_version()}.") for text in storage.values.values())
    migrated = [Save.read(storage, "a", find_game), stored(read_anything(file, find_game).games[0], MemoryStorage())]
    log, line = list(today.log()), positions_back_to_the_start(today)
    for save in migrated:
        assert list(save.log()) == log
        assert positions_back_to_the_start(save) == line
