import pytest

from rywal.paolo import components

shipped = components._data
BUILT_IN = {board: {"credit": None, "tokens": {}, "districts": []} for board in components.TAUGHT_GANGS}


def pytest_configure():
    """The tests teach Los Angeles and Nippon, and go on doing so once an owner's copy is built in."""
    components._data = lambda name: BUILT_IN.get(name) or shipped(name)


@pytest.fixture
def build_in(monkeypatch):
    """Makes this the content of a board's data file."""

    def forget():
        components.our_plans.cache_clear()
        components.our_tokens.cache_clear()

    yield lambda board, data: (monkeypatch.setitem(BUILT_IN, board, data), forget())
    forget()


@pytest.fixture
def brief_thoughts(monkeypatch):
    """For tests of what a search is given and what is done with its verdict, which a few playouts show as well."""
    for effort in ("search.PLAYOUTS", "choosing.PLAYOUTS", "choosing.FOLLOW_UP_PLAYOUTS"):
        monkeypatch.setattr(f"rywal.paolo.mind.{effort}", 80)
    monkeypatch.setattr("rywal.paolo.review.GLANCE", 80)
    monkeypatch.setattr("rywal.paolo.review.SECOND_LOOK", 160)


@pytest.fixture
def without_trial(monkeypatch):
    """For tests of where sound games are filed. Drawing and mending each in trial would take most of their time."""
    monkeypatch.setattr("rywal.app.transfer.render", lambda scene: None)
    monkeypatch.setattr("rywal.app.transfer.trying_mending", lambda record, scene: iter(()))
