#!/usr/bin/env python3
"""Set up what a task needs, in .venv, and do it. Needs only Python 3.11+ and Node.js 20+.

python3 run.py serve [--port N]   build the app and serve it
python3 run.py build --out DIR    write the static site
python3 run.py test               lint, type-check, and run every test, in Chromium too
python3 run.py benchmark          measure start-up, taps, memory and size in Chromium
python3 run.py webkit             boot the app and play a turn in WebKit (Debian or Ubuntu)
python3 run.py upgrade            update the last release to this checkout in mid-game, in Chromium
python3 run.py pin                write requirements/ again after a change to pyproject.toml
"""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / "python"
PIP_INSTALL = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
UV = "uv==0.13.15"


def succeeds(*command: "str | Path", cwd: Path = ROOT) -> bool:
    return subprocess.run(command, cwd=cwd).returncode == 0


def must(job: str, *command: "str | Path") -> None:
    print(f"== {job}", flush=True)
    if not succeeds(*command):
        sys.exit(f"run.py: failed: {job}")


def install(group: str) -> None:
    """Bring .venv up to date with the project and one file of requirements/."""
    pins = ROOT / "requirements" / f"{group}.txt"
    wanted = hashlib.sha256(pins.read_bytes() + (ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = VENV / f"installed-{group}"
    if stamp.exists() and stamp.read_text() == wanted:
        return
    if not shutil.which("pip", path=BIN):
        must("Create .venv", sys.executable, "-m", "venv", VENV)
    must("Install the pinned packages", *PIP_INSTALL, "--require-hashes", "--requirement", pins)
    must("Install Rywal", *PIP_INSTALL, "--editable", ROOT)
    stamp.write_text(wanted)


def apt_install(*packages: str) -> bool:
    """Install system packages, where that takes no password."""
    if not (shutil.which("apt-get") and os.geteuid() == 0):
        return False
    os.environ["DEBIAN_FRONTEND"] = "noninteractive"
    succeeds("apt-get", "update", "-qq")
    return succeeds("apt-get", "install", "-qq", "--no-install-recommends", *packages)


def install_chromium() -> None:
    def starts() -> bool:
        return subprocess.run([PYTHON, "-m", "e2e.harness.chromium"], cwd=ROOT, capture_output=True).returncode == 0

    if starts():
        return
    print("== Install Chromium", flush=True)
    if succeeds(BIN / "playwright", "install", "--only-shell", "chromium") and starts():
        return
    # The shell has no window to draw, which makes the tests quicker, but not every system offers it.
    if not any(apt_install(name, "fonts-dejavu-core") and starts() for name in ("chromium-headless-shell", "chromium")):
        sys.exit("run.py: no Chromium starts here. Install Chromium or Chrome, or name one in RYWAL_CHROMIUM.")


def rywal(*arguments: str) -> None:
    install("browser")
    command = [str(BIN / "rywal"), *arguments]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)  # So that stopping this process stops the server.


def test() -> None:
    install("dev")
    with tempfile.TemporaryDirectory() as site, ThreadPoolExecutor() as meanwhile:
        browser = meanwhile.submit(install_chromium)
        must("ruff check", BIN / "ruff", "check")
        must("ruff format", BIN / "ruff", "format", "--check")
        must("djhtml", BIN / "djhtml", "--check", "--tabwidth=2", "py/rywal/views/templates")
        must("mypy", BIN / "mypy")
        must("import-linter", BIN / "lint-imports")
        must("Build the site", BIN / "rywal", "build", "--out", site)
        os.environ["RYWAL_SITE"] = site
        pytest = (BIN / "pytest", "--quiet", "--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal")
        must("pytest", *pytest)
        browser.result()
        must("Playwright", *pytest, "--durations=5", "e2e")
    print("All checks passed.")


def benchmark(*parts: str) -> None:
    install("dev")
    install_chromium()
    must("Benchmark", PYTHON, "-m", "e2e.benchmark", *parts)


def upgrade() -> None:
    install("dev")
    install_chromium()
    must("Upgrade", BIN / "pytest", "--quiet", "e2e/upgrade.py")


def webkit() -> None:
    install("browser")
    packages = ("webkit2gtk-driver", "xvfb", "xauth")
    if not (shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")) and not apt_install(*packages):
        sys.exit(f"run.py: first install WebKit: sudo apt-get install {' '.join(packages)}")
    must("WebKit", "xvfb-run", "--auto-servernum", "--server-args=-screen 0 1280x960x24", PYTHON, "-m", "e2e.webkit")


def pin() -> None:
    if not shutil.which("pip", path=BIN):
        must("Create .venv", sys.executable, "-m", "venv", VENV)
    must("Install uv", *PIP_INSTALL, UV)
    export = (BIN / "uv", "export", "--quiet", "--no-emit-project", "--no-header", "--no-annotate")
    must("Pin the browser's packages", *export, "--only-group=browser", "--output-file=requirements/browser.txt")
    must("Pin the tools", *export, "--no-emit-package=pip", "--output-file=requirements/dev.txt")


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 - this script is the first thing that an old Python meets
        sys.exit(f"run.py: Rywal needs Python 3.11 or newer, but this is {sys.version.split()[0]}")
    task, *arguments = sys.argv[1:] or ["--help"]
    tasks = {"test": test, "upgrade": upgrade, "webkit": webkit, "pin": pin}
    if task in ("serve", "build"):
        rywal(task, *arguments)
    elif task == "benchmark":
        benchmark(*arguments)
    elif task in tasks and not arguments:
        tasks[task]()
    elif task in ("-h", "--help"):
        print(__doc__)
    else:
        print(f"run.py: cannot do '{' '.join(sys.argv[1:])}'; see python3 run.py --help", file=sys.stderr)
        sys.exit(2)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
