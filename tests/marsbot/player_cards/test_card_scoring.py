"""The scoring pad with named cards. The VP are those printed on the cards."""

import pytest

from rywal.core.errors import Refused
from rywal.marsbot.game import GAME
from rywal.marsbot.rules.scoring import score_pad
from tests.marsbot.player_cards.prepared import Game
from tests.marsbot.scripted import TERRAFORMED

CITY, MINE, OCEAN = {"type": "city", "owner": "marsbot"}, {"type": "city", "owner": "player"}, {"type": "ocean"}


def ending(*modules, cards, names_all=True, **values):
    game = Game(*modules, cards=cards, **TERRAFORMED, **values)
    game.set({"player_cards": {"names_all": names_all}}, phase="final", bot_passed=True, player_tr=30)
    return game


def mine(game):
    return {line.key: line.player for line in score_pad(game.state) if line.player}


def test_with_all_cards_named_and_no_resources_nothing_is_asked():
    # Lake Marineris 2, Nuclear Zone -2, Phobos Space Haven 3; Ganymede Colony and Io Mining count 2 Jovian tags each.
    game = ending(cards=["053", "097", "021", "081", "092", "090"], funded={"tharsis.scientist": "player"}).do("score")
    assert game.asked == []
    assert mine(game) == {"tr": 30, "tharsis.scientist": 5, "fixed_vp": 4, "card:081": 2, "card:092": 2}  # Research: 1.
    assert GAME.standing(game.state).player_score == 43


@pytest.mark.parametrize(
    ("card", "held", "vp"),
    [("052", 4, 4), ("172", 5, 2), ("049", 11, 2), ("095", 3, 6), ("005", 2, 3), ("005", 0, None)],
)
def test_fish_pets_tardigrades_physics_complex_and_search_for_life(card, held, vp):
    game = ending(cards=[card, "034"]).do("score", held)  # GHG Producing Bacteria's microbes score nothing.
    assert (game.asked, mine(game).get(f"card:{card}")) == (["final"], vp)


def test_cards_that_count_the_map():
    tiles = {
        3: MINE | {"capital": True},
        2: OCEAN,
        4: MINE | {"on_ocean": True},
        9: {"type": "special", "owner": "player", "card": "085"},
        16: CITY | {"cathedral": True},
    }
    game = ending(cards=["008", "085", "198", "X64"], tiles=tiles, off_map_cities=3)
    game.set({"player_cards": {"off_mars_cathedrals": 1}})
    # Capital, Commercial District, Immigration Shuttles with 6 cities, and St. Joseph of Cupertino Mission.
    assert mine(game.do("score")) == {"tr": 30, "card:008": 2, "card:085": 3, "card:198": 2, "card:X64": 2}


def test_a_special_tile_that_was_entered_by_hand_is_asked_about():
    assert mine(ending(cards=["085"]).do("score", 2))["card:085"] == 2


def test_with_some_cards_named_tr_jovian_tags_and_the_other_cards_are_asked():
    game = ending(cards=["081", "092"], names_all=False).do("score", 33)
    assert game.question.default == 2
    game.answer(3, 7)
    assert game.asked == ["final_tr", "final", "final_unnamed"]
    assert mine(game) == {"tr": 33, "card:081": 3, "card:092": 3, "cards": 7}


@pytest.mark.parametrize(("has_ten", "lost"), [(True, (-1, -2)), (False, (0, 0))])
def test_vermin_costs_both_sides_only_with_ten_animals(has_ten, lost):
    game = ending(cards=["X75"], tiles={16: CITY, 3: MINE}, off_map_cities=1).do("score", has_ten)
    assert [(line.bot, line.player) for line in score_pad(game.state) if line.id == "vermin"] == [lost]


def test_the_resources_that_were_scored_settle_excentric_and_a_correction_reaches_both():
    game = ending(cards=["052"], map="hellas", funded={"hellas.excentric": "player"}, mc=20).do("score", 9)
    assert (game.asked, mine(game)) == (["final"], {"tr": 30, "hellas.excentric": 5, "card:052": 9})
    assert mine(game.do("correct_report", line="card:052", value=1)) == {"tr": 30, "card:052": 1}


def test_a_card_that_is_listed_after_scoring_is_asked_about_and_one_taken_off_leaves_nothing():
    game = ending(cards=["052"]).do("score", 4).do("player_cards.correct_owned", 6, card="072", owned=True)
    game.do("player_cards.correct_owned", card="052", owned=False)
    assert game.state.reported == {"tr": 30, "cards": 0, "card:072": 6}


def test_corrected_points_count_until_they_are_put_back():
    game = ending(cards=["053"], tr=34).do("score")
    assert GAME.standing(game.do("correct_report", line="player:cities", value=3).state).winner == "player"
    assert GAME.standing(game.do("correct_report", line="marsbot:greeneries", value=1).state).winner == "bot"
    game.do("correct_report", line="player:cities", value=0)
    assert game.state.reported == {"tr": 30, "cards": 0, "marsbot:greeneries": 1}


@pytest.mark.parametrize("line", ["card:052", "player:mc", "player:nonsense", "tharsis.banker"])
def test_a_line_that_the_score_lacks_cannot_be_corrected(line):
    with pytest.raises(Refused):
        ending(cards=["053"]).do("score").do("correct_report", line=line, value=1)
