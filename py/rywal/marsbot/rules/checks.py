"""Positions that cannot occur. A link may hold anything."""

from rywal.marsbot.plugins import BASE
from rywal.marsbot.rules.decks import bonus_rules
from rywal.marsbot.rules.generation import step_rules
from rywal.marsbot.rules.measures import goal_ids
from rywal.marsbot.rules.tracks import tracks
from rywal.marsbot.state import UNSEEN, MarsState, check


@BASE.after(check)
def _check_board(state: MarsState) -> None:
    in_play = tracks(state)
    for track, space in (*state.tracks.items(), *state.peaks.items()):
        if track not in in_play or not 0 <= space <= in_play[track].end:
            raise ValueError("tracks: a tracker or marker is off the tracks in play")
    if not state.markers.keys().isdisjoint(state.tiles):
        raise ValueError("markers: a marker lies on a tile")
    if state.nomads in state.tiles or state.nomads in state.markers:
        raise ValueError("nomads: they stand on a hex that is taken")
    if state.claimed and not state.claimed.keys() <= set(goal_ids(state, "milestone")):
        raise ValueError("claimed: no such milestone in this game")
    if state.funded and not state.funded.keys() <= set(goal_ids(state, "award")):
        raise ValueError("funded: no such award in this game")
    if state.steps and (state.phase not in ("setup", "closing") or not step_rules(state).keys() >= set(state.steps)):
        raise ValueError("steps: no such step in this phase")


@BASE.after(check)
def _check_cards(state: MarsState) -> None:
    bonus = bonus_rules(state)
    cards = [card_id for card_id in state.action_deck if card_id != UNSEEN]
    cards += state.bonus_deck + state.bonus_bottom + state.bonus_discards + state.destroyed + state.revealed
    held = [card_id for card_id in cards if card_id in bonus]
    if len(held) != len(set(held)):
        raise ValueError("a bonus card is in two places")
    projects = [card_id for card_id in cards if card_id not in bonus] + state.played + state.discards
    projects += [tile.card for tile in state.tiles.values() if tile.card]
    if not all(map(state.knows_card, projects)):
        raise ValueError("no such card in this game")
