from playwright.sync_api import expect

from e2e.harness.steps import tap_for_a_step
from e2e.paolo_player import answer, play_to_the_end, start, topic

MARKUP = "<img src=x onerror=alert(1)>"
GREY_TOKEN = "Corrupt cop 3"


class Owner:
    """Has the Los Angeles board on the table, and copies from it when asked."""

    def __init__(self):
        self.districts = []

    def answer(self, page):
        if topic(page) == "paolo.district":
            self.copy_district(page)
        elif topic(page) == "paolo.new_marker":
            tap_for_a_step(page, page.get_by_test_id("primary"))
        elif topic(page) == "paolo.bag":
            self.name_token(page)
        else:
            answer(page)

    def copy_district(self, page):
        self.districts.append(f"Barrio {len(self.districts)}" if self.districts else MARKUP)
        page.get_by_label("Name").fill(self.districts[-1])
        for _ in range(2):
            page.locator("[data-tile=both-money]").tap()
            page.get_by_role("button", name="Money: more").tap()
        tap_for_a_step(page, page.get_by_test_id("primary"))

    def name_token(self, page):
        """No other gang has this token, so it is described the first time."""
        known = page.get_by_test_id("question").get_by_role("button", name=GREY_TOKEN, exact=True)
        if known.count():
            tap_for_a_step(page, known)
            return
        page.get_by_test_id("other-token").tap()
        page.get_by_role("button", name="Corrupt cop", exact=True).tap()
        for _ in range(2):
            page.get_by_role("button", name="Strength: more").tap()
        tap_for_a_step(page, page.get_by_test_id("described"))


def test_the_board_is_taught_once_and_shared_by_link(fast_page, profiles):
    page, owner = fast_page, Owner()
    start(page, "Los Angeles")

    play_to_the_end(page, owner.answer)

    expect(page.locator(".district-title").filter(has_text=MARKUP)).to_have_count(1)
    expect(page.locator("#app img")).to_have_count(0)

    page.get_by_test_id("again").tap()
    expect(page.get_by_test_id("known")).to_contain_text(f"{len(owner.districts)} of 15 districts")
    page.get_by_test_id("start").tap()
    for name in owner.districts[:2]:
        tap_for_a_step(page, page.get_by_test_id("question").get_by_role("button", name=name))
    expect(page.get_by_test_id("question").get_by_role("button", name=GREY_TOKEN)).to_be_visible()

    page.get_by_test_id("menu").tap()
    page.get_by_test_id("components").tap()
    page.get_by_test_id("share-components").tap()
    link = page.get_by_test_id("link").input_value()
    friend = profiles.open(link[link.index("#") :], fast=True)
    friend.get_by_test_id("use-shared").tap()
    friend.get_by_role("button", name="Los Angeles", exact=True).tap()
    expect(friend.locator(".plan > b")).to_contain_text(owner.districts)
