"""Where the site's sources are, and the user cache that builds share."""

import hashlib
import os
import shutil
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from rywal.cli.site import Files

HERE = Path(__file__).parent
PACKAGE = HERE.parents[1]
# A wheel carries a copy of what a checkout has at its root.
SOURCES = HERE / "sources" if (HERE / "sources").is_dir() else PACKAGE.parents[1]


def read_tree(folder: Path) -> Files:
    """Every file under `folder` in path order, but for hidden files and Python's caches."""
    paths = {path.relative_to(folder).as_posix(): path for path in folder.rglob("[!.]*") if path.is_file()}
    return {name: paths[name].read_bytes() for name in sorted(paths) if "__pycache__" not in name}


def fingerprint(*parts: bytes) -> str:
    return hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in parts)).hexdigest()[:20]


def cache_folder() -> Path:
    if chosen := os.environ.get("RYWAL_CACHE"):
        return Path(chosen).absolute()
    usual = {"win32": "AppData/Local", "darwin": "Library/Caches"}.get(sys.platform, ".cache")
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / usual, "rywal")


def cached(name: str, fill: Callable[[Path], None]) -> Path:
    """The cache's folder of this name, filled first if it is new.

    It appears by one rename, so an interrupted build leaves no half of it and concurrent builds need no lock.
    """
    folder = cache_folder() / name
    if folder.is_dir():
        return folder
    folder.parent.mkdir(parents=True, exist_ok=True)
    draft = Path(tempfile.mkdtemp(prefix="draft-", dir=folder.parent))
    try:
        fill(draft)
        draft.rename(folder)
    except OSError:
        if not folder.is_dir():
            raise
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    return folder
