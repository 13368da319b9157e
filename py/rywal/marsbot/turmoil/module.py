"""Where Turmoil joins the base rules: set-up, Party Politics (B21) and the score.

The ruling policy does not apply to MarsBot (MX-TURM-4). For the player, see `policies.py`.
"""

from rywal.core.events import event_kind
from rywal.marsbot.plugins import Fate
from rywal.marsbot.rules.bonus_cards import no_effect
from rywal.marsbot.rules.decks import recurring_cards
from rywal.marsbot.rules.generation import set_up, setup_steps
from rywal.marsbot.rules.measures import stat
from rywal.marsbot.rules.projects import count_off, flip_cost
from rywal.marsbot.rules.scoring import ScoreLine, score_lines
from rywal.marsbot.rules.supply import lose_mc
from rywal.marsbot.rules.terraforming import because
from rywal.marsbot.state import Mars, MarsState, Side
from rywal.marsbot.turmoil import layout, moves, phase, policies
from rywal.marsbot.turmoil.committee import bots_party, party_shortlist, send_delegate
from rywal.marsbot.turmoil.events import reveal
from rywal.marsbot.turmoil.state import MODULE, TurmoilOptions, turmoil

__all__ = ["MODULE", "layout", "moves", "phase", "policies"]

EARLY_DELEGATES = {"one_delegate": 1, "two_delegates": 2}

MODULE.readings |= {"MX-TURM-13", "MX-TURM-9-limit", "MX-TURM-10-reds"}


def starting_tr(options: TurmoilOptions) -> int:
    """MX-TURM-2, MX-TURM-13: with Turmoil, MarsBot starts on 10 TR, or on 13 for a harder game."""
    return 13 if options.harder == "tr" else 10


@MODULE.after(set_up)
def _lower_tr(table: Mars) -> None:
    table.state.tr = starting_tr(MODULE.options_of(table.state, TurmoilOptions))


@MODULE.adjust(setup_steps)
def _first_events_are_named(steps: list[str], state: MarsState) -> list[str]:
    return [*steps, "turmoil.first_events"]


@MODULE.step("turmoil.first_events")
def first_events(table: Mars) -> None:
    """MX-TURT-3: set-up reveals a coming and a distant global event.

    MX-TURM-13: for a harder game, MarsBot then puts 1 or 2 delegates in parties picked by a count-off.
    """
    reveal(table, "coming")
    reveal(table, "distant")
    for _ in range(EARLY_DELEGATES.get(MODULE.options_of(table.state, TurmoilOptions).harder, 0)):
        parties = party_shortlist()
        send_delegate(table, count_off(table, parties, "MX-TURM-13"), "marsbot", parties.why)


@MODULE.adjust(recurring_cards)
def _politics_recur(cards: list[str], state: MarsState) -> list[str]:
    """MX-TURM-3: Party Politics (B21) joins every action deck, the first included."""
    return [*cards, "B21"]


@event_kind("turmoil.flipped", "screen", icon="res-card")
def card_flipped(*, cost: int, second: bool) -> None:
    """A project card is flipped, and its cost decides whether MarsBot buys a second delegate."""


@MODULE.bonus_card("B21")
def party_politics(table: Mars) -> Fate:
    """MX-TURM-5: MarsBot sends a delegate for free.

    MX-TURM-7: with 5 M€ and a delegate left, it flips a card, and buys a second if 3 divides the cost.
    """
    state = table.state
    if not _bot_sends(table):
        no_effect(table, "MX-TURM-5-none")
    elif turmoil(state).reserve("marsbot") and state.mc >= moves.DELEGATE_PRICE:
        cost = flip_cost(table)
        table.tell(card_flipped(cost=cost, second=cost % 3 == 0), why=because("MX-TURM-7"))
        if cost % 3 == 0:
            lose_mc(table, moves.DELEGATE_PRICE)
            _bot_sends(table)
    return "discard"


def _bot_sends(table: Mars) -> bool:
    party, why = bots_party(table.state)
    return send_delegate(table, party, "marsbot", why)


@MODULE.adjust(score_lines)
def _seats_score(lines: list[ScoreLine], state: MarsState) -> list[ScoreLine]:
    """MX-TURM-12: each party leader and the chairman score 1 VP, for either side."""
    part = turmoil(state)
    sides: tuple[Side, Side] = ("marsbot", "player")
    bot, player = (part.leaders(side) + (part.chairman == side) for side in sides)
    return [*lines, ScoreLine("committee", bot, player)]


@MODULE.adjust(stat)
def _committee_counts(value: int | None, state: MarsState, name: str, side: Side) -> int | None:
    part = turmoil(state)
    match name:
        case "party_leaders":
            return part.leaders(side)
        case "chairman":
            return int(part.chairman == side)
        case "delegates_placed":
            return part.placed(side)
        case "leaders_and_influence" if side == "player":
            return part.leaders(side) + part.influence
    return value
