"""The player's side of MarsBot's base game: special hexes, their TR, their attacks, and what they are told."""

import pytest

from rywal.marsbot.printed.maps import printed_hexes
from rywal.marsbot.rules.milestones import tr_seen
from tests.marsbot.scripted import table
from tests.mending.mars_player import TERRAFORMED, Player


def special_hex(map_id):
    selling = ("south_pole", "north_pole", "curiosity")
    return next(at for at, printed in printed_hexes(map_id).items() if printed.special in selling)


@pytest.mark.parametrize(("map_id", "paid"), [("hellas", [6]), ("vastitas_borealis", [4]), ("terra_cimmeria", [])])
def test_mx_map_9_11_the_player_pays_even_when_the_bonus_has_run_out(map_id, paid):
    mars = table(map=map_id, **TERRAFORMED)
    state = mars.do("place_tile", tile="city", hex=special_hex(map_id))

    assert [told["n"] for told in mars.told("player_pays")] == paid
    assert (len(state.tiles), state.temperature, mars.asked) == (1, 8, [])


def test_mx_map_11_curiosity_is_doubted_when_no_colony_can_be_built():
    mars = table("colonies", map="terra_cimmeria")
    mars.state.parts["colonies"].tiles.clear()
    mars.do("place_tile", tile="city", hex=special_hex("terra_cimmeria"))
    assert mars.asked == ["no_colony_for_hex"]


def test_mx_map_11_the_price_is_said_before_the_tile_is_chosen():
    player = Player(map="hellas")
    player.tap(hex=str(special_hex("hellas")))
    assert "6 M€ more. If you cannot pay, it may not go here." in player.text("placing")


def test_the_tr_offered_is_the_sum_of_all_that_was_told():
    player = Player(modules=["venus"])
    player.act("venus.correct", value=14)
    player.tap(testid="raise-venus")  # 16 % gives a second TR.
    player.tap(testid="raise-oxygen")
    player.tap(testid="raise-temperature")
    player.tap(testid="undo")
    player.reach_final_phase()
    player.score()
    assert (player.question.topic, player.question.default) == ("mars.final_tr", 23)


def test_benefactor_is_offered_the_sum_as_it_grows():
    player = Player(map="elysium", modules=["venus"])
    for award in ("elysium.benefactor", "elysium.celebrity"):
        player.act("correct_goal", goal=award, side="player")
    offered = []
    for _ in range(2):
        player.tap(testid="raise-venus")
        player.correct(mc=5)
        player.leave_in_deck("B10")
        player.act("bot_turn")
        while player.question:
            if player.question.facts.get("award") == "elysium.benefactor":
                offered.append(player.question.default)
            player.answer(18 if player.question.kind == "number" else "009")
    assert offered == [21, 22]


def test_a_game_saved_without_the_sum_goes_on_from_its_steps_on_mars():
    assert tr_seen(table("venus", tallies={"player_oxygen": 3, "marsbot_oxygen": 5}).do("venus.raise")) == 24


def test_the_question_about_cards_says_what_the_app_counts():
    player = Player()
    player.act("correct_tile", hex=23, tile={"type": "city", "owner": "player", "capital": True})
    for at in (31, 32, 1):
        player.act("correct_tile", hex=at, tile={"type": "ocean"})
    player.reach_final_phase()
    player.score(20)

    assert "Add your Capital's 2 VP for adjacent oceans" in player.text("question")
    assert "chairman" not in player.text("question")


@pytest.fixture
def with_turmoil():
    player = Player(modules=["turmoil"])
    player.finish_set_up()
    return player


def test_the_tr_offered_falls_with_turmoils_revision(with_turmoil):
    with_turmoil.tap(testid="raise-oxygen")
    with_turmoil.tap(testid="raise-oxygen")
    with_turmoil.end_generation()
    with_turmoil.tap(testid="primary")
    assert tr_seen(with_turmoil.state) == 21


def test_with_turmoil_it_says_that_leaders_and_the_chairman_are_counted(with_turmoil):
    with_turmoil.reach_final_phase()
    with_turmoil.score(20)
    assert "It counts your party leaders and the chairman too." in with_turmoil.text("question")


@pytest.mark.parametrize(
    ("move", "panel"),
    [
        ({"kind": "lower_production", "production": "heat"}, None),
        ({"kind": "claim_milestone", "milestone": "tharsis.mayor"}, "panel-goals"),
    ],
)
def test_a_doubt_shows_what_it_is_about(with_turmoil, move, panel):
    with_turmoil.act(**move)
    assert (with_turmoil.question.kind, with_turmoil.open_tab) == ("doubt", panel)


def test_mb_end_1_2_the_last_generation_is_announced():
    player = Player()
    player.correct(generation=18)
    assert "last" not in player.cue
    player.end_generation()
    assert "Generation 19, the last: you go first." in player.text("story")
    assert "This is the last generation" in player.cue

    player.correct(generation=5, **TERRAFORMED)
    assert "Mars is terraformed, so this is the last generation." in player.cue


def test_mb_int_2_a_stolen_resource_is_named_and_given_back():
    player = Player()
    player.correct(mc=1)
    player.tap(testid="moves")
    player.tap("Steal")
    player.tap(testid="loot-steel")
    player.tap(testid="take-2")
    assert "Take 1 steel." in player.text("story")

    player.tap(testid="undo")
    assert "Give up 1 steel." in player.text("mend-for-you")


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ({"kind": "take_resources", "n": 2, "steal": True}, "there is nothing to take"),
        ({"kind": "take_resources", "n": 2}, "there is nothing to take"),
        ({"kind": "play_card", "card": "law_suit"}, "there is nothing to take"),
        ({"kind": "play_card", "card": "st_joseph"}, "lacks 2 M€"),
        ({"kind": "lower_production", "production": "heat"}, "is at its start"),
    ],
)
def test_an_attack_on_an_empty_bot_says_so(move, words):
    player = Player()
    player.act(**move)
    if player.question:
        player.tap(testid="anyway")
    assert words in player.text("story")
    assert "0" not in player.text("story")
