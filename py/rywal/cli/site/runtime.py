"""The part of the site that changes only with the pins: Pyodide, PyScript, the standard library and the packages."""

import json
import marshal
import sys
import zipfile
from pathlib import Path

from rywal.cli.site import Files
from rywal.cli.site.bytecode import COMPILER, RECORDER, archive, compile_sources, record_snippets
from rywal.cli.site.downloads import node_modules, site_packages
from rywal.cli.site.folders import HERE, cached, fingerprint, read_tree
from rywal.cli.site.sitecustomize import SNIPPETS

STDLIB = "pyodide/python_stdlib.zip"
SITECUSTOMIZE = HERE / "sitecustomize.py"
PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
# PyScript loads the error plugin's chunk even when it is turned off.
PYSCRIPT_FILES = ("core", "core-*", "toml-V*", "error-*")

UNUSED_MODULES = """
    __hello__ __phello__ _markupbase _pydatetime _pyio _pyrepl _ssl antigravity argparse bdb cProfile cmd colorsys
    compileall configparser ctypes difflib doctest filecmp fileinput ftplib getopt getpass imaplib mailbox
    modulefinder multiprocessing netrc optparse pdb pickletools plistlib poplib profile pstats pty py_compile pyclbr
    pydoc rlcompleter sched shelve smtplib socketserver sqlite3 ssl statistics symtable tabnanny this timeit trace tty
    unittest wave wsgiref xmlrpc zipapp
    concurrent/interpreters email/mime html/parser http/cookiejar http/cookies http/server logging/config
    logging/handlers pydantic/mypy pydantic/v1 segno/cli urllib/robotparser xml/dom xml/etree
"""
ENCODINGS = ("__init__", "aliases", "ascii", "cp437", "idna", "latin_1", "utf_", "unicode_escape")


def is_shipped(path: str) -> bool:
    """Whether a source of the standard library or of a package goes to the browser.

    >>> [is_shipped(path) for path in ("json/decoder.py", "xml/dom/minidom.py", "pdb.py", "encodings/big5.py")]
    [True, False, False, False]
    """
    if not path.endswith(".py"):
        return False
    if path.startswith("encodings/"):
        return path.removeprefix("encodings/").startswith(ENCODINGS)
    return not any(path.startswith((f"{module}/", f"{module}.")) for module in UNUSED_MODULES.split())


def runtime() -> Path:
    """The cache's folder of these files, laid out as in the site."""
    modules, packages = node_modules(), site_packages()

    def fill(folder: Path) -> None:
        print("Compiling the runtime (first build only)...", file=sys.stderr)
        stdlib = _stdlib(modules)
        files = _scripts(modules) | _packages(modules, packages)
        for path, content in (files | {STDLIB: archive(stdlib | {SNIPPETS: marshal.dumps({})})}).items():
            (folder / path).parent.mkdir(exist_ok=True)
            (folder / path).write_bytes(content)
        # It takes a working runtime to find the snippets.
        (folder / STDLIB).write_bytes(archive(stdlib | {SNIPPETS: record_snippets(folder)}))

    pins = f"{modules.parent.name} {packages.name}".encode()
    recipe = (path.read_bytes() for path in (Path(__file__), COMPILER, RECORDER, SITECUSTOMIZE))
    return cached(f"runtime-{fingerprint(pins, *recipe)}", fill)


def _scripts(modules: Path) -> Files:
    files = {f"pyodide/{name}": (modules / "pyodide" / name).read_bytes() for name in PYODIDE_FILES}
    # Pyodide needs its list of downloadable packages, but none of the packages.
    lock = json.loads((modules / "pyodide/pyodide-lock.json").read_bytes())
    files["pyodide/pyodide-lock.json"] = json.dumps(lock | {"packages": {}}).encode()
    for pattern in PYSCRIPT_FILES:
        for path in (modules / "@pyscript/core/dist").glob(f"{pattern}.js"):
            files[f"pyscript/{path.name}"] = path.read_bytes()
    files["idiomorph.esm.js"] = (modules / "idiomorph/dist/idiomorph.esm.js").read_bytes()
    return files


def _stdlib(modules: Path) -> Files:
    stock = modules / STDLIB
    with zipfile.ZipFile(stock) as source:
        stdlib = {path: source.read(path) for path in source.namelist()}
    stdlib[SITECUSTOMIZE.name] = SITECUSTOMIZE.read_bytes()
    # PyScript would compile its own package at every start.
    stdlib |= read_tree(modules / "@pyscript/core/src/stdlib")
    return _compiled(stdlib, stock)


def _packages(modules: Path, packages: Path) -> Files:
    installed = read_tree(packages)
    pure = _compiled(installed, modules / STDLIB)
    # The compiled extension is too large to unpack in Python; hosts compress a .wasm file.
    native = {path: pure.pop(path) for path in list(pure) if path.startswith("pydantic_core/")}
    [extension] = (code for path, code in installed.items() if path.endswith("-emscripten.so"))
    return {"site.zip": archive(pure), "native.zip": archive(native), "pydantic_core.wasm": extension}


def _compiled(library: Files, stock: Path) -> Files:
    shipped = {path: source for path, source in library.items() if is_shipped(path)}
    # Pyodide's own modules read their docstrings, and a dataclass without one works one out, which is slow.
    documented = {
        path: shipped.pop(path)
        for path in list(shipped)
        if path.startswith(("pyodide/", "_pyodide/")) or b"dataclass(" in shipped[path]
    }
    return compile_sources(shipped, stock, strip=True) | compile_sources(documented, stock)
