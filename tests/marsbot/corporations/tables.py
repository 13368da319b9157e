"""Scripted tables with a corporation. All numbers in these tests come from the Tharsis board unless a map is named."""

from rywal.marsbot.corporations.card import part
from rywal.marsbot.corporations.catalogue import CORPORATIONS
from rywal.marsbot.rules.tracks import advance
from tests.marsbot.scripted import table


class InOrder(dict):
    """Answers by topic, each a list that is used up from the front."""

    def __getitem__(self, topic):
        return super().__getitem__(topic).pop(0)


def switches_for(name, modules=()):
    printed = CORPORATIONS[name]
    return ["corporations", *modules, *([] if printed.fits(modules) else printed.needs[:1])]


def running(name, *modules, stored=None, **values):
    """The corporation is in play, but none of its set-up has happened."""
    mars = table(*switches_for(name, modules), **values)
    part(mars.state).id, part(mars.state).stored = name, stored or {}
    return mars


def founded(name, *modules, **values):
    """After its step of set-up, with the first action deck dealt."""
    options = {"corporations": {"chosen": name}}
    mars = table(*switches_for(name, modules), options=options, phase="setup", steps=["corporations.set_up"], **values)
    mars.do("next_step")
    return mars


def stepped(name, track, space, *modules, tracks=None, **values):
    """The tracker has just been advanced onto this space."""
    mars = running(name, *modules, tracks={track: space - 1} | (tracks or {}), **values)
    advance(mars, track)
    return mars


def store_of(mars):
    return {resource: n for resource, n in part(mars.state).stored.items() if n}


def resolve(mars, *tags, **facts):
    return mars.bonus(mars.new_card(*tags, **facts))
