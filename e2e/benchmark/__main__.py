import argparse
import gzip
import os
import platform

from e2e.benchmark import history, library, links, release, rounds, startup, taps, thinking
from e2e.benchmark.rig import Figure
from e2e.harness.chromium import chromium
from e2e.harness.server import built_site


def download(_browser):
    megabytes = sum(len(gzip.compress(content, 6)) for content in built_site().values()) / 1e6
    yield Figure("First download, gzipped", megabytes, 10, " MB")


PARTS = {
    "startup": startup.measure,
    "taps": taps.latency,
    "length": taps.long_game,
    "memory": taps.memory,
    "thinking": thinking.measure,
    "history": history.measure,
    "transfer": library.transfer,
    "crowded": library.crowded,
    "download": download,
    "links": links.measure,
    "rounds": rounds.measure,
    "release": release.measure,
}

parser = argparse.ArgumentParser(prog="run.py benchmark")
parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; all by default")
wanted = parser.parse_args().parts or list(PARTS)
if unknown := set(wanted) - set(PARTS):
    parser.error(f"no such part: {', '.join(sorted(unknown))}")

with chromium() as browser:
    print(f"Chromium {browser.version}, {os.cpu_count()} cores, {platform.machine()}\n")
    print("| Measure | Result | Target | Detail |\n|---|---|---|---|")
    for part in wanted:
        for figure in PARTS[part](browser):
            print(figure, flush=True)
