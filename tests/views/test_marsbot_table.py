"""The play screen beside a real table: names of hexes, the seat, the cubes, and the order of a turn's news."""

import pytest

from rywal.marsbot.printed.maps import HEXES
from rywal.views.marsbot import seat
from tests.app.driver import Driver, started
from tests.marsbot.scripted import table
from tests.mending.mars_player import Player
from tests.views.test_colonies import opened


def label_of(player, at):
    return player.find(hex=str(at))[0].label


def said(player):
    return [" ".join(each.text.split()) for each in player.elements if "data-say" in each.attributes]


def turn_to(player, edge):
    player.tap(testid="menu")
    player.tap(testid="seat")
    player.tap(edge)
    player.do({"do": "back"})


@pytest.mark.parametrize(
    ("edge", "name"),
    [
        ("Bottom", "row 1, first from the left, two steel"),
        ("Top", "row 9, fifth from the left, two steel"),
        ("Right", "column 9, first from the top, two steel"),
        ("Left", "column 1, fifth from the top, two steel"),
    ],
)
def test_a_hex_is_counted_from_where_the_player_sits(edge, name):
    player = Player()
    player.act("place_tile", tile="city", hex=1)

    turn_to(player, edge)

    assert f"Your city: {name}." in player.text("story")
    assert label_of(player, 1) == name.replace("two steel", "city, You")


@pytest.mark.parametrize("turn", [0, 90, 180, 270])
def test_the_count_follows_what_is_drawn(turn):
    along, across = (1, 0) if turn in (90, 270) else (0, 1)
    centres = seat.centres(turn)
    lines = sorted({point[across] for point in centres.values()})
    for at in HEXES:
        x = centres[at]
        before = sum(other[across] == x[across] and other[along] < x[along] for other in centres.values())
        assert seat.places(turn)[at] == (lines.index(x[across]) + 1, before + 1)


def test_a_hex_is_named_in_polish():
    player = Player()
    player.do({"do": "language", "language": "pl"})

    assert label_of(player, 19) == "rząd 4, pierwsze pole od lewej, jedna roślina i jeden tytan"
    assert label_of(player, 23) == "rząd 4, piąte pole od lewej, dwie rośliny"
    assert label_of(player, 3) == "rząd 1, trzecie pole od lewej"


def test_taking_the_other_sides_colour_swaps_them_and_the_device_remembers():
    player = Player()
    before = player.app.save.position.model_dump_json()
    player.tap(testid="menu")
    player.tap(testid="seat")
    player.tap("Green", inside="cubes-marsbot")
    player.tap("Green", inside="cubes-player")

    assert 'data-cubes="green-blue"' in Driver(player.storage).html
    assert player.app.save.position.model_dump_json() == before


def test_a_turn_that_moves_only_tracks_says_so_and_folds_its_account():
    player = Player()
    player.bot_plays(building="")

    assert said(player) == ["Nothing to move"]
    assert all(player.is_folded(each) for each in player.elements if each.tag == "li")
    assert player.find(track="building")[0].attributes["class"] == "is-changed"
    assert player.find(track="building")[0].text.split() == ["1", "+1"]


def test_after_a_pass_the_strip_shows_how_far_each_track_has_come_in_all():
    player = started("marsbot", seed=1)
    player.tap(testid="pass")
    while player.question:
        player.tap(testid="primary")

    assert player.state.tracks
    for track, position in player.state.tracks.items():
        assert player.find(track=track)[0].text.rstrip().endswith(f"+{position}")


def test_moves_come_before_the_account():
    player = Player()
    player.bot_plays(building="city")

    story = player.text("story")
    assert story.index("Place MarsBot's city") < story.index("Building track to 1")
    assert said(player) == []


def test_on_the_screen_alone_a_tile_is_news_that_is_seen_lit_and_said():
    player = Player(on_screen=["mars"])
    player.bot_plays(building="city")

    (news,) = player.of_class("is-on-screen")
    assert not player.is_folded(news)
    assert said(player)[-1].startswith("MarsBot's city: row ")
    assert player.lit_hexes == {player.tile_of("city")}


def test_a_special_tile_placed_by_hand_offers_to_be_named_until_it_is():
    player = Player()
    player.act("place_tile", tile="city", hex=20)
    assert not player.find(testid="name-tile")
    player.act("place_tile", tile="special", hex=3)

    player.tap(testid="name-tile")
    player.tap("Nuclear Zone")

    assert "Nuclear Zone" in label_of(player, 3)
    assert not player.find(testid="name-tile")


def test_a_special_tile_carries_its_name():
    player = Player()
    player.act("place_tile", tile="special", hex=3)

    player.tap(hex="3")
    player.tap("Nuclear Zone")

    assert "Nuclear Zone" in player.text("map")
    assert label_of(player, 3) == "row 1, third from the left, Nuclear Zone, You"


def test_a_panel_covers_the_map_until_it_is_closed_or_a_move_is_made():
    player = Player()
    assert player.open_tab is None
    for closing in ("tab-map", "raise-oxygen"):
        player.tap(testid="tab-tracks")
        assert player.open_tab == "panel-tracks"
        player.tap(testid=closing)
        assert player.open_tab is None


def test_a_panel_gives_way_when_its_move_asks_for_a_hex():
    driver = opened(table("colonies", parts={"colonies": {"tiles": [{"name": "europa"}]}}))
    driver.tap(testid="tab-colonies")

    driver.tap(testid="build-europa")

    assert (driver.question.topic.endswith("_hex"), driver.text("colonies")) == (True, None)
    driver.tap(testid="tab-colonies")
    assert driver.text("colonies")
