"""Each kind of trigger and standing rule, from a printed card that has it."""

import pytest

from rywal.marsbot.rules.scoring import score_lines
from tests.marsbot.player_cards.prepared import Game
from tests.marsbot.scripted import CITY, GREENERY, MY_CITY, OCEAN, TERRAFORMED

LAKESIDE = {"tiles": {2: OCEAN, 8: GREENERY}}
"""Where Expedited Construction (B05) finds a hex for its city."""


def test_mb_int_7_arctic_algae_answers_either_sides_ocean():
    game = Game(cards=["023"], tiles={30: OCEAN, 32: OCEAN}, oceans=2).bot_plays("B06")
    assert (game.state.oceans, game.gains, game.rulings) == (3, {"plant": 2}, ["MB-INT-7"])
    assert game.play("078", 4, 61).told("card_pays") == [{"card": "023", "resource": "plant", "n": 4}]
    assert game.do("correct_tile", hex=2, tile={"type": "ocean"}).gains == {}


def test_a_city_of_marsbots_pays_only_the_cards_that_answer_anyones():
    game = Game(cards=["038", "172", "tharsis_republic"], **LAKESIDE).bot_plays("B05")
    assert game.gains == {"mc": 2, "here:172": 1, "mc_production": 1}


def test_tharsis_republic_gains_no_production_off_mars():
    assert Game(cards=["tharsis_republic"]).do("place_off_map_city").gains == {"mc": 3}


def test_a_card_triggers_itself():
    assert Game().play("200", 3).gains == {"mc_production": 1}
    assert Game().play("saturn_systems").gains == {"mc_production": 1}


def test_herbivores_answer_only_the_players_greenery():
    game = Game(cards=["147"], oxygen=12)
    assert game.bot_plays("B06").gains == {}
    assert game.do("place_tile", tile="greenery", hex=3).gains == {"here:147": 1}


@pytest.mark.parametrize(("card", "gains"), [("001", {"mc_production": 1}), ("003", {})])
def test_mb_int_8_saturn_systems_answers_a_jovian_tag_and_not_its_track(card, gains):
    assert Game(cards=["saturn_systems"]).bot_plays(card).gains == gains


def test_solar_logistics_answers_a_space_event_of_either_side():
    game = Game(cards=["X63"])
    assert game.bot_plays("009").gains == {"card": 1}
    assert game.bot_plays("036").gains == {}
    assert game.play("163").gains == {"card": 1, "tr": 1}


def test_splice_pays_whoever_plays_a_microbe():
    game = Game(cards=["splice"]).bot_plays("035")
    assert (game.gains, game.state.mc) == ({"mc": 2}, 2)
    assert game.play("033").gains == {"mc": 2, "mc_or_microbe": 1}


def test_pharmacy_union_catches_diseases_cures_them_and_retires():
    game = Game(cards=["pharmacy_union"])
    assert game.bot_plays("035").gains == {"here:pharmacy_union": 1, "mc": -4}
    assert game.play("005", "cure").gains == {"here:pharmacy_union": -1, "tr": 1}
    assert (game.play("006", "retire").gains, game.tableau.cards) == ({"tr": 3}, ["005", "006"])


def test_steps_of_temperature_venus_and_tr():
    game = Game("venus", cards=["X57", "P64", "P65", "aphrodite"], temperature=-18)
    assert game.do("raise", parameter="temperature").gains == {"tr": 1, "mc": 3 + 2}
    assert game.do("venus.raise").gains == {"tr": 1, "mc": 2 + 3 + 2}
    game.set(generation=3)
    assert game.bot_plays("B16").gains == {"mc": 2}


def test_neptunian_power_consultants_only_offer():
    game = Game(cards=["X61"]).do("place_tile", tile="ocean", hex=5)
    assert (game.told("card_offers"), game.gains) == ([{"card": "X61", "price": 5}], {"tr": 1})


def test_mining_guild_and_philares_read_the_hex():
    assert Game(cards=["mining_guild"]).play("016", 1).gains == {"steel": 2, "steel_production": 1}
    game = Game(cards=["philares"], tiles={3: CITY, 14: GREENERY, 7: MY_CITY})
    assert game.do("place_tile", tile="special", hex=8).gains == {"standard_resource": 2}


def test_lakefront_resorts_gets_three_for_an_ocean():
    game = Game(cards=["lakefront_resorts"], tiles={4: OCEAN}).do("place_tile", tile="ocean", hex=5)
    assert game.gains == {"tr": 1, "mc": 3, "mc_production": 1}


def test_pristar_pays_for_a_generation_without_tr():
    game = Game(cards=["pristar"]).do("raise", parameter="oxygen")
    assert "mc" not in game.next_generation().gains
    assert game.next_generation().gains.items() >= {"mc": 6, "here:pristar": 1}.items()


def test_preservation_program_forgoes_the_first_tr_of_each_action_phase():
    game = Game("prelude2", generation=1, bot_started=False).play("P57")
    assert [game.gains, game.play("036").gains, game.play("112").gains] == [{"tr": 5}, {"tr": 1}, {"tr": 2}]
    assert game.next_generation().do("raise", parameter="oxygen").gains == {}


def test_nirgal_pays_nothing_for_goals():
    game = Game(cards=["nirgal_enterprises"])
    assert game.do("fund_award", award="tharsis.banker").gains == {}
    assert game.do("claim_milestone", milestone="tharsis.planner").gains == {}


@pytest.mark.parametrize("card", ["173", "X14"])
def test_mb_int_10_protected_plants_destroy_meteor_shower_without_a_question(card):
    game = Game(cards=[card]).bot_plays("B01")
    assert (game.gains, game.state.destroyed, game.rulings) == ({}, ["B01"], ["MB-INT-10-protected"])


@pytest.mark.parametrize(
    ("card", "gains", "notes"), [("173", {}, 1), ("X14", {"cube": -1}, 0), ("172", {"cube": -1}, 1)]
)
def test_invasive_species_spares_what_is_protected_and_pays_marsbot_regardless(card, gains, notes):
    game = Game(cards=[card]).bot_plays("B02")
    assert (game.gains, game.state.mc, len(game.told("card_protects"))) == (gains, 5, notes)


def test_vermin_is_asked_about_at_scoring():
    game = Game(cards=["X75"], phase="final", bot_passed=True, tiles={1: CITY}, **TERRAFORMED)
    game.do("score", True).settle()
    assert [line.bot for line in score_lines(game.state) if line.id == "vermin"] == [-1]
