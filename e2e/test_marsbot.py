import pytest
from playwright.sync_api import expect

from e2e.harness.profiles import PHONE, PORTRAIT, TABLET
from e2e.marsbot_player import Player, hex_at, place, reading, start, tap
from rywal.core.links import to_link
from rywal.core.simulation import play_out
from rywal.marsbot import stand_in
from rywal.marsbot.game import GAME
from rywal.marsbot.printed.maps import printed_hexes
from rywal.marsbot.setup import SWITCHES, Setup

# What sticks out of the screen sideways, and controls that are too small.
FAULTS = """() => {
    const all = selector => [...document.querySelectorAll(selector)];
    const wide = all(".play, .board, .mb-panel, .side, .story, .dock").filter(e => e.scrollWidth > e.clientWidth + 1);
    const shown = all("main button").filter(e => e.checkVisibility());
    const small = shown.filter(e => Math.min(e.offsetWidth, e.offsetHeight) < 44);
    return [...wide, ...small].map(e => e.outerHTML.slice(0, 120));
}"""


def player_on(page, map_id):
    return Player(page, [at for at, printed in printed_hexes(map_id).items() if printed.type == "ocean"])


def marsbots_values(page):
    spaces = page.locator("[data-track]").evaluate_all("all => all.map(track => track.dataset.space)")
    return spaces, reading(page, "tr"), reading(page, "mc")


def check_the_score(page):
    """Each side's lines add up to its total, and the higher total wins."""
    table = page.get_by_test_id("score-lines")
    mine, bot = (
        sum(
            int(cell)
            for cell in table.locator(f"tbody td:nth-child({column})").all_inner_texts()
            if cell.strip()[-1].isdigit()
        )
        for column in (2, 3)
    )
    expect(page.get_by_test_id("result")).to_contain_text(f"You {mine}, MarsBot {bot}.")
    expect(page.get_by_test_id("result")).to_contain_text("You win" if mine > bot else "MarsBot wins")
    assert [reading(page, name) for name in ("temperature", "oxygen", "oceans")] == ["+8°C", "14%", "9/9"]


@pytest.mark.parametrize("source", ["App deals", "Real deck"])
def test_a_whole_game_by_taps(fast_page, source):
    start(fast_page, source)
    player = player_on(fast_page, "tharsis")
    place(fast_page, 44, "city")
    place(fast_page, 45, "greenery")

    player.play_to_the_end()

    assert ("mars.project" in player.asked) == (source == "Real deck")
    assert player.asked[-1] == "mars.final_cards"
    check_the_score(fast_page)


def test_a_game_on_hellas_with_the_module(fast_page):
    page = fast_page
    start(page, "Hellas", switches=["Milestones & Awards"])
    page.get_by_test_id("tab-goals").tap()
    expect(page.locator('[data-goal^="module."]')).to_have_count(10)
    award = page.locator("[data-goal]").last.locator("b").inner_text()
    tap(page, page.get_by_role("button", name="Fund", exact=True).last)

    player_on(page, "hellas").play_to_the_end()

    expect(page.get_by_test_id("score-lines")).to_contain_text(f"Award: {award}")
    check_the_score(page)


def test_a_wrong_entry_is_corrected_five_turns_later(fast_page):
    page = fast_page
    start(page)
    place(page, 44, "greenery")  # The table has a city there.
    for _ in range(5):
        Player(page).bot_turn()
    oxygen = int(reading(page, "oxygen").removesuffix("%"))
    before = marsbots_values(page)

    hex_at(page, 44).tap()
    tap(page, "set-player-city")
    page.get_by_test_id("oxygen").tap()
    tap(page, page.get_by_role("button", name="Correct it: less"))
    page.get_by_role("button", name="Close").tap()

    expect(hex_at(page, 44)).to_have_attribute("aria-label", "row 7, first from the left, city, You")
    assert reading(page, "oxygen") == f"{oxygen - 1}%"
    assert marsbots_values(page) == before


def test_i_forgot_the_city_on_the_hex_that_marsbot_took(profiles):
    def before_a_city(seed):
        steps = list(play_out(GAME, Setup(), stand_in.Player, seed, stop_after=1))
        tiles = steps[-1].position.state.tiles
        fits = [(tile.type, tile.owner) for tile in tiles.values()] == [("city", "marsbot")]
        return fits and not steps[-1].asking_turns and not steps[-2].position.state.player_passed and steps[-2].position

    page = profiles.open(to_link(GAME, next(filter(None, map(before_a_city, range(200))))), fast=True)
    tap(page, "primary")
    card = page.locator(".mb-chain button").first.text_content()
    taken = page.locator("[data-lit]").get_attribute("data-lit")

    tap(page, "forgot")
    place(page, taken, "city")
    tap(page, "primary")

    assert page.locator(".mb-chain button").first.text_content() == card
    instead = page.locator("[data-lit]").get_attribute("data-lit")
    assert hex_at(page, taken).get_attribute("aria-label").endswith("city, You")
    assert hex_at(page, instead).get_attribute("aria-label").endswith("city, MarsBot")


def test_with_everything_on_the_table_fits_every_screen(profiles):
    *_, played = play_out(GAME, Setup(modules=list(SWITCHES)), stand_in.Player, seed=1, stop_after=30)
    page = profiles.open(to_link(GAME, played.position), locale="pl-PL")

    for name in ("map", "tracks", "generation", "temperature", "venus", "mc", "deck", "score", "why", "tab-cards"):
        expect(page.get_by_test_id(name)).to_be_in_viewport(ratio=0.99)
    for text_size in (100, 200):
        page.evaluate("size => document.documentElement.style.fontSize = `${size}%`", text_size)
        for width, height in (TABLET, PORTRAIT, PHONE):
            page.set_viewport_size({"width": width, "height": height})
            expect(page.get_by_test_id("primary")).to_be_in_viewport(ratio=0.99)
            assert page.evaluate(FAULTS) == [], (text_size, width)
