"""Boot the app and play a turn of each game in WebKitGTK: `python3 run.py webkit`.

Playwright drives only its own build of WebKit, so this speaks WebDriver to the system's.
"""

import json
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection

from e2e.harness.server import serving

STEP = "return document.querySelector('main')?.dataset.step"
# The games are unseeded, so a question may or may not come before the bot's turn is done.
BOT_HAS_PLAYED = "return !!document.querySelector('.recap.is-bot') && !document.querySelector('#question')"
MOST_TAPS = 5
FAILURE = "return document.querySelector('[data-testid=error]')?.innerText"


def wait_for(what, look, seconds=90):
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with suppress(ConnectionRefusedError):  # The driver is still starting.
            if found := look():
                return found
        time.sleep(0.1)
    sys.exit(f"WebKit: gave up waiting for {what}")


class Session:
    def __init__(self, port):
        self.port = port
        self.path = "/session"
        started = wait_for("the driver", lambda: self.send("", capabilities={}))
        self.path += f"/{started['sessionId']}"
        self.version = started["capabilities"]["browserVersion"]

    def send(self, command, method="POST", **body):
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=120)) as connection:
            connection.request(method, self.path + command, json.dumps(body))
            response = connection.getresponse()
            value = json.load(response)["value"]
        if response.status != 200:
            sys.exit(f"WebKit: {command or 'session'}: {value}")
        return value

    def run(self, script):
        return self.send("/execute/sync", script=script, args=[])

    def find(self, selector):
        if failure := self.run(FAILURE):
            sys.exit(f"WebKit: {failure}")
        return self.send("/elements", using="css selector", value=selector)

    def tap(self, test_id):
        selector = f"[data-ready] [data-testid={test_id}]:not([aria-disabled=true])"
        (element,) = wait_for(test_id, lambda: self.find(selector))[0].values()
        self.send(f"/element/{element}/click")


@contextmanager
def webkit() -> Iterator[Session]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with subprocess.Popen(["WebKitWebDriver", f"--port={port}"], stderr=subprocess.DEVNULL) as driver:
        try:
            session = Session(port)
            try:
                yield session
            finally:
                session.send("", "DELETE")
        finally:
            driver.terminate()


def play_a_turn(session, game):
    session.tap(f"new-{game}")
    session.tap("start")
    first = int(wait_for("a game", lambda: session.run(STEP)))
    for step in range(first + 1, first + 1 + MOST_TAPS):
        session.tap("primary")
        wait_for("the next step", lambda step=step: int(session.run(STEP)) == step)
        if session.run(BOT_HAS_PLAYED):
            break
    else:
        sys.exit(f"WebKit: {game} had no turn in {MOST_TAPS} taps")
    print(f"WebKit {session.version} played {game} from step {first} to step {session.run(STEP)}.")


def main():
    with serving() as server, webkit() as session:
        session.send("/window/rect", width=1180, height=900)
        session.send("/url", url=server.url)
        for game in ("paolo", "marsbot"):
            play_a_turn(session, game)
            session.run("history.back()")


if __name__ == "__main__":
    main()
