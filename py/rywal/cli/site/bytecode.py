"""Turn Python sources into the archives of bytecode that the browser imports from."""

import base64
import io
import json
import zipfile
from importlib.util import decode_source
from pathlib import Path

from rywal.cli.site import Files
from rywal.cli.site.downloads import node_modules, node_tool, run
from rywal.cli.site.folders import HERE

COMPILER, RECORDER = HERE / "compile.mjs", HERE / "snippets.mjs"


def compile_sources(sources: Files, stdlib: Path, *, strip: bool = False) -> Files:
    """Each `x.py` as `x.pyc`. `stdlib` is the one to run the compiler with; `strip` drops docstrings and asserts."""
    if not sources:
        return {}
    request = json.dumps({path: (decode_source(source), 2 if strip else 0) for path, source in sources.items()})
    answer = run("compiling", node_tool("node"), COMPILER, node_modules() / "pyodide", stdlib, stdin=request)
    return {f"{path}c": base64.b64decode(code) for path, code in json.loads(answer).items()}


def record_snippets(runtime: Path) -> bytes:
    """What importing this runtime's packages compiles, for `sitecustomize.Snippets`."""
    return base64.b64decode(run("compiling", node_tool("node"), RECORDER, node_modules() / "pyodide", runtime))


def archive(files: Files) -> bytes:
    """A zip with no dates in it, so that the same files give the same version of the site."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as target:
        for path in sorted(files):
            target.writestr(zipfile.ZipInfo(path), files[path], zipfile.ZIP_DEFLATED, compresslevel=9)
    return buffer.getvalue()
