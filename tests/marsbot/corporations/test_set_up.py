import pytest
from pydantic import ValidationError

from rywal.core.engine import new_game, step
from rywal.core.errors import Refused
from rywal.core.inputs import Act, Answer
from rywal.marsbot.corporations.card import part
from rywal.marsbot.corporations.catalogue import CORPORATIONS, allowed
from rywal.marsbot.game import GAME
from rywal.marsbot.plugins import modules
from rywal.marsbot.rules.generation import NextStep
from rywal.marsbot.setup import Setup
from rywal.marsbot.state import MarsState
from tests.marsbot.corporations.tables import founded, running, store_of

# On space 1, the space, event, science and power tracks advance again, and the Earth track places a city.
START = {
    "credicor": ({}, 0),
    "ecoline": ({}, 0),
    "helion": ({}, 0),
    "inventrix": ({}, 0),
    "teractor": ({}, 25),
    "thorgate": ({"power": 2}, 10),
    "cheung_shing": ({"building": 1}, 0),
    "point_luna": ({"space": 2}, 0),
    "robinson": ({}, 10),
    "arcadian": ({"building": 1}, 0),
    "factorum": ({"power": 2}, 0),
    "recyclon": ({"plant": 1}, 0),
    "viron": ({"plant": 1}, 0),
    "celestic": ({"venus": 1}, 0),
    "morning_star": ({"venus": 2}, 0),
    "aphrodite": ({"plant": 1}, 0),
    "manutech": ({"building": 1}, 0),
    "arklight": ({"plant": 1}, 2),
    "stormcraft": ({"power": 2}, 0),
    "terralabs": ({"science": 2}, 0),
    "utopia": ({"building": 1, "space": 2}, 0),
    "ecotec": ({"plant": 1}, 0),
    "kuiper": ({"space": 2}, 0),
    "nirgal": ({"building": 1, "power": 2, "plant": 1}, 0),
    "palladin": ({"space": 2, "event": 2}, 5),
    "sagitta": ({"power": 2, "event": 2}, 8),
    "spire": ({"earth": 1}, 2),
}


@pytest.mark.parametrize("name", START)
def test_starting_tags_and_money(name):
    state = founded(name).state
    assert (state.tracks, state.mc) == START[name]


def test_the_cards_are_numbered_from_c01_to_c46():
    assert [card.number for card in CORPORATIONS.values()] == [f"C{n:02}" for n in range(1, 47)]


@pytest.mark.parametrize(
    ("switches", "more"),
    [
        (["prelude"], ["C16"]),
        (["prelude2"], ["C16"]),
        (["venus"], ["C25", "C26", "C27", "C28", "C34"]),
        (["colonies"], ["C25", "C26", "C30", "C33", "C34"]),
        (["turmoil"], ["C37"]),
    ],
)
def test_nine_corporations_need_an_expansion(switches, more):
    assert len(allowed([])) == 37
    assert [CORPORATIONS[name].number for name in allowed(switches) if name not in allowed([])] == more


def revealed(seed, **options):
    setup = Setup(modules=["corporations"], options={"corporations": options})
    position = new_game(GAME, setup, GAME.components(), seed).position
    return step(GAME, position, Act.of(position.step, NextStep()))


def answered(outcome, value):
    return step(GAME, outcome.position, Answer(step=outcome.position.step, value=value)).position.state


@pytest.mark.parametrize("seed", range(5))
def test_a_random_corporation_is_drawn_again_if_it_is_the_players(seed):
    asking = revealed(seed)
    drawn = asking.question.facts["corporation"]
    assert part(answered(asking, False)).id == drawn
    assert part(answered(asking, True)).id in set(allowed([])) - {drawn}


def test_a_chosen_corporation_is_not_asked_about():
    outcome = revealed(1, chosen="teractor")
    assert (outcome.question, outcome.position.state.mc, outcome.position.state.phase) == (None, 25, "action")


def test_a_chosen_corporation_that_lacks_its_expansion_is_named_and_replaced():
    asking = revealed(1, chosen="poseidon")
    assert asking.position.pending.so_far.events[0].kind == "mars.corporation_unfit"
    assert part(answered(asking, False)).id in allowed([])


@pytest.mark.parametrize(
    ("name", "modules", "destroyed"),
    [
        ("inventrix", [], ["B06"]),
        ("inventrix", ["venus"], ["B15"]),
        ("morning_star", [], ["B15"]),
        ("nirgal", [], ["B04"]),
        ("septem_tribus", [], ["B21"]),
    ],
)
def test_set_up_destroys_a_bonus_card_and_the_action_deck_is_still_full(name, modules, destroyed):
    state = founded(name, *modules).state
    drawn = set(state.action_deck) - {"?", "B16", "B25", "B29"}
    assert (state.destroyed, len(drawn), drawn & set(destroyed)) == (destroyed, 1, set())


@pytest.mark.parametrize(
    ("name", "card"),
    [
        ("arcadian", "B22"),
        ("ecoline", "B23"),
        ("factorum", "B24"),
        ("inventrix", "B25"),
        ("robinson", "B28"),
        ("septem_tribus", "B29"),
        ("utopia", "B32"),
        ("vitor", "B04"),
    ],
)
def test_a_recurring_card_joins_every_action_deck_and_never_the_bonus_deck(name, card):
    mars = founded(name)
    assert (mars.state.action_deck.count(card), len(mars.state.action_deck)) == (1, 5)
    state = mars.bonus(card)
    assert card not in state.action_deck + state.bonus_deck + state.bonus_discards
    mars.next_generation()
    assert (card in state.action_deck) == (state.phase == "action")


def test_only_the_corporation_in_play_has_hooks():
    names = [module.name for module in modules(running("teractor").state)]
    assert names == ["base", "corporations", "corporations.teractor"]


def test_a_store_can_be_corrected_and_sets_off_nothing():
    mars = running("spire")
    mars.do("corporations.correct", resource="science", value=12)
    assert (store_of(mars), mars.state.tiles) == ({"science": 12}, {})


@pytest.mark.parametrize(
    "move",
    [
        {"kind": "corporations.tag"},
        {"kind": "corporations.take_plants", "n": 1},
        {"kind": "corporations.correct", "resource": "mc", "value": 1},
    ],
)
def test_a_move_for_another_corporation_is_refused(move):
    with pytest.raises(Refused):
        running("credicor").do(**move)


@pytest.mark.parametrize("held", [{"id": "acme"}, {"id": "poseidon"}, {"id": "credicor", "stored": {"plant": 1}}])
def test_an_impossible_corporation_is_rejected(held):
    with pytest.raises(ValidationError, match="corporation"):
        MarsState.from_json({"setup": {"modules": ["corporations"]}, "parts": {"corporations": held}})
