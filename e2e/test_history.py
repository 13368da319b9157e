import pytest
from playwright.sync_api import expect

from e2e.harness.profiles import PORTRAIT, TABLET
from e2e.screens import draw, empty_page
from rywal.core.files import write_file
from rywal.core.records import Parcel
from tests.app.keeping import holding
from tests.fixtures.played import played

NOTE = "Żółć <b>\n=1+1"


def test_a_finished_game_is_noted_looked_back_at_and_exported(fast_page, tmp_path):
    page, by_id = fast_page, fast_page.get_by_test_id
    (tmp_path / "old.json").write_text(write_file(Parcel(games=[played("paolo"), played("paolo", seed=1)])))
    by_id("import").set_input_files(tmp_path / "old.json")
    expect(by_id("history")).to_contain_text("2")
    by_id("history").tap()
    by_id("finished").first.tap()

    page.get_by_label("Your note").press_sequentially(NOTE)
    expect(page.get_by_label("Your note")).to_have_value(NOTE)
    by_id("look-back").tap()
    page.get_by_role("slider").press("ArrowRight")
    by_id("later").tap()
    expect(page.get_by_role("slider")).to_have_value("3")
    for behind in ("look-back", "csv"):
        page.go_back()
        expect(by_id(behind)).to_be_visible()
    with page.expect_download() as download:
        by_id("csv").tap()

    content = download.value.path().read_bytes()
    assert content.startswith(b"\xef\xbb\xbf")
    assert content.endswith(f'"{NOTE}"\r\n'.encode())


@pytest.mark.parametrize("game", ["paolo", "marsbot"])
def test_a_tablet_shows_the_whole_ending_at_once_with_the_player_first(profiles, server, game):
    page, driver = empty_page(profiles, server), holding(played(game))
    standing = driver.app.save.standing

    for width, height in (TABLET, PORTRAIT):
        page.set_viewport_size({"width": width, "height": height})
        draw(page, driver.html)
        for part in ("result", "score-lines", "chart", "final-board", "rematch"):
            expect(page.get_by_test_id(part)).to_be_in_viewport(ratio=0.99)

    for scores in (".verdict .score b", ".sources tfoot td"):
        expect(page.locator(scores)).to_have_text([str(standing.player_score), str(standing.bot_score)])
