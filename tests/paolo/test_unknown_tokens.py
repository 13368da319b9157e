"""The box may hold what our data lacks."""

import pytest

from rywal.core.errors import Refused
from rywal.paolo.corrections import SetCalled
from rywal.paolo.tokens import FACE_DOWN
from tests.paolo.builder import laid_out, plan

STRANGER = "r_smuggler_6_by_hand"


def drawing_a_called_one(components=None):
    game = laid_out(plan("here"), turn="paolo", mode="app_draws", components=components)
    game.state.paolo.bag = []
    return game.act(SetCalled(side="paolo", value=1)).paolo()


def test_a_called_reinforcement_is_identified_when_he_draws_it():
    game = drawing_a_called_one()
    assert (game.question.topic, len(game.question.options)) == ("paolo.pile", 13)

    game.answer("r_bomb")
    assert (game.state.paolo.hand, game.state.paolo.bag, game.state.pile) == (["r_bomb"], [], 17)
    assert "r_bomb" not in game.state.unseen
    assert game.components.token_sets == {}


def test_sz_tk_missing_a_described_reinforcement_is_offered_in_the_next_game():
    components = drawing_a_called_one().answer(STRANGER).components
    assert len(components.tokens("reinforcements")) == 17

    game = drawing_a_called_one(components)
    assert STRANGER in game.question.options
    assert game.answer(STRANGER).components == components


@pytest.mark.parametrize("answer", ["cop_1", "r_dragon", 3, None])
def test_what_comes_from_the_pile_must_be_a_reinforcement(answer):
    with pytest.raises(Refused, match="answer_does_not_fit"):
        drawing_a_called_one().answer(answer)


@pytest.mark.parametrize("answers", [["r_bomb"], [FACE_DOWN, "r_bomb"]])
def test_a_reinforcement_that_the_app_did_not_expect_in_his_bag_leaves_the_pile(answers):
    game = laid_out(plan("here"), turn="paolo", mode="real_bags").paolo().answer(*answers)

    assert (game.state.paolo.hand, game.state.pile) == (["r_bomb"], 17)


def test_you_describe_your_own_reinforcement_as_you_place_it_and_resolve_it_by_hand():
    game = laid_out(mode="app_draws").act(SetCalled(side="player", value=1)).place(STRANGER, "brooklyn 1.1")

    assert (game.markers, game.told("by_hand")) == ({"brooklyn": -6}, [{"token": STRANGER}])
    assert STRANGER in game.components.tokens("reinforcements")


@pytest.mark.parametrize("mode", ["app_draws", "real_bags", "no_box"])
@pytest.mark.parametrize("token", ["gangster_boss", "r_cop_3", "cop_9"])
def test_a_token_that_the_app_thinks_you_lack_is_doubted_then_accepted(mode, token):
    game = laid_out(mode=mode, yours={"bronx 1.1": "gangster_boss"}).place(token, "queens 1.4")
    assert (game.question.kind, game.question.topic) == ("doubt", "paolo.not_held")

    assert game.answer(True).placements == [(token, "queens 1.4")]
