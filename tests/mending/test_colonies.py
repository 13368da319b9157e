"""Slips among the colonies: what is listed to move, and the entries that are doubted."""

from itertools import product

import pytest

from rywal.core.errors import Refused
from rywal.core.mirror import UNSURE
from rywal.locales import LANGUAGES
from rywal.marsbot.colonies.printed import TILE_IDS
from rywal.marsbot.colonies.state import colonies
from rywal.marsbot.game import GAME
from rywal.views import icons
from rywal.views.registry import view_for
from rywal.views.table_list import TableMove
from tests.app.driver import Driver
from tests.marsbot.colonies.builder import BOT, ME, ROW, holding, with_colonies
from tests.views.test_colonies import at_colonies, opened


def to_move(driver):
    return [
        element.attributes["data-table-move"] for element in driver.elements if "data-table-move" in element.attributes
    ]


def lit(driver):
    """The test ids and tiles of what is marked as changed, and the names of parties."""
    changed = [each for each in driver.elements if "is-changed" in each.attributes.get("class", "")]
    tabs = [each for each in driver.controls if each.parent in changed and "aria-pressed" in each.attributes]
    names = ("data-testid", "data-colony", "aria-label")
    return {next(filter(None, map(each.attributes.get, names)), None) for each in changed + tabs} - {None}


def assert_worded(view, values, resources):
    """Every change between two values of a place, and every gain and loss."""
    moves = [
        TableMove(place, was, to)
        for place, held in values.items()
        for was, to in product([*held, *([UNSURE] if type(held[-1]) is int else [])], held)
        if was != to
    ]
    gains = [view.gain(resource, n) for resource in resources for n in (-5, -2, -1, 1, 2, 5)]
    for worded in [*map(view.table_move, moves), *gains]:
        assert worded.text
        assert not any(raw in worded.text for raw in ("None", "_", "{", "?"))
        assert icons.drawing(worded.icon).shapes


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_value_of_every_place_is_worded(language):
    values = {"colony_row": [None, ["io"], ["io", "luna"], ["luna", "io"], list(TILE_IDS)]}
    values |= {"fleets:player": [*range(1, 9)], "fleets:marsbot": [1, 2]}
    for tile, side in product(TILE_IDS, (ME, BOT)):
        values[f"colony:{tile}:marker"] = [None, *range(1, 8)]
        values |= {f"colony:{tile}:built:{side}": [None, *range(1, 7)], f"colony:{tile}:fleet:{side}": [None, True]}
    goods = ["mc", "energy", "steel", "plant", "heat"]
    others = ["titanium", "card", "card_swap", "microbe", "animal", "floater", "science", "trade_fee"]
    driver = at_colonies(language, on={"io": holding(ME, BOT, fleet=BOT)})

    assert_worded(view_for(driver.app.scene()), values, [*goods, *(f"{each}_production" for each in goods), *others])
    assert driver.app.save.layout.keys() - values.keys() == {"temperature", "oxygen", "generation"}


def test_undoing_a_trade_is_one_line_and_returns_the_income_the_bonus_and_the_fee():
    driver = at_colonies(on={"ceres": holding(ME, marker=4)})
    driver.tap(testid="trade-ceres")
    assert to_move(driver) == ["colony:ceres:marker"]

    driver.tap(testid="undo")

    assert "Ceres: take your fleet off; marker to space 5 from the left." in driver.text("table-list")
    assert "Take back what you paid for the trade. Give up 8 steel." in driver.text("mend-for-you")
    assert lit(driver) == {"tab-colonies", "ceres"}


def test_undoing_production_names_the_fleet_and_only_the_markers_that_moved():
    on = {"luna": {"marker": 6}, "io": {"marker": 0, "fleet": BOT}}
    driver = at_colonies(on=on, cards="app", bot_passed=True, player_passed=True)
    driver.tap(testid="primary")
    assert driver.text("table-list") is None

    driver.tap(testid="undo")

    assert "from the left: Ceres to 2; Io to 1; Ganymede to 2; Triton to 2." in driver.text("table-list")
    assert "Io: put MarsBot's fleet here." in driver.text("table-list")


def test_a_forgotten_trade_sends_marsbots_fleet_elsewhere_even_after_passing():
    on = {"io": {"marker": 5}, "luna": {"marker": 4}}
    driver = opened(with_colonies(generation=2, mc=1, action_deck=["B19"], on=on, player_passed=True))
    driver.tap(testid="primary")
    driver.tap(testid="forgot")
    driver.tap(colony="io", inside="trades")
    assert driver.question is None

    driver.tap(testid="primary")

    assert set(to_move(driver)) == {"colony:io:fleet:marsbot", "colony:luna:fleet:marsbot", "colony:luna:marker"}


def test_named_tiles_are_not_listed_and_aridor_asks_to_draw_one():
    driver = Driver()
    driver.tap(testid="new-marsbot")
    options = {"colonies": {"tiles": "table"}, "corporations": {"chosen": "aridor"}}
    driver.do({"do": "setup", "set": {"modules": ["colonies", "corporations"], "options": options}})
    driver.tap(testid="start")
    for name in ["Titan", "Io", "Luna", "Pluto", "Europa"]:
        assert "in the row?" in driver.text("question")
        assert to_move(driver) == []
        driver.tap(name, inside="question")
    while not driver.question:
        driver.tap(testid="primary")

    assert "Draw one more colony tile at random" in driver.text("question")


@pytest.mark.parametrize(
    ("when", "doubted"),
    [
        ({}, set()),
        ({"phase": "setup"}, {"trade"}),
        ({"player_passed": True}, {"trade", "build", "take", "add_tile"}),
        ({"phase": "closing"}, {"trade", "build", "take", "add_tile"}),
        ({"phase": "final"}, {"trade", "build", "take", "add_tile"}),
    ],
)
def test_a_move_out_of_time_is_doubted(when, doubted):
    moves = {"trade": {"tile": "io"}, "build": {"tile": "io"}, "take": {"tile": "io", "n": 1}}
    for move, fields in (moves | {"add_tile": {"tile": "pluto"}}).items():
        t = with_colonies(**when)
        t.do(f"colonies.{move}", **fields)
        assert t.asked == ["colonies.untimely"] * (move in doubted), move


def test_a_fleet_sent_between_turmoil_steps_is_free_in_the_next_generation():
    driver = opened(with_colonies("turmoil", cards="app", phase="closing", steps=["turmoil.tr_revision"]))
    driver.tap(testid="tab-colonies")
    driver.tap(testid="trade-io")
    assert "the fleet comes home as the next one opens" in driver.text("question")
    driver.tap(testid="anyway")
    driver.tap(testid="primary")

    assert (driver.state.generation, colonies(driver.state).free_fleets(ME)) == (2, 1)
    assert "Bring the fleet home from Io." in driver.text("story")


def test_a_fourth_colony_is_doubted_and_then_built():
    driver = at_colonies(on={"io": holding(BOT, ME, ME)})
    driver.tap(testid="build-io")
    assert "a tile takes only 3 colonies" in driver.text("question")
    driver.tap(testid="anyway")

    tile = colonies(driver.state).tile("io")
    assert (tile.colonies, tile.marker) == ([BOT, ME, ME, ME], 4)


def test_a_colony_that_would_leave_the_marker_no_space_is_refused():
    with pytest.raises(Refused, match="tile_full"):
        with_colonies(on={"io": holding(*[ME] * 6)}).do("colonies.build", tile="io")


def test_a_correction_is_doubted_only_if_it_overfills_a_tile():
    t = with_colonies(on={"io": holding(ME, ME, BOT)})
    t.do("colonies.correct_colonies", tile="io", colonies=[ME, ME, BOT, BOT, BOT])
    t.do("colonies.correct_colonies", tile="io", colonies=[ME, ME, BOT, BOT])
    assert t.asked == ["colonies.no_slot"]


@pytest.mark.parametrize(("name", "warning"), [("Io", "Io has a colony"), ("Luna", "has resources stored for Luna")])
def test_taking_out_a_tile_that_holds_something_is_doubted_in_plain_sight(name, warning):
    driver = at_colonies(on={"io": holding(BOT)}, stores={"luna": 2})
    driver.tap(testid="fleets")
    driver.tap("Take out Ceres")
    driver.tap(f"Take out {name}")
    assert warning in driver.text("question")
    assert len(colonies(driver.state).tiles) == 4

    driver.tap(testid="anyway")
    assert [tile.name for tile in colonies(driver.state).tiles] == [t for t in ROW if t not in ("ceres", name.lower())]


def test_a_turn_runs_again_without_a_tile_that_was_taken_out_against_the_warning():
    on = {"io": holding(ME, marker=5), "luna": {"marker": 4}}
    driver = opened(with_colonies(generation=2, mc=1, action_deck=["B19"], on=on))
    driver.tap(testid="primary")
    driver.do({"do": "act", "action": {"kind": "colonies.correct_row", "tiles": ["luna", "ceres"]}})
    driver.tap(testid="anyway")
    driver.tap(testid="rerun")

    assert [(tile.name, tile.fleet) for tile in colonies(driver.state).tiles] == [("luna", BOT), ("ceres", None)]


@pytest.mark.parametrize(
    ("tile", "way", "told", "undone"),
    [
        ("triton", "steal", "You steal 2 titanium from", "Give up 2 titanium."),
        ("miranda", "steal", "You steal 2 animals from", "Take 2 animals off your cards."),
        ("pluto", "steal", "You steal 2 science resources from", "Take 2 science resources off"),
        ("io", "remove", "You remove 2 heat from", "Nothing to move"),
    ],
)
def test_what_is_taken_from_a_store_is_named(tile, way, told, undone):
    driver = at_colonies(row=[tile], stores={tile: 3})
    driver.tap(testid=f"open-{tile}")
    driver.tap(testid=f"{way}-2")
    if tile == "pluto":
        driver.tap(testid="anyway")
    assert told in driver.text("story")
    driver.tap(testid="undo")
    assert undone in driver.text("table-list")


def test_marsbots_stores_are_not_on_the_table():
    assert GAME.layout(with_colonies(stores={"io": 3}).state) == GAME.layout(with_colonies().state)
