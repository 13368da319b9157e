"""Paolo's screens, used as a player would."""

import random

import pytest

from rywal.paolo.components import our_plans
from tests.app.driver import Driver, started


def answer_all(driver):
    while driver.question:
        driver.tap(inside="question")


def on_the_players_turn(*choices):
    driver = started("paolo", *choices)
    answer_all(driver)
    driver.tap(testid="primary")
    answer_all(driver)
    return driver


def free_space(driver, terrain):
    """In an active row, with an effect that asks nothing."""
    return next(
        f"{district.id}-1-{space + 1}"
        for district in driver.state.districts
        for space in district.free(0)
        if (printed := district.plan.rows[0].spaces[space]).terrain == terrain
        and printed.effect in ("recruit", "call_reinforcement")
    )


def copy_district(driver, name, *tiles):
    driver.type("draft.name", name)
    for tile in tiles:
        driver.tap(tile=tile)


def test_the_row_marks_the_token_played_and_the_one_drawn():
    driver = started("paolo", "No box")
    answer_all(driver)
    before = list(driver.state.paolo.hand)

    driver.tap(testid="primary")

    row = [e for e in driver.elements if "in-row" in e.attributes.get("class", "")]
    played = [e.attributes["data-token"] for e in row if "is-played" in e.attributes["class"]]
    on_board = [placed.token for district in driver.state.districts for placed in district.placed]
    assert [e.attributes["data-token"] for e in row[:5]] == before
    assert sorted(played) == sorted(on_board)
    assert "is-new" in row[-1].attributes["class"]


def test_a_move_is_two_taps_and_offers_only_what_fits():
    driver = on_the_players_turn()

    driver.tap(space=free_space(driver, "land"))
    assert not driver.find(token="smuggler_1", inside="hand")
    driver.tap(token="gangster_2", inside="hand")

    assert driver.state.turn == "paolo"
    assert "Draw 1 token from your bag" in driver.text("story")


def test_a_token_that_does_not_fit_is_placed_after_a_warning():
    driver = on_the_players_turn()
    driver.tap(space=free_space(driver, "land"))
    driver.tap(testid="other-token")
    driver.tap(token="smuggler_1")
    assert "smugglers a river" in driver.text("question")

    driver.tap(testid="anyway")

    assert driver.state.player.last == "smuggler_1"


def test_a_described_reinforcement_is_offered_in_the_next_game():
    driver = on_the_players_turn()
    driver.tap(space=free_space(driver, "land"))
    driver.tap(testid="other-token")
    driver.tap("Strength: more")
    driver.tap("I resolve it by hand")
    driver.tap(testid="described")
    driver.tap(testid="anyway")
    assert "by hand" in driver.text("story")

    later = Driver(driver.storage)
    later.tap("All games")
    later.tap(testid="new-paolo")
    later.tap(testid="start")

    assert "r_gangster_2_by_hand" in later.state.unseen


def test_i_forgot_something_runs_the_turn_again_with_the_same_draws():
    driver = on_the_players_turn("No box")
    before = driver.state

    driver.tap(testid="forgot")
    driver.tap(testid="wealth")
    driver.tap("You: more")
    driver.tap("Close")
    driver.tap("Play Paolo's turn again")

    assert (driver.state.paolo, driver.state.districts) == (before.paolo, before.districts)
    assert driver.state.player.wealth == 1


def test_a_forgotten_token_is_placed_with_no_warning_and_no_second_draw():
    driver = on_the_players_turn()
    driver.tap(testid="forgot")

    driver.tap(space="brooklyn-1-1")
    driver.tap(token="smuggler_1", inside="hand")

    assert driver.state.player.last == "smuggler_1"
    assert "from your bag" not in driver.text("story")
    assert driver.text("primary") == "Play Paolo's turn again"


def test_recruiting_is_told_apart_from_the_draw_that_ends_the_turn():
    driver = started("paolo")
    answer_all(driver)
    driver.do({"do": "act", "action": {"kind": "set_turn", "side": "player"}})

    driver.tap(space="bronx-1-2")
    driver.tap(token="gangster_1", inside="hand")

    assert "Recruit: draw 1 token from your bag. Draw 1 token from your bag." in driver.text("story")


def test_a_grey_token_like_those_of_the_other_gangs_is_named_in_one_tap():
    driver = started("paolo", "Los Angeles")
    for name in ("Venice", "Hollywood"):
        copy_district(driver, name, "land-none")
        driver.tap(testid="primary")

    driver.tap(token="smuggler_2", inside="question")

    assert driver.state.paolo.hand == ["smuggler_2"]


def test_a_correction_during_a_question_moves_the_marker_by_one():
    driver = started("paolo", "Real bags")
    answer_all(driver)
    driver.tap(testid="primary")
    while driver.question.topic != "paolo.bag":
        driver.tap(inside="question")
    district = next(district for district in driver.state.districts if district.placed)

    driver.tap(district=district.id)
    driver.tap("Marker: towards Paolo")

    assert driver.state.district(district.id).marker == district.marker + 1


def test_an_impossible_district_is_told_at_its_field_and_loses_nothing():
    driver = started("paolo", "Los Angeles")
    copy_district(driver, " ", "sea-shot")
    driver.tap("9", inside="bonuses")
    for _ in range(2):
        driver.tap("Track length: less")

    driver.tap(testid="primary")

    assert "Give the district a name" in driver.html
    assert "beyond the end of the track" in driver.html
    driver = Driver(driver.storage)
    driver.type("draft.name", "Venice")
    driver.tap("Track length: more")
    driver.tap(testid="primary")
    plan = driver.state.districts[0].plan
    assert (plan.name, plan.end, plan.bonuses, plan.rows[0].spaces[0].effect) == ("Venice", 9, [9], "shot")


def test_a_name_cannot_be_given_twice():
    driver = started("paolo", "Los Angeles")
    copy_district(driver, "Venice", "land-none")
    driver.tap(testid="primary")

    copy_district(driver, " venice", "land-none")

    assert "Another district has this name" in driver.html


def test_editing_new_york_changes_a_game_only_when_asked_and_can_be_reset():
    driver = started("paolo")
    answer_all(driver)
    driver.tap(district="bronx")
    driver.tap("My board is different")
    driver.tap("Wealth: more", inside="skirmish-1")
    driver.tap(testid="keep")
    driver.tap("Manhattan: higher on the board")
    assert [district.plan for district in driver.state.districts] == our_plans("new_york")

    driver.tap(testid="use-components")

    assert [district.id for district in driver.state.districts[:2]] == ["manhattan", "bronx"]
    assert driver.state.district("bronx").plan.rows[0].wealth == 3
    driver.do({"do": "edit_components", "ui": {"tab": "new_york"}})
    driver.tap("Reset")
    driver.tap(testid="reset")
    assert driver.app.preferences.components(driver.app.game).to_json() == {}


def test_an_edited_token_set_fills_the_next_games_bag():
    driver = Driver()
    driver.tap(testid="new-paolo")
    driver.tap(testid="components")
    driver.tap("Blue gang")
    driver.tap("Gangster 1: less")
    driver.tap("Gangster 3: more")
    driver.tap("Done")

    driver.tap(testid="start")

    bag = driver.state.player.bag
    assert (bag.count("gangster_1"), bag.count("gangster_3")) == (2, 3)


@pytest.mark.parametrize(
    ("language", "setup"),
    [
        ("en", {"mode": "app_draws", "priorities": "english"}),
        ("pl", {"mode": "real_bags"}),
        ("pl", {"mode": "no_box", "board": "practice_city"}),
    ],
)
def test_random_taps_never_break_a_screen(language, setup, monkeypatch):
    monkeypatch.setattr("secrets.randbelow", lambda _: 7)
    chance, driver = random.Random(7), Driver(language=language)
    driver.tap(testid="new-paolo")
    driver.do({"do": "setup", "set": setup | {"solo_tokens": True}})
    driver.tap(testid="start")

    for _ in range(120):
        staying = [c for c in driver.controls if c.command["do"] in ("act", "answer", "ui", "forget", "undo")]
        moves = [c for c in staying if c.command["do"] != "ui" or "is-inviting" in c.attributes.get("class", "")]
        leaves = "sheet" in driver.app.place.ui and (not staying or chance.random() < 0.3)
        pool = moves if moves and chance.random() < 0.7 else staying
        driver.do({"do": "back"} if leaves else chance.choice(pool).command)
        assert driver.app.notice is None or driver.app.notice.key.startswith("refused.")

    assert driver.app.save.position.step > 10
