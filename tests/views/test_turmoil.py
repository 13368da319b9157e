"""The Turmoil screens, through the controls that they show, and a whole game with both expansions."""

import pytest

from rywal.core.inputs import Act, Answer
from rywal.locales import LANGUAGES
from rywal.marsbot.stand_in import Player
from rywal.marsbot.turmoil.state import turmoil
from tests.app.driver import Driver
from tests.marsbot.scripted import OCEAN
from tests.marsbot.turmoil.builder import committee, letters, with_turmoil
from tests.views.test_colonies import opened, try_every_control


def naming(language):
    driver = Driver(language=language)
    driver.tap(testid="new-marsbot")
    driver.do({"do": "setup", "set": {"modules": ["turmoil"]}})
    driver.tap(testid="start")
    driver.tap(testid="primary")
    return driver


def offered(driver):
    return [control.attributes["data-event"] for control in driver.controls if "data-event" in control.attributes]


def test_a_delegate_is_one_tap_and_the_influence_follows():
    driver = opened(with_turmoil(committee("reds", reds="n")))
    driver.tap(party="reds", inside="delegates")
    driver.tap(testid="tab-turmoil")
    assert (letters(driver.state, "reds"), driver.text("influence")) == ("np", "Your influence1")
    assert "for 5 M€" in driver.text("delegates")
    driver.tap(party="reds", inside="delegates")
    assert "You put a delegate from the reserve in Reds, as its leader." in driver.text("story")


@pytest.mark.parametrize(
    ("typed", "found"), [("sniez", ["snow_cover"]), ("SABOT", ["sabotage", "eco_sabotage"]), ("riot", ["riots"])]
)
def test_an_event_is_found_by_a_few_letters_of_either_name(typed, found):
    driver = naming("pl")
    driver.type("search", typed)
    assert offered(driver) == found


def test_an_event_is_found_by_the_party_in_its_corner():
    driver = naming("en")
    driver.tap(party="greens", inside="question")
    assert offered(driver) == ["eco_sabotage", "election", "pandemic", "spin_off_products"]
    driver.tap(event="pandemic")
    assert len(offered(driver)) == 30


def test_only_a_narrowed_list_shows_the_events_parties():
    driver = naming("en")

    def icons_of(event):
        return [e for e in driver.elements if e.tag == "svg" and any(above.has(event=event) for above in e.lineage())]

    assert "pandemic" in offered(driver)
    assert icons_of("pandemic") == []
    driver.type("search", "pan")
    assert len(icons_of("pandemic")) == 2


def test_while_a_question_waits_an_empty_hex_opens_its_sheet():
    driver = naming("en")
    driver.tap(hex="1")
    assert (driver.app.place.ui, driver.text("placing")) == ({"sheet": "hex", "hex": 1}, None)

    driver.do({"do": "back"})
    assert driver.app.place.ui == {}
    assert driver.text("question")


def test_a_doubt_about_a_hex_leaves_the_map_in_view():
    part = committee("reds", reds="bbp", events={"coming": "riots", "distant": "election"})
    driver = opened(with_turmoil(part, bot_passed=True, player_passed=True))
    while driver.state.generation == 1:
        driver.tap(testid="primary")

    driver.tap(hex="2")
    driver.tap(testid="place-city")

    assert driver.question.kind == "doubt"
    assert driver.text("committee") is None


def test_an_unlisted_event_is_entered_by_its_parties():
    driver = naming("en")
    driver.tap(testid="unlisted")
    driver.tap("Unity", inside="question")
    driver.tap("Reds", inside="question")
    assert "Coming event: Other (Unity, Reds)" in driver.text("story")
    driver.tap(testid="tab-turmoil")
    assert "Other (Unity, Reds)" in driver.text("event-coming")


def test_a_game_left_after_production_goes_through_the_turmoil_phase_step_by_step():
    part = committee("reds", reds="bbp", events={"current": "dry_deserts", "coming": "riots", "distant": "election"})
    driver = opened(with_turmoil(part, bot_passed=True, player_passed=True, oceans=2, tiles={2: OCEAN, 4: OCEAN}))
    driver.do({"do": "act", "action": {"kind": "end_generation"}})
    for label, told in [
        ("1. TR revision", "Lose 1 TR."),
        ("2. Global event", "Dry Deserts (influence: 1): take 1 standard resource of your choice."),
        ("3. New government", "gain 1 TR if your TR is 10 or less"),
        ("4. Changing times", "Riots is now current"),
    ]:
        driver.tap(label)
        assert told in driver.text("story")
        if driver.question:
            driver.tap(hex="4") if driver.question.topic == "turmoil.ocean_hex" else driver.tap(event="pandemic")
    assert (driver.state.generation, driver.state.oceans, turmoil(driver.state).chairman) == (2, 1, "marsbot")


@pytest.mark.parametrize(
    ("step", "temperature", "told"),
    [
        ("global_event", -10, "Lower the temperature to −14"),
        ("global_event", 8, "so it stays"),
        ("changing_times", 0, "No neutral delegate is left"),
    ],
)
def test_the_rarer_turns_of_an_event_are_told(step, temperature, told):
    part = committee("reds", reds="n" * 13, events={"current": "snow_cover", "coming": "riots"})
    driver = opened(with_turmoil(part, phase="closing", steps=[f"turmoil.{step}"], temperature=temperature))
    driver.tap(testid="primary")
    assert told in driver.text("story")


@pytest.mark.parametrize("sheet", ["open-reds", "open-greens", "chairman", "event-coming", "event-distant"])
def test_every_control_of_a_sheet_works(sheet):
    part = committee("reds", reds="bpn", greens="nnn", events={"coming": "riots", "distant": "reds+unity"})
    driver = opened(with_turmoil(part), "pl")
    driver.tap(testid="tab-turmoil")
    driver.tap(testid=sheet)
    if sheet.startswith("event"):
        driver.type("search", "wy")
    assert try_every_control(driver) >= 8


def rendered_game(language, seed, **choices):
    """Draw the screen after every step of a game, and "Why?" wherever it is offered. Returns the kinds of event."""
    driver, player, kinds = Driver(language=language), Player(seed), set()
    app = driver.app
    app._seed = lambda: seed
    driver.tap(testid="new-marsbot")
    driver.do({"do": "setup", "set": choices})
    driver.tap(testid="start")
    while not driver.state.over:
        step = app.save.position.step
        if driver.question:
            outcome = app.save.play(Answer(step=step, value=player.answer(driver.state, driver.question)))
        else:
            outcome = app.save.play(Act.of(step, player.act(driver.state)))
        kinds |= {event.kind for event in outcome.events}
        explained = any(event.why for event in outcome.events)
        app.place.ui = {"sheet": "why", "latest": True} if explained else {}
        app.render()
    return kinds


@pytest.mark.parametrize(("seed", "language"), list(enumerate(LANGUAGES)))
def test_every_step_of_a_game_with_all_expansions_can_be_drawn(seed, language):
    kinds = rendered_game(language, seed, modules=["prelude", "venus", "colonies", "turmoil"], level="brutal")
    assert {"colonies.traded", "colonies.exchanged", "turmoil.chairman", "turmoil.flipped"} <= kinds
