import re
from pathlib import Path

import pytest

from rywal.locales.sources import read_catalogue

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    links = [link.partition("#") for link in re.findall(r"\]\((?!https?:)([^)]+)\)", page.read_text())]
    targets = [(page.parent / path if path else page, anchor) for path, _, anchor in links]

    assert [(to, anchor) for to, anchor in targets if not to.exists() or (anchor and anchor not in anchors(to))] == []


@pytest.mark.parametrize(("guide", "language"), [("guide.md", "en"), ("przewodnik.md", "pl")])
def test_the_guide_names_controls_as_the_app_does(guide, language):
    text = " ".join((ROOT / "docs" / guide).read_text().split())
    labels = {label for label in re.findall(r"\*\*(.+?)\*\*", text) if not label.endswith(":")}
    messages = {" ".join(entry.msgstr.split()) for entry in read_catalogue(language)}

    assert labels - messages == {"+"}


def test_the_tests_that_watch_the_private_apis_exist():
    named = set(re.findall(r"`(test_\w+)`", (ROOT / "docs/private-apis.md").read_text()))

    assert named
    assert named <= set(re.findall(r"def (test_\w+)", (ROOT / "e2e/test_boot.py").read_text()))
