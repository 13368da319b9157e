"""Goes into the browser's standard library, where Python runs it first. It only makes start-up faster."""

import gc
import marshal
import sys
import zipimport
import zlib
from functools import cache
from types import CodeType
from typing import Any

PYC_HEADER, ZIP_HEADER = 16, 30


@cache
def _contents(archive: str) -> memoryview:
    with open(archive, "rb", buffering=0) as file:
        return memoryview(file.read())


class OurArchives(zipimport.zipimporter):
    """The stock importer opens the archive and unpacks a module twice for each import.

    The build's archives hold only deflated bytecode for this very interpreter, so nothing needs checking.
    """

    _get_files: Any

    def get_filename(self, fullname: str) -> str:
        return f"{self.archive}/{self._member(fullname)}"

    def get_code(self, fullname: str) -> CodeType:
        member = self._member(fullname)
        _, _, packed_size, _, offset, *_ = self._get_files()[member]
        start = offset + ZIP_HEADER + len(member)
        code: CodeType = marshal.loads(
            zlib.decompress(_contents(self.archive)[start : start + packed_size], -15)[PYC_HEADER:]
        )
        return code

    def _member(self, fullname: str) -> str:
        name = self.prefix + fullname.rpartition(".")[2]
        return f"{name}/__init__.pyc" if self.is_package(fullname) else f"{name}.pyc"


sys.path_hooks.insert(0, OurArchives)
sys.path_importer_cache.clear()
# Start-up makes many objects and hardly any garbage. main.py turns the collector on again.
gc.disable()
