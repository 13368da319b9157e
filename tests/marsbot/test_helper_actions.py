"""Corporate Competition for every award (MB-B08, MX-CC-1 to MX-CC-6), when it is possible and when it is not."""

import pytest

from rywal.marsbot.rules.projects import project_deck
from tests.marsbot.scripted import MY_GREENERY, MY_SPECIAL, NEURAL, OCEAN, land_full, with_goal
from tests.marsbot.test_criteria import AWARD_VALUES

POSITIONS = {"building": 3, "space": 12, "event": 10, "science": 4, "power": 15, "earth": 2, "plant": 7, "venus": 1}


def each(by_names):
    """Awards of one name have the same helper action wherever they occur, unless a full id says otherwise."""
    named = {name: value for names, value in by_names.items() for name in names.split()}
    found = {award: named.get(award, named.get(award.partition(".")[2])) for award in AWARD_VALUES}
    return {award: value for award, value in found.items() if value is not None}


ADVANCES = each(
    {
        "banker contractor manufacturer": "building",
        "miner space_baron blacksmith": "space",
        "promoter": "event",
        "scientist": "science",
        "thermalist industrialist electrician mogul module.traveller": "power",
        "investor visionary vastitas_borealis.traveller": "earth",
        "zoologist botanist biologist": "plant",
        "venuphile collector": "venus",
    }
)
# With an ocean on 31 and a special tile on 58: what is placed, a hex that will do, and one that will not.
TILES = each(
    {
        "landlord cultivator landscaper": ("greenery", 15, None),
        "metropolist constructor": ("city", 15, None),
        "desert_settler": ("greenery", 36, 23),
        "estate_dealer": ("greenery", 23, 15),
        "highlander": ("greenery", 15, 23),
        "suburbian": ("greenery", 57, 22),
        "founder": ("city", 52, 23),
    }
)
REVEALS = each(
    {
        "magnate": (lambda card: card.colour == "green", 0),
        "celebrity": (lambda card: card.cost >= 20, 0),
        "incorporator": (lambda card: card.cost <= 10, 0),
        "forecaster": (lambda card: card.requirement, 5),
        "administrator": (lambda card: card.tags == (), 5),
    }
)
OTHERS = each({"benefactor excentric politician": True})


def compete(award, prepare=None, **values):
    t = with_goal(award, "venus", funded={award: "player"}, mc=5, **values)
    card = t.state.bonus_deck[-1]
    t.state.bonus_deck = ["B02"]
    if prepare:
        prepare(t.state)
    t.bonus(card)
    return t


def helped(t):
    return len(t.told("helper")) == 1 and t.told("mc_lost")[-1] == {"n": 5} and t.state.bonus_deck == ["B02"]


def fell_back(t):
    return (t.told("no_helper"), t.told("mc_lost"), t.failures, t.state.bonus_discards[0]) == (
        [{"cause": "impossible"}], [], [], "B02",
    )  # fmt: skip


def test_no_award_is_left_out():
    assert sorted([*ADVANCES, *TILES, *REVEALS, *OTHERS]) == sorted(AWARD_VALUES)


@pytest.mark.parametrize("award", ADVANCES)
def test_mx_cc_1_2_a_track_advances_unless_it_is_at_its_end(award):
    t = compete(award, tracks=POSITIONS)
    assert (t.told("advance")[0]["track"], helped(t)) == (ADVANCES[award], True)
    ends = dict.fromkeys(POSITIONS, 18) | {"venus": 12}
    assert fell_back(compete(award, tracks=ends))


@pytest.mark.parametrize(
    ("award", "positions", "track"),
    [
        ("tharsis.banker", {"building": 3, "event": 1}, "event"),
        ("tharsis.banker", {}, "building"),
        ("module.manufacturer", {"building": 3, "power": 2}, "power"),
        ("module.manufacturer", {}, "building"),
        ("module.traveller", {"earth": 1}, "earth"),
        ("vastitas_borealis.blacksmith", {"building": 2}, "building"),
        ("module.mogul", {"space": 3, "plant": 3}, "space"),
    ],
)
def test_mx_cc_1_the_choice_between_tracks(award, positions, track):
    assert compete(award, tracks=positions).told("advance")[0]["track"] == track


def test_mx_cc_2_only_terra_cimmerias_zoologist_resolves_a_tag():
    assert [compete(award).told("tag") for award in ("terra_cimmeria.zoologist", "module.zoologist")] == [
        [{"tag": "animal"}],
        [],
    ]


@pytest.mark.parametrize("award", TILES)
def test_mx_cc_3_a_tile_goes_where_the_award_allows_or_not_at_all(award):
    kind, good, bad = TILES[award]
    map_id = "tharsis" if award.startswith("module") else award.partition(".")[0]

    def leaving(*free):
        return land_full(but=free, tile=MY_GREENERY, map=map_id) | {31: OCEAN, 58: MY_SPECIAL}

    t = compete(award, tiles=leaving(good, bad))
    assert (t.placed, t.state.oxygen, helped(t)) == ([(kind, good)], kind == "greenery", True)
    assert fell_back(compete(award, tiles=leaving(bad)))


def test_mx_ma_4_founders_city_may_touch_the_neural_instance():
    assert compete("module.founder", tiles={53: NEURAL}).placed == [("city", 58)]


@pytest.mark.parametrize("award", REVEALS)
def test_mx_cc_4_5_cards_are_revealed_until_one_fits(award):
    fits, mc = REVEALS[award]
    t = compete(award, cards="app", oceans=9, tiles=land_full())
    (played,) = t.state.played
    assert (fits(t.state.card(played)), helped(t)) == (True, True)
    assert not any(fits(t.state.card(card_id)) for card_id in t.state.discards)
    assert sum(gain["n"] for gain in t.told("mc_gained") if gain["source"] == "effect") == mc

    def play_all_that_fit(state):
        state.played = [card_id for card_id in project_deck(state) if fits(state.card(card_id))]

    assert fell_back(compete(award, play_all_that_fit, cards="app"))


def test_mx_cc_4_the_discards_are_reshuffled_to_find_a_card():
    def discard_the_tagless(state):
        state.discards = [card_id for card_id in project_deck(state) if not state.card(card_id).tags]

    assert compete("module.administrator", discard_the_tagless, cards="app").failures == ["no_tags"]


def test_mx_cc_5_administrators_5_mc_come_on_top_of_the_failed_action():
    assert compete("module.administrator", flips=["004"]).state.mc == 5 + 5 + 5 - 5


@pytest.mark.parametrize("award", ["elysium.benefactor", "module.benefactor"])
def test_benefactor_gains_2_tr_and_is_stopped_only_by_a_lack_of_mc(award):
    assert compete(award).state.tr == 22
    t = compete(award, lambda state: setattr(state, "mc", 4))
    assert (t.state.tr, t.told("no_helper")) == (20, [{"cause": "no_mc"}])


@pytest.mark.parametrize("award", ["hellas.excentric", "module.excentric"])
def test_mx_cc_6_excentric_takes_a_cube_if_the_player_has_one(award):
    t = compete(award, says={"has_cube": True})
    assert (t.told("lose_cube"), helped(t)) == ([{}], True)
    assert fell_back(compete(award, says={"has_cube": False}))


def test_politician_has_no_helper_action():
    assert fell_back(compete("module.politician"))
