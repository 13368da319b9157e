"""Naming cards through the screens."""

from tests.app.driver import Driver, started


def name(driver, digits, card):
    for digit in digits:
        driver.tap(key=digit)
    driver.tap(card=card)


def with_sheet_open(**choices):
    driver = started("marsbot", seed=1, **choices)
    assert not driver.find(testid="own-cards")
    driver.tap(testid="moves")
    driver.tap(testid="name-card")
    return driver


def table_moves(driver):
    return [each.attributes["data-table-move"] for each in driver.elements if "data-table-move" in each.attributes]


def test_a_card_is_named_in_three_taps_listed_as_moves_and_undone_whole():
    driver = with_sheet_open()
    name(driver, "07", "078")
    driver.tap(hex="4")
    assert table_moves(driver) == []
    assert "Gain" not in driver.text("story")
    driver.tap(hex="5")
    assert table_moves(driver) == ["hex:4", "hex:5"]
    assert "Gain 2 TR." in driver.text("story")

    driver.tap(testid="undo")

    assert (driver.state.tiles, driver.question, driver.state.parts) == ({}, None, {})
    assert table_moves(Driver(driver.storage)) == ["hex:4", "hex:5"]
    driver.tap("Redo")
    assert (driver.state.oceans, driver.question) == (2, None)


def test_a_card_ends_with_one_list_and_leaves_nothing_to_move_back_if_cancelled():
    driver = with_sheet_open()
    name(driver, "80", "080")
    driver.tap(hex="4")
    driver.tap(testid="cancel")
    assert table_moves(driver) == []

    driver.tap(testid="moves")
    driver.tap(testid="name-card")
    name(driver, "80", "080")
    driver.tap(hex="4")
    driver.tap(hex="5")

    assert [place for place in table_moves(driver) if place != "table"] == ["temperature", "hex:4", "hex:5"]
    assert "26\N{NO-BREAK SPACE}°C" in driver.html


def test_with_mars_on_the_screen_a_cards_piece_is_told_and_not_ordered():
    driver = with_sheet_open()
    driver.do({"do": "act", "action": {"kind": "keep_board", "board": "mars", "on_screen": True}})
    driver.do({"do": "act", "action": {"kind": "player_card", "card": "066"}})
    driver.tap(hex="3")
    assert (table_moves(driver), driver.state.markers) == ([], {3: "player"})
    assert "Your marker: row 1" in driver.text("story")


def test_any_two_digits_show_every_project_that_they_begin():
    driver = with_sheet_open()
    driver.type("search", "12")
    shown = {each.attributes["data-card"] for each in driver.find(inside="matches")}
    assert shown >= {"012", *map(str, range(120, 130)), "P12", "C12", "T12", "X12"}


def test_a_corporation_is_offered_and_a_card_is_found_in_either_language():
    driver = with_sheet_open(language="pl")
    assert driver.find(card="tharsis_republic", inside="corporations")
    for text in ("arctic al", "arktyczne"):
        driver.type("search", text)
        assert driver.find(inside="matches")[0].has(card="023")


def test_a_real_trigger_replaces_its_hint_and_naming_all_removes_the_rest():
    driver = with_sheet_open()
    name(driver, "23", "023")
    driver.do({"do": "act", "action": {"kind": "correct_cell", "track": "space", "space": 1, "icon": "ocean"}})
    while not driver.state.oceans:
        driver.tap(testid="primary")
    assert "Arctic Algae</b>: take 2 plants." in driver.html
    assert "space tag" in driver.text("triggers")
    assert "ocean" not in driver.text("triggers")

    driver.tap(testid="own-cards")
    driver.do(next(each for each in driver.controls if each.label.startswith("I name all")).command)
    driver.tap("Close")
    driver.tap(testid="primary")
    assert driver.text("triggers") is None


def test_an_action_is_offered_until_it_is_used():
    driver = with_sheet_open()
    name(driver, "10", "101")
    driver.tap(testid="own-cards")
    driver.tap(card="101", inside="actions")
    driver.tap(testid="own-cards")

    assert (driver.state.oxygen, driver.find(inside="actions")) == (1, [])


def test_a_taught_card_is_remembered_for_the_next_game():
    driver = with_sheet_open()
    driver.type("search", "moon base")
    driver.tap(testid="teach")
    driver.type("draft.name", "Moon Base")
    driver.tap(testid="add-play")
    driver.tap("oxygen +1")
    driver.tap("Amount: more")
    driver.tap(testid="save-card")
    for command in ({"do": "back"}, {"do": "back"}, {"do": "new", "game": "marsbot"}, {"do": "start"}):
        driver.do(command)
    driver.tap(testid="moves")
    driver.tap(testid="name-card")
    driver.type("search", "moon base")
    driver.tap(inside="matches")

    assert driver.state.oxygen == 2


def test_the_cards_pieces_are_drawn_and_listed_for_packing_up():
    driver = started("marsbot", seed=1)
    new_holland = {"type": "city", "owner": "player", "on_ocean": True, "cathedral": True}
    driver.do({"do": "act", "action": {"kind": "correct_tile", "hex": 2, "tile": new_holland}})
    driver.do({"do": "act", "action": {"kind": "correct_tile", "hex": 9, "nomads": True}})
    assert [driver.drawn(icon) for icon in ("tile-ocean_city", "cathedral", "nomads")] == [1, 1, 1]

    driver.tap(testid="menu")
    driver.tap(testid="pack-up")

    assert all(piece in driver.html for piece in ("New Holland", "cathedral</b>", "nomads"))
