import pytest
from playwright.sync_api import expect

from e2e.harness.profiles import wait_ready
from e2e.harness.steps import step_of, tap_for_a_step
from e2e.paolo_player import answer, answer_all, place_a_token, play_to_the_end, start, topic

DRAWN_FOR_PAOLO = {"paolo.bag", "paolo.cup", "paolo.setup_die"}


def table(page):
    """All that the game shows."""
    labels = page.locator("main [aria-label]").evaluate_all("all => all.map(each => each.ariaLabel)")
    return page.locator("main").inner_text(), labels


@pytest.mark.parametrize(
    ("way", "asked_of_the_table"), [("App draws for Paolo", set()), ("Real bags", DRAWN_FOR_PAOLO), ("No box", set())]
)
def test_a_whole_game_by_taps(fast_page, way, asked_of_the_table):
    page = fast_page
    start(page, way, solo_tokens=True)

    asked = play_to_the_end(page)

    assert set(asked) & DRAWN_FOR_PAOLO == asked_of_the_table
    mine, his = (int(page.get_by_test_id(f"wealth-{side}").inner_text()) for side in ("player", "paolo"))
    result = page.get_by_test_id("result").inner_text()
    assert f"You {mine} : {his} Paolo" in result
    if "cannot place" not in result:
        assert ("You win" in result) == (mine >= his)


def test_offline_the_app_restarts_in_the_middle_of_a_question(fast_page):
    page = fast_page
    start(page, "Real bags")
    while topic(page) != "paolo.bag":
        answer(page)
    answer(page)
    before = table(page)

    page.context.set_offline(True)
    page.reload()
    wait_ready(page)

    assert table(page) == before
    answer_all(page)
    expect(page.get_by_test_id("paolo-row").locator("[data-token]")).to_have_count(5)


def test_undo_and_redo_cross_a_draw_and_survive_a_reload(fast_page):
    page = fast_page
    start(page, "No box", solo_tokens=True)
    answer_all(page)
    # A pointer shows only once, so undo would not bring it back.
    page.get_by_test_id("menu").tap()
    page.get_by_test_id("pointers").tap()
    page.keyboard.press("Escape")
    before = table(page)
    tap_for_a_step(page, page.get_by_test_id("primary"))
    after = table(page)
    assert after != before

    page.get_by_test_id("undo").tap()
    assert table(page) == before
    page.reload()
    wait_ready(page).get_by_test_id("redo").tap()
    assert table(page) == after

    page.get_by_test_id("undo").tap()
    tap_for_a_step(page, page.get_by_test_id("primary"))
    assert table(page) == after


# Both taps are timed in the page, so that a busy test machine cannot stretch the gap.
DOUBLE_TAP = """([x, y, gap]) => new Promise((done) => {
    const tap = () => document.elementFromPoint(x, y).dispatchEvent(new MouseEvent("click", { bubbles: true }));
    setTimeout(() => done(tap()), gap);
    tap();
})"""


def test_a_double_tap_makes_one_step(page):
    # Each die that is entered puts a new question under the same finger.
    start(page, "Real bags", "Hard")

    for gap in (60, 250):
        one = page.get_by_test_id("question").get_by_role("button", name="1")
        expect(one).to_be_enabled()
        box, before = one.bounding_box(), step_of(page)

        page.evaluate(DOUBLE_TAP, [box["x"] + 20, box["y"] + 20, gap])

        assert step_of(page) == before + 1


def test_why_and_the_log_follow_the_language(fast_page):
    page = fast_page
    start(page, "No box")
    answer_all(page)
    tap_for_a_step(page, page.get_by_test_id("primary"))
    page.get_by_test_id("why").tap()
    expect(page.get_by_role("dialog")).to_contain_text("Left: ")
    page.keyboard.press("Escape")
    place_a_token(page)

    page.get_by_test_id("menu").tap()
    page.get_by_role("button", name="Polski").tap()
    page.keyboard.press("Escape")
    page.get_by_test_id("log").tap()

    expect(page.get_by_role("dialog")).to_contain_text("Tura Paola")
    expect(page.locator("html")).to_have_attribute("lang", "pl")
