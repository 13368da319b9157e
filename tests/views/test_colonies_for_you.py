"""What building and trading cost and bring, and the colonies on the screen alone."""

import pytest

from rywal.core.events import gains_of
from rywal.marsbot.colonies.state import colonies
from rywal.marsbot.colonies.trading import trade
from tests.marsbot.scripted import table
from tests.mending.mars_player import Player
from tests.views.test_colonies import opened

TILES = [
    {"name": "luna", "marker": 3, "colonies": ["player"]},
    {"name": "titan", "marker": 2, "colonies": ["player", "player"]},
    {"name": "io", "fleet": "marsbot"},
    {"name": "ceres", "marker": 6},
]


def with_tiles(phase="action", **part):
    return table("colonies", phase=phase, parts={"colonies": {"tiles": TILES, **part}})


def test_mx_colt_6_a_trade_takes_two_taps_and_says_its_price_and_income():
    driver = opened(with_tiles())
    driver.tap(testid="trade")
    assert [control.attributes["data-colony"] for control in driver.find() if control.has(colony="io")] == []
    assert "7 M€, and your colony bonus: 2 M€" in driver.find(colony="luna")[0].label
    driver.tap(colony="luna")
    for words in ("9 M€, 3 energy or 3 titanium", "Trade income: 7 M€.", "Colony bonus: 2 M€."):
        assert words in driver.text("story")
    assert driver.text("trades") is None
    driver.tap(testid="undo")
    assert "Give up 9 M€." in driver.text("mend-for-you")


@pytest.mark.parametrize(("tile", "income"), [("luna", "10 M€"), ("ceres", "10 steel")])
def test_the_players_cards_lower_the_price_and_move_the_marker_first(tile, income):
    driver = opened(with_tiles())
    driver.tap(testid="tab-colonies")
    driver.tap(testid="fleets")
    for field in ("trade_discount", "trade_boost"):
        driver.do(next(c.command for c in driver.controls if c.command.get("action", {}).get("field") == field))
    driver.do({"do": "back"})
    driver.tap(colony=tile, inside="trades")
    assert "8 M€, 2 energy or 2 titanium" in driver.text("story")
    assert f"Trade income: {income}." in driver.text("story")


def test_a_free_trade_has_no_fee_and_each_colonys_floater_may_go_on_another_card():
    t = with_tiles()
    trade(t, colonies(t.state).tile("titan"), "player", is_free=True)
    assert [gains for event in t.events if (gains := gains_of(event))] == [{"floater": 1}] * 3


def test_mx_colt_6_building_says_its_price_and_undo_returns_it():
    driver = opened(with_tiles())
    driver.tap(testid="tab-colonies")
    driver.tap(testid="build-ceres")
    assert "steel production +1. Pay 17 M€, unless a card builds the colony." in driver.text("story")
    driver.tap(testid="undo")
    assert "Take back 17 M€, if you paid them for the colony." in driver.text("mend-for-you")


def test_a_colony_built_during_set_up_has_no_price():
    t = with_tiles("setup")
    t.do("colonies.build", tile="ceres")
    assert [gains for event in t.events if (gains := gains_of(event))] == [{"steel_production": 1}]


def test_the_app_draws_tiles_that_are_on_the_screen_alone():
    player = Player(cards="app", modules=["colonies"], on_screen=["colonies"], options={"colonies": {"tiles": "table"}})
    assert (player.question, len(colonies(player.state).tiles)) == (None, 5)
    assert not any(place.startswith("colony") for place in player.moves)
    player.do({"do": "ui", "set": {"sheet": "checklist"}})
    assert "fleet" not in player.text("checklist")
