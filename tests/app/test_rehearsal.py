from copy import deepcopy
from unittest.mock import patch

from rywal.app import rehearsal
from tests.app.driver import Driver


def test_a_rehearsal_draws_the_next_step_and_changes_nothing():
    driver = Driver()
    driver.tap(testid="new-marsbot")
    driver.tap(testid="start")
    stored, position = deepcopy(driver.storage.values), driver.app.save.position

    with patch.object(rehearsal, "render", wraps=rehearsal.render) as render:
        rehearsal.rehearse(driver.app, driver.find(testid="primary")[0].command)

    assert (driver.storage.values, driver.app.save.position) == (stored, position)
    assert not driver.app.save.history.can_undo
    driver.tap(testid="primary")
    assert render.call_args.args[0].save.position == driver.app.save.position
