"""Games in which the player corrects, moves and takes back at random. A step is taken or refused, and never breaks."""

from contextlib import suppress
from random import Random

import pytest

from rywal.core.engine import new_game, step
from rywal.core.errors import Refused
from rywal.core.inputs import Act, Answer, Cancel, Forget
from rywal.marsbot.game import GAME
from rywal.marsbot.printed.boards import ICONS
from rywal.marsbot.printed.maps import MAP_IDS
from rywal.marsbot.rules.decks import bonus_rules
from rywal.marsbot.rules.generation import next_action
from rywal.marsbot.rules.measures import goals
from rywal.marsbot.rules.tracks import tracks
from rywal.marsbot.setup import LEVELS, SWITCHES, Setup
from rywal.marsbot.stand_in import Player


def slip(state, random):
    pick, at, space = random.choice, random.randint(1, 61), random.randint(0, 18)
    track, goal, side = pick(list(tracks(state))), pick(goals(state)).id, pick(["marsbot", "player", None])
    field = pick(["generation", "temperature", "oxygen", "oceans", "tr", "mc", "floaters"])
    tile = pick(["ocean", "greenery", "city", "special"])
    place = pick(["action_deck", "bonus_deck", "bonus_discards", "destroyed", "aside"])
    return pick(
        [
            {"kind": "correct", "field": field, "value": random.randint(-4, 20)},
            {"kind": "correct_flag", "field": pick(["player_passed", "bot_passed"]), "value": pick([True, False])},
            {"kind": "correct_track", "track": track, "space": space, "peak": pick([None, 0, 12])},
            {"kind": "correct_tile", "hex": at, "tile": pick([None, {"type": tile, "owner": side}])},
            {"kind": "correct_goal", "goal": goal, "side": side},
            {"kind": "correct_bonus", "bonus": pick(list(bonus_rules(state))), "place": place},
            {"kind": "correct_played", "card": pick(["009", *state.played, *state.discards]), "played": space > 9},
            {"kind": "correct_action_deck", "n": space % 5},
            {"kind": "correct_cell", "track": track, "space": space, "icon": pick(ICONS)},
            {"kind": "correct_hex", "hex": at, "printed": {"type": pick(["land", "ocean", "reserved"])}},
            {"kind": "place_tile", "tile": tile, "hex": at, "step": space > 3},
            {"kind": "claim_land", "hex": at},
            {"kind": "claim_milestone", "milestone": goal},
            {"kind": "fund_award", "award": goal},
            {"kind": "lower_production", "production": pick(["steel", "plants", "energy"]), "n": 2},
            {"kind": "play_card", "card": pick(["law_suit", "st_joseph"])},
        ]
    )


@pytest.mark.parametrize("seed", range(6))
def test_a_game_full_of_slips_still_ends(seed):
    random, player = Random(seed), Player(seed)
    setup = Setup(
        map=random.choice(MAP_IDS),
        level=random.choice(list(LEVELS)),
        cards=random.choice(["app", "real"]),
        modules=[switch for switch in SWITCHES if random.random() < 0.5],
    )
    position = new_game(GAME, setup, GAME.components(), seed).position
    while not position.state.over and position.step < 3000:
        now = position.step
        if random.random() < 0.4:
            slips = [Act(step=now, action=slip(position.state, random))] * 8 + [Forget(step=now), Cancel(step=now)]
            with suppress(Refused):
                position = step(GAME, position, random.choice(slips)).position
        elif position.question:
            value = player.answer(position.state, position.question)
            position = step(GAME, position, Answer(step=now, value=value)).position
        else:
            position = step(GAME, position, Act.of(now, next_action(position.state))).position
    assert GAME.standing(position.state).winner
