"""The player's side of Turmoil on the screen: dealt events, their effects in words, and the policies."""

import pytest

from rywal.core.events import Event, gains_of
from rywal.locales import LANGUAGES
from rywal.marsbot.turmoil.effects import EFFECTS, RULING_BONUSES
from rywal.marsbot.turmoil.figures import effects_with, figures
from rywal.marsbot.turmoil.printed import EVENTS, PARTIES
from rywal.marsbot.turmoil.state import turmoil
from rywal.views.marsbot.turmoil.effects import EffectWords
from rywal.views.registry import view_for
from rywal.views.words import Words
from tests.marsbot.turmoil.builder import at_step, committee, with_turmoil
from tests.mending.mars_player import Player
from tests.views.test_colonies import opened

DEALT = {"turmoil": {"events": "app"}}


def worded(event, language="en", **counts):
    return EffectWords(Words(language)).outcome(EFFECTS[event], counts).striptags()


def closing(event, language="en", ruling=None, **values):
    """Both sides have passed, and the player has influence 1."""
    shown = {"current": event, "coming": "riots", "distant": "sabotage"}
    part = committee(ruling or "unity", **{ruling or "unity": "nnp"}, events=shown)
    values = {"cards": "app", "on_screen": ["committee"], "player_tr": 25, "knows_tr": True} | values
    return opened(with_turmoil(part, bot_passed=True, player_passed=True, **values), language)


@pytest.mark.parametrize(
    ("event", "influence", "words"),
    [
        ("pandemic", 0, "lose 3 M€ per building tag (at most 5 times)"),
        ("pandemic", 2, "lose 3 M€ per building tag beyond the first 2 (at most 3 times)"),
        ("pandemic", 5, ""),
        ("homeworld_support", 2, "gain 2 M€ per Earth tag (at most 5 times), plus 4 M€ for influence"),
        ("scientific_community", 1, "gain 1 M€ per card in your hand, plus 1 M€ for influence"),
        ("diversity", 2, "gain 10 M€ if your different tags come to 7 or more"),
        ("eco_sabotage", 1, "lose all your plants but 4"),
        (
            "global_dust_storm",
            4,
            "lose all your heat; lose 2 M€ per building tag beyond the first 4 (at most once)",
        ),
        (
            "improved_energy_templates",
            1,
            "raise your energy production by 1 for every 2 power tags, counting 1 more than you have",
        ),
        ("generous_funding", 0, "gain 2 M€ for every 5 TR beyond the first 15 (at most 5 times)"),
        ("corrosive_rain", 2, "remove 2 floaters from one card, or else lose 10 M€; draw 2 cards"),
    ],
)
def test_a_formula_has_the_influence_worked_in(event, influence, words):
    assert worded(event, influence=influence) == words


@pytest.mark.parametrize(("n", "words"), [(1, "1 jednostkę"), (2, "2 jednostki"), (5, "5 jednostek")])
def test_polish_amounts_are_declined(n, words):
    assert worded("miners_on_strike", "pl", influence=0, jovian_tags=n) == f"tracisz {words} tytanu"


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_event_has_a_rule_and_an_outcome_at_any_influence(language):
    words = EffectWords(Words(language))
    assert len({words.rule(effects) for effects in EFFECTS.values()}) == len(EVENTS)
    for effects in EFFECTS.values():
        for influence in range(13):
            assert words.told(effects, {"influence": influence})["outcome"]
            assert words.told(effects, {"influence": influence, "counts": [3, 3]})["outcome"]


@pytest.mark.parametrize("junk", [7, "abc", ["a", "b"], [-5], None])
def test_counts_from_a_bad_link_are_taken_as_unknown(junk):
    event = Event(kind="turmoil.global_event", facts={"event": "riots", "influence": 0, "counts": junk})
    ((resource, n),) = gains_of(event).items()
    view = view_for(closing("riots").app.scene())
    assert "lose 4 M€ per city of yours" in view.gain(resource, n).text.striptags()


def test_a_guess_follows_the_formula():
    told = EffectWords(Words("en")).told(EFFECTS["pandemic"], {"influence": 1, "guesses": [4]})
    assert told["guess"].striptags() == "By Rywal's count, which may be out: lose 9 M€."


def test_a_guess_that_gives_no_amount_is_left_out():
    """The Greens count plant, microbe and animal tags, and only the first are guessed."""
    assert not EffectWords(Words("en")).told(RULING_BONUSES["greens"], {"guesses": [1, -1, -1]})["guess"]


def test_upkeep_states_the_event_the_bonus_and_the_policy_and_undo_nets_them():
    driver = closing("mud_slides", tiles={2: {"type": "ocean"}, 3: {"type": "city", "owner": "player"}}, oceans=1)
    driver.tap(testid="primary")
    story = driver.text("story")
    assert "Mud Slides (tiles next to oceans: 1, influence: 1): you lose nothing." in story
    assert "Bonus of Unity: gain 1 M€ per Venus, Earth and Jovian tag." in story
    assert "Your titanium is worth 1 M€ more." in story

    driver = closing("red_influence")
    driver.tap(testid="primary")
    assert "(TR: 24, influence: 1): lose 6 M€; raise your M€ production by 1." in driver.text("story")
    driver.tap(testid="undo")
    for words in ("Take back 6 M€, or as much as you lost.", "Lower your M€ production by 1.", "Raise your TR by 1."):
        assert words in driver.text("mend-for-you")


def test_election_takes_one_tap_and_the_reds_see_its_tr():
    driver = closing("election", ruling="reds", tr=24)
    driver.tap(testid="primary")
    assert "How many building tags" in driver.text("question")
    assert driver.question.options == ["0-3", "4-8", "9-"]
    driver.tap("4 to 8")
    assert "gain 1 TR." in driver.text("story")
    assert "No bonus from the Reds: your 25 TR is more than MarsBot's 24." in driver.text("story")
    assert (driver.state.player_tr, driver.state.generation) == (25, 2)


def test_an_event_is_read_before_it_strikes():
    driver = closing("generous_funding", player_tr=30)
    driver.tap(testid="tab-turmoil")
    assert "Gain 6 M€." in driver.text("event-current")
    driver.tap(testid="event-coming")
    assert "Lose 4 M€ per city of yours (at most 5 times); each point of influence spares you 4 M€." in driver.text(
        "event-card"
    )


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_event_is_worded_at_both_ends_of_its_steppers(language):
    words = EffectWords(Words(language))
    for event in EVENTS:
        assert effects_with(event, [each.value for each in figures(event)]) == EFFECTS[event]
        for end in ("low", "high"):
            effects = effects_with(event, [getattr(each, end) for each in figures(event)])
            assert words.rule(effects)
            assert words.told(effects, {"influence": 2})["outcome"]


def test_an_events_numbers_are_corrected_for_this_game_and_later_ones():
    cities = {at: {"type": "city", "owner": "player"} for at in (8, 10, 20, 22, 24, 36, 38)}
    driver = closing("strong_society", tiles=cities)
    driver.tap(testid="tab-turmoil")
    assert "Gain 12 M€." in driver.text("event-current")  # (5 cities + 1 influence) x 2
    driver.tap(testid="event-current")
    driver.tap(testid="correct-event")
    driver.tap("Amount: more")
    for _ in range(6):
        driver.tap("Limit: more")
    driver.do({"do": "back"})
    assert driver.app.preferences.components(driver.app.save.game).extras["turmoil:strong_society"]["figures"] == [
        3,
        11,
    ]

    driver.tap(testid="primary")
    assert "gain 24 M€." in driver.text("story")  # (7 + 1) x 3
    driver.do({"do": "act", "action": {"kind": "turmoil.correct_printed", "event": "strong_society"}})
    assert "gain 24 M€." in driver.text("story"), "what has been resolved stays as it was"


def test_a_corrected_formula_keeps_its_numbers_in_the_list_of_moves_and_when_a_party_is_corrected():
    driver = closing("pandemic")
    parties = {"revealed": "reds", "current": "reds"}
    for kind, fields in (("correct_figures", {"figures": [2, 6]}), ("correct_printed", {"printed": parties})):
        driver.do({"do": "act", "action": {"kind": f"turmoil.{kind}", "event": "pandemic", **fields}})
    driver.tap(testid="primary")
    driver.tap(testid="undo")
    driver.do({"do": "table", "has": "matched"})
    driver.do({"do": "redo"})
    assert "lose 2 M€ per building tag beyond the first (at most 5 times)" in driver.text("mend-for-you")


def test_a_real_deck_that_takes_over_is_told_which_events_have_been_played():
    driver = closing("pandemic")
    driver.tap(testid="primary")
    driver.do({"do": "act", "action": {"kind": "keep_board", "board": "committee", "on_screen": False}})
    (laying_out,) = (each for each in driver.elements if each.has(**{"table-move": "put_away:committee"}))
    assert laying_out.label.endswith("Leave these out of the deck of global events: Pandemic.")
    driver.tap(testid="tab-turmoil")
    driver.tap(testid="event-current")
    assert driver.text("events-played") == "Already played: Pandemic."


def test_an_upkeep_with_no_board_on_the_table_announces_no_moves_there():
    for boards, is_announced in ((["mars"], True), (["mars", "committee"], False)):
        driver = closing("red_influence", on_screen=boards)
        driver.tap(testid="primary")
        assert ("moves on the table" in driver.text("story")) == is_announced


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_committee_on_the_screen_alone_shows_each_partys_promises(language):
    driver = closing("riots", language)
    driver.tap(testid="tab-turmoil")
    labels = {each.label for each in driver.elements if each.attributes.get("data-testid", "").startswith("promises-")}
    assert len(labels) == len(PARTIES)


def test_the_reds_price_is_for_you_and_comes_back_on_undo():
    driver = opened(with_turmoil({"ruling": "reds"}, oxygen=7))
    driver.tap(hex="20")
    driver.tap(testid="place-greenery")
    assert "Reds: pay 6 M€." in driver.text("story")
    driver.tap(testid="undo")
    assert "Take 6 M€." in driver.text("mend-for-you")


def test_a_phone_sends_the_lobbys_delegate_in_two_taps():
    driver = opened(with_turmoil())
    driver.tap(testid="delegate")
    driver.tap(party="unity")
    assert (turmoil(driver.state).parties["unity"].leader, turmoil(driver.state).lobby) == ("player", False)
    assert "sheet" not in driver.app.place.ui


@pytest.mark.parametrize(
    ("setup", "left"), [({"options": DEALT}, 31), ({"on_screen": ["committee"], "promos": True}, 32)]
)
def test_mx_turt_9_the_app_deals_each_event_of_the_game_once(setup, left):
    t = with_turmoil({}, "venus", phase="closing", **setup)
    for _ in range(40):
        t.state.steps = ["turmoil.changing_times", "turmoil.tr_revision"]
        t.do("next_step")
    dealt = turmoil(t.state).discarded
    assert (len(dealt), len(set(dealt)), t.asked) == (left, left, [])
    assert [event for event in dealt if EVENTS[event].is_promo] == ["venus_infrastructure"] * (left - 31)


def test_a_game_without_the_choice_is_still_asked():
    assert at_step("changing_times", {}, says={"turmoil.event": "riots"}).asked == ["turmoil.event"]


def test_dealing_the_events_leaves_marsbots_draws_alone():
    dealt, named = (Player(cards="app", modules=["turmoil"], options=options) for options in (DEALT, {}))
    dealt.finish_set_up()
    while named.state.phase == "setup":
        shown = turmoil(dealt.state).events
        named.answer(shown[named.question.facts["slot"]]) if named.question else named.tap(testid="primary")
    for player in (dealt, named):
        player.act("bot_turn")
        player.act("bot_turn")
    assert dealt.state.model_dump(exclude={"setup"}) == named.state.model_dump(exclude={"setup"})
    assert not any(place.startswith("global_event") for place in dealt.app.save.layout)


@pytest.mark.parametrize(
    "switch",
    [{"kind": "turmoil.deal_events", "dealer": "app"}, {"kind": "keep_board", "board": "committee", "on_screen": True}],
)
def test_the_app_takes_over_in_the_middle_of_the_question_and_keeps_the_card_named(switch):
    player = Player(cards="app", modules=["turmoil"])
    if not player.question:
        player.tap(testid="primary")
    player.answer("riots")
    player.act(**switch)
    events = turmoil(player.state).events
    assert (player.question, events["coming"], events["distant"] in EVENTS) == (None, "riots", True)


def test_when_the_player_takes_the_dealing_back_the_events_are_to_be_laid_out():
    player = Player(cards="app", modules=["turmoil"], options=DEALT)
    player.finish_set_up()
    player.tap(testid="tab-turmoil")
    player.tap(testid="event-coming")
    player.tap("I name them")
    assert {"global_event:coming", "global_event:distant"} <= player.moves.keys()
