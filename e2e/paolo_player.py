"""Plays against Paolo by taps alone, as a player who takes what the screen offers."""

from e2e.harness.steps import tap_for_a_step

MOST_TAPS = 400


def start(page, *choices, solo_tokens=False):
    page.get_by_test_id("new-paolo").tap()
    for choice in choices:
        page.get_by_role("button", name=choice, exact=True).tap()
    if solo_tokens:
        page.get_by_role("switch").first.tap()
    page.get_by_test_id("start").tap()


def topic(page):
    question = page.get_by_test_id("question")
    return question.get_attribute("data-topic") if question.count() else None


def answer(page):
    tap_for_a_step(page, page.get_by_test_id("question").get_by_role("button").first)


def answer_all(page):
    while topic(page):
        answer(page)


def place_a_token(page):
    """Two taps: a space, then a token that fits it."""
    page.locator(".space.is-inviting").first.tap()
    tap_for_a_step(page, page.get_by_test_id("hand").locator("[data-token]:not(.is-dim)").last)


def play_to_the_end(page, answer=answer):
    """Returns the topics of the questions that were asked."""
    asked = []
    for _ in range(MOST_TAPS):
        if page.get_by_test_id("result").count():
            return asked
        if question := topic(page):
            asked.append(question)
            answer(page)
        elif page.locator("[data-testid=primary]:enabled").count():
            tap_for_a_step(page, page.get_by_test_id("primary"))
        else:
            place_a_token(page)
    raise AssertionError("the game did not end")
