"""Two of the hardest corporations, written here against the hooks alone."""

import subprocess
import sys
from pathlib import Path

import pytest

import rywal
from rywal.marsbot.plugins import BASE, Module
from rywal.marsbot.rules.generation import before_actions
from rywal.marsbot.rules.supply import gain_mc, gain_tr
from rywal.marsbot.rules.terraforming import place_ocean, raise_oxygen, raise_temperature
from rywal.marsbot.rules.tracks import advance, can_advance, perform
from rywal.marsbot.venus import raise_venus, venus_scale
from tests.marsbot.scripted import table


@pytest.fixture
def corporation(monkeypatch):
    module = Module("corporation")
    monkeypatch.setattr(BASE, "brings", lambda state: [module])
    return module


@pytest.fixture
def pristar(corporation):
    store = {"cube": True}

    def spend_the_cube(rule, table, actor, *more):
        if actor != "marsbot" or not store["cube"]:
            return rule(table, actor, *more)
        store["cube"] = False
        gain_tr(table, 1)
        gain_mc(table, 6, "effect")
        return True

    for hook in (raise_temperature, raise_oxygen, place_ocean, raise_venus):
        corporation.around(hook)(spend_the_cube)
    corporation.after(before_actions)(lambda table: store.update(cube=True))
    return store


@pytest.fixture
def mining_guild(corporation):
    store = {"mc": 10}

    @corporation.after(gain_mc)
    def pay_from_the_store(table, n, source):
        store["mc"] -= n
        while store["mc"] <= 0 and can_advance(table.state, "building"):
            store["mc"] += 10
            advance(table, "building")

    return store


def test_pristar_replaces_only_the_first_step_of_a_double_raise(pristar):
    t = table()
    perform(t, "temperature:2")
    assert (t.state.temperature, t.state.tr, t.state.mc, pristar["cube"]) == (-28, 22, 6, False)
    t.next_generation()
    assert pristar["cube"]


@pytest.mark.parametrize(("icon", "tiles", "mc"), [("ocean", 0, 6), ("greenery", 1, 8), ("venus:1", 0, 6)])
def test_pristar_leaves_every_parameter_where_it_is(pristar, icon, tiles, mc):
    t = table("venus")
    perform(t, icon)
    state = t.state
    assert (state.oceans, state.oxygen, venus_scale(state), len(state.tiles), state.tr, state.mc) == (
        0,
        0,
        0,
        tiles,
        21,
        mc,
    )


def test_pristar_ignores_government_intervention_and_the_player(pristar):
    t = table("venus")
    t.bonus("B16")
    t.do("raise", parameter="oxygen")
    assert (venus_scale(t.state), t.state.oxygen, pristar["cube"]) == (2, 1, True)


def test_mining_guild_sees_every_gain_even_those_that_its_own_advance_brings(mining_guild):
    t = table(tracks={"building": 1})
    t.project()
    t.project()
    # The second Failed Action empties the store; building 2 is an ocean, whose hex pays 2 M€ from the refill.
    assert (t.state.position("building"), t.state.oceans, t.state.mc, mining_guild["mc"]) == (2, 1, 12, 8)


def test_a_base_game_imports_no_module_and_no_other_game():
    script = """
import sys
from rywal.core.engine import new_game
from rywal.marsbot.game import GAME
from rywal.marsbot.plugins import REGISTRY
new_game(GAME, GAME.setup(), GAME.components(), 1)
print([name for name in [*REGISTRY.values(), "rywal.paolo"] if name in sys.modules])
"""
    root = Path(rywal.__file__).parent.parent
    imported = subprocess.run([sys.executable, "-c", script], cwd=root, capture_output=True, text=True, check=True)
    assert imported.stdout.strip() == "['rywal.marsbot.rules.base']"
