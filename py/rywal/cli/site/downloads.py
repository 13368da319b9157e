"""Fetch the pinned runtime and packages into the cache. npm and pip check every file against its hash."""

import shutil
import subprocess
import sys
from pathlib import Path

from rywal.cli.site.folders import SOURCES, cached, fingerprint
from rywal.core.errors import RywalError

NODE_VERSION = 20
PIP_OPTIONS = (
    "--python-version=3.14",
    "--platform=pyemscripten_2026_0_wasm32",
    # MarkupSafe has no wheel for the browser, but the .py files of any of its wheels work alone.
    "--platform=win_amd64",
    "--only-binary=:all:",
    "--require-hashes",
    "--no-deps",
    "--no-compile",
)


def run(job: str, *command: str | Path, cwd: Path | None = None, stdin: str = "") -> str:
    """Return a tool's output, or raise its complaint as one line."""
    result = subprocess.run(command, cwd=cwd, input=stdin, capture_output=True, encoding="utf-8", errors="replace")
    if result.returncode:
        lines = result.stderr.strip().splitlines()
        errors = [line for line in lines if "error" in line.lower()] or lines[-1:]
        raise RywalError(f"{job} failed: {' '.join(errors[:3])[:400]}")
    return result.stdout


def node_tool(name: str) -> str:
    """The path of `node` or `npm`."""
    node, tool = shutil.which("node"), shutil.which(name)
    needed = f"building the site needs Node.js {NODE_VERSION} or newer"
    if not (node and tool):
        raise RywalError(f"{needed}, but there is no {name if node else 'node'} on PATH")
    version = run("starting Node.js", node, "--version").strip()
    if int(version.removeprefix("v").split(".")[0]) < NODE_VERSION:
        raise RywalError(f"{needed}, but this is {version}")
    return tool


def node_modules(package: Path = SOURCES) -> Path:
    """What the `package.json` in this folder pins."""

    def install(folder: Path) -> None:
        npm = node_tool("npm")
        print("Fetching packages with npm (first build only)...", file=sys.stderr)
        for file in (package / "package.json", package / "package-lock.json", SOURCES / ".npmrc"):
            shutil.copy(file, folder)
        run("fetching the runtime with npm", npm, "ci", "--no-audit", "--no-fund", cwd=folder)

    return cached(f"npm-{fingerprint((package / 'package-lock.json').read_bytes())}", install) / "node_modules"


def site_packages() -> Path:
    pins = SOURCES / "requirements" / "browser.txt"

    def install(folder: Path) -> None:
        print("Fetching the browser's Python packages with pip (first build only)...", file=sys.stderr)
        pip = (sys.executable, "-m", "pip", "install", *PIP_OPTIONS)
        run("fetching packages with pip", *pip, "--target", folder, "--requirement", pins)

    return cached(f"pip-{fingerprint(pins.read_bytes())}", install)
