from playwright.sync_api import expect

from e2e.harness.profiles import wait_ready
from e2e.harness.steps import tap_for_a_step
from e2e.paolo_player import topic


def tap(page, testid):
    tap_for_a_step(page, page.get_by_test_id(testid))


def answer_all(page):
    while page.get_by_test_id("question").count():
        if topic(page).endswith("_hex"):
            tap_for_a_step(page, page.locator(".mb-map [data-do*=answer]").first)
        else:
            tap(page, "primary")


def player_moves(page):
    """A colony, a trade and a delegate."""
    for move in ("build", "trade"):
        page.get_by_test_id("tab-colonies").tap()
        legal = page.locator(f"[data-testid^={move}-]:enabled:not(.is-dim, .is-docked)")
        tap_for_a_step(page, legal.first)
        answer_all(page)
    expect(page.get_by_test_id("story")).to_contain_text("Handlujesz z obiektem")
    tap_for_a_step(page, page.get_by_test_id("delegates").locator("[data-party=unity]"))
    expect(page.get_by_test_id("story")).to_contain_text("Umieszczasz delegata z lobby w partii Jedność")


def test_three_generations_with_everything_on_in_polish_offline(profiles):
    page = profiles.open(locale="pl-PL", fast=True)
    page.evaluate("navigator.serviceWorker.ready.then(() => true)")
    page.context.set_offline(True)
    page.reload()
    wait_ready(page).get_by_test_id("new-marsbot").tap()
    page.get_by_role("switch", name="Wszystkie dodatki").tap()
    expect(page.get_by_test_id("checklist")).to_contain_text("Wszystkich 7 delegatów MarsBota")
    page.get_by_test_id("start").tap()
    tap(page, "primary")
    answer_all(page)
    primary, bot_turns = page.get_by_test_id("primary"), ""

    for generation in (1, 2, 3):
        expect(page.get_by_test_id("generation").locator("b")).to_have_text(f"{generation}z 17")
        player_moves(page)
        tap(page, "pass")
        answer_all(page)
        last_turns = page.locator(".recap.is-bot")
        expect(primary).to_be_in_viewport(ratio=1)
        expect(last_turns.locator(":is(li, .mb-nothing):visible").first).to_be_in_viewport(ratio=0.9)
        bot_turns += last_turns.text_content()
        expect(primary).to_have_text("Zakończ pokolenie")
        tap(page, "primary")
        answer_all(page)
        expect(page.get_by_test_id("table-check")).to_be_visible()

    expect(page.get_by_test_id("generation").locator("b")).to_have_text("4z 17")
    recurring = {"Interwencja rządowa": 3, "Polityka partyjna": 3, "Szlaki dostawcze": 2}
    assert {name: bot_turns.count(name) for name in recurring} == recurring
