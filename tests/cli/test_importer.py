"""The browser's importer and snippets, run in CPython on this interpreter's bytecode."""

import marshal
import pkgutil
import sys
from importlib import import_module

import pytest

from rywal.cli.site.bytecode import archive
from rywal.cli.site.sitecustomize import PYC_HEADER, Archives, Snippets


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


def test_a_snippet_is_compiled_only_if_the_build_has_not_done_so():
    snippets = Snippets({("sides = 6", "exec"): compile("sides = 'ahead'", "<string>", "exec")})
    names = {}

    snippets.exec("sides = 6", {}, names)
    snippets.exec("pips = most + 1", {"most": 20}, names)

    assert names == {"sides": "ahead", "pips": 21}
