"""What the home screen knows of a saved game, without loading its rules."""

from datetime import date, datetime
from typing import Annotated, NamedTuple

from markupsafe import Markup
from pydantic import Field

from rywal.core.model import Json, Printed
from rywal.core.particulars import Particulars
from rywal.core.position import Standing
from rywal.games import GAME_IDS
from rywal.locales import EDITIONS
from rywal.views.words import Words

LOGS_KEPT = 10
"""How many of the latest finished games keep their log and undo history."""
GAMES_IN_BIN = 10
SAVES_AT_FIRST = 6
BRIEF_LABELS = 3
HANDICAP, HINT = "history.mark.handicap", "history.mark.hint"
"""Labels that set a result apart: the sides did not start as the level says, or the player asked for a hint."""


class SaveSummary(Particulars, Printed):
    id: str
    game: str
    edition: str = ""
    deleted: float | None = None
    seed: int = 0
    standing: Standing | None = None
    labels: list[str] = []
    """Catalogue keys that describe the set-up: the board, the level, then anything else."""
    scores: list[Annotated[int, Field(ge=-(10**6), le=10**6)]] = []
    """The bot's, turn by turn, once the game is finished."""
    has_log: bool = False
    rounds: int | None = Field(default=None, ge=0)
    """How many generations or turns a finished game took. None in a result of the first release."""
    bot_played_as: str = ""
    """In a finished game, the printed name of the bot's corporation or the like."""

    @property
    def identity(self) -> str:
        """Of the play: the same in every copy, on every device, and after any correction."""
        return "-".join(filter(None, [self.game, str(self.seed), self.play]))

    @property
    def is_finished(self) -> bool:
        return bool(self.standing and self.standing.winner)

    @property
    def counts(self) -> bool:
        """Whether it is one of the player's own results."""
        return self.is_finished and not (self.is_friends or self.deleted)

    def is_same_play(self, other: "SaveSummary") -> bool:
        """A game of the first release has only its seed and its set-up to go by."""
        return self.identity == other.identity and bool(self.play or self.labels[:2] == other.labels[:2])

    def completed_by(self, copy: "SaveSummary") -> "SaveSummary":
        """With what only another copy of the game knows. A result has the earlier of the two dates."""
        known = {name: value or getattr(copy, name) for name, value in self.particulars.items()}
        if self.is_finished and copy.played:
            known["played"] = min(known["played"], copy.played)
        return self.model_copy(update=known | {"is_friends": self.is_friends})

    @property
    def for_link(self) -> Json:
        """The particulars that a link carries. Notes are private."""
        names = ("name", "play", "is_replay", "hints", *(("played", "seconds") if self.is_finished else ()))
        return {name: value for name in names if (value := getattr(self, name))}

    @property
    def kind(self) -> str:
        return self.game if self.game in GAME_IDS else "unknown"

    @property
    def look(self) -> str:
        """The classes that give it its box's colours in a list."""
        return f"is-{self.kind} edition-{self.edition}" if self.edition in EDITIONS else f"is-{self.kind}"

    def bot(self, t: Words) -> Markup:
        return t.of(self.edition)(f"home.bot.{self.kind}")

    def player(self, t: Words) -> Markup:
        return t("history.friend" if self.is_friends else "library.you")

    def title(self, t: Words) -> str:
        return self.name or self.bot(t)

    def setup(self, t: Words, *, brief: bool = False) -> Markup:
        t = t.of(self.edition)
        labels = [t(label) for label in self.labels if t.has(label)]
        if brief and len(labels) > BRIEF_LABELS + 1:
            labels[BRIEF_LABELS:] = [t("library.more_labels", count=len(labels) - BRIEF_LABELS)]
        return Markup("\u00a0· ").join(labels)

    def subtitle(self, t: Words) -> Markup:
        """A game with a name of its own must still say who the bot is."""
        return Markup(" · ").join(filter(None, [self.name and self.bot(t), self.setup(t, brief=True)]))

    def when(self, t: Words) -> Markup:
        if not self.played:
            return Markup()
        played = datetime.fromtimestamp(self.played)
        day = {0: "today", 1: "yesterday"}.get((date.today() - played.date()).days, "date")
        return t(f"library.when.{day}", time=f"{played:%H:%M}", date=played, day=played.day)


def next_to_go(binned: list[SaveSummary]) -> SaveSummary | None:
    """Of the games in the bin, latest first, the one that another deletion would destroy."""
    return binned[-1] if len(binned) >= GAMES_IN_BIN else None


class Overview(NamedTuple):
    playing: list[SaveSummary]
    finished: int
    deleted: int
    damaged: set[str]
    """The ids of games that are known not to open."""


# Released names.
Card = SaveSummary
CARDS_AT_FIRST = SAVES_AT_FIRST
