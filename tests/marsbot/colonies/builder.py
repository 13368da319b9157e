"""A scripted table with colony tiles of the test's choosing."""

from rywal.core.engine import new_game, step
from rywal.core.inputs import Act, Answer
from rywal.marsbot.colonies.state import colonies
from rywal.marsbot.game import GAME
from tests.marsbot.scripted import table

ROW = ("luna", "ceres", "io", "ganymede", "triton")
BOT, ME = "marsbot", "player"


def with_colonies(*modules, row=ROW, stores=None, on=None, second_fleet=None, parts=None, **values):
    """`on` says what lies on a tile, as in `{"io": {"marker": 4}}`."""
    tiles = [{"name": name} | (on or {}).get(name, {}) for name in row]
    part = {"tiles": tiles, "stores": stores or {}, "second_fleet": second_fleet}
    return table("colonies", *modules, parts={"colonies": part} | (parts or {}), **values)


def holding(*sides, **more):
    return {"colonies": list(sides), "marker": max(1, len(sides))} | more


def turn(t, card):
    """MarsBot's turn with that bonus card."""
    t.do("correct_bonus", bonus=card, place="action_deck")
    return colonies(t.do("bot_turn"))


def facts(t, kind):
    return [event.facts for event in t.events if event.kind == kind]


def reasons(t, kind):
    return [(reason.rule, reason.kept) for event in t.events if event.kind == kind for reason in event.why]


def gains(t):
    return [(told["source"], told["n"], told["resource"]) for told in facts(t, "colonies.player_gains")]


def built(t):
    return [told["tile"] for told in facts(t, "colonies.built")]


def traded(t):
    return [told["tile"] for told in facts(t, "colonies.traded")]


def started(*modules, seed=1, **choices):
    return new_game(GAME, GAME.setup(modules=modules, **choices), GAME.components(), seed).position


def answered(position, *values):
    for value in values:
        position = step(GAME, position, Answer(step=position.step, value=value)).position
    return position


def acted(position, kind, **fields):
    return step(GAME, position, Act(step=position.step, action={"kind": kind, **fields})).position
