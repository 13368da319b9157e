"""`rywal decide`, for Paolo."""

import io
import json

import pytest

from rywal.cli.main import main

EXAMPLE = {
    "game": "paolo",
    "markers": {"bronx": 2, "queens": -1},
    "wealth": {"paolo": 0, "player": 0},
    "placed": [{"district": "queens", "row": 1, "space": 1, "owner": "player", "token": "gangster_1"}],
    "paolo_row": ["smuggler_1", "gangster_3"],
    "solo_token": "no_mercy",
    "die": 5,
}


def line(**changes):
    return json.dumps(EXAMPLE | changes).encode()


@pytest.fixture
def decide(monkeypatch, capsys):
    def run(*lines):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"\n".join(lines))))
        status = main(["decide"])
        out, err = capsys.readouterr()
        return status, [json.loads(each) for each in out.splitlines()], err

    return run


@pytest.mark.usefixtures("brief_thoughts")
@pytest.mark.parametrize("edition", ["syndykat", "blitzkrieg"])
def test_the_thinking_paolo_takes_the_only_sure_win_and_needs_no_die(decide, edition):
    """SZ-CLOSE: only the 3 closes Queens, which pays at least 10. No single move of the player's makes that up."""
    position = {"markers": {"queens": 8}, "wealth": {"paolo": 20, "player": 20}, "placed": [], "die": None}

    status, [choice], _ = decide(
        line(mind="thinking", edition=edition, paolo_row=["smuggler_1", "r_cop_3"], **position)
    )

    assert (status, choice["district"], choice["token"], choice["why"]) == (0, "queens", 2, ["PA-MIND"])
    assert choice["chances"][0] == 100


def test_it_names_the_district_space_token_and_rules(decide):
    choice = {"district": "bronx", "row": 1, "space": 2, "token": 2, "why": ["PA-D3", "PA-ST-MERCY", "PA-G1", "PA-S2"]}

    assert decide(line()) == (0, [choice], "")


def test_each_position_gets_a_line_and_blank_lines_get_none(decide):
    repeated = line(solo_token="repeat", previous_solo_token="counterattack")
    _, choices, _ = decide(line(), b"", repeated, line(priorities="english"), line(paolo_row=[]))

    assert [choice["district"] for choice in choices] == ["bronx", "queens", "manhattan", None]


def test_unnamed_values_are_as_at_set_up_and_the_target_is_named(decide):
    _, [choice], _ = decide(b'{"game": "paolo", "paolo_row": ["cop_1", "cop_2"], "die": 4}')

    assert (choice["district"], choice["space"], choice["token"], choice["target"]) == ("queens", 1, 2, "manhattan")


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (b"{", "not JSON"),
        (b"\xff", "UTF-8"),
        (b"[]", "JSON object"),
        (line(game="chess"), "chess"),
        (line(game=[]), "game"),
        (line(colour="red"), "colour"),
        (line(markers={"harlem": 1}), "harlem"),
        (line(markers={"bronx": 15}), "off its track"),
        (line(markers={"bronx": True}), "markers.bronx"),
        (line(wealth={"paolo": -1}), "wealth"),
        (line(paolo_row=["dragon"]), "dragon"),
        (line(placed=EXAMPLE["placed"] * 2), "share a space"),
        (line(placed=[EXAMPLE["placed"][0] | {"space": 5}]), "queens does not have"),
        (line(die=7), "die"),
        (line(die=None, paolo_row=["cop_1", "cop_2"]), "die: needed"),
        (line(solo_token="repeat"), "previous_solo_token"),
        (line(solo_token="repeat", previous_solo_token="repeat"), "Repeat"),
    ],
)
def test_bad_input_gets_one_line_with_its_place_and_cause(decide, bad, cause):
    status, choices, error = decide(line(), bad)

    assert (status, len(choices), error.count("\n")) == (2, 1, 1)
    assert error.startswith("rywal: line 2: ")
    assert cause in error
