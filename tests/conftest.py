import pytest


@pytest.fixture
def brief_thoughts(monkeypatch):
    """For tests of what a search is given and what is done with its verdict, which a few playouts show as well."""
    for effort in ("search.PLAYOUTS", "choosing.PLAYOUTS", "choosing.FOLLOW_UP_PLAYOUTS", "review.GLANCE"):
        monkeypatch.setattr(f"rywal.paolo.mind.{effort}", 80)
    monkeypatch.setattr("rywal.paolo.mind.review.SECOND_LOOK", 160)
