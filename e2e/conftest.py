import pytest
from playwright.sync_api import expect

from e2e.harness.chromium import chromium
from e2e.harness.profiles import Profiles
from e2e.harness.server import serving

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def browser():
    # Each test compiles the interpreter anew, and ends before optimising it would pay.
    with chromium("--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering") as started:
        yield started


@pytest.fixture
def server():
    with serving() as started:
        yield started


@pytest.fixture
def profiles(browser, server):
    """`profiles.open(...)` gives the app in a clean profile. A test that expects problems clears `problems`."""
    made = Profiles(browser, server.url)
    yield made
    made.close()
    assert not made.problems


@pytest.fixture
def page(profiles):
    """The home screen on a tablet, in English."""
    return profiles.open()


@pytest.fixture
def fast_page(profiles):
    """The same without animations and the hold after each step, for whole games."""
    return profiles.open(fast=True)
