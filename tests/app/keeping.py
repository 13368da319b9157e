"""Shorthand for tests of the home screen, files and faults."""

import json

from rywal.core.files import write_file
from rywal.core.records import Parcel
from tests.app.driver import Driver
from tests.fixtures.played import next_input, stand_in

HOME = {"do": "back"}


def holding(*records, storage=None, **components):
    """The app after importing these. One game alone is opened."""
    driver = Driver(storage)
    bring(driver, *records, **components)
    return driver


def bring(driver, *records, **components):
    driver.do({"do": "open_file", "content": write_file(Parcel(games=list(records), components=components)).encode()})


def move(driver):
    """One step, as the stand-in would make it."""
    save = driver.app.save
    driver.do(next_input(stand_in(save.game.id).Player(0), save.position).model_dump(mode="json"))


def downloaded(driver):
    return driver.device.download.call_args.args[1]


def exported(driver):
    driver.do({"do": "export"})
    return json.loads(downloaded(driver))


def kept(driver):
    """All that is stored, but for the place."""
    return {key: value for key, value in driver.storage.values.items() if key != "place"}
