"""The declared kinds of event, held against the rules, the catalogues and the icons. mypy checks each telling."""

import ast
import re
from collections import Counter
from functools import cache
from importlib import import_module
from inspect import Parameter, signature
from itertools import product
from pathlib import Path
from string import Formatter
from types import NoneType, UnionType
from typing import Annotated, Literal, Union, get_args, get_origin
from unittest.mock import Mock

import pytest

import rywal
from rywal.core.engine import new_game
from rywal.core.events import KINDS, Event
from rywal.core.table import Table
from rywal.games import GAME_IDS, find_game
from rywal.locales import LANGUAGES
from rywal.locales.sources import read_catalogue
from rywal.marsbot.plugins import BASE
from rywal.marsbot.rules.supply import mc_lost
from rywal.marsbot.setup import SWITCHES
from rywal.paolo.supply import token_shot
from rywal.views import icons
from rywal.views.marsbot.venus import VenusView
from rywal.views.registry import view_of
from rywal.views.scene import Scene
from rywal.views.words import Words

ROOT = Path(rywal.__file__).parent
SOURCES = {
    ".".join(path.relative_to(ROOT.parent).with_suffix("").parts): ast.parse(path.read_text(encoding="utf-8"))
    for path in ROOT.rglob("*.py")
}
NODES = [(source, node) for source, tree in SOURCES.items() for node in ast.walk(tree)]
DECLARATIONS = [
    (source, node.name)
    for source, node in NODES
    if isinstance(node, ast.FunctionDef) and any(ast.unparse(d).startswith("event_kind(") for d in node.decorator_list)
]
DECLARED = [getattr(import_module(source), name) for source, name in DECLARATIONS]
NAMES = {name for _, name in DECLARATIONS}

SETUPS = {"marsbot": {"modules": list(SWITCHES)}}
EXAMPLES = {
    "acts_as": "cop_1",
    "corporation": "inventrix",
    "event": "election",
    "icon": "advance",
    "priority": "science",
    "resource": "plant",
    "source": "row",
    "tag": "science",
    "token": "cop_1",
    "tokens": "cop_1",
    "told": "taken_back",
    "track": "science",
    "trigger": "new_generation",
}
"""For facts of the type `str` that the views cannot word unless they know the value."""


def values_of(fact, hint):
    origin, arguments = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType):
        return [value for argument in arguments for value in values_of(fact, argument)]
    if origin is Annotated:
        return values_of(fact, arguments[0])
    if origin is list:
        return [values_of(fact, arguments[0])]
    if origin is Literal:
        return list(arguments)
    return {bool: [True, False], int: [1, 2], str: [EXAMPLES.get(fact, "example")], NoneType: [None]}[hint]


def facts_of(declared):
    parameters = signature(declared.stub).parameters.values()
    return {each.name: each.annotation for each in parameters if each.kind is Parameter.KEYWORD_ONLY}


def examples_of(declared):
    """An event for each combination of the values that its types allow."""
    facts = facts_of(declared)
    every = product(*(values_of(fact, hint) for fact, hint in facts.items()))
    return [declared(**dict(zip(facts, values, strict=True))) for values in every]


@cache
def view(game_id, language, **setup):
    game = find_game(game_id)
    position = new_game(game, game.setup(**SETUPS.get(game_id, {}), **setup), game.components(), 1).position
    return view_of(game_id)(Scene(Words(language), "play", {}, "", game=game, save=Mock(position=position)))


def views_for(declared, language):
    """Of the game that declares it. What `core` declares, every game shows."""
    package = declared.stub.__module__.split(".")[1]
    return [view(game_id, language) for game_id in GAME_IDS if package in (game_id, "core")]


def placeholders(entry):
    forms = entry.msgstr_plural.values() or [entry.msgstr]
    named = {name for form in forms for _, name, _, _ in Formatter().parse(form) if name}
    return named | {"n"} if entry.msgid_plural else named


def messages(language):
    return {entry.msgid: placeholders(entry) for entry in read_catalogue(language) if entry.msgid.startswith("event.")}


def kind_of_message(key):
    """`event.mars.tile.city.player` is a variant of `mars.tile`."""
    kind = key.removeprefix("event.")
    while kind and kind not in KINDS:
        kind = kind.rpartition(".")[0]
    return KINDS.get(kind)


@pytest.mark.parametrize("declared", DECLARED, ids=lambda declared: declared.kind)
def test_every_kind_has_an_icon_and_a_sentence_in_each_language(declared):
    for language, event in product(LANGUAGES, examples_of(declared)):
        for shown in views_for(declared, language):
            line = shown.line(event)
            assert line.text
            assert icons.drawing(line.icon).shapes


@pytest.mark.parametrize(
    ("language", "orders"),
    [
        ("en", "Add|Bring|Fund|Give|Lay|Lower|Move|Place|Put|Raise|Remove|Return|Take"),
        ("pl", "Daj|Dołóż|Obniż|Podnieś|Połóż|Postaw|Przesuń|Ufunduj|Umieść|Usuń|Weź|Zdejmij|Zwiększ"),
    ],
)
def test_no_event_orders_a_move_on_a_board_that_is_on_the_screen_alone(language, orders):
    shown = view("marsbot", language, on_screen=("committee", "colonies", "mars"))
    kinds = [declared for declared in DECLARED if declared.stub.__module__.startswith("rywal.marsbot")]
    lines = [shown.line(event) for declared in kinds for event in examples_of(declared) if shown.is_on_screen(event)]
    assert lines
    assert {line.text for line in lines if re.match(rf"({orders})\b", line.text.striptags())} == set()


def test_every_message_belongs_to_a_kind_and_uses_only_what_that_provides():
    for key, used in messages("en").items():
        declared = kind_of_message(key)
        assert declared, key
        phrases = views_for(declared, "en")[0].phrases(examples_of(declared)[0])
        assert used <= {*facts_of(declared), *phrases}, key


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_uses_the_same_placeholders(language):
    assert messages(language) == messages("en")


def test_no_kind_is_declared_twice():
    assert [kind for kind, count in Counter(declared.kind for declared in DECLARED).items() if count > 1] == []


def test_every_kind_is_told_by_the_rules():
    used = set()
    for source, node in NODES:
        if isinstance(node, ast.Call | ast.IfExp) and not source.startswith("rywal.views"):
            # Either `mc_lost(...)`, or one of two kinds: `real_card_seeded if real else app_card_seeded`.
            for name in [node.func] if isinstance(node, ast.Call) else [node.body, node.orelse]:
                if isinstance(name, ast.Name) and name.id in NAMES:
                    used.add(getattr(import_module(source), name.id, None))

    assert [declared.kind for declared in DECLARED if declared not in used] == []


def is_made_by_a_kind(node):
    """As in `placed = token_placed(...)`."""
    return isinstance(node, ast.Assign) and isinstance(node.value, ast.Call) and ast.unparse(node.value.func) in NAMES


def test_no_rule_tells_by_a_string_or_adds_facts_of_its_own():
    tellings = [
        (source, node)
        for source, node in NODES
        if isinstance(node, ast.Call) and getattr(node.func, "attr", "") in ("tell", "cause")
        if source != "rywal.core.table"
    ]
    made = {node.targets[0].id for _, node in NODES if is_made_by_a_kind(node)}
    bare = [
        f"{source}:{call.lineno}"
        for source, call in tellings
        if not (isinstance(call.args[0], ast.Call) or ast.unparse(call.args[0]) in made)
        or any(each.arg != "why" for each in call.keywords)
    ]

    assert len(tellings) > 100
    assert bare == []


def compared(node):
    """Both sides of a comparison, or the subject of a `match` and what its cases hold in the first place."""
    if isinstance(node, ast.Compare):
        return [node.left, *node.comparators]
    if isinstance(node, ast.Match):
        sides = [node.subject, *(case.pattern for case in node.cases)]
        return [(getattr(side, "elts", None) or getattr(side, "patterns", None) or [side])[0] for side in sides]
    return []


def texts_in(node):
    """But for keys, as in `facts["side"]`."""
    if isinstance(node, ast.Constant):
        return {node.value} if isinstance(node.value, str) else set()
    return set() if isinstance(node, ast.Subscript) else set().union(*map(texts_in, ast.iter_child_nodes(node)))


def compares_a_kind_with_a_string(node):
    sides, texts = list(map(ast.unparse, compared(node))), set().union(*map(texts_in, compared(node)))
    if any(side.endswith("event.kind") for side in sides):
        return bool(texts)
    return any("kind" in side for side in sides) and bool(texts & KINDS.keys())


def test_the_kind_of_an_event_is_never_compared_with_a_string():
    assert [f"{source}:{node.lineno}" for source, node in NODES if compares_a_kind_with_a_string(node)] == []


@pytest.mark.parametrize("facts", [{}, {"m": 1}, {"n": 1, "m": 1}])
def test_a_missing_or_unknown_fact_is_rejected(facts):
    with pytest.raises(TypeError):
        mc_lost(**facts)


def test_an_event_keeps_its_facts_as_they_were_told():
    assert list(token_shot(token="cop_1", side="player").facts) == ["token", "side"]


def test_another_program_may_tell_by_a_string():
    table = Table(None)
    with table.cause("guild.meets", n=2):
        table.tell("mars.mc_lost", n=1)
        table.tell(mc_lost(n=1))

    assert table.events == [
        Event(kind="guild.meets", facts={"n": 2}),
        *[Event(kind="mars.mc_lost", facts={"n": 1}, depth=1)] * 2,
    ]


def test_an_undeclared_kind_has_no_sentence_but_a_plain_icon_and_audience():
    mars, event = view("marsbot", "en"), Event(kind="guild.meets")

    assert (mars.icon_of(event), mars.audience_of(event)) == ("next", "screen")
    with pytest.raises(KeyError):
        mars.line(event)


@pytest.mark.parametrize(("kinds", "audience"), [("on_table", "table"), ("for_player", "player")])
def test_an_outside_module_may_still_list_its_kinds(monkeypatch, kinds, audience):
    monkeypatch.setattr(BASE, kinds, {"guild.meets"})
    monkeypatch.setattr(VenusView, "icons", {"guild.meets": "flag"})
    mars, event = view("marsbot", "en"), Event(kind="guild.meets")

    assert (mars.icon_of(event), mars.audience_of(event)) == ("flag", audience)
