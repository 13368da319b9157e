"""Goes into the browser's standard library, where Python runs it first. It only makes start-up faster."""

import gc
import marshal
import sys
import zlib
from _frozen_importlib import ModuleSpec
from _struct import unpack_from
from collections.abc import Sequence
from types import CodeType, ModuleType

PYC_HEADER, MEMBER_HEADER, LISTING_HEADER, ZIP_TRAILER = 16, 30, 46, 22
SNIPPETS = "snippets.marshal"


class Archives:
    """Imports from the build's archives, which hold only deflated bytecode for this very interpreter.

    The stock importer asks the file system about each package, which is slow here, and unpacks a module twice.
    """

    def __init__(self) -> None:
        self._folders: list[str] = []
        self._packed: dict[str, memoryview] = {}

    def mount(self, archive: str, folder: str) -> None:
        """Treat the archive as if it were unpacked in this folder."""
        with open(archive, "rb", buffering=0) as file:
            contents = memoryview(file.read())
        members, _, place = unpack_from("<HLL", contents, len(contents) - ZIP_TRAILER + 10)
        for _ in range(members):
            size, name_length, offset = unpack_from("<20xL4xH12xL", contents, place)
            place += LISTING_HEADER + name_length
            start = offset + MEMBER_HEADER + name_length
            self._packed[f"{folder}/{str(contents[place - name_length : place], 'utf-8')}"] = contents[start:][:size]
        self._folders.append(folder)

    def find_spec(self, name: str, path: Sequence[str] | None, _target: object = None, /) -> ModuleSpec | None:
        for folder in path or self._folders:
            stem = f"{folder}/{name.rpartition('.')[2]}"
            for origin, inside in ((f"{stem}/__init__.pyc", [stem]), (f"{stem}.pyc", None)):
                if origin in self._packed:
                    spec = ModuleSpec(name, self, origin=origin)  # type: ignore[arg-type]
                    spec.submodule_search_locations, spec.has_location = inside, True
                    return spec
        return None

    def create_module(self, _spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        exec(marshal.loads(self.get_data(str(module.__file__))[PYC_HEADER:]), vars(module))

    def get_data(self, path: str) -> bytes:
        if path not in self._packed:
            raise FileNotFoundError(path)
        return zlib.decompress(self._packed[path], -15)


class Snippets(dict[tuple[str, str], CodeType]):
    """Code that Python writes and compiles as it runs, by source and mode: dataclasses' methods and forward references.

    Importing pydantic makes hundreds of them, so the build compiles those ahead.
    """

    def compile(self, source: str, filename: str, mode: str) -> CodeType:
        if (source, mode) not in self:
            self[source, mode] = compile(source, filename, mode)
        return self[source, mode]

    def exec(self, source: str, *namespaces: dict[str, object]) -> None:
        exec(self.compile(source, "<string>", "exec"), *namespaces)


archives, snippets = Archives(), Snippets()
if sys.platform == "emscripten":
    stdlib = next(folder for folder in sys.path if folder.endswith(".zip"))
    archives.mount(stdlib, stdlib)
    # After the importers of built-in and frozen modules.
    sys.meta_path.insert(2, archives)
    # Start-up makes many objects and hardly any garbage. main.py turns the collector on again.
    gc.disable()
    snippets.update(marshal.loads(archives.get_data(f"{stdlib}/{SNIPPETS}")))
    vars(__import__("annotationlib"))["compile"] = snippets.compile
    vars(__import__("dataclasses"))["exec"] = snippets.exec
