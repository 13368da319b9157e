"""An action as a chain of causes and effects, with the bookkeeping folded into its causes."""

from collections import Counter
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import compress

from markupsafe import Markup

from rywal.core.events import HINT, Event, gains_of
from rywal.core.position import Recap
from rywal.core.turns import split_turns
from rywal.marsbot.rules.decks import bonus_resolved
from rywal.marsbot.rules.generation import passes
from rywal.marsbot.rules.named_cards import action_used, card_played
from rywal.marsbot.rules.projects import project_resolved, tag_resolved
from rywal.marsbot.rules.supply import mc_gained, mc_lost, tr_gained
from rywal.marsbot.rules.tracks import advance_names_tag, track_advanced
from rywal.views.controls import Control, open_sheet
from rywal.views.game_view import Line
from rywal.views.marsbot import art
from rywal.views.marsbot.net import added_up, is_overtaken
from rywal.views.marsbot.vocabulary import signed
from rywal.views.marsbot.wording import Wording
from rywal.views.table_list import Worded

GAINS = {mc_gained.kind: ("mc", 1), mc_lost.kind: ("mc", -1), tr_gained.kind: ("tr", 1)}
"""Events that are folded into their cause, each with what it counts and its sign."""
TAGS = (tag_resolved, advance_names_tag)
DEEPEST = 3
LINES_THAT_FIT, MOVES_ON_A_PHONE = 9, 2
LETTERS_IN_ROW, ROWS_OVER_QUESTION, ROWS_OVER_BUTTON = 34, 14, 23
FULL_SIZE_SHARE = 0.6
"""How much of those rows fits without making the text smaller."""


@dataclass
class Link:
    line: Line
    depth: int
    tap: Control | None = None
    tags: list[str] = field(default_factory=list)
    gains: dict[str, int] = field(default_factory=dict)

    @property
    def is_news(self) -> bool:
        """It is an instruction, or would be one if its board were on the table."""
        return self.line.audience != "screen" or self.line.is_on_screen

    @property
    def is_bookkeeping(self) -> bool:
        return not (self.tap or self.is_news)

    def only_leads_to(self, following: "Link") -> bool:
        """Whether this is a step to a space that does nothing, or only advances, and the same track moves on."""
        own, other = self.line.event, following.line.event
        same_track = own.kind == other.kind == track_advanced.kind and own.facts["track"] == other.facts["track"]
        return same_track and own.facts.get("icon") in (None, "", "advance") and not self.gains


def _without_spaces_passed(links: list[Link]) -> list[Link]:
    """A run along one track shows only where it ends."""
    kept: list[Link] = []
    for link in links:
        if kept and kept[-1].only_leads_to(link):
            link.depth = min(link.depth, kept.pop().depth)
        kept.append(link)
    return kept


def _rows_of(lines: list[Line]) -> int:
    return sum(1 + len(line.text.striptags()) // LETTERS_IN_ROW for line in lines)


class Chain:
    def __init__(self, view: Wording, recap: Recap, is_latest: bool = False) -> None:
        self.view = view
        self._is_bots, self._is_latest = recap.role == "bot", is_latest
        self._recap = recap
        self.links: list[Link] = []
        self.for_player: list[Line] = []
        self._triggers: Counter[str] = Counter()
        self._in_order = recap.role == "upkeep"
        """Between generations the order matters, so the player's part is marked where it falls."""
        self._causes: list[Link] = []
        self._gains = GAINS | {kind: gain for module in view.modules.values() for kind, gain in module.gains.items()}
        self.done: list[Link] = []
        """What came before the last answer, folded away so that the new instructions are in view."""
        done = self._done_before()
        for number, event in enumerate(recap.events, 1):
            self._add(event)
            if number == done:
                self._fold_away(recap.events[done:])
        self.turns = len(split_turns(recap.events))
        self.played: list[Link] = []
        """The account of MarsBot's turns, which follows the moves and "For you"."""
        is_card = any(event.is_a(card_played, action_used) for event in recap.events[:1])
        if self.turns > 1 or self._in_order or is_card:
            self._skip_overtaken()
        if self.turns > 1:
            self._add_up()
        elif is_card:
            self.for_player = added_up(view, self.for_player)
        elif self._is_bots:
            self._set_account_apart()
        self.bookkeeping: list[Link] = []
        """MarsBot's own steps, where they would push an instruction out of view."""
        self._room = ROWS_OVER_QUESTION if view.question else ROWS_OVER_BUTTON
        self._moves_in_view = 0 if view.state.is_opening else MOVES_ON_A_PHONE
        """Before MarsBot's first turn, a phone's room goes to the cue and the first pointer."""
        if self.is_long and not self._is_bots:
            self.links = _without_spaces_passed(self.links)
            if is_latest and (self.moves or any(link.line.is_on_screen for link in self.links)):
                self._make_room()

    @property
    def heading(self) -> Markup:
        view = self.view
        if self.turns > 1:
            return view.t("marsbot.story.turns", n=self.turns)
        if self._in_order:
            return view.t("marsbot.checklist.short" if view.state.is_opening else "marsbot.story.upkeep")
        return view.heading(self._recap)

    @cached_property
    def is_long(self) -> bool:
        """Too long for a tablet at full size. A move on the table takes about two lines."""
        lines = len(self.links) + self.moves + 2 * len(self.for_player)
        return lines > LINES_THAT_FIT or (self._is_latest and self._rows > self._room * FULL_SIZE_SHARE)

    @property
    def moves(self) -> int:
        """How many things there still are to do on the table."""
        return sum(link.line.audience != "screen" and not link.line.is_done for link in self.links)

    @property
    def has_nothing_to_move(self) -> bool:
        """MarsBot's turn is the latest news and is over, and neither it nor a list asks anything of the table."""
        view = self.view
        is_listed = view.table.exists and (view.table.is_mending or view.table.moves)
        return self._is_bots and self._is_latest and not (self.moves or view.question or is_listed)

    @property
    def is_said(self) -> bool:
        """Whether its news from boards on the screen alone is read aloud."""
        return self._is_latest and (self._is_bots or self._in_order)

    @property
    def is_account_open(self) -> bool:
        """While it explains a move or a question, and has room beneath them."""
        hint_rows = (len(self._triggers) + 2) // 2
        has_room = self._rows + hint_rows + _rows_of([link.line for link in self.played]) <= self._room
        return self._is_latest and bool(self.played and (self.moves or self.view.question)) and has_room

    @property
    def steps_done(self) -> int:
        return sum(link.line.is_done for link in self.done)

    @property
    def _rows(self) -> int:
        """About how many rows of small text it takes."""
        lines = [*(link.line for link in self.links), *self.for_player]
        frames = self.moves // 2 + bool(self.done)
        return frames + _rows_of(lines)

    @property
    def announces_moves(self) -> bool:
        """Some may be scrolled out of sight, so the heading says how many there are, unless no board is touched."""
        return (
            self._is_latest
            and any(link.line.audience == "table" and not link.line.is_done for link in self.links)
            and (self.is_long or self.moves + len(self.for_player) > self._moves_in_view)
        )

    @property
    def hints(self) -> list[Worded]:
        """The tags and tiles of MarsBot's that the player's cards may still answer."""
        return self.view.hints(self._triggers)

    @property
    def triggers(self) -> dict[str, Markup]:
        """The released form of `hints`."""
        return {hint.icon: hint.text for hint in self.hints}

    @property
    def has_reasons(self) -> bool:
        return self.turns > 1 or any(
            event.why or event.is_a(project_resolved, bonus_resolved) for event in self._recap.events
        )

    @cached_property
    def why(self) -> Control | None:
        """The sheet explains MarsBot's last turn, or the latest action."""
        if not (self._is_bots or self._is_latest) or not self.has_reasons:
            return None
        return open_sheet("why") if self._is_bots else open_sheet("why", latest=True)

    def gains(self, link: Link) -> list[Markup]:
        return [self.gain(what, n) for what, n in link.gains.items() if n]

    def gain(self, what: str, n: int) -> Markup:
        return self.view.t(f"marsbot.gain.{what}", n=n, amount=signed(n))

    def _done_before(self) -> int:
        """How many events there are up to the last instruction that the player has carried out."""
        if not (self._is_latest and (self._is_bots or self._in_order)) or self.view.table.is_mending:
            return 0
        done, depth = 0, None
        for number, event in enumerate(self._recap.events, 1):
            is_instruction = self.view.audience_of(event) in ("table", "player") and not event.is_a(*TAGS)
            if is_instruction and self.view.table.is_due(event):
                break
            if is_instruction:
                done, depth = number, event.depth
            elif number == done + 1 and depth is not None and event.depth > depth and event.kind in self._gains:
                done = number  # What MarsBot gained by it stands on the same line.
        return done

    def _fold_away(self, rest: list[Event]) -> None:
        """A card stays in view, and so does any other cause of what follows."""
        depth = rest[0].depth if rest else 0
        causes = {id(link) for link in self._causes if link.line.depth < depth and not link.line.is_done}
        stays = causes | {id(link) for link in self.links if link.tap}
        self.done = [link for link in self.links if id(link) not in stays]
        self.done += [Link(line, 0) for line in self.for_player]
        self.links, self.for_player = [link for link in self.links if id(link) in stays], []

    def _add(self, event: Event) -> None:
        while self._causes and self._causes[-1].line.depth >= event.depth:
            self._causes.pop()
        self._note_trigger(event)
        if event.is_a(*TAGS):
            return
        if event.kind in self._gains and self._causes and not event.why:
            self._fold(event)
            return
        line = self.view.story_line(event)
        if line.audience == "player" and not self._in_order:
            self.for_player.append(line)
        elif line.audience != "log":
            self._link(line)

    def _skip_overtaken(self) -> None:
        lines = [link.line for link in self.links]
        self.links = [link for at, link in enumerate(self.links, 1) if not is_overtaken(link.line, lines[at:])]

    def _set_account_apart(self) -> None:
        """What the table or a board on the screen shows comes first, without its causes."""
        self.played = _without_spaces_passed([link for link in self.links if not link.is_news])
        self.links = [replace(link, depth=0) for link in self.links if link.is_news]

    def _add_up(self) -> None:
        own = [link for link in self.links if not link.is_news and not link.line.event.is_a(passes)]
        self.played = [replace(link, depth=0 if link.tap else 1) for link in own]
        news = [link.line for link in self.links if link.is_news]
        self.links = [Link(line, 0) for line in added_up(self.view, news)]
        self.for_player = added_up(self.view, self.for_player)

    def _make_room(self) -> None:
        """Effects give way first, and then their causes."""
        links = self.links
        for depth in (1, 0):
            if self._rows <= self._room:
                return
            is_own = [link.is_bookkeeping and link.depth >= depth for link in links]
            self.bookkeeping = list(compress(links, is_own))
            kept = (link for link, own in zip(links, is_own, strict=True) if not own)
            self.links = [replace(link, depth=min(link.depth, depth)) for link in kept]

    def _fold(self, event: Event) -> None:
        what, sign = self._gains[event.kind]
        gains = self._causes[-1].gains
        gains[what] = gains.get(what, 0) + sign * int(str(event.facts["n"]))

    def _link(self, line: Line) -> None:
        link = Link(line, min(len(self._causes), DEEPEST))
        match line.event.kind, line.event.facts:
            case project_resolved.kind, {"card": card, "tags": list(tags)}:
                link.tap, link.tags = open_sheet("card", card=card), list(map(str, tags))
            case card_played.kind, {"card": card, "tags": list(tags)}:
                link.tap, link.tags = open_sheet("player_cards_card", card=card), list(map(str, tags))
            case bonus_resolved.kind, {"bonus": bonus}:
                link.tap = open_sheet("bonus", bonus=bonus)
            case track_advanced.kind, {"icon": str(printed)} if printed:
                link.line = line._replace(text=line.text + art.icon(art.cell_icon(printed)[0]))
        self.links.append(link)
        self._causes.append(link)

    def _note_trigger(self, event: Event) -> None:
        if self.view.table.is_due(event):
            self._triggers.update(name.removeprefix(HINT) for name in gains_of(event) or {} if name.startswith(HINT))
