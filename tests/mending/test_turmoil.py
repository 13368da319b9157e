"""Slips in the committee: what is listed to move, misnamed global events, and the entries that are doubted."""

import pytest

from rywal.core.errors import Refused
from rywal.locales import LANGUAGES
from rywal.marsbot.rules.milestones import tr_seen
from rywal.marsbot.turmoil.events import event_deck
from rywal.marsbot.turmoil.printed import EVENTS, PARTIES
from rywal.marsbot.turmoil.state import OWNERS, SLOTS, turmoil
from rywal.views.registry import view_for
from tests.app.driver import Driver
from tests.marsbot.colonies.builder import acted, answered, started
from tests.marsbot.scripted import OCEAN
from tests.marsbot.turmoil.builder import at_step, committee, letters, with_turmoil
from tests.mending.test_colonies import assert_worded, lit, to_move
from tests.views.test_colonies import opened
from tests.views.test_turmoil import naming, offered

SHOWN = {"current": "riots", "coming": "sabotage", "distant": "election"}
STEPS = ["tr_revision", "global_event", "new_government", "changing_times"]


def before(step, part, language="en", **values):
    steps = [f"turmoil.{name}" for name in STEPS[STEPS.index(step) :]]
    values = {"cards": "app", "real_count_off": False, "generation": 3} | values
    return opened(with_turmoil(part, phase="closing", steps=steps, **values), language)


def rename(driver, slot, event):
    driver.tap(testid="tab-turmoil")
    driver.tap(testid=f"event-{slot}")
    driver.tap(event=event)


def seats(driver):
    parties = {name: letters(driver.state, name) for name in PARTIES}
    return turmoil(driver.state).dominant, {name: seated for name, seated in parties.items() if seated}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_value_of_every_place_is_worded(language):
    values = {"chairman": OWNERS, "ruling": PARTIES, "dominance": [None, *PARTIES], "lobby": [None, True]}
    values |= {"more_delegates": [None, *range(1, 8)]}
    values |= {f"global_event:{slot}": [None, "reds+unity", *EVENTS] for slot in SLOTS}
    for party in PARTIES:
        values |= {f"party:{party}:{owner}": [None, 1, 2, 5, 14] for owner in OWNERS}
        values[f"party:{party}:seat"] = [None, *OWNERS]
    gains = ["reds_bonus:10", *(f"ruling_bonus:{party}" for party in PARTIES)]
    gains += [f"global_event:{event}:1" for event in ("reds+unity", *EVENTS)]
    driver = opened(with_turmoil(committee("reds", reds="pbn", events=SHOWN, bot_delegates=14)), language)

    assert_worded(view_for(driver.app.scene()), values, gains)
    assert driver.app.save.layout.keys() - values.keys() == {"temperature", "oxygen", "generation"}


def test_undoing_a_new_government_takes_four_lines():
    driver = before("new_government", committee("unity", unity="ppbn", reds="n", lobby=False))
    driver.tap(testid="primary")
    assert driver.text("table-list") is None
    driver.tap(testid="undo")

    assert (
        "Take your delegate out of the lobby. Government: the chairman should be neutral; Greens should rule. "
        "Unity should hold: 2 delegates of yours; 1 delegate of MarsBot's; 1 neutral; the leader is yours. "
        "Dominance marker to Unity."
    ) in driver.text("table-list")
    assert "Give back the ruling bonus of Unity. Lower your TR by 1." in driver.text("mend-for-you")
    driver.tap(testid="tab-turmoil")
    assert lit(driver) == {"tab-turmoil", "Unity", "chairman", "ruling", "lobby"}


def test_changing_times_shifts_the_events_once_and_undoing_it_returns_the_card():
    driver = before("changing_times", committee("reds", reds="nn", events=SHOWN))
    driver.tap(testid="primary")
    assert to_move(driver) == ["global_event", "party:reds:neutral"]
    driver.tap(event="pandemic")
    assert to_move(driver) == ["party:greens:neutral"]

    driver.tap(testid="undo")

    assert "none is distant, and Pandemic goes back on the deck." in driver.text("table-list")
    assert "Greens: take off the neutral delegate; no leader." in driver.text("table-list")


def test_at_set_up_each_neutral_is_asked_for_once():
    driver = naming("en")
    driver.tap(event="pandemic")
    assert to_move(driver) == ["party:greens:neutral", "dominance"]
    driver.tap(event="riots")
    assert to_move(driver) == ["party:mars_first:neutral"]


def test_a_forgotten_delegate_beside_marsbots_leaves_only_marsbots_to_move():
    driver = opened(with_turmoil(committee("reds", reds="nn"), action_deck=["B21"]))
    driver.tap(testid="primary")
    assert letters(driver.state, "greens") == "b"
    driver.tap(testid="forgot")
    driver.tap(party="greens", inside="delegates")
    driver.tap(testid="primary")

    assert "Greens: take off MarsBot's delegate; the leader is yours." in driver.text("table-list")
    assert "Unity should hold: 1 delegate of MarsBot's" in driver.text("table-list")


# Pandemic sends neutrals to the Greens and Mars First, and Celebrity Leaders to Unity and the Greens.


def test_a_misnamed_events_neutral_moves_and_gives_back_the_lead_and_the_dominance():
    driver = before("changing_times", committee("reds", reds="bb", greens="pn"))
    driver.tap(testid="primary")
    driver.tap(event="pandemic")
    assert seats(driver) == ("greens", {"reds": "bb", "greens": "npn"})

    rename(driver, "distant", "celebrity_leaders")

    assert seats(driver) == ("reds", {"reds": "bb", "greens": "pn", "unity": "n"})
    assert (
        "Move its neutral delegate from Greens to Unity. Your delegate now leads Greens. "
        "A neutral now leads Unity. Move the dominance marker to Reds."
    ) in driver.text("story")
    assert (driver.text("table-list"), driver.app.place.ui) == (None, {"tab": "turmoil"})
    assert lit(driver) == {"tab-turmoil", "Greens", "Unity"}


@pytest.mark.parametrize("is_waiting", [True, False])
def test_the_first_event_corrected_at_set_up_takes_the_dominance_with_it(is_waiting):
    driver = naming("en")
    driver.tap(event="pandemic")
    if not is_waiting:
        driver.tap(event="riots")
    rename(driver, "coming", "celebrity_leaders")
    assert {"party:unity:neutral", "dominance"} <= set(to_move(driver))
    if is_waiting:
        driver.tap(event="riots")

    assert seats(driver) == ("unity", {"mars_first": "n", "unity": "n"})
    assert turmoil(driver.state).events == {"coming": "celebrity_leaders", "distant": "riots"}


def test_an_unlisted_event_corrected_at_set_up_lends_the_next_none_of_its_parties():
    position = acted(started("turmoil"), "next_step")
    position = answered(position, "unlisted", "reds", "unity", "unlisted", "greens")
    position = answered(acted(position, "turmoil.correct_event", slot="coming", event="riots"), "scientists")

    assert turmoil(position.state).events == {"coming": "riots", "distant": "greens+scientists"}


def test_the_event_that_has_just_become_current_is_corrected_with_both_its_neutrals():
    driver = before("changing_times", committee("greens", greens="n", events=SHOWN | {"coming": "pandemic"}))
    driver.tap(testid="primary")
    rename(driver, "current", "celebrity_leaders")

    assert turmoil(driver.state).events == {"current": "celebrity_leaders", "coming": "election"}
    assert seats(driver) == ("unity", {"greens": "n", "unity": "n"})
    assert driver.question.topic == "turmoil.event"


def test_a_neutral_that_has_left_with_a_government_is_not_taken_for_a_later_one():
    driver = before("new_government", committee("greens", greens="n", events={"distant": "pandemic"}))
    driver.tap(testid="primary")
    driver.tap(testid="primary")
    driver.tap(event="election")
    rename(driver, "coming", "celebrity_leaders")

    assert seats(driver)[1] == {"greens": "n"}
    assert "none moves to Unity" in driver.text("story")


def test_correcting_the_party_printed_on_an_event_moves_its_neutral_and_so_does_restoring_it():
    t = at_step("changing_times", {}, says={"turmoil.event": "pandemic"})
    t.do("turmoil.correct_printed", event="pandemic", printed={"revealed": "reds", "current": "reds"})
    assert (letters(t.state, "greens"), letters(t.state, "reds")) == ("", "n")
    t.do("turmoil.correct_printed", event="pandemic")
    assert (letters(t.state, "greens"), letters(t.state, "reds")) == ("n", "")


def test_the_box_has_31_events_and_promos_come_only_when_they_are_on():
    assert len(event_deck(with_turmoil({}, "venus", "colonies").state)) == 31


@pytest.mark.parametrize("event", ["riots", "cloud_societies"])
def test_a_discarded_or_promo_event_is_not_offered_but_can_be_named(event):
    driver = before("changing_times", {"events": SHOWN})
    driver.tap(testid="primary")
    assert len(offered(driver)) == 28
    assert event not in offered(driver)

    driver.tap(testid="every-event")
    driver.tap(event=event)

    assert turmoil(driver.state).events["distant"] == event


def test_an_event_on_display_cannot_be_revealed_again():
    position = answered(acted(started("turmoil"), "next_step"), "riots")
    with pytest.raises(Refused, match="answer_does_not_fit"):
        answered(position, "riots")


def test_digits_typed_for_a_project_card_hide_no_event():
    driver = opened(with_turmoil({"events": SHOWN}, action_deck=["?"]))
    driver.tap(testid="primary")
    driver.type("search", "08")
    driver.tap(testid="tab-turmoil")
    driver.tap(testid="event-coming")
    assert len(offered(driver)) == 31

    driver.type("search", "pan")
    driver.do({"do": "back"})
    assert driver.app.place.ui["search"] == "08"


MOVES = {
    "lobby": ("send", {"party": "unity"}),
    "bought": ("send", {"party": "unity", "source": "reserve"}),
    "card": ("send", {"party": "unity", "source": "card"}),
    "swap": ("remove", {"party": "greens", "owner": "neutral", "swap": True}),
    "chair": ("take_chair", {}),
}


@pytest.mark.parametrize(
    ("when", "doubted"),
    [
        ({}, []),
        ({"phase": "setup"}, ["lobby", "bought"]),
        ({"player_passed": True}, MOVES),
        ({"phase": "closing"}, MOVES),
        ({"phase": "final"}, MOVES),
    ],
)
def test_a_move_out_of_time_is_doubted(when, doubted):
    for name, (kind, fields) in MOVES.items():
        t = with_turmoil(committee("greens", greens="nnn"), **when)
        t.do(f"turmoil.{kind}", **fields)
        assert t.asked == ["turmoil.untimely"] * (name in doubted), name


@pytest.mark.parametrize("move", MOVES)
@pytest.mark.parametrize("lobby", [True, False])
def test_the_lobbys_delegate_is_the_last_of_the_reserve_and_one_more_is_doubted(move, lobby):
    t = with_turmoil(committee("reds", reds="p" * (7 - lobby), greens="nnn", lobby=lobby))
    kind, fields = MOVES[move]
    part = turmoil(t.do(f"turmoil.{kind}", **fields))

    assert (part.placed("player"), part.lobby, part.reserve("player")) == (8 - lobby, False, 0)
    assert t.asked == ([] if lobby else ["turmoil.no_delegate"])


def test_a_viking_hex_takes_the_lobbys_delegate_too():
    t = with_turmoil(committee("reds", reds="pppppp"), map="vastitas_borealis", says={"turmoil.party": "unity"})
    t.do("place_tile", tile="special", hex=next(at for at in range(1, 62) if t.state.hex(at).special == "viking"))
    assert (letters(t.state, "unity"), turmoil(t.state).lobby) == ("p", False)


def test_an_eighth_delegate_can_be_sent_but_never_joins_the_reserve():
    driver = opened(with_turmoil(committee("reds", reds="ppppppp", lobby=False)))
    driver.tap(testid="tab-turmoil")
    driver.tap(testid="send-reds")
    driver.tap(testid="anyway")
    assert letters(driver.state, "reds") == "p" * 8

    reserves = []
    driver.tap(testid="tab-turmoil")
    for _ in range(2):
        driver.tap(testid="open-reds")
        driver.tap(testid="remove-player")
        reserves.append(turmoil(driver.state).reserve("player"))
    assert reserves == [0, 1]


@pytest.mark.parametrize(("influence", "told", "tr"), [(1, "lose 3 TR", 16), (4, "you lose no TR", 19)])
def test_the_revision_and_war_on_earth_count_in_the_players_tr(influence, told, tr):
    driver = before("tr_revision", {"events": {"current": "war_on_earth"}, "card_influence": influence})
    driver.tap(testid="primary")
    driver.tap(testid="primary")

    assert told in driver.text("story")
    assert tr_seen(driver.state) == tr


@pytest.mark.parametrize(
    ("event", "values", "told"),
    [
        ("aquifer_released", {}, "An event's ocean gives no TR"),
        ("volcanic_eruptions", {}, "temperature steps give no TR"),
        ("volcanic_eruptions", {"temperature": -2}, "An event's ocean gives no TR"),
        ("dry_deserts", {"oceans": 1, "tiles": {4: OCEAN}}, "Nobody loses TR"),
    ],
)
def test_an_events_change_to_mars_says_that_it_moves_no_tr(event, values, told):
    driver = before("global_event", {"events": {"current": event}}, **values)
    driver.tap(testid="primary")
    if driver.question:
        driver.tap(hex="2")
    assert told in driver.text("story")
    assert driver.text("table-list") is None


@pytest.mark.parametrize(
    ("setup", "has_terraformer"),
    [({}, True), ({"map": "hellas"}, False), ({"modules": ["turmoil", "milestones_awards"]}, False)],
)
def test_the_checklist_has_the_dominance_marker_and_terraformers_26_tr(setup, has_terraformer):
    driver = Driver()
    driver.tap(testid="new-marsbot")
    driver.do({"do": "setup", "set": {"modules": ["turmoil"]} | setup})

    assert "dominance marker" in driver.text("checklist")
    assert ("26 TR" in driver.text("checklist")) == has_terraformer
