from playwright.sync_api import expect

from e2e.harness.profiles import wait_ready
from e2e.harness.steps import tap_for_a_step
from e2e.paolo_player import topic


def name_card(page, number):
    for digit in number[:-1]:
        page.locator(f'[data-key="{digit}"]').tap()
    tap_for_a_step(page, page.locator(f'[data-key="{number[-1]}"]'))


def play_generation(page, flips):
    """The player passes, and MarsBot plays its whole action deck. Returns how many cards it asked for."""
    tap_for_a_step(page, page.get_by_test_id("pass"))
    asked = 0
    while topic(page) or page.get_by_test_id("deck").locator("b").inner_text() != "0":
        if topic(page) == "mars.project":
            name_card(page, flips.pop())
            asked += 1
        else:
            tap_for_a_step(page, page.get_by_test_id("primary"))
    return asked


def test_a_generation_with_a_real_draft(fast_page):
    page = fast_page
    by_id = page.get_by_test_id
    flips = ["003", "004", "005", "007", "008", "013", "014", "015"]
    by_id("new-marsbot").tap()
    page.get_by_role("button", name="Real deck", exact=True).tap()
    page.get_by_role("switch", name="MarsBot's corporation").tap()
    by_id("pick-corporation").tap()
    page.locator('[data-corporation="saturn"]').tap()
    by_id("done").tap()
    by_id("start").tap()
    tap_for_a_step(page, by_id("primary"))
    expect(by_id("corporation")).to_contain_text("Saturn Systems")
    tap_for_a_step(page, by_id("corporation-trigger"))
    expect(page.locator('[data-track="event"]')).to_have_attribute("data-space", "3")
    play_generation(page, flips)
    tap_for_a_step(page, by_id("primary"))

    # Jovian outranks space, and the player leaves the space card for MarsBot's third pick.
    tap_for_a_step(page, page.locator('[data-matches="2"]'))
    name_card(page, "009")
    name_card(page, "001")
    expect(by_id("story")).to_contain_text("Of 4 cards, MarsBot keeps Colonizer Training Camp")
    page.reload()
    wait_ready(page)
    tap_for_a_step(page, page.locator('[data-matches="0"]'))
    tap_for_a_step(page, page.get_by_role("button", name="Another card"))
    expect(by_id("story")).to_contain_text("Of 2 cards, MarsBot keeps Asteroid")
    expect(by_id("story")).to_contain_text("Shuffle MarsBot's face-down cards and discard one")
    expect(by_id("deck").locator("b")).to_have_text("4")

    # Only the one unseen card is asked for, and perhaps one that a bonus card draws.
    assert play_generation(page, flips) in (1, 2)
    by_id("tab-cards").tap()
    expect(by_id("played")).to_contain_text("Colonizer Training Camp")
    expect(by_id("played")).to_contain_text("Asteroid")
