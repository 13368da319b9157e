"""The thinking Paolo: what he finds, and what he may not know."""

from random import Random

import pytest

from rywal.core.thinking import StillThinking, forget_thoughts, patience, think
from rywal.paolo import corrections
from rywal.paolo.components import Components, our_tokens
from rywal.paolo.mind.search import search
from rywal.paolo.mind.sight import hand_size, paolos_sight, players_sight
from rywal.paolo.stand_in import Player
from rywal.paolo.tokens import FACE_DOWN
from tests.paolo.builder import laid_out, plan, started
from tests.paolo.test_whole_games import random_answer

pytestmark = pytest.mark.usefixtures("brief_thoughts")


def thinking(*plans, **layout):
    return laid_out(*plans, mind="thinking", turn="paolo", **layout)


def verdict(game):
    forget_thoughts()
    event = next(event for event in game.paolo().events if event.kind == "paolo.placed")
    return event.why, game.placements[0]


def test_what_is_hidden_does_not_change_his_move():
    row = "gangster_3 smuggler_2 cop_1 cop_2"
    games = [
        thinking(row=row, hand="gangster_3 gangster_3 r_bomb", seed=1),
        thinking(row=row, hand="cop_1 smuggler_1 r_cop_1_shot", seed=2),
        thinking(row=row, hand="cop_1 cop_2 cop_2", seed=3),
    ]
    # The third player's reinforcement lies face down in the bag.
    games[2].state.player.bag.append(FACE_DOWN)
    games[2].state.pile -= 1
    for pieces in (games[1].state.paolo.bag, games[1].state.player.bag, games[1].state.unseen):
        pieces.reverse()

    assert len({paolos_sight(game.state) for game in games}) == 1
    first, *others = map(verdict, games)
    assert others == [first, first]


def test_he_sees_how_many_tokens_the_player_holds():
    assert paolos_sight(thinking(hand="cop_1").state) != paolos_sight(thinking(hand="cop_1 cop_2").state)


def test_he_shoots_the_players_last_token_where_the_booklet_would_take_a_row():
    """SZ-STUCK: a player with nothing to place loses. PA-D2 puts winning a row first."""
    plans = plan("rich", "none", "none none", wealth=6), plan("poor", "shot none none none", height=2)
    layout = {"row": "cop_2 cop_1", "hand": "cop_1", "wealth": (0, 15)}

    assert laid_out(*plans, turn="paolo", **layout).paolo().placements[0][1] == "rich 1.1"
    game = thinking(*plans, **layout).paolo()
    assert (game.placements[0][1], game.state.winner) == ("poor 1.1", "paolo")
    assert game.events[0].why[0].facts["chances"][0] == 100


def test_he_places_again_in_the_same_district_after_fast_support():
    """Only both tokens together reach the last space, whose row takes him past 25."""
    plans = plan("near", "none none", wealth=9), plan("far", "none none none", wealth=1, height=2)
    game = thinking(*plans, row="cop_0_fast cop_1", hand="cop_2 cop_2", wealth=(20, 20)).paolo()

    assert game.placements == [("cop_0_fast", "near 1.1"), ("cop_1", "near 1.2")]


def test_the_players_chances_are_better_against_the_booklet():
    sights = (
        players_sight(laid_out(row="cop_1 cop_2 gangster_2", mind=mind).state) for mind in ("booklet", "thinking")
    )
    booklet, thinks = (think(search, sight, 80)[0].chance for sight in sights)

    assert booklet > thinks + 0.1


def test_he_draws_no_solo_token():
    assert thinking(solo_tokens=True).paolo().state.solo is None


def test_he_plays_in_a_los_angeles_that_is_still_being_taught():
    chance = Random(1)
    game = started(Components(), board="los_angeles", mind="thinking")
    for _ in range(2):
        while game.question:
            game.answer(random_answer(game, chance))
        game = game if game.state.paolo.last else game.paolo()

    assert game.state.turn == "player"
    assert game.state.paolo.last in our_tokens("blue")


def test_with_a_box_the_size_of_the_hand_is_worked_out_from_the_board():
    for seed in range(3):
        game, player = started(seed=seed, mode="no_box"), Player(seed)
        while not game.state.winner:
            if game.question:
                game.answer(player.answer(game.state, game.question))
                continue
            if game.state.turn == "paolo" and game.state.player.bag:
                boxed = game.state.model_copy(
                    update={"setup": game.state.setup.model_copy(update={"mode": "app_draws"})}
                )
                assert hand_size(boxed) == max(len(game.state.player.hand), 1)
            game.act(player.act(game.state))


def test_a_turn_that_runs_again_unchanged_needs_no_search():
    game = thinking(row="cop_1 gangster_2", mode="real_bags").paolo()
    with patience("none"):
        placed = game.answer("cop_2").placements
        assert game.forget().paolo().placements == placed
        game.forget().act(corrections.SetMarker(district="bronx", value=-3))
        with pytest.raises(StillThinking):
            game.paolo()


def test_a_correction_offers_the_turn_again_without_a_search():
    game = thinking(row="cop_1 gangster_2", mode="app_draws").paolo()
    forget_thoughts()
    with patience("takes_ready"):
        assert game.act(corrections.SetMarker(district="bronx", value=-9)).position.can_rerun


def test_a_correction_that_he_could_not_have_seen_or_that_is_put_back_offers_nothing():
    game = thinking(row="cop_1 gangster_2", hand="cop_1 cop_2 gangster_3").paolo()
    marker = game.state.district("brooklyn").marker

    assert not game.act(corrections.SetHand(side="player", tokens=["cop_1", "cop_1", "smuggler_1"])).position.can_rerun
    assert game.act(corrections.SetMarker(district="brooklyn", value=marker - 1)).position.can_rerun
    assert not game.act(corrections.SetMarker(district="brooklyn", value=marker)).position.can_rerun


@pytest.mark.parametrize("spoilt", [[999, 50], [-1, 50], [0, 101], ["0", 50], [0], None])
def test_a_spoilt_verdict_in_a_link_is_thought_out_again(spoilt):
    game = thinking(row="cop_1 gangster_2").paolo()
    placed = game.placements
    game.position.retake.answers["paolo.thought#1"][1] = spoilt

    assert game.forget().paolo().placements == placed
