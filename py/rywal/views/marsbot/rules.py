"""What a player who knows Terraforming Mars must know about MarsBot. What the app does for them gets a line."""

from typing import Literal

from rywal.marsbot.rules.scoring import generation_limit
from rywal.marsbot.setup import Setup
from rywal.marsbot.state import MarsState
from rywal.views.shell.sheets.rules import Chapter, RulesSheet

MAP_ICONS = {"hellas": "tile-ocean", "terra_cimmeria": "colony", "vastitas_borealis": "temperature"}
"""The maps with a hex that charges for its bonus (MX-MAP-6)."""
BEST_RATE = 8
"""MB-SCORE-5: the M€ that 1 VP costs MarsBot in a short game."""


def chapters(page: RulesSheet, setup: Setup) -> list[Chapter]:
    return [*_base_game(page, setup), *(each for each in _expansions(page, setup) if each)]


def _base_game(page: RulesSheet, setup: Setup) -> list[Chapter]:
    rule, chapter, adjusted = page.rule, page.chapter, setup.adjusted
    limit = generation_limit(MarsState(setup=setup))
    dealing = "app_deals" if setup.cards == "app" else "draft" if setup.draft else "real_deck"
    return [
        chapter(
            "rules.marsbot.playing",
            rule("two_players", "player"),
            rule("turns", "flag"),
            rule("deck", "res-card", n=4 if adjusted("extra_card") else 3),
            rule(dealing, "bonus"),
            rule("entering", "edit"),
        ),
        chapter(
            "rules.marsbot.its_turn",
            rule("tags", "advance"),
            adjusted("no_advance") and rule("no_advance", "advance"),
            rule("tiles", "tile-city"),
            rule("failed", "failed", mc=3 if adjusted("cheap_failure") else 5),
            rule("attacks", "res-plant"),
            rule("neural_instance", "tile-neural_instance"),
            setup.map in MAP_ICONS and rule(setup.map, MAP_ICONS[setup.map]),
        ),
        chapter(
            "rules.marsbot.your_cards",
            rule("taking", "res-mc"),
            rule("lowering", "mark-regression"),
            rule("counting", "tag-jovian"),
            rule("triggers", "tile-ocean"),
            setup.promos and rule("promos", "res-card"),
        ),
        chapter(
            "rules.marsbot.goals",
            rule("milestones", "milestone"),
            adjusted("buys_milestones") and rule("buys_milestones", "milestone"),
            rule("awards", "award"),
            adjusted("lower_awards") and rule("lower_awards", "award"),
            rule("competition", "bonus"),
            (setup.map == "hellas" or "milestones_awards" in setup.modules) and rule("excentric", "res-animal"),
            "milestones_awards" in setup.modules and rule("module", "milestone"),
        ),
        chapter(
            "rules.marsbot.ending",
            rule("time", "stopwatch", last=limit - 1),
            rule("last_generation", "tile-greenery"),
            rule("score", "res-tr"),
            rule("money", "res-mc", until=limit - BEST_RATE, last=limit - 1),
            rule("card_vp" if adjusted("card_vp") else "no_card_vp", "res-card"),
            setup.leftover_vp and page.choice("marsbot.option.leftover_vp", "res-floater"),
        ),
    ]


def _expansions(page: RulesSheet, setup: Setup) -> list[Chapter | Literal[False]]:
    rule, chapter, modules = page.rule, page.chapter, setup.modules
    return [
        ("prelude" in modules or "prelude2" in modules)
        and chapter(
            "marsbot.set.prelude",
            rule("preludes", "res-card"),
            rule("wild", "tag-wild"),
            "prelude2" in modules and rule("recession", "close"),
        ),
        "venus" in modules
        and chapter(
            "marsbot.set.venus",
            rule("government", "venus"),
            rule("floaters", "res-floater"),
            rule("academies", "res-card"),
        ),
        "colonies" in modules
        and chapter(
            "marsbot.set.colonies",
            rule("colony_tiles", "colony"),
            rule("trading", "fleet"),
            rule("stores", "box"),
            "venus" not in modules and rule("titan", "res-floater"),
        ),
        "turmoil" in modules and _turmoil(page, setup),
        "corporations" in modules
        and chapter(
            "marsbot.set.corporations",
            rule("corporation", "corporation"),
            rule("reactions", "tag-microbe"),
            rule("priority" if setup.cards == "real" else "app_priority", "res-card"),
        ),
    ]


def _turmoil(page: RulesSheet, setup: Setup) -> Chapter:
    # A module is imported only by a game that uses it.
    from rywal.marsbot.turmoil.module import starting_tr
    from rywal.marsbot.turmoil.state import TurmoilOptions

    options = TurmoilOptions.model_validate(setup.options.get("turmoil", {}))
    has_terraformer = setup.map == "tharsis" and "milestones_awards" not in setup.modules
    return page.chapter(
        "marsbot.set.turmoil",
        page.rule("delegates", "delegate", tr=starting_tr(options)),
        page.rule("politics", "globe"),
        page.rule("chairman", "chair"),
        has_terraformer and page.rule("terraformer", "milestone"),
    )
