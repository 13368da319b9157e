"""The player's cards with Colonies, Turmoil and MarsBot's corporations."""

import pytest

from rywal.marsbot.colonies.state import colonies
from rywal.marsbot.corporations.module import SETUP_STEP
from rywal.marsbot.rules.generation import next_action
from rywal.marsbot.turmoil.printed import PARTIES
from rywal.marsbot.turmoil.state import turmoil
from tests.marsbot.player_cards.prepared import Game


def among_colonies(*cards, stores=None, **values):
    """The player is on Luna, MarsBot on Ceres, and Io is full."""
    tiles = [
        {"name": "luna", "marker": 1, "colonies": ["player"]},
        {"name": "ceres", "marker": 2, "colonies": ["marsbot"]},
        {"name": "io", "marker": 6, "colonies": ["marsbot"] * 3},
        {"name": "ganymede"},
    ]
    return Game("colonies", cards=cards, parts={"colonies": {"tiles": tiles, "stores": stores or {}}}, **values)


def in_committee(*cards, ruling="scientists", chairman="neutral", **parties):
    """The first party given is dominant."""
    seated = {name: parties.get(name, {}) for name in PARTIES}
    part = {"parties": seated, "dominant": next(iter(parties), None), "ruling": ruling, "chairman": chairman}
    return Game("turmoil", cards=cards, parts={"turmoil": part})


def markers(game):
    return [tile.marker for tile in colonies(game.state).tiles]


def test_a_colony_from_a_card_takes_a_free_slot_and_costs_no_standard_project():
    assert among_colonies().play("C34").question.options == ["luna", "ceres", "ganymede"]
    game = among_colonies("poseidon", "P46").play("C25")
    assert game.question.options == ["ceres", "ganymede"]
    assert game.answer("ceres").gains == {"steel_production": 1, "mc_production": 1, "mc": 2}


def test_fleets_terms_and_a_free_trade():
    game = among_colonies("C44", "P90").play("C36").play("C46").play("C07")
    part = colonies(game.state)
    assert (part.player_fleets, part.trade_boost, part.trade_discount) == (2, 1, 1)
    assert game.use("C44", "luna", 1).gains == {"mc": 4 + 2 + 3}, "income, colony bonus and Venus Trade Hub"


def test_markers_bonuses_and_another_tile():
    game = among_colonies().play("C23", "ceres")
    assert (game.asked, markers(game)) == (["colony", "colony"], [1, 3, 6, 1])
    assert game.question.options == ["io", "ganymede"]
    assert markers(among_colonies().play("P48", "ganymede")) == [3, 4, 6, 3]
    assert among_colonies().play("C30").gains == {"mc": 2}
    assert colonies(among_colonies().play("aridor", "pluto").state).tiles[-1].name == "pluto"


def test_cards_count_colonies():
    assert among_colonies().play("C31").gains == {"mc_production": 5}
    assert among_colonies().play("C09").gains == {"plant_production": 1}


def test_mx_col_16_an_attack_takes_from_a_store_and_makes_up_the_rest():
    game = among_colonies(stores={"ganymede": 2}, mc=3).play("011")
    assert game.question.options == ["remove:plant:4:ganymede", "remove:plant:3:supply"]
    game.answer("remove:plant:4:ganymede")
    assert (colonies(game.state).stores, game.state.mc) == ({}, 1)


def test_delegates_go_to_one_party_unless_the_card_splits_them():
    game = in_committee("P47").play("P72", "reds")
    assert (turmoil(game.state).parties["reds"].player, game.gains) == (2, {"card": 1})
    assert turmoil(game.state).lobby
    assert in_committee().play("P60", "reds", "unity", "reds").asked == ["party"] * 3


def test_removing_and_swapping_spare_the_leaders():
    seats = {"reds": {"neutral": 2, "marsbot": 1, "leader": "neutral"}, "unity": {"neutral": 1, "leader": "neutral"}}
    game = in_committee(chairman="player", **seats).play("T02")
    assert (game.question.facts["party"], game.question.options) == ("reds", ["neutral", "marsbot"])
    assert turmoil(game.answer("marsbot").state).parties["reds"].marsbot == 0
    reds = turmoil(in_committee(**seats).play("T11").state).parties["reds"]
    assert (reds.neutral, reds.player) == (1, 1)


def test_the_chair_brings_its_tr_once_and_influence_lasts():
    game = in_committee(reds={"player": 1, "leader": "player"}).play("T16")
    assert (turmoil(game.state).chairman, game.gains) == ("player", {"tr": 1})
    assert turmoil(game.play("T05").state).card_influence == 1


@pytest.mark.parametrize(("ruling", "own", "asked"), [("greens", 1, []), ("reds", 2, []), ("reds", 1, ["needs"])])
def test_a_party_must_rule_or_hold_two_of_the_players_delegates(ruling, own, asked):
    assert in_committee(ruling=ruling, greens={"player": own, "leader": "player"}).play("T06").asked == asked


def test_septem_tribus_counts_parties():
    own = {"player": 1, "leader": "player"}
    assert in_committee("septem_tribus", reds=own, unity=own).use("septem_tribus").gains == {"mc": 4}


def test_a_policy_meets_a_project_and_not_a_prelude():
    opening = {"generation": 1, "bot_started": False, "temperature": 0}
    assert Game("prelude", "turmoil", **opening).play("P12", 3).gains == {"tr": 1}
    assert Game("prelude", "turmoil", **opening).play("193", 3).gains == {"tr": 1, "mc": 4}


def against(corporation, stores=None, **values):
    return Game("corporations", parts={"corporations": {"id": corporation, "stored": stores or {}}}, **values)


def test_marsbots_corporation_sees_the_tags_of_a_named_card():
    assert against("saturn", tracks={}).play("001").state.position("event") > 0


def test_mb_int_8_the_players_corporation_answers_a_starting_tag():
    game = against("saturn", generation=1, bot_started=False).play("saturn_systems")
    assert game.gains["mc_production"] == 2


def drawing_its_corporation(monkeypatch, pool, cards):
    monkeypatch.setattr("rywal.marsbot.corporations.module.allowed", lambda _: list(pool))
    game = Game("corporations", cards=cards, generation=1, bot_started=False)
    game.set(phase="setup", steps=[SETUP_STEP])
    return game.do(**next_action(game.state).model_dump())


@pytest.mark.parametrize(("card", "same"), [("splice", "splice"), ("terralabs_research", "terralabs")])
@pytest.mark.parametrize("order", [1, -1])
def test_marsbot_avoids_the_named_corporation_without_asking(monkeypatch, card, same, order):
    game = drawing_its_corporation(monkeypatch, [same, "teractor"][::order], [card])
    assert not game.asked
    assert game.told("corporation") == [{"corporation": "teractor"}]


def test_with_no_corporation_named_the_player_is_asked_about_marsbots(monkeypatch):
    assert drawing_its_corporation(monkeypatch, ["teractor", "helion"], ["052"]).asked == ["corporation_is_yours"]


def test_an_attack_takes_ecolines_plant_or_mc_and_never_both():
    game = against("ecoline", {"plant": 1}, mc=5).play("209")
    assert game.question.options == ["remove:plant:2:supply", "remove:plant:1:corporation"]
    assert game.answer("remove:plant:1:corporation").state.mc == 5
