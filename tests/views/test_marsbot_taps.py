"""MarsBot's screens, used through their controls. Expected values come from the rules."""

import subprocess
import sys

import pytest

from rywal.marsbot.game import GAME
from rywal.marsbot.setup import Setup
from rywal.marsbot.state import Tile
from tests.app.driver import Driver


def setting_up(*choices, storage=None, language="en"):
    app = Driver(storage, language)
    app.tap(testid="new-marsbot")
    for choice in choices:
        app.do(next(control for control in app.controls if control.label.startswith(choice)).command)
    return app


def start(*choices, **options):
    app = setting_up(*choices, **options)
    app.tap(testid="start")
    return app


def correct(app, kind="correct", **fields):
    app.do({"do": "act", "action": {"kind": kind, **fields}})


def only_card(app, bonus=None):
    """Leave one card in the action deck: that bonus card, or a project card."""
    for held in [card for card in app.state.action_deck if card.startswith("B")]:
        correct(app, "correct_bonus", bonus=held, place="bonus_discards")
    correct(app, "correct_action_deck", n=0 if bonus else 1)
    if bonus:
        correct(app, "correct_bonus", bonus=bonus, place="action_deck")


def flip(app, *tags):
    only_card(app)
    app.tap(testid="primary")
    app.tap(testid="unlisted")
    for tag in tags:
        app.tap(tag=tag)
    app.tap(testid="primary")


def test_the_big_button_alone_plays_a_generation_with_the_defaults():
    app = start()
    assert app.state.setup == Setup()

    for _ in range(7):
        app.tap(testid="primary")

    assert app.state.generation == 2


def test_a_greenery_is_two_taps_and_brings_oxygen_tr_and_the_bonus_of_its_hex():
    app = start()

    app.tap(hex="1")
    app.tap(testid="place-greenery")

    assert (app.state.tiles, app.state.oxygen) == ({1: Tile(type="greenery", owner="player")}, 1)
    assert "Gain 2 steel. Gain 1 TR." in app.text("story")


def test_a_doubted_hex_stays_outlined():
    app = start()

    def outline():
        return next(each.attributes["d"] for each in app.elements if each.attributes.get("class") == "mb-picked")

    app.tap(hex="2")
    picked = outline()
    app.tap(testid="place-city")

    assert app.question.topic == "mars.hex_reserved"
    assert outline() == picked != ""
    app.tap("Cancel")
    assert outline() == ""


def test_the_step_can_be_left_out():
    app = start()

    app.tap(hex="1")
    app.tap("With its oxygen step or ocean count")
    app.tap(testid="place-greenery")

    assert (list(app.state.tiles), app.state.oxygen) == ([1], 0)


def test_the_ocean_of_zero_degrees_is_placed_on_the_map():
    app = start()
    correct(app, field="temperature", value=-2)

    app.tap(testid="raise-temperature")
    app.tap(hex="2")

    assert (app.state.temperature, app.state.oceans, app.state.tiles) == (0, 1, {2: Tile(type="ocean")})


def test_an_award_is_two_taps_and_names_its_price():
    app = start()

    app.tap(testid="tab-goals")
    app.tap("Fund")

    assert app.state.funded == {"tharsis.landlord": "player"}
    assert "Pay 8 M€." in app.text("story")


def test_a_chained_turn_reads_as_cause_and_effect():
    """The worked example: building at 10, space at 2, -26 degrees, one building tag."""
    app = start("Real deck")
    correct(app, "correct_track", track="building", space=10)
    correct(app, "correct_track", track="space", space=2)
    correct(app, field="temperature", value=-26)

    flip(app, "building")

    assert "Raise the temperature to \N{MINUS SIGN}24 °C. +1 TR +2 M€" in app.text("story")
    assert app.text("played-out").endswith("Building track to 11 Space track to 3")
    assert app.text("triggers").endswith("building tag space tag")


@pytest.mark.parametrize(("typed", "card"), [("lazikow", "038"), ("9", "009")])
def test_a_flipped_card_is_found_by_letters_or_number(typed, card):
    app = start("Real deck")
    only_card(app)
    app.tap(testid="primary")

    app.tap(key=typed) if typed.isdigit() else app.type("search", typed)
    app.tap(testid="primary")

    assert app.state.played == [card]


def test_why_names_the_rules_that_chose_a_hex():
    app = start()
    only_card(app, "B07")
    app.tap(testid="primary")

    app.tap(testid="why")

    assert "The most bonus icons." in app.html
    assert "row 8, third from the left, one card; row 8, fourth from the left, one card" in app.html


def test_lowering_production_leaves_regression_markers():
    app = start()
    correct(app, "correct_track", track="plant", space=6)

    app.tap(testid="moves")
    app.tap("2 steps")
    app.tap(testid="lower-plant")

    assert app.state.position("plant") == 4
    app.tap(testid="tab-tracks")
    assert app.drawn("mark-regression") == 2


def test_a_correction_during_a_question_shows_and_changes_the_start_of_the_turn():
    app = start("Real deck")
    only_card(app)
    app.tap(testid="primary")

    app.tap(testid="deck")

    assert "MarsBot has 1 card left" in app.html


def test_a_corrected_space_is_remembered_listed_and_restored():
    app = start()
    app.tap(track="building")
    app.tap(testid="misprinted")
    app.tap(icon="tr:4")

    later = Driver(app.storage)
    later.do({"do": "new", "game": GAME.id})
    later.tap(testid="components")
    assert "Tharsis: Building track, space 1+4 TR" in later.text("box-cells")

    later.tap("Restore")
    assert "Nothing corrected" in later.text("box-cells")


def test_a_corrected_hex_pays_what_the_player_says():
    app = start()
    app.tap(hex="3")
    app.tap(testid="more")
    app.tap(testid="misprinted")
    app.tap("titanium: more")
    app.do({"do": "back"})

    app.tap(hex="3")
    app.tap(testid="place-city")

    assert "Gain 1 titanium." in app.text("story")


def test_single_adjustments_that_amount_to_a_level_become_that_level():
    app = setting_up("Hard", "Pick single", "A fourth project card")
    assert app.find("Brutal")[0].attributes["aria-pressed"] == "true"

    app.tap("It may buy a milestone for 8 M€")
    app.tap(testid="start")
    assert app.state.setup.adjustments == ["card_vp", "extra_card"]


def test_the_checklist_is_for_exactly_this_combination():
    plain, more = (setting_up(*choices).text("checklist") for choices in [(), ("Prelude 2", "Venus Next")])

    assert [word in plain for word in ("Recession", "Hoverlord")] == [False, False]
    assert [word in more for word in ("Recession", "Hoverlord")] == [True, True]


def test_the_modules_tiles_lie_in_the_order_picked():
    app = setting_up("Milestones & Awards")
    app.tap(testid="pick-milestones")
    app.tap(goal="module.thawer")
    app.tap(goal="module.briber")
    app.tap(testid="done")

    app.tap(testid="start")

    assert "milestones Thawer, Briber, " in app.text("story")


def test_restoring_during_a_game_changes_that_game_too():
    app = start()
    correct(app, "correct_cell", track="space", space=2, icon="city")
    correct(app, "correct_hex", hex=3, printed={"bonus": ["heat"]})

    for _ in range(2):
        app.tap(testid="menu")
        app.tap(testid="components")
        app.tap("Restore")

    assert app.state.components == app.app.preferences.components(GAME) == GAME.components()


def test_a_card_is_corrected_from_the_played_pile():
    app = start()
    correct(app, "correct_played", card="009", played=True)
    app.tap(testid="tab-cards")
    app.tap("Asteroid")

    app.tap(tag="plant")
    app.tap(testid="save-card")

    assert app.state.card("009").tags == ("space", "plant", "event")


def test_a_base_game_imports_neither_paolo_nor_an_expansions_view():
    script = """
import sys
from unittest.mock import Mock
from rywal.app.app import App
from rywal.core.storage import MemoryStorage
app = App(MemoryStorage(), Mock(address="", languages=["en"]))
for command in [{"do": "new", "game": "marsbot"}, {"do": "start"}]:
    app.handle(command)
    html = app.render()
print('data-testid="tracks"' in html, [name for name in sys.modules if name.endswith(("paolo", "venus", "colonies"))])
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)

    assert done.stdout.strip() == "True []"


def test_a_pole_is_named_in_the_players_language():
    app = Driver(language="pl")
    app.tap(testid="new-marsbot")
    app.tap("Hellas")
    app.tap(testid="start")
    app.tap(hex="59")
    assert "Biegun południowy" in app.text("placing")
    app.tap(testid="place-city")
    assert "(Biegun południowy)" in app.text("story")
