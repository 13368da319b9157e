"""The questions that the named cards and the tracked TR settle, or suggest an answer to."""

import pytest

from rywal.marsbot.colonies.state import colonies
from rywal.marsbot.decide import decide
from rywal.marsbot.printed.goals import goal
from rywal.marsbot.rules.measures import players_value
from rywal.marsbot.rules.unseen import Count, players_count
from rywal.marsbot.turmoil.state import turmoil
from tests.marsbot.player_cards.prepared import Game

RESEARCH, MINE, ASTEROID, ALGAE, GANYMEDE, WILD = "090", "056", "009", "023", "081", "P40"
FISH, PETS, ANTS, TARDIGRADES, GHG_BACTERIA = "052", "172", "035", "049", "034"
MIXED = [RESEARCH, MINE, ASTEROID, ALGAE, GANYMEDE, WILD]
"""Tags in play: 2 science, building, plant, Jovian, space, city and a wild one. Asteroid is an event."""


def naming_all(*modules, cards, **values):
    game = Game(*modules, cards=cards, **values)
    game.set({"player_cards": {"names_all": True}})
    return game


@pytest.fixture(scope="module")
def mixed():
    return naming_all(cards=MIXED).state


@pytest.mark.parametrize(
    ("goal_id", "n"),
    [
        ("tharsis.scientist", 2),
        ("utopia_planitia.researcher", 3),  # The wild tag counts for a milestone.
        ("hellas.space_baron", 1),  # Not the event's tag.
        ("hellas.diversifier", 7),
        ("terra_cimmeria.planetologist", 2),
        ("elysium.legend", 1),
        ("elysium.tycoon", 5),
        ("hellas.magnate", 4),
        ("hellas.tactician", 1),
        ("elysium.celebrity", 1),  # Ganymede Colony costs 20 M€.
        ("venus.hoverlord", 0),
    ],
)
def test_all_cards_named_settle_a_goal(mixed, goal_id, n):
    assert players_value(mixed, goal(goal_id)) == Count(n)


def test_they_say_nothing_of_production_or_the_hand(mixed):
    assert [players_value(mixed, goal(name)) for name in ("tharsis.banker", "tharsis.planner")] == [None, None]
    assert [players_count(mixed, what) for what in ("cards_in_hand", "plant", "heat_production")] == [None] * 3


@pytest.mark.parametrize(
    ("what", "n"),
    [("science_tags", 2), ("space_tags", 1), ("different_tags", 6), ("events_played", 1), ("blue_cards", 1)],
)
def test_a_global_event_counts_no_wild_tag_and_none_on_an_event(mixed, what, n):
    assert players_count(mixed, what) == Count(n)


def overachieves(game):
    """MarsBot meets Terraformer and Builder, and claims the one that the player is closer to."""
    game.set(tr=35, tracks={"building": 8})
    return game.bot_plays("B04")


def test_marsbot_claims_by_the_named_tags_and_the_tracked_tr_without_asking():
    game = overachieves(naming_all(cards=[MINE], player_tr=27))  # 7 tags short, against 8 TR.
    assert (game.asked, game.state.claimed) == ([], {"tharsis.builder": "marsbot"})


def test_some_cards_named_only_suggest_the_answer():
    game = overachieves(Game(cards=[MINE], player_tr=27))
    assert (game.question.facts["milestone"], game.question.default) == ("tharsis.terraformer", 27)
    assert (game.answer(27).question.facts["milestone"], game.question.default) == ("tharsis.builder", 1)


@pytest.mark.parametrize(("knows_tr", "asked"), [(True, "tharsis.builder"), (False, "tharsis.terraformer")])
def test_with_no_tr_track_on_the_table_the_tracked_tr_is_not_asked(knows_tr, asked):
    assert overachieves(Game(on_screen=["mars"], knows_tr=knows_tr)).question.facts["milestone"] == asked


def test_invasive_species_lists_the_cards_by_the_worth_of_a_cube_and_spares_pets():
    game = naming_all(cards=[GHG_BACTERIA, TARDIGRADES, PETS, FISH, ANTS]).bot_plays("B02")
    assert game.told("lose_cube") == [{"own_cards": [FISH, ANTS, TARDIGRADES, GHG_BACTERIA]}]


def test_invasive_species_takes_nothing_where_no_card_can_be_hit():
    game = naming_all(cards=[PETS, MINE]).bot_plays("B02")
    assert (game.gains, game.told("no_cubes"), game.state.mc) == ({}, [{}], 5)


@pytest.mark.parametrize(("others", "asked"), [([], []), ([TARDIGRADES], ["target"])])
def test_ants_ask_whom_to_rob_only_if_another_card_can_hold_a_microbe(others, asked):
    assert naming_all(cards=[ANTS, *others], mc=3).use(ANTS).asked == asked


@pytest.mark.parametrize(("card", "gains"), [("036", {"tr": 1, "mc": -3}), ("163", {})])
def test_the_reds_do_not_charge_for_the_tr_that_preservation_program_forgoes(card, gains):
    """Release of Inert Gases gives 2 TR, and Imported Nitrogen 1."""
    assert Game("turmoil", cards=["P57"], parts={"turmoil": {"ruling": "reds"}}).play(card).gains == gains


def test_what_lasts_comes_and_goes_with_a_corrected_card():
    """Event Analysts gives influence, Trade Envoys a step before each trade, and Cryo-Sleep a discount."""
    game = Game("turmoil", "colonies")

    def lasting():
        part = colonies(game.state)
        return turmoil(game.state).card_influence, part.trade_boost, part.trade_discount

    for card in ("T05", "C46", "C07", "T05"):
        game.do("player_cards.correct_owned", card=card, owned=True)
    assert lasting() == (1, 1, 1)
    game.do("player_cards.teach", card="C46", effects={"play": [{"do": "trade_boost", "n": 2}]})
    assert lasting() == (1, 2, 1)
    for card in ("T05", "C46", "C07"):
        game.do("player_cards.correct_owned", card=card, owned=False)
    assert lasting() == (0, 0, 0)


def test_decide_knows_new_holland_as_an_ocean_and_keeps_off_claims_and_nomads():
    """Of equal greeneries, MarsBot takes one beside an ocean: around hex 4, the land is 3, 9 and 10."""
    holland = {"hex": 4, "type": "city", "owner": "player", "on_ocean": True}
    asked = {"place": "city", "cost": 1, "tiles": [holland]}
    assert decide(asked | {"place": "greenery", "tiles": [holland | {"owner": None}]})["hex"] in (3, 9, 10)
    best = decide(asked)["hex"]
    assert best not in (decide(asked | {"claims": [best]})["hex"], decide(asked | {"nomads": best})["hex"])
