"""app.zip: Rywal's own code, data, templates and catalogues, in the forms that load fastest."""

import contextlib
import json
import tempfile
import time
from pathlib import Path

from jinja2 import TemplateSyntaxError

from rywal.cli.site import Files
from rywal.cli.site.bytecode import archive, compile_sources
from rywal.cli.site.folders import PACKAGE, cache_folder, fingerprint, read_tree
from rywal.cli.site.runtime import STDLIB
from rywal.core.errors import RywalError
from rywal.locales import EDITIONS, LANGUAGES, compiled_name
from rywal.locales.sources import compile_catalogue
from rywal.views.environment import environment

KEEP_SECONDS = 7 * 24 * 60 * 60


def app_archive(runtime: Path) -> bytes:
    package = {f"rywal/{path}": content for path, content in read_tree(PACKAGE).items() if not path.startswith("cli/")}
    sources = {path: content for path, content in package.items() if path.endswith(".py")}
    data = {path: _minified(content) for path, content in package.items() if path.endswith(".json")}
    catalogues = {
        f"rywal/locales/{compiled_name(language, edition)}": compile_catalogue(language, edition)
        for language in LANGUAGES
        for edition in ("", *EDITIONS)
    }
    return archive(_bytecode(sources | _templates(), runtime) | data | catalogues)


def _minified(document: bytes) -> bytes:
    return json.dumps(json.loads(document), ensure_ascii=False, separators=(",", ":")).encode()


def _templates() -> Files:
    """The templates as Python modules, for jinja2.ModuleLoader."""
    with tempfile.TemporaryDirectory() as folder:
        try:
            environment().compile_templates(folder, zip=None, ignore_errors=False)
        except TemplateSyntaxError as error:
            raise RywalError(f"error in {error.name}, line {error.lineno}: {error.message}") from error
        modules = read_tree(Path(folder)) | {"__init__.py": b""}
        return {f"rywal/views/compiled/{name}": code for name, code in modules.items()}


def _bytecode(sources: Files, runtime: Path) -> Files:
    """Compile only the sources that the cache has not seen."""
    store = cache_folder() / f"bytecode-{runtime.name}"
    store.mkdir(exist_ok=True)
    slots = {path: store / fingerprint(path.encode(), source) for path, source in sources.items()}
    new = {path: sources[path] for path, slot in slots.items() if not slot.exists()}
    for path, code in compile_sources(new, runtime / STDLIB).items():
        with tempfile.NamedTemporaryFile(dir=store, delete=False) as draft:
            draft.write(code)
        Path(draft.name).replace(slots[path.removesuffix("c")])
    compiled = {f"{path}c": slot.read_bytes() for path, slot in slots.items()}
    if new:
        _forget_old(set(store.iterdir()) - set(slots.values()))
    return compiled


def _forget_old(unused: set[Path]) -> None:
    for path in unused:
        with contextlib.suppress(FileNotFoundError):  # Another build may get there first.
            if path.stat().st_mtime < time.time() - KEEP_SECONDS:
                path.unlink()
