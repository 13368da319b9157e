"""The solo tokens. Without its token, each of these positions would be played otherwise."""

import pytest

from rywal.paolo.corrections import SetTurn
from tests.paolo.builder import chose, laid_out, paolo_plays, plan

WIDE = plan("wide", "none none none none none")
ONE_SPACE = plan("here", "none", "none")


def test_pa_optional_and_op_optional_no_token_is_drawn_unless_asked_for():
    assert laid_out(turn="paolo").paolo().told("solo_drawn") == []


def test_pa_draw_a_first_repeat_goes_back_and_another_is_drawn():
    game = laid_out(ONE_SPACE, turn="paolo", mode="real_bags", solo_tokens=True).paolo().answer("repeat")
    assert (game.question.topic, len(game.question.options)) == ("paolo.cup", 7)

    game.answer("for_glory", "cop_1").act(SetTurn(side="paolo")).paolo()
    assert "repeat" in game.question.options


def test_pa_st_repeat_and_op_repeat_the_last_token_returns_after_the_draw():
    game = laid_out(WIDE, plan("yours"), turn="paolo", mode="real_bags", solo_tokens=True, markers={"yours": -5})
    game.paolo().answer("counterattack", "cop_1").act(SetTurn(side="paolo")).paolo()
    assert "counterattack" not in game.question.options

    assert chose(game.answer("repeat", "cop_1")) == ("cop_1", "yours 1.2", ["PA-D3", "PA-S12"])
    options = game.act(SetTurn(side="paolo")).paolo().question.options
    assert ("counterattack" in options, "repeat" in options) == (True, False)


@pytest.mark.parametrize("reinforcement", ["r_cop_3", "r_informant"])
def test_pa_st_calibre_picks_reinforcements(reinforcement):
    game = paolo_plays(ONE_SPACE, row=f"cop_1 {reinforcement}", solo="big_calibre")

    assert chose(game) == (reinforcement, "here 1.1", ["PA-T2"])


@pytest.mark.parametrize("solo", ["big_calibre", "counterattack"])
def test_op_calibre_and_op_counter_english_keeps_the_greatest_change(solo):
    layout = {"row": "r_cop_1_shot r_gangster_4", "markers": {"wide": -2}, "solo": solo, "priorities": "english"}

    assert chose(paolo_plays(WIDE, **layout)) == ("r_gangster_4", "wide 1.1", ["PA-S12", "PA-G2"])


@pytest.mark.parametrize("solo", ["big_calibre", "counterattack"])
def test_op_calibre_and_op_counter_polish_adds_no_rule_about_change(solo):
    game = paolo_plays(WIDE, row="r_cop_1_shot r_gangster_4", markers={"wide": -6}, solo=solo)

    assert chose(game) == ("r_cop_1_shot", "wide 1.1", ["PA-S12", "PA-T6"])


@pytest.mark.parametrize(("solo", "district"), [("counterattack", "yours"), ("hold_position", "his")])
@pytest.mark.parametrize("priorities", ["polish", "english"])
def test_pa_st_counter_and_pa_st_hold_go_by_who_leads(solo, district, priorities):
    layout = {"markers": {"yours": -3, "his": 1}, "solo": solo, "priorities": priorities}
    game = paolo_plays(WIDE, plan("yours"), plan("his"), **layout)

    assert chose(game) == ("cop_1", f"{district} 1.1", ["PA-D3", "PA-S12"])


@pytest.mark.parametrize(
    ("spaces", "tokens"),
    [("shot recruit", 4), ("recruit shot", 5), ("smuggle_elsewhere shot", 4), ("smuggle_elsewhere recruit", 5)],
)
def test_pa_st_mercy_and_op_mercy_recruit_or_shoot_by_his_row_or_else_the_other(spaces, tokens):
    game = paolo_plays(WIDE, plan("here", f"{spaces} smuggle_elsewhere"), row="cop_1 " * tokens, solo="no_mercy")

    assert chose(game) == ("cop_1", "here 1.2", ["PA-D3", "PA-S2", "PA-T6"])


def test_pa_read_a_district_has_only_the_free_active_spaces_that_he_can_use():
    here = plan("here", "shot recruit:1:sea none", "shot")
    game = paolo_plays(WIDE, here, row="gangster_1", yours={"here 1.1": "cop_1"}, solo="no_mercy", markers={"here": -3})

    assert chose(game) == ("gangster_1", "wide 1.1", ["PA-G3", "PA-S12"])


def test_pa_st_glory_and_op_glory_the_richest_row_before_money_spaces():
    game = paolo_plays(plan("poor", "money money money"), plan("rich", "none none", wealth=3), solo="for_glory")

    assert chose(game) == ("cop_1", "rich 1.1", ["PA-D3", "PA-S12"])


def test_pa_st_glory_money_breaks_the_tie_and_picks_the_space():
    game = paolo_plays(WIDE, plan("here", "smuggle_elsewhere money"), solo="for_glory")

    assert chose(game) == ("cop_1", "here 1.2", ["PA-D3", "PA-S2"])


def test_pa_st_transport_the_first_token_that_can_be_placed():
    game = paolo_plays(plan("here", "none:1:land"), row="smuggler_1 cop_1 cop_2", wealth=(20, 0), solo="fast_transport")

    assert chose(game) == ("cop_1", "here 1.1", ["PA-T2"])


def test_pa_st_guns_and_op_guns_go_for_a_call_and_then_spare_the_reinforcements():
    game = paolo_plays(
        WIDE, plan("here", "smuggle_elsewhere call_reinforcement"), row="cop_1 r_cop_3", solo="more_guns"
    )

    assert chose(game) == ("cop_1", "here 1.2", ["PA-D3", "PA-S2", "PA-T6"])


def test_pa_st_guns_and_op_call_reinforce_gang_is_no_call_so_he_plays_a_reinforcement():
    game = paolo_plays(WIDE, plan("here", "reinforce_gang none"), row="cop_1 r_cop_3", solo="more_guns")

    assert chose(game) == ("r_cop_3", "wide 1.1", ["PA-D4", "PA-S12", "PA-T2"])
