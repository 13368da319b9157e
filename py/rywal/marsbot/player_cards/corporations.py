"""The player's cards and MarsBot's corporation."""

from rywal.marsbot.corporations.card import corporation, stored
from rywal.marsbot.corporations.catalogue import CORPORATIONS
from rywal.marsbot.corporations.module import PlayTag, TakePlants, is_players_own
from rywal.marsbot.player_cards.attacks import Stash, stashes
from rywal.marsbot.player_cards.moves import show_tags
from rywal.marsbot.player_cards.steps import make_move
from rywal.marsbot.player_cards.tableau import effects, face, owned_cards
from rywal.marsbot.player_cards.triggers import Happening, set_off
from rywal.marsbot.plugins import Module
from rywal.marsbot.printed.effects import starting_cards
from rywal.marsbot.search import fold
from rywal.marsbot.state import Mars, MarsState

MODULE = Module("player_cards.corporations")


@MODULE.adjust(is_players_own)
def _by_the_named_corporation(other: bool | None, state: MarsState, drawn: str) -> bool | None:
    """One of the two cards may print a longer name, as Splice does. A taught card may be called anything."""
    named = owned_cards(state, "corporation")
    if not named or any(card_id not in starting_cards() for card_id in named):
        return other
    its = fold(CORPORATIONS[drawn].name)
    return any(its.startswith(own) or own.startswith(its) for own in map(fold, named))


@MODULE.after(show_tags)
def _tags_meet(table: Mars, card_id: str) -> None:
    """Its corporation may watch the player's tags, and theirs answers its starting tags (MB-INT-8)."""
    state, rival = table.state, corporation(table.state)
    for tag in face(state, card_id).tags:
        if tag == rival.watches:
            make_move(table, PlayTag())
    if state.is_opening and effects(state, card_id).kind == "corporation":
        set_off(table, [Happening("tag", "marsbot", tag) for tag in rival.tags], [card_id])


@MODULE.adjust(stashes)
def _stored_plants(others: list[Stash], state: MarsState, resource: str) -> list[Stash]:
    """An attack takes the plants on its corporation or its M€, never both."""
    if resource != "plant":
        return others
    return [*others, Stash("corporation", stored(state, "plant"), _take_plants, tops_up=False)]


def _take_plants(table: Mars, n: int, steal: bool) -> None:
    make_move(table, TakePlants(n=n, steal=steal))
