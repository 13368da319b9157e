"""The built site on loopback, under a sub-path and with no HTTP cache to hide a file missing from the precache."""

import functools
import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rywal.cli.serve import SiteServer
from rywal.cli.site import Files
from rywal.cli.site.assemble import assemble
from rywal.cli.site.folders import read_tree


@functools.cache
def built_site() -> Files:
    """The build that RYWAL_SITE names, or else a fresh one of this checkout."""
    folder = os.environ.get("RYWAL_SITE")
    return read_tree(Path(folder)) if folder else assemble()


class Server(SiteServer):
    """A test may change `files`, and see in `requests` what was asked for."""

    def __init__(self) -> None:
        super().__init__(0, "/games/rywal/")
        self.files = dict(built_site())
        self.requests: list[str] = []
        self._gates: dict[str, threading.Event] = {}

    def hold(self, name: str) -> threading.Event:
        """Answer no request for this file until the returned event is set."""
        return self._gates.setdefault(name, threading.Event())

    def content(self, name: str) -> bytes | None:
        self.requests.append(name)
        if name in self._gates:
            self._gates[name].wait(timeout=120)
        return super().content(name)


@contextmanager
def serving() -> Iterator[Server]:
    with Server() as server:
        threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.05}, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
