"""How many taps a round costs, counted by tapping the app's own controls in CPython."""

from random import Random

from e2e.benchmark.rig import Figure
from e2e.harness.games import EVERYTHING
from tests.app.driver import Driver, next_tap

GAMES = 3
SETUPS = {
    "a round against Paolo, app draws": ("paolo", {}),
    "a round against Paolo, real bags, solo tokens": ("paolo", {"mode": "real_bags", "solo_tokens": True}),
    "a round against Paolo, no box": ("paolo", {"mode": "no_box"}),
    "a round against Paolo, app draws, replying at once": ("paolo", {}),
    "a generation against MarsBot, App deals": ("marsbot", {}),
    "a generation against MarsBot, App deals, everything on": ("marsbot", {"modules": EVERYTHING["with"].split(",")}),
}


def taps_and_rounds(game_id, setup, seed, *, replies):
    driver, chance, taps = Driver(), Random(seed), 0
    driver.app._seed = lambda: seed
    driver.do({"do": "settings", "set": {"replies": replies}})
    for command in ({"do": "new", "game": game_id}, {"do": "setup", "set": setup}, {"do": "start"}):
        driver.do(command)
    while not driver.app.game.standing(driver.state).winner:
        driver.do(next_tap(driver, chance))
        taps += 1
    return taps, driver.state.generation if game_id == "marsbot" else len(driver.app.save.position.scores)


def measure(_browser):
    for name, (game_id, setup) in SETUPS.items():
        games = [taps_and_rounds(game_id, setup, seed, replies="replying" in name) for seed in range(GAMES)]
        taps, rounds = map(sum, zip(*games, strict=True))
        yield Figure(f"Taps for {name}", taps / rounds, None, " taps", f"{rounds} in {GAMES} games")
