"""The page while something thinks, the hint, and the review after the game."""

from random import Random

import pytest

from rywal.core.engine import Outcome
from rywal.core.thinking import forget_thoughts
from rywal.paolo.game import GAME
from rywal.views.home import HINT
from tests.app.driver import Driver, next_tap, started
from tests.app.keeping import downloaded
from tests.mending.teaching import ROW, answer, begin
from tests.paolo.builder import laid_out, plan
from tests.views.gangsters import on_screen

pytestmark = pytest.mark.usefixtures("brief_thoughts")
PAOLOS_TURN = {"do": "act", "action": {"kind": "paolos_turn"}}


def in_slices(driver):
    """As in the browser, with nothing thought out yet."""
    forget_thoughts()
    driver.app.waiting.is_on = True
    return driver


def let_it_think(driver):
    """What `rywal.browser.thinker` does."""
    waiting = driver.app.waiting
    while not waiting.thought.is_done:
        waiting.work()
    wait, waiting.step = waiting.step, None
    driver.do(wait.command if wait else {"do": "ui", "set": {}})


def opened(game, language="en"):
    driver = Driver(language=language)
    driver.app.show(driver.app.library.begin(GAME, Outcome(game.position, [], None)))
    driver.do({"do": "ui", "set": {}})
    return driver


def one_way_to_win(**layout):
    """The player's last move: only the 3 on the last space of Near beats Paolo's 25."""
    plans = plan("near", "none", wealth=9), plan("far", "none none none", height=2)
    return laid_out(*plans, hand="cop_1 gangster_3", markers={"near": 2}, wealth=(25, 20), **layout)


def place(driver, token, district):
    driver.do({"do": "act", "action": {"kind": "place", "token": token, "district": district, "row": 0, "space": 0}})


def test_the_page_shows_that_he_thinks_and_then_makes_the_move_of_a_plain_step():
    plain, sliced = (started("paolo", "No box", "Thinking", seed=2) for _ in range(2))
    plain.tap(testid="primary")

    in_slices(sliced).tap(testid="primary")
    assert sliced.text("thinking") == "Paolo is thinking…"
    assert sliced.app.save.position.step == 0
    let_it_think(sliced)

    assert sliced.app.save.position == plain.app.save.position
    assert sliced.text("thinking") is None
    sliced.tap(testid="why")
    assert sliced.text("chances").count("%") == 3


def test_an_undo_ends_the_wait():
    driver = opened(laid_out(mind="thinking"))
    place(in_slices(driver), "cop_1", "bronx")
    driver.tap(testid="primary")
    assert driver.text("thinking")

    driver.tap(testid="undo")

    assert (driver.text("thinking"), driver.app.waiting.thought, driver.state.turn) == (None, None, "player")


def test_the_automatic_reply_waits_too():
    driver = opened(laid_out(mind="thinking"))
    driver.tap(testid="menu")
    driver.do(next(each for each in driver.controls if each.label.startswith("Paolo replies at once")).command)

    place(in_slices(driver), "cop_1", "bronx")
    assert (driver.state.turn, driver.text("thinking")) == ("paolo", "Paolo is thinking…")
    let_it_think(driver)

    assert driver.state.turn == "player"


@pytest.mark.parametrize("language", ["en", "pl"])
def test_blitzkrieg_thinks_hints_and_reviews_in_its_own_words(language):
    layout = {"edition": "blitzkrieg", "mind": "thinking", "mode": "app_draws", "turn": "paolo", "wealth": (25, 0)}
    driver, found = in_slices(opened(laid_out(**layout), language)), set()
    taps = [{"testid": name} for name in ("primary", "why", "menu", "hint")] + [{"token": "cop_1"}, {"testid": "ask"}]
    for where in [*taps, {"inside": "chances"}, {"testid": "review"}]:
        if where == {"testid": "menu"}:
            driver.do({"do": "back"})
        driver.tap(**where)
        found |= on_screen(driver)
        if driver.app.waiting.thought:
            let_it_think(driver)
            found |= on_screen(driver)

    assert (found, bool(driver.text("chances-chart"))) == (set(), True)


def test_a_rehearsal_thinks_ahead_so_that_the_tap_need_not_wait():
    driver = in_slices(started("paolo", "No box", "Thinking", seed=2))

    assert driver.app.rehearsal.try_out(PAOLOS_TURN) is None
    let_it_think(driver)
    driver.tap(testid="primary")

    assert driver.state.turn == "player"


def test_a_hint_finds_the_winning_move_and_no_undo_takes_its_mark_away():
    driver = in_slices(opened(one_way_to_win()))
    driver.tap(testid="menu")
    driver.tap(testid="hint")
    assert driver.text("thinking")
    let_it_think(driver)

    assert driver.text("chances").startswith("100% Gangster 3 in Near, space 1")
    driver.tap("Play this")
    assert driver.state.winner == "player"
    driver.do({"do": "undo"})
    summary = driver.app.library.summary(driver.app.save.id)
    assert (summary.hints, HINT in summary.labels) == (1, True)


def test_the_count_of_hints_travels_in_a_link_and_in_a_file():
    driver, by_link, by_file = opened(one_way_to_win()), Driver(), Driver()
    for testid in ("hint", "hint", "share"):
        driver.do({"do": "ui", "set": {"sheet": "menu"}})
        driver.tap(testid=testid)
    by_link.do({"do": "open_link", "link": driver.text("link")})
    driver.tap(testid="export")
    by_file.do({"do": "open_file", "content": downloaded(driver).encode()})

    assert [each.app.library.summary(each.app.save.id).hints for each in (by_link, by_file)] == [2, 2]


def test_solo_tokens_that_a_program_asks_for_are_neither_drawn_nor_shown_while_he_thinks():
    plain, asked = (Driver(), Driver())
    for driver, solo_tokens in ((plain, False), (asked, True)):
        driver.app._seed = lambda: 2
        begin(driver, "paolo", mode="real_bags", mind="thinking", solo_tokens=solo_tokens)
        answer(driver, "1", "2", "3", *ROW)
        driver.tap(testid="primary")

    assert asked.state.paolo.last
    assert [each.text for each in asked.elements] == [each.text for each in plain.elements]


def test_with_a_box_a_hint_asks_for_the_hand_and_changes_no_position():
    driver = opened(one_way_to_win(mode="app_draws"))
    before = driver.app.save.position
    driver.tap(testid="menu")
    driver.tap(testid="hint")
    assert not driver.find(testid="ask")
    assert driver.app.library.summary(driver.app.save.id).hints == 0

    for token in ("cop_1", "gangster_boss", "smuggler_3"):
        driver.tap(token=token, inside="offered")
    assert not driver.find(token="gangster_boss", inside="offered")
    driver.tap(testid="ask")

    assert driver.text("chances").startswith("100% Smuggler 3 in Near")
    assert driver.app.save.position is before


@pytest.mark.parametrize(("mode", "played"), [("no_box", ("cop_1", "far")), ("app_draws", ("gangster_3", "far"))])
def test_the_review_names_the_move_that_lost_and_the_one_that_would_have_won(mode, played):
    driver = opened(one_way_to_win(mode=mode))
    place(driver, *played)
    before = driver.app.save.position

    in_slices(driver).tap(testid="review")
    assert driver.text("thinking")
    let_it_think(driver)

    assert driver.text("mattered").startswith("Your move 1 0% Played:")
    assert driver.text("mattered").endswith("100% Better: Gangster 3 in Near, space 1")
    assert driver.app.save.position is before


def test_the_review_of_a_whole_game_has_a_chance_for_each_move():
    driver, chance = started("paolo", "No box", language="en", seed=3), Random(3)
    driver.app.handle({"do": "act", "action": {"kind": "set_wealth", "side": "paolo", "value": 20}}, 0)
    driver.do({"do": "ui", "set": {}})
    while not driver.state.winner:
        driver.do(next_tap(driver, chance))
    driver.tap(testid="review")

    chart = next(each for each in driver.elements if each.has(testid="chances-chart"))
    placed = [each for district in driver.state.districts for each in district.placed if each.owner == "player"]
    assert chart.label.count("%") == len(placed) > 1


def test_without_a_log_the_review_says_so():
    game = one_way_to_win().place("cop_1", "far 1.1")
    driver = opened(game, "pl")
    driver.tap(testid="review")

    assert "dziennik" in driver.text("no-log")
