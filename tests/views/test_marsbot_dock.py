"""Passing, the upkeep and naming a card, by taps."""

from rywal.marsbot.rules.supply import player_gains
from rywal.marsbot.turmoil.committee import delegate_sent
from rywal.marsbot.turmoil.state import turmoil
from rywal.views.marsbot.net import added_up
from rywal.views.registry import view_for
from tests.marsbot.turmoil.builder import committee, with_turmoil
from tests.mending.mars_player import Player
from tests.views.test_colonies import opened


def test_passing_plays_out_the_turns_as_one_net_list_and_logs_each():
    player = Player(cards="app")
    for track in ("building", "space", "event", "science", "power", "earth", "plant"):
        for space in range(1, 5):
            player.act("correct_cell", track=track, space=space, icon="temperature:1")
    player.leave_in_deck(projects=2)

    player.tap("I pass")

    assert player.state.bot_passed
    assert player.state.temperature >= -26, "it has been raised at least twice"
    marked = [each for each in player.elements if "data-table-move" in each.attributes]
    assert [each.attributes["data-table-move"] for each in marked] == ["temperature"]
    assert f"\N{MINUS SIGN}{-player.state.temperature}" in marked[0].label
    assert len(player.find(inside="played-out")) == 2
    player.tap(testid="log")
    assert len(player.of_class("in-log", "is-bot")) == 2


def test_the_net_list_also_has_what_changed_on_a_board_that_is_on_the_screen_alone():
    player = Player(on_screen=["mars"])
    player.act("correct_cell", track="building", space=1, icon="temperature:1")
    player.act("correct_cell", track="building", space=2, icon="temperature:1")
    player.leave_in_deck(projects=2)
    player.tap("I pass")
    player.answer("056")  # Mine and Mining Area have one building tag each.
    player.answer("064")

    assert "The temperature rises to \N{MINUS SIGN}26" in player.text("story")
    assert "temperature" not in player.text("played-out")
    assert player.moves == {}


def test_amounts_and_repeated_moves_are_added_up():
    view = view_for(Player(modules=["turmoil"]).app.scene())
    delegate = delegate_sent(party="reds", owner="marsbot", source="reserve", leads=False)
    told = [player_gains(resource="mc", n=2), delegate, player_gains(resource="heat", n=1)]
    told += [player_gains(resource="mc", n=3), delegate]

    mc, delegates, heat = (line.text for line in added_up(view, list(map(view.line, told))))

    assert (mc, heat) == (view.line(player_gains(resource="mc", n=5)).text, view.line(told[2]).text)
    assert delegates.striptags().endswith("\N{MULTIPLICATION SIGN}2")


def test_why_gives_the_reasons_that_the_position_leaves_out():
    player = Player()
    player.leave_in_deck("B07")
    player.act("correct_bonus", bonus="B05", place="action_deck")
    player.tap("I pass")
    assert not any(event.why for event in player.app.save.position.recent[0].events)

    player.tap(testid="why")

    assert "MB-TILE" in player.html


def test_a_question_between_turns_lists_what_came_before_it_once():
    player = Player()
    player.act("correct_cell", track="building", space=1, icon="temperature:1")
    player.act("correct_cell", track="building", space=2, icon="")
    player.leave_in_deck(projects=2)
    player.tap("I pass")

    player.answer("056")  # Mine has one building tag.
    assert (player.question.topic, list(player.moves)) == ("mars.project", ["temperature"])

    player.answer("064")  # So has Mining Area.
    assert (player.state.bot_passed, player.moves) == (True, {})
    player.tap(testid="undo")
    player.tap(testid="undo")
    assert "\N{MINUS SIGN}30" in player.moves["temperature"]


def test_after_several_turns_a_rerun_is_offered_only_for_a_correction_that_bears_on_them():
    player = Player(cards="app", modules=["turmoil"], on_screen=["committee"])
    player.finish_set_up()
    player.leave_in_deck(projects=2)
    player.tap("I pass")
    while player.state.generation == 1:
        player.tap(testid="primary")

    # Made before the turns, this would be overwritten by the new government. No project card reads it.
    ruling = turmoil(player.state).ruling
    player.act("turmoil.correct_party", field="ruling", party="reds" if ruling != "reds" else "unity")
    assert not player.find(testid="rerun")

    for track in ("building", "space", "event", "science", "power", "earth", "plant"):
        player.act("correct_cell", track=track, space=1, icon="tr:4")
    assert player.find(testid="rerun")


def test_after_forgetting_the_big_button_runs_all_the_turns_again():
    player = Player(cards="app")
    player.tap("I pass")
    played = player.state.played

    player.tap(testid="forgot")
    assert not player.find(testid="pass")
    player.tap(testid="raise-oxygen")
    player.tap("Run the turn again")

    assert (player.state.played, player.state.bot_passed) == (played, True)


def test_one_tap_passes_and_lists_the_whole_upkeep_in_order():
    part = committee("reds", reds="bbp", events={"current": "riots", "coming": "pandemic", "distant": "election"})
    driver = opened(with_turmoil(part, bot_passed=True))

    driver.tap("Pass and end the generation")
    while driver.question:
        driver.tap(testid="primary")

    story = driver.text("story")
    told = [story.index(each) for each in ("production", "Lose 1 TR", "Riots", "Reds", "Pandemic", "Generation 2")]
    assert told == sorted(told)


def test_the_upkeep_waits_after_an_event_that_the_app_does_not_know():
    part = committee("reds", reds="n", events={"current": "reds+unity"})
    driver = opened(with_turmoil(part, bot_passed=True, player_passed=True))
    driver.tap("End the generation")
    driver.do({"do": "answer", "value": "none"})

    for _ in range(2):
        driver.do({"do": "act", "action": {"kind": "turmoil.send", "party": "greens", "source": "card"}})
    driver.tap("Finish the generation")

    assert turmoil(driver.state).ruling == "greens"


def test_after_production_a_card_says_what_the_table_should_read():
    player = Player()
    player.act("place_tile", tile="greenery", hex=20)
    player.act("place_tile", tile="special", hex=22)
    player.leave_in_deck()
    player.tap("I pass")
    assert player.text("table-check") is None

    player.tap("End the generation")

    assert "\N{MINUS SIGN}30°C 1% 0/9 You" in player.text("table-check")
    assert player.text("table-check-player") == "You TR 21 1 0 1"
    assert player.text("table-check-marsbot") == "MarsBot TR 20 0 0 0"
    player.tap(testid="raise-oxygen")
    assert player.text("table-check") is None


def test_with_mars_on_the_screen_there_is_nothing_to_compare():
    player = Player(on_screen=["mars"])
    player.end_generation()
    assert (player.state.generation, player.text("table-check")) == (2, None)


def test_the_third_digit_names_a_card_that_can_come_next_and_no_other():
    player = Player()
    player.leave_in_deck(projects=2)
    for _ in range(2):
        player.tap(testid="primary")
        for digit in "056":
            player.tap(key=digit)

    assert player.state.played == ["056"]
    assert player.question.topic == "mars.project", "a card that has been played is looked at first"


def test_an_expansions_card_is_offered_for_its_digits_alone():
    player = Player(modules=["colonies"])
    player.leave_in_deck(projects=1)
    player.tap(testid="primary")
    player.tap(key="1")
    player.tap(key="5")
    assert player.find(card="C15")
