from e2e.benchmark.rig import STORE
from e2e.harness.profiles import wait_ready
from e2e.thinking import TIMED_TAP, is_paolos, played, went_alike


def test_he_is_seen_to_think_and_moves_as_in_cpython(profiles):
    page, game = profiles.blank(fast=True), played(seed=2, turns=2)
    page.goto(profiles.url + "licences.txt")
    page.evaluate(STORE, game.start.values)
    page.goto(profiles.url)
    wait_ready(page)

    thinks = [page.evaluate(TIMED_TAP, command)[2] for command in game.commands]

    assert is_paolos(game.commands[-1])
    assert thinks[-1]
    assert went_alike(page, game)
