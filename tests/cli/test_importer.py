"""The browser's importer, run in CPython on an archive of this interpreter's bytecode."""

import marshal
import pkgutil
import sys
from importlib import import_module

import pytest

from rywal.cli.site.bytecode import archive
from rywal.cli.site.sitecustomize import PYC_HEADER, Archives


def pyc(source):
    return bytes(PYC_HEADER) + marshal.dumps(compile(source, "box.py", "exec"))


@pytest.fixture
def mounted(tmp_path, monkeypatch):
    files = {"box/__init__.pyc": pyc("LID = 1"), "box/dice.pyc": pyc("from box import LID\nSIDES = LID + 5")}
    (tmp_path / "box.zip").write_bytes(archive(files | {"box/żetony.json": b"[3]"}))
    archives = Archives()
    archives.mount(str(tmp_path / "box.zip"), str(tmp_path / "unpacked"))
    monkeypatch.setattr(sys, "meta_path", [archives, *sys.meta_path])
    yield
    for name in ("box", "box.dice"):
        sys.modules.pop(name, None)


@pytest.mark.usefixtures("mounted")
def test_modules_and_data_come_from_the_archive():
    assert import_module("box.dice").SIDES == 6
    assert pkgutil.get_data("box", "żetony.json") == b"[3]"


@pytest.mark.usefixtures("mounted")
def test_what_the_archive_lacks_is_missing_in_the_usual_way():
    with pytest.raises(ModuleNotFoundError, match=r"box\.cards"):
        import_module("box.cards")
    with pytest.raises(FileNotFoundError, match=r"cards\.json"):
        pkgutil.get_data("box", "cards.json")
