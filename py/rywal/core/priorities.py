"""Priority lists: named rules narrow the candidates and leave the explanation behind."""

from collections.abc import Callable, Iterable, Sequence
from typing import Generic, TypeVar

from rywal.core.events import Reason
from rywal.core.model import Fact

C = TypeVar("C")


class Shortlist(Generic[C]):
    """Candidates, in order. `name` gives the ids by which a reason lists those that were left.

    >>> hexes = Shortlist([3, 4, 6], name=lambda kept: map(str, kept))
    >>> hexes.prefer("above_ten", lambda n: n > 10)
    >>> hexes.prefer("even", lambda n: n % 2 == 0)
    >>> hexes.most("lowest", lambda n: -n)
    >>> hexes.candidates, [(reason.rule, reason.kept) for reason in hexes.why]
    ([4], [('even', ['4', '6']), ('lowest', ['4'])])
    """

    def __init__(self, candidates: Iterable[C], name: Callable[[Sequence[C]], Iterable[str]]) -> None:
        self.candidates = list(candidates)
        self.name = name
        self.why: list[Reason] = []

    def keep(self, rule: str, kept: Sequence[C], /, **facts: Fact) -> None:
        """Narrow to `kept`. A rule that would leave none, or all, is passed over."""
        if 0 < len(kept) < len(self.candidates):
            self.candidates = list(kept)
            self.why.append(Reason(rule=rule, kept=list(self.name(kept)), facts=facts))

    def prefer(self, rule: str, fits: Callable[[C], object], /, **facts: Fact) -> None:
        self.keep(rule, [candidate for candidate in self.candidates if fits(candidate)], **facts)

    def most(self, rule: str, score: Callable[[C], float | tuple[float, ...]], /, **facts: Fact) -> None:
        scores = [score(candidate) for candidate in self.candidates]
        best = max(scores, default=None)
        self.keep(rule, [c for c, value in zip(self.candidates, scores, strict=True) if value == best], **facts)
