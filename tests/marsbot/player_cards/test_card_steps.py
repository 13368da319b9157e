"""Each kind of step, from a printed card that has it. Hexes are those of Tharsis unless a test says otherwise."""

import pytest

from rywal.core.errors import Refused
from rywal.marsbot.layout import layout
from rywal.marsbot.rules.projects import project_deck
from rywal.marsbot.rules.scoring import score_lines
from rywal.marsbot.rules.surface import legal_hexes
from rywal.marsbot.state import MarsState, Tile
from rywal.marsbot.venus import venus_scale
from tests.marsbot.player_cards.prepared import Game
from tests.marsbot.scripted import CITY, GREENERY, MY_CITY, MY_GREENERY, NEURAL, OCEAN, land_full

OCEAN_HEXES = [2, 4, 5, 11, 26, 30, 31, 32, 41, 42, 43, 61]


def test_giant_ice_asteroid_is_two_steps_two_oceans_and_an_attack():
    game = Game(mc=10).play("080")
    assert game.hexes == OCEAN_HEXES
    game.answer(4)
    assert 4 not in game.hexes
    game.answer(5)
    assert (game.question.low, game.question.high, game.question.default) == (0, 6, 6)
    game.answer(6)

    assert (game.state.temperature, game.state.oceans, game.state.mc) == (-26, 2, 4)
    assert game.gains == {"tr": 4, "card": 1, "mc": 2}
    assert (game.state.player_tr, game.tableau.cards, game.rulings) == (24, ["080"], ["MB-INT-1"])


def test_an_attack_offers_the_most_that_it_can_take_whatever_was_taken_last():
    game = Game(mc=5).play("009", 1).play("010", 4)
    assert game.question.default == 3
    assert game.answer(3).play("011").question.default == 1
    assert game.answer(1).play("039").asked == []


def test_a_card_stops_at_a_complete_parameter():
    game = Game(temperature=6, oceans=9).play("080")
    assert (game.state.temperature, game.gains) == (8, {"tr": 1})


def test_a_bonus_step_follows_from_a_card():
    game = Game(oxygen=6, temperature=-2).play("138", 61)
    assert (game.state.oxygen, game.state.temperature, game.state.oceans) == (8, 0, 1)
    assert game.gains == {"tr": 4, "titanium": 2}


@pytest.mark.parametrize(("card", "tr"), [("036", 2), ("P34", 3), ("pristar", -2)])
def test_tr(card, tr):
    assert Game().play(card).state.player_tr == 20 + tr


def test_terraforming_ganymede_asks_for_the_jovian_tags_unless_every_card_is_named():
    asking = Game(cards=["001"]).play("197")
    assert asking.question.default == 2
    assert asking.answer(5).gains == {"tr": 5}
    assert Game(cards=["001", "P40"]).do("player_cards.name_all", names_all=True).play("197").gains == {"tr": 3}


def test_venus_and_a_choice_of_parameters():
    game = Game("venus").play("217", "venus:2:1")
    assert (venus_scale(game.state), game.state.temperature) == (4, -30)
    assert Game().play("217").state.temperature == -26
    assert Game().play("228").told("step_lapses") == [{"lapse": "absent", "doing": "venus"}]


@pytest.mark.parametrize(
    ("card", "tiles", "hexes"),
    [
        pytest.param("174", {2: OCEAN}, OCEAN_HEXES[1:], id="Protected Valley: ocean hex"),
        pytest.param("140", {7: CITY}, [12, 19, 27], id="Lava Flows: volcanic"),
        pytest.param("P37", {6: CITY}, [7, 12, 19, 27], id="Lava Tube Settlement: even beside a city"),
        pytest.param("123", {1: CITY}, [6, 7], id="Industrial Center: next to a city"),
        pytest.param("120", {6: CITY, 14: MY_CITY}, [7, 13], id="Urbanized Area: next to two"),
        pytest.param("128", {1: MY_GREENERY}, [6, 7], id="Ecological Zone: next to a greenery"),
        pytest.param("X32", {2: OCEAN}, [1, 3, 7, 8], id="Great Dam: next to an ocean"),
        pytest.param("067", {}, [1, 7, 18, 19, 51, 56, 57, 58], id="Mining Rights: metal"),
        pytest.param("064", {6: MY_CITY, 52: CITY}, [1, 7], id="Mining Area: metal next to an own tile"),
        pytest.param("X58", {1: MY_GREENERY, 3: GREENERY, 9: MY_GREENERY}, [1, 9], id="Kaguya Tech"),
        pytest.param("193", {1: MY_CITY}, [6, 7], id="Plantation: the usual rule"),
    ],
)
def test_a_hex_question_lists_the_legal_hexes(card, tiles, hexes):
    game = Game(tiles=tiles, oceans=4).play(card)
    assert game.hexes == hexes


@pytest.mark.parametrize(("card", "tile"), [("020", GREENERY), ("044", OCEAN), ("X31", CITY)])
def test_some_tiles_keep_away_from_others(card, tile):
    hexes = Game(tiles={2: tile}).play(card).hexes
    assert {1, 3, 7, 8}.isdisjoint(hexes)
    assert 6 in hexes


def test_artificial_lake_goes_on_land_and_counts_as_an_ocean():
    game = Game(temperature=-6).play("116")
    assert set(game.hexes).isdisjoint(OCEAN_HEXES)
    assert (game.answer(3).state.oceans, game.gains) == (1, {"tr": 1})


def test_noctis_and_volcanoes_count_only_on_a_map_that_has_them():
    assert Game().play("017").state.tiles == {29: MY_CITY}
    for card in ("017", "P37"):
        game = Game(map="hellas", tiles={20: CITY})
        assert game.play(card).hexes == legal_hexes(game.state, "city", "player")


def test_a_card_with_no_legal_hex_is_doubted_and_may_then_go_anywhere():
    game = Game().play("123", True, 3)
    assert (game.asked, game.state.tiles[3].card) == (["nowhere", "card_hex"], "123")


def test_the_capital_a_city_off_mars_and_frontier_towns_triple_bonus():
    assert Game(oceans=4).play("008", 3).state.tiles[3] == Tile(type="city", owner="player", capital=True)
    assert Game().play("021").state.off_map_cities == 1
    assert Game(tiles={2: OCEAN}).play("P74", 1).gains == {"steel": 6, "mc": 2}


def test_kaguya_tech_swaps_a_greenery_for_a_city_and_leaves_the_oxygen():
    game = Game(tiles={1: MY_GREENERY, 6: CITY}, oxygen=1).play("X58")
    assert (game.state.tiles[1], game.state.oxygen, game.gains) == (MY_CITY, 1, {"steel": 2})


def test_new_holland_is_a_city_and_an_ocean_to_both_sides():
    cities = {12: CITY, 14: CITY, 16: CITY, 25: CITY}
    game = Game(tiles={2: OCEAN, 26: OCEAN, 3: MY_GREENERY, **cities}, oceans=2).play("new_holland")

    assert (game.asked, game.gains, game.state.oceans) == ([], {}, 2)
    assert layout(game.state)["hex:2"] == "ocean_city:player"
    assert 1 not in legal_hexes(game.state, "city")
    assert next(line.player for line in score_lines(game.state) if line.id == "cities") == 1
    game.set(tiles=land_full(but=[1]) | {2: game.state.tiles[2]})
    game.set(oxygen=6, mc=0)
    assert game.bot_plays("B06").state.mc == 2 + 2, "two steel icons and one ocean"


def test_mb_int_10_claim_marsbot_keeps_off_a_land_claim():
    game = Game().play("066", 3)
    assert game.state.markers == {3: "player"}
    assert 3 not in legal_hexes(game.state, "greenery")
    assert 3 in legal_hexes(game.state, "greenery", "player")
    assert 15 in legal_hexes(Game().play("066", 14).state, "neural_instance")


def test_arcadian_communities_claims_next_to_its_own_and_earns_by_building_there():
    game = Game().play("arcadian_communities", 1).use("arcadian_communities")
    assert game.hexes == [6, 7]
    assert game.answer(6).do("place_tile", tile="city", hex=6).gains == {"mc": 3}


def test_the_nomads_block_their_hex_and_collect_bonuses_only_by_moving():
    game = Game(tiles={2: OCEAN}).play("X59", 7)
    assert (game.gains, layout(game.state)["hex:7"]) == ({}, "nomads:player")
    assert all(7 not in legal_hexes(game.state, "city", side) for side in ("marsbot", "player"))
    assert game.use("X59").hexes == [1, 6, 8, 13, 14]
    assert (game.answer(1).state.nomads, game.gains) == (1, {"steel": 2, "mc": 2})
    assert game.do("place_tile", True, tile="city", hex=1).asked == ["hex_nomads"]
    assert game.state.nomads is None


def test_mb_int_10_a_cathedral_makes_marsbot_pay_for_its_lowest_track():
    game = Game(cards=["X64"], tiles={1: CITY, 9: MY_CITY}, mc=3, off_map_cities=1).use("X64", 1)
    assert (game.state.mc, game.state.position("building")) == (1, 1)
    assert layout(game.state)["hex:1"] == "city:marsbot:cathedral"
    assert game.use("X64", True).question.options == ["9", "off_mars"]
    assert game.answer("off_mars").tableau.off_mars_cathedrals == 1


def test_world_government_advisor_rewards_nobody_but_triggers_cards():
    game = Game("venus", cards=["P67", "023"], temperature=8).use("P67")
    assert game.question.options == ["oxygen", "oceans", "venus"]
    assert game.answer("oceans", 2).gains == {"plant": 2}
    assert (game.state.oceans, game.state.tr, game.state.tallies) == (1, 20, {})


def test_mb_int_1_sabotage_removes_its_largest_amount():
    assert Game(mc=9).play("121", 7).state.mc == 2


def test_mb_int_2_a_thief_picks_the_resource():
    game = Game(mc=9).play("124")
    assert game.question.options == ["steal:mc:3:supply", "steal:steel:2:supply"]
    assert (game.answer("steal:steel:2:supply").gains, game.state.mc) == ({"steel": 2}, 7)
    assert game.rulings == ["MB-INT-2"]


def test_air_raid_must_take_all_five():
    assert Game(mc=5).play("C02").gains == {"mc": 5}
    game = Game(mc=4).play("C02", True)
    assert (game.asked, game.gains) == (["too_little"], {"mc": 4})


def test_mb_int_1_cards_ants_take_from_its_supply_or_from_an_own_card():
    game = Game(cards=["035"], mc=1).use("035", "steal:microbe:1:supply")
    assert (game.gains, game.state.mc) == ({"here:035": 1}, 0)
    assert game.use("035", True).told("card_leaves") == [{"card": "035", "remark": "own_cube"}]


@pytest.mark.parametrize(("neighbour", "left"), [(CITY, 1), (MY_CITY, 5)])
def test_flooding_hits_only_a_neighbour(neighbour, left):
    assert Game(tiles={1: neighbour}, mc=5).play("188", 2).settle().state.mc == left


@pytest.mark.parametrize(("track", "left"), [(1, 1), (0, 5)])
def test_comet_for_venus_hits_only_a_venus_tag(track, left):
    assert Game("venus", tracks={"venus": track}, mc=5).play("218").settle().state.mc == left


def test_mb_int_3_heat_trappers_lower_the_earth_track_or_else_the_players_production():
    game = Game(tracks={"earth": 3}).play("178")
    assert (game.state.position("earth"), game.state.peaks, game.rulings) == (1, {"earth": 3}, ["MB-INT-3"])
    game = Game(tracks={"earth": 1}).play("178")
    assert (game.state.position("earth"), game.gains) == (1, {"heat_production": -2})


@pytest.mark.parametrize(
    ("card", "gains", "ruling"),
    [
        pytest.param("099", {"mc_production": 4}, "MB-INT-5", id="Toll Station"),
        pytest.param("107", {"mc": 3}, "MB-INT-5", id="Media Archives"),
        pytest.param("C13", {"mc_production": 2}, "MB-INT-10-half", id="Galilean Waystation"),
        pytest.param("096", {"plant": 3}, "MB-INT-6", id="Greenhouses"),
        pytest.param("129", {"mc_production": 2}, "MB-INT-6", id="Zeppelins"),
    ],
)
def test_cards_that_count_marsbots_things(card, gains, ruling):
    tracks = {"space": 4, "event": 3, "power": 5, "earth": 9}
    game = Game(tracks=tracks, tiles={1: CITY, 9: MY_CITY}, off_map_cities=1, oxygen=5).play(card)
    assert (game.gains, game.rulings) == (gains, [ruling])


def test_own_tags_are_added_if_every_card_is_named_and_are_otherwise_left_to_the_player():
    game = Game(cards=["009", "010", "001"], tracks={"event": 3})
    assert game.play("107").told("card_counts") == [{"card": "107", "resource": "mc", "n": 1, "own_tags": ["event"]}]
    assert game.do("player_cards.name_all", names_all=True).play("107", True).gains == {"mc": 5}


def test_counts_of_the_map():
    tiles = {2: OCEAN, 1: CITY, 8: NEURAL, 3: Tile(type="special", owner="player")}
    assert Game(cards=["X62"], tiles=tiles).use("X62").gains == {"mc": 2}
    assert Game(tiles={1: MY_CITY, 6: CITY}).play("X56").gains == {"mc": 2}
    game = Game("venus", cards=["floyd_continuum"], oxygen=14, parts={"venus": {"scale": 30}})
    assert game.use("floyd_continuum").gains == {"mc": 6}


def test_mb_int_10_card_sponsored_academies_and_law_suit():
    assert Game().play("247").state.mc == 1
    game = Game(mc=5).play("X06")
    assert (game.state.mc, game.state.played, game.tableau.cards) == (2, ["X06"], [])
    assert game.gains == {"mc": 3, "law_suit": -1}


def test_red_appeasement_passes_and_vitor_funds_for_free():
    assert Game().play("P80").state.player_passed
    game = Game().play("vitor", "tharsis.banker")
    assert (game.state.funded, game.gains) == ({"tharsis.banker": "player"}, {})


def test_an_action_is_offered_once_a_generation_and_viron_repeats_it():
    game = Game(cards=["101", "viron"]).use("101")
    assert game.use("viron", "101").state.oxygen == 2
    assert game.use("101", True).asked == ["used"]
    assert game.next_generation().use("101").asked == []


def test_unmi_is_doubted_until_the_tr_has_risen():
    unmi = "united_nations_mars_initiative"
    assert Game(cards=[unmi]).use(unmi).question.kind == "doubt"
    assert Game(cards=[unmi]).do("raise", parameter="oxygen").use(unmi).gains == {"tr": 1}


def test_a_first_action_waits_for_the_preludes():
    opening = {"generation": 1, "bot_started": False}
    assert Game(**opening).play("tharsis_republic", 3).gains == {"mc_production": 1, "mc": 3}
    game = Game("prelude", **opening).play("tharsis_republic")
    assert (game.tableau.due, game.state.tiles) == (["tharsis_republic"], {})
    assert (game.use("tharsis_republic", 3).state.tiles, game.tableau.due) == ({3: MY_CITY}, [])


def test_cards_that_copy_another():
    game = Game(cards=["178", "183", "052"], tracks={"earth": 2, "plant": 1}).play("X53")
    assert game.question.options == ["178", "183", "other"]
    assert game.answer("178", "183").state.tracks == {"earth": 0, "plant": 0}
    assert Game(cards=["P15"]).play("X40", "P15").state.temperature == -24
    assert Game().play("086").told("card_leaves") == [{"card": "086", "remark": "other_production"}]


def test_astra_mechanica_returns_events_that_placed_no_special_tile():
    game = Game(cards=["009", "140", "036", "001"]).play("X51")
    assert game.question.options == ["009", "036", "other"]
    assert game.answer("009", "036").tableau.cards == ["140", "001", "X51"]


@pytest.mark.parametrize(
    ("card", "remark"),
    [("X43", "two_actions"), ("X54", "two_projects"), ("P11", "play_project"), ("X41", "play_corporation")],
)
def test_a_card_says_what_it_leaves_to_the_player(card, remark):
    assert Game().play(card).told("card_leaves") == [{"card": card, "remark": remark}]


@pytest.mark.parametrize(
    ("card", "values", "cards", "is_met"),
    [
        ("023", {"temperature": -12}, [], True),
        ("023", {"temperature": -10}, [], False),
        ("023", {"temperature": -8}, ["153"], True),
        ("023", {"temperature": -6}, ["153"], False),
        ("023", {"temperature": -4}, ["153", "inventrix"], True),
        ("122", {"oceans": 2}, [], False),
        ("122", {"oceans": 1}, ["inventrix"], True),
        ("122", {"oceans": 1}, ["morning_star_inc"], False),
        ("227", {"parts": {"venus": {"scale": 6}}}, ["morning_star_inc"], True),
        ("227", {"parts": {"venus": {"scale": 8}}}, [], False),
        ("186", {"tiles": {1: CITY}, "off_map_cities": 1}, [], True),
        ("186", {"tiles": {1: CITY}}, ["153"], False),
        ("X38", {"tiles": {1: CITY, 2: OCEAN}}, [], True),
        ("X50", {"tiles": {1: CITY, 2: OCEAN}}, [], False),
        ("X37", {"tiles": {1: MY_GREENERY, 3: MY_GREENERY, 6: GREENERY}}, [], False),
        ("252", {"player_tr": 24}, [], False),
        ("252", {"player_tr": 24, "knows_tr": False}, [], True),
        ("P80", {"bot_passed": True}, [], False),
        ("X17", {}, ["001"], False),
    ],
)
def test_an_unmet_requirement_is_doubted(card, values, cards, is_met):
    game = Game("venus", cards=cards, **values).play(card)
    assert game.asked == ([] if is_met else ["needs"])
    assert game.settle().tableau.cards[-1] == card


def test_special_design_and_ecology_experts_help_the_next_card_alone():
    game = Game(oceans=1).play("206")
    assert (game.play("122").asked, game.play("139").asked) == ([], ["needs"])
    assert Game(oceans=1).play("206").next_generation().play("122").asked == ["needs"]
    assert Game().play("P10").play("055").asked == []


def test_crash_site_cleanup_follows_an_attack_on_plants():
    assert Game(mc=1).play("009", 1).play("X17").asked == []


@pytest.mark.parametrize("card", ["mons_insurance", "P59"])
def test_mb_int_10_a_banned_card_is_doubted(card):
    assert Game().play(card).asked == ["banned"]


def test_there_is_one_of_each_card_but_the_apps_deck_is_not_the_box():
    assert Game(played=["001"]).play("001").asked == []
    assert Game(played=["001"], deck="real").play("001").question.facts["where"] == "played"
    assert Game(cards=["001"]).play("001", True).tableau.cards == ["001"]
    flipping = Game(cards=["001"], deck="real", action_deck=["?"]).do("bot_turn", "001")
    assert flipping.question.facts["where"] == "yours"


def test_a_named_card_leaves_the_deck_that_the_app_deals():
    game = Game(discards=["003"]).play("001").play("003")
    assert game.state.discards == []
    assert {"001", "003"}.isdisjoint(project_deck(game.state))
    assert "001" in project_deck(game.do("player_cards.correct_owned", card="001", owned=False).state)


def test_correcting_the_list_sets_off_nothing():
    game = Game(cards=["038"]).do("player_cards.correct_owned", card="016", owned=True)
    assert (game.tableau.cards, game.state.tiles, game.gains) == (["038", "016"], {}, {})


def test_a_card_can_be_corrected_restored_and_taught():
    game = Game().do("player_cards.teach", card="003", effects={"play": [{"do": "oxygen", "n": 2}]})
    assert (game.play("003").state.oxygen, game.state.temperature) == (2, -30)
    assert game.do("player_cards.teach", card="003").state.components.effects == {}
    game.do("player_cards.teach", printed={"name_en": "Moon Base"}, effects={"play": [{"do": "tr", "n": 3}]})
    assert game.play(*game.state.components.cards).gains == {"tr": 3}


@pytest.mark.parametrize(
    "action",
    [
        {"kind": "player_card", "card": "999"},
        {"kind": "player_cards.use", "card": "101"},
        {"kind": "player_cards.use", "card": "001"},
        {"kind": "player_cards.teach", "printed": {}},
        {"kind": "player_cards.teach", "card": "001", "effects": {"play": [{"do": "ocean", "where": "on_ocean"}]}},
        {"kind": "player_cards.teach", "card": "001", "effects": {"play": [{"do": "steal", "resource": "card"}]}},
    ],
)
def test_bad_input_is_refused(action):
    with pytest.raises(Refused):
        Game(cards=["001"]).do(**action)


@pytest.mark.parametrize(
    "values",
    [
        {"parts": {"player_cards": {"cards": ["999"]}}},
        {"parts": {"player_cards": {"cards": ["001", "001"]}}},
        {"parts": {"player_cards": {"due": ["vitor"]}}},
        {"components": {"effects": {"001": {"play": [{"do": "fly"}]}}}},
        {"nomads": 1, "tiles": {1: CITY}},
        {"tiles": {1: {"type": "special", "card": "999"}}},
        {"tiles": {1: {"type": "greenery", "cathedral": True}}},
    ],
)
def test_an_impossible_position_does_not_open(values):
    with pytest.raises(ValueError, match="validation error"):
        MarsState.model_validate(values)
