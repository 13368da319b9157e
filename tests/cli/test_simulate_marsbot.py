"""`rywal simulate marsbot`: where the boards are kept, and the stand-in's pace."""

import json

import pytest

from rywal.cli.main import main


@pytest.fixture
def simulate(capsys):
    def run(flags):
        assert main(["simulate", "marsbot", "--games", "1", "--json", *flags.split()]) == 0
        return json.loads(capsys.readouterr().out)

    return run


def test_each_board_on_the_screen_spares_table_moves_and_changes_nothing_else(simulate):
    lists = ["", "committee", "committee,colonies", "committee,colonies,mars"]
    results = [simulate(f"--with colonies,turmoil --stop-after 14 --on-screen={boards}") for boards in lists]

    moves = [result.pop("table_moves") for result in results]
    assert moves[0] > moves[1] > moves[2] > moves[3] == 0
    assert all(result | {"link": ""} == results[0] | {"link": ""} for result in results)


@pytest.mark.parametrize(("modules", "fewest", "most"), [("", 11, 13), ("prelude", 9, 11)])
def test_a_game_lasts_as_long_as_the_designers_expect(simulate, modules, fewest, most):
    assert fewest <= simulate(f"--with={modules}")["generations"] <= most


@pytest.mark.parametrize(
    ("flags", "cause"),
    [("marsbot --on-screen mars,venus", "'venus' is not one of"), ("paolo --on-screen mars", "--on-screen")],
)
def test_a_bad_list_of_boards_gets_one_line(capsys, flags, cause):
    assert main(["simulate", *flags.split()]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
