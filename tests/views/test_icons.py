import re
from pathlib import Path

import pytest

from rywal.views import icons

TEMPLATES = Path(icons.__file__).with_name("templates")


def test_every_file_of_icons_is_looked_in():
    files = {path.relative_to(TEMPLATES).as_posix() for path in TEMPLATES.rglob("*icons.html")}

    assert files == {*icons.SETS, *icons.EDITION_SETS.values()}


def test_every_icon_that_a_template_names_is_drawn():
    named = {
        name for path in TEMPLATES.rglob("*.html") for name in re.findall(r'\bicon\("([\w-]+)"\)', path.read_text())
    }

    assert len(named) > 20
    assert [name for name in named if not icons.drawing(name).shapes] == []


def test_an_icon_is_centred_on_its_point():
    assert 'transform="translate(4 -16)scale(0.5)"' in icons.placed("plus", 10, -10, 12)


@pytest.mark.parametrize("label", [None, '"><script>'])
def test_an_unknown_name_is_blank_and_text_stays_text(label):
    assert icons.icon('"><script>', label).count("<") == len(["<svg>", "</svg>"])
