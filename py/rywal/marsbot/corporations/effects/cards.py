"""Corporations that are paid for the project cards which they resolve."""

from collections.abc import Sequence

from rywal.marsbot.corporations.card import earn, effects, open_business
from rywal.marsbot.plugins import Fate
from rywal.marsbot.rules.bonus_cards import lobby_ocean, lobby_oxygen, lobby_temperature, no_effect
from rywal.marsbot.rules.decks import withdraw
from rywal.marsbot.rules.projects import resolve_project
from rywal.marsbot.rules.supply import failure_mc
from rywal.marsbot.state import Mars, MarsState


def _pay_for(name: str, wanted: str, n: int) -> None:
    @effects(name).after(resolve_project)
    def pay(table: Mars, card_id: str, tags: Sequence[str]) -> None:
        if table.state.card(card_id).fits(wanted):
            earn(table, n, wanted)


_pay_for("credicor", "cost_20_or_more", 4)
_pay_for("inventrix", "has_requirement", 2)
_pay_for("vitor", "non_negative_vp_icon", 3)


@effects("inventrix").bonus_card("B25")
def do_it_right(table: Mars) -> Fate:
    if not (lobby_temperature(table) or lobby_oxygen(table) or lobby_ocean(table)):
        no_effect(table, "MC-B25-none")
    return "discard"


@effects("vitor").after(open_business)
def _overachievement_recurs_instead(table: Mars) -> None:
    withdraw(table.state, "B04")


@effects("sagitta").adjust(failure_mc)
def _tagless_card_pays_more(n: int, state: MarsState, cause: str) -> int:
    return 10 if cause == "no_tags" else n


@effects("sagitta").after(resolve_project)
def _single_tag_pays(table: Mars, card_id: str, tags: Sequence[str]) -> None:
    if len(tags) == 1:
        earn(table, 1, "one_tag")
