"""`rywal show` reads links, messages, files and standard input."""

import io
import json

import pytest

from rywal.cli.main import main
from rywal.core.files import write_file
from rywal.core.links import to_link
from rywal.core.records import Parcel
from rywal.games import find_game
from tests.fixtures.played import played, position_of


@pytest.fixture
def record():
    return played("paolo", 12)


@pytest.fixture
def link(record):
    return to_link(find_game("paolo"), position_of(record))


def shown(capsys, source):
    assert main(["show", str(source)]) == 0
    return json.loads(capsys.readouterr().out)


def test_every_source_gives_the_same_position(capsys, monkeypatch, tmp_path, record, link):
    (tmp_path / "game.json").write_text(write_file(Parcel(games=[record])), "utf-16")
    (tmp_path / "note.txt").write_text(f"Zażółć: {link}", "cp1250")
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(link.encode())))

    for source in (link, link[1:], f"See https://example.org/{link}.", "-", *tmp_path.iterdir()):
        assert shown(capsys, source) == {"game": "paolo", **position_of(record).model_dump(mode="json")}


def test_a_file_with_several_things_lists_them(capsys, tmp_path, record):
    components = {"paolo": {"token_sets": {"grey": ["cop_1"]}}}
    (tmp_path / "all.json").write_text(write_file(Parcel(games=[record, played("marsbot", 2)], components=components)))

    everything = shown(capsys, tmp_path / "all.json")

    assert [(game["game"], game["step"]) for game in everything["games"]] == [("paolo", 12), ("marsbot", 2)]
    assert everything["components"] == components


def test_anything_bad_gets_one_line_and_status_2(capsys, tmp_path, link):
    (tmp_path / "picture").write_bytes(bytes(range(256)))
    causes = {
        link[:-9]: "cut off",
        link[:-8] + "00000000": "checksum",
        "https://example.org/#top": "not a Rywal link",
        "missing\n.json": "No such file",
        "": "empty",
        str(tmp_path): "directory",
        str(tmp_path / "picture"): "not a Rywal link or file",
    }
    for source, cause in causes.items():
        assert main(["show", source]) == 2
        out, error = capsys.readouterr()
        assert (out, error.count("\n"), cause in error) == ("", 1, True), error
