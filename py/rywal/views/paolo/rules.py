"""What a player who knows the game for two must know about Paolo. What the app does for them gets a line."""

from rywal.paolo.setup import Setup
from rywal.views.shell.sheets.rules import Chapter, RulesSheet


def chapters(page: RulesSheet, setup: Setup) -> list[Chapter]:
    rule, choice, chapter = page.rule, page.choice, page.chapter
    is_new_york, thinks = setup.board == "new_york", setup.mind == "thinking"
    level = page.t(f"paolo.level.{setup.level}.hint")
    playing = chapter(
        "rules.paolo.playing",
        choice(f"paolo.board.{setup.board}", "flag"),
        rule("open", "recruit"),
        rule("level", "die", rolls=level) if is_new_york else rule("start", "die"),
        bool(setup.extra_wealth or setup.head_start)
        and rule("handicap", "money", wealth=setup.extra_wealth, cells=setup.head_start),
        rule("your_turn" if setup.mode != "no_box" else "your_turn_on_screen", "edit"),
        rule("ending", "money"),
    )
    his_turn = chapter(
        "rules.paolo.his_turn",
        rule("row", "recruit"),
        choice(f"paolo.mode.{setup.mode}", "box"),
        choice("paolo.mind.thinking", "chances") if thinks else rule(setup.priorities, "why"),
        setup.uses_solo_tokens and rule("solo", "solo"),
    )
    effects = chapter(
        "rules.paolo.effects",
        rule("your_shot", "shot"),
        rule("his_shot", "shot"),
        rule("joining", "reinforce_gang"),
        rule("fast", "fast"),
        rule("informant", "informant"),
    )
    second_board = chapter(
        f"paolo.board.{setup.board}",
        not is_new_york and rule("next_district", "plus"),
        not is_new_york and rule("barrels", "barrel"),
        setup.board == "los_angeles" and rule("copying", "edit"),
    )
    return [playing, his_turn, effects, second_board]
