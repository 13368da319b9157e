from playwright.sync_api import expect

from e2e.marsbot_player import hex_at, tap
from rywal.core.links import to_link
from rywal.marsbot.game import GAME
from tests.marsbot.player_cards.prepared import Game


def test_a_card_is_named_undone_and_scored(profiles):
    game = Game(cards=["052"], temperature=8, oxygen=14, oceans=7, action_deck=[], bot_passed=True)  # With Fish.
    game.set({"player_cards": {"names_all": True}})
    page = profiles.open(to_link(GAME, game.position), fast=True)

    page.get_by_test_id("own-cards").tap()
    for digit in "53":
        page.locator(f'[data-key="{digit}"]').tap()
    tap(page, page.locator('[data-card="053"]'))  # Lake Marineris: two oceans and 2 VP.
    for at in (4, 5):
        tap(page, hex_at(page, at))
    expect(page.locator('[data-table-move^="hex:"]')).to_have_count(2)
    page.get_by_test_id("undo").tap()
    expect(page.get_by_test_id("oceans")).to_contain_text("7/9")
    page.get_by_role("button", name="Redo").tap()
    expect(page.get_by_test_id("oceans")).to_contain_text("9/9")

    for _ in ("the upkeep", "the final greeneries", "scoring"):
        tap(page, "primary")
    page.get_by_role("button", name="+5", exact=True).tap()
    tap(page, "primary")

    expect(page.get_by_test_id("result")).to_contain_text("You 29, MarsBot 20.")  # 22 TR, 2 VP and 5 animals.
