import pytest

from tests.mending.model_table import SETUPS, Evening


@pytest.mark.usefixtures("brief_thoughts")
@pytest.mark.parametrize("name", SETUPS)
def test_a_table_that_follows_the_screen_always_equals_the_position(name):
    evening, kinds = Evening(name, seed=1), {"bot", "player", "correction", "undo", "redo", "forget"}
    evening.play(100)

    # By chance a rare tap, such as redo, may not have come up yet.
    assert any(kinds <= evening.play(more).keys() for more in (0, *[20] * 18))
