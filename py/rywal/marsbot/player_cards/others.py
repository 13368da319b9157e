"""The remaining steps of the base game: parameters, counts, choices, and cards that use other cards."""

from collections.abc import Callable, Sequence
from typing import cast, get_args

from rywal.marsbot.player_cards.attacks import attack
from rywal.marsbot.player_cards.steps import Play, amount, carry_out, does, is_in_game, make_move, pay, take_step
from rywal.marsbot.player_cards.tableau import face, is_event, own_tags, owned_cards, tableau
from rywal.marsbot.plugins import Hook
from rywal.marsbot.printed.effects import Errand, Lasting, Repeating, Step
from rywal.marsbot.rules.generation import Pass
from rywal.marsbot.rules.measures import goal_ids
from rywal.marsbot.rules.named_cards import (
    Remark,
    action_used,
    award_is_free,
    card_counts_tags,
    card_returned,
)
from rywal.marsbot.rules.terraforming import because, place_ocean, raise_oxygen, raise_temperature, steps_left
from rywal.marsbot.state import GOAL_SLOTS, Actor, Mars, MarsState

OTHER = "other"
"""Among the player's cards in a question: one that they have not named, or that touches nothing shared."""
MOST_TAGS = 40
RULINGS = {
    "bot_track": "MB-INT-5",
    "half_bot_track": "MB-INT-10-half",
    "cities": "MB-INT-6",
    "cities_on_mars": "MB-INT-6",
    "coastal_cities_and_specials": "MB-INT-6-special",
}
"""By what a card counts: the rule that says how MarsBot's share is counted."""
Raiser = Callable[[Mars, Actor], bool]


@Hook
def open_parameters(state: MarsState, /) -> dict[str, Raiser]:
    """The global parameters that are not complete, each with the rule that raises it."""
    raisers: dict[str, Raiser] = {
        "temperature": raise_temperature,
        "oxygen": raise_oxygen,
        "oceans": lambda table, actor: place_ocean(table, actor, None),
    }
    return {name: raisers[name] for name, left in steps_left(state).items() if left}


@does("temperature", "oxygen")
def raise_parameter(play: Play, step: Step) -> None:
    for _ in range(step.n):
        raiser = open_parameters(play.state).get(step.do)
        if not raiser:
            play.lapse(step, "complete")
            return
        raiser(play.table, "player")


@does("world_government")
def _world_government(play: Play, step: Step) -> None:
    """One step of any parameter, for which nobody gains TR or a bonus."""
    if raisers := open_parameters(play.state):
        raisers[play.table.choose("player_cards.parameter", list(raisers), card=play.card)](play.table, "nobody")
    else:
        play.lapse(step, "complete")


@does("tr")
def _tr(play: Play, step: Step) -> None:
    """The app keeps the player's TR, so it asks for the tags that it cannot count."""
    n = amount(play, step)
    if step.plus_own and not tableau(play.state).names_all:
        named, tags = min(MOST_TAGS, own_tags(play.state, step.plus_own, play.card)), [*map(str, step.plus_own)]
        n += step.n * play.table.number("player_cards.tags", named, MOST_TAGS, named, card=play.card, own_tags=tags)
    if n:
        pay(play.table, play.card, "tr", n)


@does("gain")
def _gain(play: Play, step: Step) -> None:
    table, why = play.table, because(RULINGS[step.of]) if step.of in RULINGS else []
    if n := amount(play, step):
        pay(table, play.card, step.resource, n, why)
    else:
        play.lapse(step, "uncounted", why)
    if step.plus_own and not tableau(play.state).names_all and step.resource != "here":
        tags = [*map(str, step.plus_own)]
        table.tell(card_counts_tags(card=play.card, resource=step.resource, n=step.n, own_tags=tags))


@does("choose")
def _choose(play: Play, step: Step) -> None:
    options = [option for option in step.options if is_in_game(play.state, option)] or step.options[:1]
    if all(option.do in ("remove", "steal") for option in options):
        attack(play, options)
        return
    by_id = {f"{option.do}:{option.n}:{place}": option for place, option in enumerate(options)}
    take_step(play, by_id[play.table.choose("player_cards.option", list(by_id), card=play.card)])


@does("fund_award")
def _fund_award(play: Play, step: Step) -> None:
    state = play.state
    if len(state.funded) >= GOAL_SLOTS:
        play.lapse(step, "impossible")
        return
    awards = [award for award in goal_ids(state, "award") if award not in state.funded]
    award = play.table.choose("player_cards.award", awards, card=play.card)
    state.funded[award] = "player"
    play.table.tell(award_is_free(award=award))


@does("pass")
def _pass(play: Play, _: Step) -> None:
    if play.state.phase == "action" and not play.state.player_passed:
        make_move(play.table, Pass())


@does(*get_args(Errand))
def _errand(play: Play, step: Step) -> None:
    play.leave(cast(Remark, step.do))


def _pick_card(play: Play, step: Step, cards: Sequence[str]) -> str | None:
    picked = play.table.choose("player_cards.card", [*cards, OTHER], card=play.card, doing=step.do)
    return None if picked == OTHER else picked


def _repeat(play: Play, step: Step, cards: dict[str, Sequence[Step]], otherwise: Remark) -> None:
    """Carry out the steps of up to `n` of these cards again. A copy is never copied."""
    again = {card: [each for each in steps if each.do not in get_args(Repeating)] for card, steps in cards.items()}
    again = {card_id: steps for card_id, steps in again.items() if steps and card_id != play.card}
    for _ in range(step.n):
        card_id = _pick_card(play, step, list(again))
        if not card_id:
            play.leave(otherwise)
            return
        with play.table.cause(action_used(card=card_id, how="copy")):
            carry_out(play.table, card_id, again.pop(card_id))


@does("repeat_action")
def _repeat_action(play: Play, step: Step) -> None:
    cards = owned_cards(play.state)
    _repeat(play, step, {card_id: cards[card_id].action for card_id in tableau(play.state).used}, "other_action")


@does("copy_production")
def _copy_production(play: Play, step: Step) -> None:
    """The production box of a building card, of which only an attack is shared."""
    boxes: dict[str, Sequence[Step]] = {
        card_id: [each for each in card.play if each.do == "lower_production" or each.resource.endswith("_production")]
        for card_id, card in owned_cards(play.state).items()
        if "building" in face(play.state, card_id).tags
    }
    _repeat(play, step, boxes, "other_production")


@does("copy_prelude")
def _copy_prelude(play: Play, step: Step) -> None:
    """Its direct effect, without what lasts."""
    direct: dict[str, Sequence[Step]] = {
        card_id: [each for each in card.play if each.do not in get_args(Lasting)]
        for card_id, card in owned_cards(play.state, "prelude").items()
    }
    _repeat(play, step, direct, "other_prelude")


@does("return_events")
def _return_events(play: Play, step: Step) -> None:
    """Up to two played events that placed no special tile go back to the hand, and can be named again."""
    for _ in range(2):
        events = [
            card_id
            for card_id, card in owned_cards(play.state).items()
            if is_event(play.state, card_id) and all(each.do != "special" for each in card.play)
        ]
        card_id = _pick_card(play, step, events)
        if not card_id:
            play.leave("other_events")
            return
        tableau(play.state).drop(card_id)
        play.table.tell(card_returned(card=card_id))
