"""The last release, built from this repository's history."""

import io
import os
import subprocess
import sys
import tempfile
import zipfile
from functools import cache
from pathlib import Path

from rywal.cli.site.folders import read_tree

RELEASE = "7f6c1c6"


@cache
def released_tree():
    """A folder that lasts as long as this process."""
    folder = tempfile.TemporaryDirectory()
    sources = subprocess.check_output(["git", "archive", "--format=zip", RELEASE], cwd=Path(__file__).parents[2])
    zipfile.ZipFile(io.BytesIO(sources)).extractall(folder.name)
    return folder


def in_the_release(*arguments):
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(["py", "."])}
    return subprocess.check_output([sys.executable, *arguments], cwd=released_tree().name, env=environment)


@cache
def released_site():
    in_the_release("-m", "rywal", "build", "--out", "site")
    return read_tree(Path(released_tree().name, "site"))
