"""What a rule works with: the state to change, and a table to tell and to ask.

A rule is ordinary top-to-bottom code. When it asks something that has no answer yet, `Suspended`
unwinds it; once the answer is in, the whole step runs again from its start.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Generic, TypeVar

from pydantic import ValidationError

from rywal.core import chance
from rywal.core.events import Event, Reason
from rywal.core.model import Fact, Json, Model
from rywal.core.position import S
from rywal.core.questions import Choice, Doubt, Draw, Form, Number, Question, YesNo

M = TypeVar("M", bound=Model)
MOST_OPTIONS = 40


class Suspended(Exception):
    def __init__(self, question: Question) -> None:
        self.question = question


class Table(Generic[S]):
    """Every question takes facts for its sentence. The fact `about` keeps last answers apart within a topic."""

    def __init__(
        self,
        state: S,
        *,
        seed: int = 0,
        draws: dict[str, int] | None = None,
        answers: Json | None = None,
        last_answers: Json | None = None,
        is_forgotten: bool = False,
    ) -> None:
        self.state = state
        self.is_forgotten = is_forgotten
        """The bot's turn is taken back, so this move was made earlier, perhaps before the player passed."""
        self.events: list[Event] = []
        self.draws = dict(draws or {})
        self.answers = dict(answers or {})
        self.last_answers = dict(last_answers or {})
        self.on_tell: Callable[[Event], None] | None = None
        """For a count that a game keeps from what is told, whichever rule tells it."""
        self._seed = seed
        self._asked: Counter[str] = Counter()
        self._depth = 0
        self._revisable: list[list[str]] = []

    def tell(self, kind: Event | str, /, *, why: Sequence[Reason] = (), **facts: Fact) -> None:
        """Tell what a declared kind makes: `tell(mc_lost(n=3))`. Other programs may name a kind and its facts."""
        if isinstance(kind, Event):
            facts, kind = kind.facts | facts, kind.kind
        self.events.append(Event(kind=kind, facts=facts, depth=self._depth, why=list(why)))
        if self.on_tell:
            self.on_tell(self.events[-1])

    @contextmanager
    def cause(self, kind: Event | str, /, *, why: Sequence[Reason] = (), **facts: Fact) -> Iterator[None]:
        """Tell an event, and file what is told inside the block as its effects."""
        self.tell(kind, why=why, **facts)
        self._depth += 1
        try:
            yield
        finally:
            self._depth -= 1

    @contextmanager
    def revisable(self) -> Iterator[None]:
        """A question in the block offers a way back, even in the bot's turn: it withdraws the block's answers so far.

        Of nested blocks, the innermost that has an answer counts.
        """
        self._revisable.append([])
        try:
            yield
        finally:
            self._revisable.pop()

    @contextmanager
    def afresh(self) -> Iterator[None]:
        """The block's questions offer the rule's own defaults, and their answers are not kept for another time."""
        kept, self.last_answers = self.last_answers, {}
        try:
            yield
        finally:
            self.last_answers = kept

    def choose(self, topic: str, options: Sequence[str], /, **facts: Fact) -> str:
        """The player's choice. A single option is not asked about."""
        if len(options) == 1:
            return options[0]
        last = self.last_answers.get(_subject(topic, facts))
        default = last if last in options else None
        key = self._key(topic, facts)
        question = Choice(kind="choice", key=key, topic=topic, facts=facts, options=list(options), default=default)
        return str(self._remembered(question, lambda answer: answer in options))

    def number(self, topic: str, low: int, high: int, default: int = 0, /, **facts: Fact) -> int:
        """The last answer is offered only while the rule's own `default` is what it was then."""
        subject = _subject(topic, facts)
        last, then = self.last_answers.get(subject), f"{subject}:default"
        still_holds = isinstance(last, int) and self.last_answers.get(then, 0) == default
        offered = max(low, min(high, self.last_answers[subject] if still_holds else default))
        key = self._key(topic, facts)
        question = Number(kind="number", key=key, topic=topic, facts=facts, low=low, high=high, default=offered)
        answer = int(self._remembered(question, lambda answer: type(answer) is int and low <= answer <= high))
        if default or then in self.last_answers:
            self.last_answers[then] = default
        return answer

    def yes_no(self, topic: str, default: bool = False, /, **facts: Fact) -> bool:
        default = bool(self.last_answers.get(_subject(topic, facts), default))
        question = YesNo(kind="yes_no", key=self._key(topic, facts), topic=topic, facts=facts, default=default)
        return bool(self._remembered(question, lambda answer: isinstance(answer, bool)))

    def form(self, topic: str, model: type[M], /, **facts: Fact) -> M:
        question = Form(kind="form", key=self._key(topic, facts), topic=topic, facts=facts)
        return model.model_validate(self._answer(question, lambda answer: _is_valid(model, answer)))

    def doubt(self, topic: str, /, **facts: Fact) -> None:
        """Warn that the player's move looks illegal, and go on only if they do it anyway."""
        question = Doubt(kind="doubt", key=self._key(topic, facts), topic=topic, facts=facts)
        self._answer(question, lambda answer: answer is True)

    def draw(
        self, source: str, pieces: Iterable[str], accepts: Callable[[str], bool] | None = None, /, **facts: Fact
    ) -> str:
        """One of `pieces` at random, dealt by the app or named by the table. The caller takes it out.

        `accepts` is for a real source that may hold what the app does not expect: it says which
        answers can be understood. The question then lists no more than a screenful of options.
        """
        pieces = sorted(pieces)
        key = self._key(source, facts)
        if not self.state.app_deals(source):
            options = list(dict.fromkeys(pieces))
            listed = [] if accepts and len(options) > MOST_OPTIONS else options
            question = Draw(kind="draw", key=key, topic=source, facts=facts, options=listed)
            understood = accepts or options.__contains__
            return str(self._answer(question, lambda answer: isinstance(answer, str) and understood(answer)))
        count = self.draws.get(source, 0)
        self.draws[source] = count + 1
        # What chance decided is kept like an answer, so a turn that runs again keeps its draws.
        if self.answers.get(key) not in pieces:
            self.answers[key] = pieces[chance.deal(self._seed, source, count, len(pieces))]
        return str(self.answers[key])

    def roll(self, source: str, /, **facts: Fact) -> int:
        """A six-sided die."""
        return int(self.draw(source, "123456", None, **facts))

    def _key(self, topic: str, facts: dict[str, Fact]) -> str:
        name = ":".join([topic, *map(str, facts.values())])
        self._asked[name] += 1
        return f"{name}#{self._asked[name]}"

    def _answer(self, question: Question, fits: Callable[[Any], bool]) -> Any:
        if question.key in self.answers and fits(self.answers[question.key]):
            for keys in self._revisable:
                keys.append(question.key)
            return self.answers[question.key]
        withdraws = next(filter(None, reversed(self._revisable)), None)
        raise Suspended(question.model_copy(update={"withdraws": withdraws}) if withdraws else question)

    def _remembered(self, question: Question, fits: Callable[[Any], bool]) -> Any:
        answer = self._answer(question, fits)
        self.last_answers[_subject(question.topic, question.facts)] = answer
        return answer


def _is_valid(model: type[Model], answer: Any) -> bool:
    try:
        model.model_validate(answer)
    except ValidationError:
        return False
    return isinstance(answer, dict)


def _subject(topic: str, facts: dict[str, Fact]) -> str:
    return f"{topic}:{facts['about']}" if "about" in facts else topic
