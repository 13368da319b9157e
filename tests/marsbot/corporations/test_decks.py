import pytest

from rywal.marsbot.colonies.state import colonies
from rywal.marsbot.printed.goals import goal
from rywal.marsbot.rules.awards import award_value
from rywal.marsbot.rules.decks import draw_bonus
from rywal.marsbot.turmoil.state import Party, turmoil
from tests.marsbot.corporations.tables import founded, running


def bonus_cards_in(deck):
    return [card for card in deck if card.startswith("B")]


def test_unmi_has_no_bonus_card_in_generation_1_and_two_afterwards():
    mars = founded("unmi")
    assert (mars.state.action_deck, "B31" in mars.state.bonus_deck) == (["?"] * 3, True)
    assert len(bonus_cards_in(mars.next_generation().action_deck)) == 2


def test_b31_gives_1_tr():
    state = running("unmi").bonus("B31")
    assert (state.tr, state.bonus_discards) == (21, ["B31"])


def test_polyphemos_starts_rich_and_discards_the_card_with_fewest_tags():
    state = founded("polyphemos", flips=["009", "007", "008"]).state
    assert (state.position("space"), state.position("event")) == (4, 4)
    # The ocean of event 3 covers 2 icons, and the greenery of event 4 covers 2 more beside it.
    assert (state.mc, len(state.action_deck)) == (25 + 2 + 4, 3)
    assert {"009", "008"} < set(state.action_deck)


def test_polyphemos_asks_for_no_card_after_one_without_tags():
    state = running("polyphemos", flips=["009", "004"]).next_generation()
    assert (sorted(state.action_deck)[:2], len(state.action_deck)) == (["009", "?"], 3)


def test_polyphemos_discards_when_the_app_deals():
    state = running("polyphemos", cards="app").next_generation()
    kept = [len(state.card(card).tags) for card in state.action_deck if state.knows_card(card)]
    [discarded] = state.discards
    assert len(state.action_deck) == 3
    assert all(len(state.card(discarded).tags) <= tags for tags in kept)


def test_terralabs_starts_on_12_tr_with_an_extra_card():
    state = founded("terralabs").state
    assert (state.tr, state.action_deck.count("?")) == (12, 4)


@pytest.mark.parametrize(("generation", "cards"), [(8, 4), (9, 5)])
def test_terralabs_adds_two_cards_from_generation_9(generation, cards):
    assert running("terralabs", generation=generation - 1).next_generation().action_deck.count("?") == cards


def test_b30_comes_up_only_when_the_rest_of_the_bonus_deck_is_gone():
    mars = founded("tycho")
    assert [draw_bonus(mars) for _ in range(8)][-1] == "B30"


def test_b30_draws_at_least_two_cards_and_is_destroyed():
    state = running("tycho", flips=["007", "004"]).bonus("B30")
    assert (state.played, state.destroyed) == (["007", "004"], ["B30"])


def test_b30_prefers_science_then_cost_then_tags():
    mars = running("tycho", tracks={"power": 6, "science": 16}, says={"hyperlink_science": 4})
    cheap = mars.new_card("science", "plant", "plant", cost=5)
    dear = mars.new_card("science", cost=30)
    plain = mars.new_card("science", cost=12)
    tagged = mars.new_card("science", "wild", cost=12)
    mars.flips = [cheap, plain, tagged, dear]
    assert mars.bonus("B30").played == [dear, tagged]


def test_b30_names_only_two_real_cards_when_fewer_than_two_are_science():
    mars = running("tycho", tracks={"power": 12}, says={"hyperlink_science": 1}, flips=["005", "007"])
    assert mars.bonus("B30").played == ["005", "007"]


def test_b30_draws_as_many_as_the_power_position_when_the_app_deals():
    mars = running("tycho", tracks={"power": 7}, cards="app")
    state = mars.bonus("B30")
    assert (mars.draws["mars.project"], len(state.played)) == (7, 2)


def test_nirgal_has_2_more_in_every_award():
    assert award_value(running("nirgal", tracks={"science": 3}).state, goal("tharsis.scientist")) == 5


@pytest.mark.parametrize(("generation", "claims", "funds"), [(2, 1, 0), (5, 1, 0), (6, 0, 1), (9, 0, 1), (10, 1, 0)])
def test_nirgal_claims_or_funds_by_generation(generation, claims, funds):
    says = {"tharsis.banker": 0, "tharsis.thermalist": 0, "tharsis.miner": 0}
    state = running("nirgal", generation=generation - 1, tr=35, says=says).next_generation()
    assert (len(state.claimed), len(state.funded)) == (claims, funds)


def test_nirgal_does_not_fail_if_it_can_claim_nothing_and_waits_for_generation_2():
    assert running("nirgal").next_generation().mc == 0
    assert founded("nirgal", tr=35).state.claimed == {}


def test_aridor_adds_a_sixth_colony_tile():
    assert len(colonies(founded("aridor").state).tiles) == 6


def test_poseidon_starts_with_a_colony_and_answers_everyones():
    mars = running("poseidon")
    names = [tile.name for tile in colonies(mars.state).tiles if tile.name != "europa"]
    assert mars.do("colonies.build", tile=names[0]).tracks == {"building": 1}
    state = founded("poseidon").state
    assert (colonies(state).count("marsbot"), state.tracks) == (1, {"building": 1})


def test_septem_tribus_has_14_delegates():
    assert turmoil(founded("septem_tribus").state).reserve("marsbot") == 14


def test_b29_goes_where_marsbot_and_then_the_player_have_fewest():
    mars = running("septem_tribus", cost=2)
    committee = turmoil(mars.state)
    committee.dominant = "mars_first"
    committee.parties |= {name: Party(marsbot=1, leader="marsbot") for name in ("mars_first", "kelvinists", "reds")}
    committee.parties |= {name: Party(player=1, leader="player") for name in ("greens", "unity")}
    mars.bonus("B29")
    sent = [event.facts["party"] for event in mars.events if event.kind == "turmoil.delegate"]
    assert (sent, mars.state.mc) == (["scientists", "unity"], 0)


@pytest.mark.parametrize(("placed", "mc"), [(6, 2), (7, 4)])
def test_b29_pays_2_for_each_delegate_that_it_lacks(placed, mc):
    mars = running("septem_tribus")
    turmoil(mars.state).parties["reds"] = Party(marsbot=placed, leader="marsbot")
    turmoil(mars.state).dominant = "reds"
    assert mars.bonus("B29").mc == mc
