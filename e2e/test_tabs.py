"""The browser's part in keeping tabs apart. tests/app/test_two_tabs.py has the logic."""

from playwright.sync_api import expect

from e2e.harness.profiles import wait_ready
from rywal.core.files import write_file
from rywal.core.records import Parcel
from tests.fixtures.played import played

TAP_AND_LOOK = """(button) => {
    button.click();
    // A long export has put its sheet over the button.
    return (document.querySelector(".veil-back") ?? button).getAttribute("aria-disabled");
}"""


def test_a_file_chosen_while_starting_is_imported_and_each_tab_keeps_its_game(page, tmp_path):
    first, file = page, tmp_path / "games.json"
    file.touch()
    first.get_by_test_id("import").set_input_files(file)
    expect(first.get_by_test_id("error")).to_contain_text("empty")
    games = [played("paolo", steps).model_copy(update={"name": name}) for steps, name in [(3, "Ann"), (6, "Bob")]]
    file.write_text(write_file(Parcel(games=games)))

    first.reload(wait_until="commit")
    first.get_by_test_id("import").set_input_files(file)
    expect(wait_ready(first).get_by_test_id("resume")).to_have_count(2)
    expect(first.locator("[data-wait]")).to_have_count(0)
    assert first.get_by_test_id("export-all").evaluate(TAP_AND_LOOK) == "true", "a double tap would export twice"
    expect(first.get_by_test_id("notice")).to_contain_text("Exported")
    first.get_by_test_id("resume").filter(has_text="Ann").tap()
    second = first.context.new_page()
    second.goto(first.url)
    wait_ready(second).get_by_role("button", name="All games").tap()
    second.get_by_test_id("resume").filter(has_text="Bob").tap()
    first.reload()

    expect(wait_ready(first).get_by_test_id("game-name")).to_have_text("Ann")
    assert [first.title(), second.title()] == ["Ann · Rywal", "Bob · Rywal"]
