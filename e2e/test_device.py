"""The device's report, and spoken moves. Chromium here has no voices, so the page is given some."""

from playwright.sync_api import expect

from e2e.harness.profiles import wait_ready
from e2e.harness.steps import tap_for_a_step
from rywal.core.links import to_link
from rywal.marsbot.game import GAME
from tests.marsbot.player_cards.prepared import Game

VOICES = """{
    window.said = [];
    window.voices = [
        { lang: "pl-PL", localService: false, default: true },
        { lang: "en-GB", localService: true, default: false },
    ];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.getVoices = () => voices;
    speechSynthesis.speak = (utterance) => said.push(utterance.text);
    speechSynthesis.cancel = () => (said.length = 0);
}"""


def test_moves_are_spoken_by_a_local_voice_alone_and_the_report_names_no_game(profiles):
    page = profiles.blank(fast=True)
    page.add_init_script(VOICES)
    page.goto(profiles.url)
    wait_ready(page).get_by_test_id("new-paolo").tap()
    page.get_by_test_id("start").tap()
    page.get_by_test_id("menu").tap()
    page.get_by_test_id("speech").tap()
    expect(page.get_by_test_id("no-voice")).to_be_hidden()
    page.keyboard.press("Escape")

    tap_for_a_step(page, page.get_by_test_id("primary"))

    moves = page.locator("[data-table-move]").all_text_contents()
    said = page.evaluate("said.splice(0)")
    assert len(said) >= len(moves) > 0
    assert said[0].split()[:2] == moves[0].split()[:2]
    page.get_by_test_id("menu").tap()
    page.keyboard.press("Escape")
    assert page.evaluate("said") == []
    page.get_by_test_id("say-again").tap()
    assert page.evaluate("said") == said

    page.get_by_test_id("menu").tap()
    page.get_by_role("button", name="Polski").tap()
    expect(page.get_by_test_id("no-voice")).to_be_visible()
    page.keyboard.press("Escape")
    page.get_by_test_id("say-again").tap()
    assert page.evaluate("said") == []

    page.go_back()
    page.get_by_test_id("device").tap()
    expect(page.get_by_test_id("findings")).to_contain_text("Angielski, ale nie polski.")
    report = page.get_by_test_id("report").input_value()
    assert "Offline: Ready" in report
    assert "Installation: Running in a browser tab" in report
    assert "Paolo" not in report
    assert profiles.url not in report

    page.evaluate("voices[0].localService = true")
    said = said_after_a_generation(page)
    assert "Przeprowadź swoją produkcję" in said[0]
    assert "Badania: dobierz cztery karty i kup dowolne z nich." in said


def said_after_a_generation(page):
    """Against MarsBot, the player's part of the upkeep has no "For you" above it."""
    game = Game()
    game.set(action_deck=[], bot_passed=True, player_passed=True)
    page.evaluate("(link) => (location.hash = link)", to_link(GAME, game.position))
    expect(page.get_by_test_id("map")).to_be_visible()
    tap_for_a_step(page, page.get_by_test_id("primary"))
    return page.evaluate("said")
