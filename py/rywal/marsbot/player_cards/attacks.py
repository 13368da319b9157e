"""The steps that touch MarsBot: what an attack takes, and lowering a production."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rywal.marsbot.player_cards.steps import Play, does, pay
from rywal.marsbot.player_cards.tableau import holders, tableau
from rywal.marsbot.plugins import Hook
from rywal.marsbot.printed.effects import Step
from rywal.marsbot.rules.moves import hand_over_law_suit, resources_taken
from rywal.marsbot.rules.supply import gain_mc, lose_mc
from rywal.marsbot.rules.terraforming import because
from rywal.marsbot.rules.tracks import move_back, tracks
from rywal.marsbot.state import Mars, MarsState

SUPPLY, OWN = "supply", "own"
"""An attack's sources besides MarsBot's stashes: its M€, and the player's own cards."""
ON_TRACK = {"mc": "megacredits", "plant": "plants"}
"""What a track calls a production, where that differs."""


class Stash(NamedTuple):
    """Real resources of MarsBot's that an attack may take."""

    id: str
    held: int
    take: Callable[[Mars, int, bool], None]
    """Takes so many, which are stolen or only removed."""
    tops_up: bool
    """What it lacks may come from MarsBot's M€."""


@Hook
def stashes(state: MarsState, resource: str, /) -> list[Stash]:
    return []


class Target(NamedTuple):
    step: Step
    n: int
    """The most that it can take there."""
    stash: Stash | None = None

    @property
    def id(self) -> str:
        """As the answer to a question, from which its label is made."""
        return f"{self.step.do}:{self.step.resource}:{self.n}:{self.stash.id if self.stash else SUPPLY}"


def _targets(state: MarsState, step: Step) -> list[Target]:
    targets = [Target(step, min(step.n, state.mc))]
    for stash in stashes(state, step.resource):
        if stash.held:
            targets.append(Target(step, min(step.n, stash.held + state.mc * stash.tops_up), stash))
    return targets


@does("remove", "steal")
def _attack(play: Play, step: Step) -> None:
    attack(play, [step])


def attack(play: Play, steps: Sequence[Step]) -> None:
    """One of these attacks. The first option, or the default, is the most that can be taken."""
    table, first = play.table, steps[0]
    targets = sorted((target for step in steps for target in _targets(play.state, step)), key=lambda target: -target.n)
    # Whatever is only removed from the supply is M€, so the largest such attack stands for them all.
    lesser = [target for target in targets if target.step.do == "remove" and not target.stash][1:]
    worthwhile = [target for target in targets if target.n >= (target.step.n if target.step.exact else 1)]
    options = {target.id: target for target in worthwhile if target not in lesser}
    or_own = first.or_own and _may_hold(play, first.resource)
    if not options and not or_own:
        if first.exact:
            table.doubt("player_cards.too_little", card=play.card, n=first.n, found=targets[0].n)
        _take(play, targets[0], targets[0].n)
        return
    picked = table.choose("player_cards.target", [*options, *[OWN] * or_own], card=play.card)
    if picked == OWN:
        play.leave("own_cube")
        return
    target = options[picked]
    if len(options) > 1 or target.step.exact:
        _take(play, target, target.n)
    elif n := table.number("player_cards.take", 0, target.n, target.n, card=play.card, doing=target.step.do):
        _take(play, target, n)


def _may_hold(play: Play, resource: str) -> bool:
    """Whether another of the player's own cards may have this resource on it."""
    return not tableau(play.state).names_all or any(card != play.card for card in holders(play.state, resource))


def _take(play: Play, target: Target, n: int) -> None:
    """MB-INT-1, MB-INT-2: MarsBot's M€ stand in for any resource, and a thief gets the one that the card names."""
    table, step, steals = play.table, target.step, target.step.do == "steal"
    if n and step.resource == "plant":
        tableau(play.state).note("plants_removed")
    if target.stash:
        stashed = min(n, target.stash.held)
        target.stash.take(table, stashed, steals)
        if not (n := n - stashed):
            return
    why = because("MB-INT-2" if steals else "MB-INT-1")
    if step.resource in ("animal", "microbe"):
        why += because("MB-INT-1-cards")
    lose_mc(table, n)
    if not (steals and n):
        table.tell(resources_taken(n=n, steal=False), why=why)
    else:
        pay(table, play.card, "here" if step.resource in ("animal", "microbe") else step.resource, n, why)


@does("lower_production")
def _lower_production(play: Play, step: Step) -> None:
    """MB-INT-3: a track goes back a space for each step. If it cannot go back so far, the player's production does."""
    state, production = play.state, ON_TRACK.get(step.resource, step.resource)
    track = next(track.id for track in tracks(state).values() if track.production == production)
    if state.position(track) >= step.n:
        move_back(play.table, track, step.n, because("MB-INT-3"))
    else:
        pay(play.table, play.card, f"{step.resource}_production", -step.n, because("MB-INT-3-own"))


@does("bot_gains")
def _bot_gains(play: Play, step: Step) -> None:
    gain_mc(play.table, step.n, "effect")


@does("law_suit")
def _law_suit(play: Play, _: Step) -> None:
    hand_over_law_suit(play.table)
    tableau(play.state).drop(play.card)
