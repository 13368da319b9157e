"""The form that corrects what a card does, or teaches a card that the catalogue lacks."""

from functools import cached_property
from typing import Literal, NamedTuple, get_args

from markupsafe import Markup

from rywal.core.model import Json
from rywal.marsbot.player_cards.steps import is_in_game
from rywal.marsbot.player_cards.tableau import effects, face
from rywal.marsbot.printed.cards import Card
from rywal.marsbot.printed.effects import (
    MOST,
    MOST_LINES,
    RESOURCES_OF,
    SIGNED,
    Condition,
    Counted,
    Effects,
    Kind,
    Need,
    Step,
    Trigger,
    places_for,
)
from rywal.views.controls import Control, act
from rywal.views.marsbot.cards import CardEntry
from rywal.views.marsbot.correcting import CorrectingSheet
from rywal.views.marsbot.player_cards.describing import Describing, Part, Said

Section = Literal["needs", "play", "first_action", "action", "triggers"]
STEPS = [
    *("temperature", "oxygen", "venus", "tr", "ocean", "greenery", "city", "special", "claim"),
    *("remove", "steal", "lower_production", "gain", "colony", "fleet", "trade", "delegates", "influence"),
]
NEW: dict[str, list[Part]] = {
    "needs": [Need.model_validate({"of": of, "n": 0}) for of in ("temperature", "oxygen", "oceans", "venus", "cities")],
    "triggers": [
        *(Trigger.model_validate({"on": on}) for on in ("ocean", "city", "greenery", "colony", "temperature_step")),
        Trigger(on="tag", tag="jovian"),
    ],
}
"""What can be added to a section that holds no steps."""


class Pick(NamedTuple):
    label: object
    is_chosen: bool
    choose: Control


class Row(NamedTuple):
    said: Said
    is_open: bool
    toggle: Control
    remove: Control


class TeachSheet(CorrectingSheet, CardEntry):
    KINDS, MOST = get_args(Kind), MOST

    card: str | None = None
    """None for a missing one."""
    changed: Effects | None = None
    section: Section | None = None
    line: int | None = None
    """The line of `section` that is open. With none, what can be added to that section is."""

    @cached_property
    def words(self) -> Describing:
        return Describing(self.view)

    @cached_property
    def effects(self) -> Effects:
        return self.changed or (effects(self.state, self.card) if self.card else Effects())

    @cached_property
    def printed(self) -> Json:
        """The card's number, names and tags, as changed so far."""
        known = face(self.state, self.card) if self.card else Card()
        return self.view.cards.draft_of(known, [], self)

    @property
    def typed_name(self) -> str:
        return (self.draft or {}).get("name", "")

    @property
    def sections(self) -> list[Section]:
        has_first = self.effects.kind == "corporation" or self.effects.first_action
        return [section for section in get_args(Section) if section != "first_action" or has_first]

    def rewrite(self, **changes: object) -> Control:
        return self.change(changed=self.effects.to_json() | changes)

    def rows(self, section: Section) -> list[Row]:
        rows, parts = [], self._parts(section)
        for line, part in enumerate(getattr(self.effects, section)):
            is_open = (section, line) == (self.section, self.line)
            toggle = self.change(section=None, line=None) if is_open else self.change(section=section, line=line)
            remove = self._with(section, parts[:line] + parts[line + 1 :], section=None, line=None)
            rows.append(Row(self.words.part(part), is_open, toggle, remove))
        return rows

    @property
    def rule_rows(self) -> list[tuple[Said, Control]]:
        rules = self.effects.rules
        return [
            (self.words.rule(rule, n), self.rewrite(rules={other: rules[other] for other in rules if other != rule}))
            for rule, n in rules.items()
        ]

    def opener(self, section: Section) -> Control | None:
        return self.change(section=section, line=None) if len(self._parts(section)) < MOST_LINES else None

    def additions(self, section: Section) -> list[tuple[Said, Control]]:
        """Empty unless they are open."""
        if (self.section, self.line) != (section, None) or not self.opener(section):
            return []
        steps = (Step.model_validate({"do": do}) for do in STEPS)
        parts = self._parts(section)
        return [
            (self.words.part(new), self._with(section, [*parts, new.to_json()], line=len(parts)))
            for new in NEW.get(section) or [step for step in steps if is_in_game(self.state, step)]
        ]

    # The open line

    @cached_property
    def part(self) -> Part:
        part: Part = getattr(self.effects, str(self.section))[self.line or 0]
        return part

    @property
    def bounds(self) -> tuple[int, int] | None:
        """Of its amount, if it has one."""
        part = self.part
        if isinstance(part, Need):
            return None if part.of in get_args(Condition) else (-30 if part.of == "temperature" else 0, 99)
        if isinstance(part, Step) and part.options:
            return None
        return (-MOST if isinstance(part, Trigger) or part.do in SIGNED else 1), MOST

    def edit(self, **changes: object) -> Control:
        assert self.section
        parts = self._parts(self.section)
        parts[self.line or 0] |= changes
        return self._with(self.section, parts)

    @property
    def choices(self) -> dict[Markup, list[Pick]]:
        """Its other facts, by their heading."""
        part = self.part
        facts: dict[str, tuple[object, ...]]
        if isinstance(part, Need):
            facts = {"at_most": (False, True) if self.bounds else ()}
        elif isinstance(part, Trigger):
            facts = {"by": ("any", "player"), "resource": RESOURCES_OF["gain"]}
            facts["tag"] = self.view.cards.TAGS if part.tag else ()
        else:
            facts = {"resource": RESOURCES_OF.get(part.do, ())}
            facts["where"] = (None, *places_for(part.do)) if places_for(part.do) else ()
            facts["of"] = (None, *get_args(Counted)) if part.do == "gain" else ()
            facts["tag"] = self.view.cards.TAGS if part.of in ("bot_track", "half_bot_track") else ()
        return {
            self.t(f"player_cards.teach.{fact}"): [
                Pick(self._label(fact, value), getattr(part, fact) == value, self.edit(**{fact: value}))
                for value in values
            ]
            for fact, values in facts.items()
            if values
        }

    def _label(self, fact: str, value: object) -> Markup:
        name = str(value).lower()
        keys = (f"player_cards.teach.{fact}.{name}", f"player_cards.{fact}.{name}", f"marsbot.{fact}.{name}")
        return self.t(next(filter(self.t.has, keys), f"player_cards.measure.{name}"), tag="…")

    # The whole card

    def with_vp(self, n: int) -> Control:
        vp = self.effects.vp
        return self.rewrite(vp=(vp.to_json() if vp else {}) | {"n": n} if n else None)

    @property
    def save(self) -> Control | None:
        is_ready = bool(self.draft or self.changed) if self.card else Card.model_validate(self.printed).is_named
        taught = act(kind="player_cards.teach", card=self.card, printed=self.printed, effects=self.effects.to_json())
        return taught if is_ready else None

    def _parts(self, section: Section) -> list[Json]:
        return [part.to_json() for part in getattr(self.effects, section)]

    def _with(self, name: Section, parts: list[Json], **fields: object) -> Control:
        return self.change(changed=self.effects.to_json() | {name: parts}, **fields)
