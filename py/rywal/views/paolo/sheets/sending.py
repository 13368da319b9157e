"""Sending us a copy of Los Angeles or Nippon. The app only makes the file and shows a link."""

import re
from functools import cached_property

from rywal.paolo.components import FiledBoard
from rywal.paolo.sending import Count, counts
from rywal.views.paolo.view import PaoloView
from rywal.views.sheet import Sheet

_GITHUB_PAGES = re.compile(r"https://([a-z0-9-]+)\.github\.io/(?:([\w.-]+)/)?", re.ASCII)


def form_address(app_address: str) -> str | None:
    """The project has no address of its own, but a site on GitHub Pages names the repository that published it.

    >>> form_address("https://owner.github.io/rywal/"), form_address("http://localhost:8000/")
    ('https://github.com/owner/rywal/issues/new?template=board.yml', None)
    """
    if not (site := _GITHUB_PAGES.match(app_address)):
        return None
    owner, repository = site.groups()
    return f"https://github.com/{owner}/{repository or f'{owner}.github.io'}/issues/new?template=board.yml"


class SendSheet(Sheet[PaoloView]):
    @property
    def board(self) -> FiledBoard:
        return "nippon" if self.view.edition == "blitzkrieg" else "los_angeles"

    @cached_property
    def counts(self) -> list[Count]:
        return counts(self.view.components, self.board)

    @property
    def is_finished(self) -> bool:
        return all(count.is_right for count in self.counts)

    @property
    def without_barrels(self) -> list[str]:
        return [plan.name for plan in self.view.components.plans(self.board) if not plan.barrels]

    @property
    def form(self) -> str | None:
        return form_address(self.scene.address)
