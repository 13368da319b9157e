"""How many taps a round costs, counted by tapping the app's own controls in CPython."""

from random import Random

from e2e.benchmark.rig import Figure
from e2e.harness.games import EVERYTHING
from tests.app.driver import Driver

GAMES = 3
SETUPS = {
    "a round against Paolo, app draws": ("paolo", {}),
    "a round against Paolo, real bags, solo tokens": ("paolo", {"mode": "real_bags", "solo_tokens": True}),
    "a round against Paolo, no box": ("paolo", {"mode": "no_box"}),
    "a generation against MarsBot, App deals": ("marsbot", {}),
    "a generation against MarsBot, App deals, everything on": ("marsbot", {"modules": EVERYTHING["with"].split(",")}),
}


def next_tap(driver, chance):
    """The big button, or else an answer, a token for the tapped space, or a space."""
    in_hand = [each for each in driver.find(inside="hand") if "is-dim" not in each.attributes["class"]]
    choices = [
        driver.find(testid="primary"),
        [each for each in driver.controls if each.command["do"] == "answer"],
        [each for each in in_hand if each.command["do"] == "act"],
        [each for each in driver.controls if "is-inviting" in each.attributes.get("class", "")],
        [each for each in driver.find(inside="question") if each.command["do"] == "ui"],
    ]
    return chance.choice(next(filter(None, choices))).command


def taps_and_rounds(game_id, setup, seed):
    driver, chance, taps = Driver(), Random(seed), 0
    driver.app._seed = lambda: seed
    for command in ({"do": "new", "game": game_id}, {"do": "setup", "set": setup}, {"do": "start"}):
        driver.do(command)
    while not driver.app.game.standing(driver.state).winner:
        driver.do(next_tap(driver, chance))
        taps += 1
    return taps, driver.state.generation if game_id == "marsbot" else len(driver.app.save.position.scores)


def measure(_browser):
    for name, (game_id, setup) in SETUPS.items():
        taps, rounds = map(sum, zip(*(taps_and_rounds(game_id, setup, seed) for seed in range(GAMES)), strict=True))
        yield Figure(f"Taps for {name}", taps / rounds, None, " taps", f"{rounds} in {GAMES} games")
