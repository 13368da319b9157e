import pytest

from rywal.marsbot.rules.projects import facts_needed
from rywal.marsbot.rules.scoring import score_lines
from tests.marsbot.corporations.tables import founded, resolve, running, stepped
from tests.marsbot.scripted import OCEAN


@pytest.mark.parametrize(
    ("name", "facts", "mc"),
    [
        ("credicor", {"cost": 20}, 4),
        ("credicor", {"cost": 19}, 0),
        ("inventrix", {"requirement": True}, 2),
        ("inventrix", {"requirement": False}, 0),
        ("vitor", {"vp": "fixed"}, 3),
        ("vitor", {"vp": "variable"}, 3),
        ("vitor", {"vp": "negative"}, 0),
        ("vitor", {"vp": "none"}, 0),
    ],
)
def test_a_card_pays_by_what_is_printed_on_it(name, facts, mc):
    assert resolve(running(name), "building", **facts).mc == mc


@pytest.mark.parametrize(
    ("name", "fact"),
    [("credicor", "cost"), ("inventrix", "requirement"), ("vitor", "vp"), ("viron", "action"), ("tycho", "cost")],
)
def test_an_unlisted_card_is_asked_for_the_fact_that_the_corporation_reads(name, fact):
    assert facts_needed(running(name).state) == [fact]


def test_b25_raises_the_temperature_twice_and_is_not_destroyed():
    state = running("inventrix", temperature=-28, oxygen=6).bonus("B25")
    assert (state.temperature, state.oxygen, state.tr, state.mc, state.destroyed) == (-24, 6, 22, 2, [])


def test_b25_places_a_greenery_with_two_oxygen_steps():
    mars = running("inventrix", oxygen=12)
    assert (mars.bonus("B25").oxygen, [tile for tile, _ in mars.placed]) == (14, ["greenery"])


def test_b25_places_an_ocean_between_two_oceans():
    mars = running("inventrix", tiles={30: OCEAN, 32: OCEAN}, oceans=2)
    mars.bonus("B25")
    assert mars.placed == [("ocean", 31)]


def test_b25_otherwise_does_nothing():
    state = running("inventrix").bonus("B25")
    assert (state.temperature, state.oxygen, state.oceans, state.mc) == (-30, 0, 0, 0)


def test_vitors_overachievement_recurs_until_it_is_destroyed():
    mars = founded("vitor", tr=35)
    assert mars.bonus("B04").destroyed == ["B04"]
    assert "B04" not in mars.next_generation().action_deck


@pytest.mark.parametrize(
    ("tags", "level", "mc"),
    [([], "normal", 10), ([], "easy", 10), (["plant"], "normal", 1), (["plant", "building"], "normal", 0)],
)
def test_sagitta_is_paid_for_few_tags(tags, level, mc):
    assert running("sagitta", level=level).project(*tags).mc == mc


def test_sagittas_other_failures_pay_as_usual():
    assert running("sagitta", tracks={"plant": 18}).project("plant").mc == 5 + 1


def test_saturn_starts_with_an_event_step_for_its_own_jovian_tag():
    assert founded("saturn").state.tracks == {"power": 2, "event": 2, "space": 4}


def test_saturn_answers_each_jovian_tag_but_no_power_tag():
    mars = running("saturn", tracks={"event": 9, "power": 12})
    assert mars.project("power").position("event") == 9
    mars.state.funded = dict.fromkeys(["tharsis.landlord", "tharsis.banker", "tharsis.miner"], "player")
    assert mars.project("jovian", "jovian").position("event") == 11


def test_saturn_answers_the_players_jovian_card():
    assert running("saturn", tracks={"event": 10}).do("corporations.tag").position("event") == 11


def test_an_effect_that_cannot_happen_is_no_failed_action():
    mars = running("saturn", tracks={"event": 18})
    assert (mars.do("corporations.tag").mc, mars.failures) == (0, [])


def test_pharmacy_union_starts_with_a_science_card_in_the_bonus_deck_and_1_tr():
    state = founded("pharmacy_union", flips=["005"]).state
    assert (state.destroyed, state.tr, state.tracks) == (["B01"], 21, {"science": 2})
    assert "005" in state.bonus_deck + state.action_deck


def test_pharmacy_union_gains_1_tr_a_science_card_not_a_tag():
    assert running("pharmacy_union", tracks={"science": 5}, oxygen=14).project("science", "science").tr == 21


@pytest.mark.parametrize(("before", "after"), [(9, 5), (3, 0)])
def test_pharmacy_union_loses_4_to_the_players_microbe(before, after):
    assert running("pharmacy_union", mc=before).do("corporations.tag").mc == after


def test_splice_starts_with_a_microbe_card_in_the_bonus_deck():
    state = founded("splice", cards="app").state
    [seeded] = [card for card in state.bonus_deck + state.action_deck if state.knows_card(card)]
    assert (state.mc, state.destroyed, state.tracks) == (8, ["B03"], {"plant": 1})
    assert "microbe" in state.card(seeded).tags


def test_splice_gains_4_for_its_own_microbe_and_2_for_the_players():
    mars = running("splice")
    assert mars.project("microbe", "plant").mc == 4
    assert (mars.do("corporations.tag").mc, len(mars.told("splice_pays"))) == (6, 1)


def test_a_project_card_from_the_bonus_deck_goes_to_the_played_pile():
    state = running("splice", bonus_deck=["007"]).bonus("007")
    assert (state.played, state.bonus_discards, state.tracks) == (["007"], [], {"building": 1})


@pytest.mark.parametrize(("tags", "mc"), [(["plant", "animal"], 4), (["microbe"], 0), (["wild"], 0)])
def test_arklight_gains_2_for_each_plant_or_animal_tag(tags, mc):
    assert running("arklight").project(*tags).mc == mc


def test_viron_gains_a_floater_and_1_vp_for_a_card_with_an_action():
    mars = running("viron")
    resolve(mars, "building", action=True)
    state = resolve(mars, "plant", action=False)
    assert (state.floaters, [line.bot for line in score_lines(state) if line.id == "viron"]) == (1, [1])


def test_celestic_gains_floaters_at_set_up_on_failing_and_each_generation():
    mars = founded("celestic", cards="app")
    assert mars.state.floaters == 1 + 1  # The first Venus space shows a floater.
    assert (mars.project().floaters, mars.state.mc) == (3, 5)
    assert mars.next_generation().floaters == 4


def test_celestics_venus_tag_is_skipped_without_venus_next():
    state = founded("celestic", "colonies").state
    assert (state.tracks, state.floaters, state.mc) == ({}, 1, 0)


def test_stormcraft_raises_the_temperature_when_it_spends_floaters():
    assert founded("stormcraft").state.floaters == 1 + 1  # Power 2 shows a floater.
    state = running("stormcraft", floaters=4, claimed={"venus.hoverlord": "player"}).next_generation()
    assert (state.floaters, state.temperature, state.tr, state.action_deck.count("?")) == (0, -28, 21, 4)


def test_cinematics_gains_2_for_each_building_or_event_step():
    # Event 1, 2 and 3; the ocean of space 3 covers 2 icons.
    assert founded("cinematics").state.mc == 3 * 2 + 2
    assert running("cinematics").project("building", "plant").mc == 2


def test_teractor_gains_2_for_each_earth_step_even_by_a_city_tag_or_a_second_climb():
    assert running("teractor", tracks={"earth": 1}).project("earth", "city").mc == 4
    assert stepped("teractor", "earth", 4, peaks={"earth": 4}).state.mc == 2
