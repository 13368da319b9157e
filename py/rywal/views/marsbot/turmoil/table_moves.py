"""The places of `rywal.marsbot.turmoil.layout` as moves on the table, and the gains that only the player can count."""

from typing import cast

from markupsafe import Markup

from rywal.marsbot.turmoil.counting import MC_AT_MOST, needed
from rywal.marsbot.turmoil.effects import EFFECTS
from rywal.marsbot.turmoil.phase import global_event_resolved, reds_bonus_due, ruling_bonus_due
from rywal.marsbot.turmoil.policies import Watching, policy_met
from rywal.marsbot.turmoil.printed import PartyId
from rywal.marsbot.turmoil.state import app_deals_events, turmoil
from rywal.views.game_view import listed
from rywal.views.marsbot.vocabulary import Vocabulary
from rywal.views.table_list import TableMove, Worded


def table_move(view: Vocabulary, move: TableMove) -> Worded | None:
    t, is_there = view.t, "put" if move.to else "take"
    match move.place.split(":"):
        case "party", party, whose:
            return _in_party(view, move, party, whose)
        case ["chairman"]:
            return Worded(t(f"turmoil.move.chairman.{move.to}"), "chair", t("turmoil.move.government"))
        case ["ruling"]:
            text = t("turmoil.move.ruling", party=view.name("party", move.to))
            return Worded(text, "chair", t("turmoil.move.government"))
        case ["dominance"]:
            return Worded(view.say(f"turmoil.move.dominance.{is_there}", {"party": move.to}), "dominance")
        case ["lobby"]:
            return Worded(t(f"turmoil.move.lobby.{is_there}"), "player")
        case ["more_delegates"]:
            return Worded(t(f"turmoil.move.more_delegates.{is_there}", n=move.to), "marsbot")
        case "global_event", slot:
            return Worded(_event(view, move, slot), "globe", t("turmoil.events"))
        case "put_away", "committee" if not app_deals_events(view.setup) and (played := discards(view)):
            return Worded(t("marsbot.move.put_away.committee") + " " + t("turmoil.move.played", events=played), "box")
    return None


def discards(view: Vocabulary) -> Markup:
    """A real deck that takes over from the app's still holds these."""
    return listed(Markup(view.name("event", event)) for event in turmoil(view.state).discarded if event in EFFECTS)


def gain(view: Vocabulary, resource: str, n: int) -> Worded | None:
    way = "take" if n > 0 else "give"
    match resource.split(":"):
        case [name] if name == MC_AT_MOST:
            return Worded(view.t(f"turmoil.mend.{way}.{name}", n=abs(n)), "res-mc")
        case "policy", party, amount:
            due = view.line(policy_met(party=cast(Watching, party), n=int(amount), unless_prelude=True)).text
            text = due if n > 0 else view.t("turmoil.mend.give.policy", party=view.name("party", party))
            icon = f"party-{party}"
        case "ruling_bonus", party if n > 0:
            text, icon = view.line(ruling_bonus_due(party=cast(PartyId, party))).text, "res-mc"
        case "ruling_bonus", party:
            text, icon = view.t("turmoil.mend.give.ruling_bonus", party=view.name("party", party)), "res-mc"
        case "reds_bonus", tr:
            due = view.line(reds_bonus_due(tr=int(tr))).text
            text, icon = due if n > 0 else view.t("turmoil.mend.give.reds_bonus"), "res-tr"
        case "global_event", event, influence, *rest if n > 0:
            numbers, counted = list(map(int, rest)), len(needed(EFFECTS.get(event, ())))
            counts, figures = numbers[:counted], numbers[counted:]
            told = global_event_resolved(event=event, influence=int(influence), counts=counts, figures=figures)
            text, icon = view.line(told).text, "globe"
        case "global_event", event, *_:
            text, icon = view.t("turmoil.mend.give.global_event", event=view.name("event", event)), "globe"
        case _:
            return None
    return Worded(text + (f" (\N{MULTIPLICATION SIGN}{abs(n)})" if abs(n) > 1 else ""), icon)


def _in_party(view: Vocabulary, move: TableMove, party: str, whose: str) -> Worded:
    """An empty party that is to be filled, as when a government is taken back, has its delegates simply listed."""
    t, prefix, name = view.t, f"party:{party}:", view.name("party", party)
    missing = {other.place for other in view.table.moves if other.was is None}
    places = {place for place in (*view.table.places, *(view.save.layout or {})) if place.startswith(prefix)}
    is_refilled = move.place in missing and places <= missing
    if whose == "seat":
        text = t(f"turmoil.move.leader.{move.to or 'none'}")
    else:
        text = t(f"turmoil.move.{whose}.count", n=move.to) if is_refilled else _delegates(view, move, whose)
    return Worded(text, f"party-{party}", t("turmoil.move.refill" if is_refilled else "turmoil.move.party", party=name))


def _delegates(view: Vocabulary, move: TableMove, owner: str) -> Markup:
    if move.to is None:
        return view.t(f"turmoil.move.{owner}.{'one' if move.was == 1 else 'all'}")
    return view.t(f"turmoil.move.{owner}.{'up' if move.was is None else move.way}", n=move.to)


def _event(view: Vocabulary, move: TableMove, slot: str) -> Markup:
    """A card that leaves the display unplayed was revealed too soon, unless another simply replaces it."""
    t, part = view.t, turmoil(view.state)
    if move.to is None:
        text = t(f"turmoil.move.{slot}.none")
    else:
        text = t(f"turmoil.move.{slot}", event=view.name("event", move.to))
    is_shifted = move.to is None or any(other.was == move.to for other in view.table.moves)
    if is_shifted and slot != "current" and move.was not in (None, *part.events.values(), *part.discarded):
        return text + t("turmoil.move.to_deck", event=view.name("event", move.was))
    return text
