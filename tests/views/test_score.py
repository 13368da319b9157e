"""The score on the screen: during the game, while it is counted, and corrected afterwards."""

import pytest

from tests.app.driver import started


def act(driver, kind, **fields):
    driver.do({"do": "act", "action": {"kind": kind, **fields}})


def with_cards(*cards, language="en"):
    driver = started("marsbot", seed=1, language=language)
    for card in cards:
        act(driver, "player_cards.correct_owned", card=card, owned=True)
    return driver


def to_scoring(driver):
    for field, value in {"temperature": 8, "oxygen": 14, "oceans": 9}.items():
        act(driver, "correct", field=field, value=value)
    for field in ("player_passed", "bot_passed"):
        act(driver, "correct_flag", field=field, value=True)
    for kind in ("end_generation", "bot_turn", "score"):
        act(driver, kind)


def test_if_it_ended_now_adds_up_what_is_known_and_says_what_is_left_out():
    driver = with_cards("053", "052")  # Lake Marineris has 2 VP, and Fish 1 for each animal.
    act(driver, "fund_award", award="tharsis.banker")
    driver.tap(testid="score")

    assert driver.text("score-lines").endswith("Total 22 20")
    assert driver.text("left-out") == (
        "Left out: cards that you have not named; the VP of Fish; both sides' VP for Banker; the final greeneries."
    )


@pytest.mark.parametrize("language", ["en", "pl"])
def test_the_pad_fills_in_while_it_asks_and_each_line_can_then_be_corrected(language):
    driver = with_cards("053", "052", language=language)
    act(driver, "player_cards.name_all", names_all=True)
    to_scoring(driver)
    assert driver.text("score-lines").endswith("22 20")
    driver.tap("+5")
    driver.tap(testid="primary")
    assert driver.app.save.standing.player_score == 27

    driver.tap(testid="score")
    lines = [each.attributes["data-line"] for each in driver.controls if "data-line" in each.attributes]
    assert lines == ["tr", "milestones", "greeneries", "cities", "fixed_vp", "card:052", "cards", "mc"]
    for line in lines:
        driver.tap(line=line)
        assert (driver.text("fixed-vp") or "").endswith(" 2") == (line == "fixed_vp")
        for dial in range(len(driver.find("+1"))):
            driver.do(driver.find("+1")[dial].command)
        driver.tap(testid="all-lines")

    standing = driver.app.save.standing
    assert (standing.bot_score, standing.player_score) == (20 + 5, 27 + 7)
    driver.do({"do": "ui", "set": {"sheet": "log"}})
    assert "score." not in " ".join(each.text for each in driver.elements if each.tag == "li")
