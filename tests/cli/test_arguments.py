"""Bad arguments get one line that names the cause, and exit status 2."""

import pytest

from rywal.cli.main import main


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "command"),
        ("dance", "dance"),
        ("build", "--out"),
        ("serve --port 65536", "65536"),
        ("show", "LINK_OR_FILE"),
        ("decide now", "now"),
        ("simulate chess", "chess"),
        ("simulate paolo --games 0", "--games"),
        ("simulate paolo --games many", "many"),
        ("simulate paolo --seed 1.5", "--seed"),
        ("simulate paolo --stop-after -1", "--stop-after"),
        ("simulate paolo --level brutal", "level"),
        ("simulate paolo --board los_angeles", "los_angeles"),
        ("simulate paolo --map tharsis", "--map"),
        ("simulate paolo --with venus", "--with"),
    ],
)
def test_a_bad_argument_is_named(capsys, arguments, cause):
    status = main(arguments.split())
    out, error = capsys.readouterr()

    assert (status, out, error.count("\n")) == (2, "", 1)
    assert error.startswith("rywal: ")
    assert cause in error
