"""Correcting what the app takes to be printed. It is remembered for later games; `None` restores our data."""

from typing import Literal

from pydantic import Field

from rywal.core.errors import Refused
from rywal.core.events import event_kind
from rywal.core.model import Json
from rywal.marsbot.components import Components
from rywal.marsbot.plugins import BASE
from rywal.marsbot.printed.boards import Icon
from rywal.marsbot.printed.cards import Card, catalogue
from rywal.marsbot.printed.maps import Hex, HexId, printed_hexes
from rywal.marsbot.rules.corrections import Correction
from rywal.marsbot.rules.projects import card_learned, entry_for
from rywal.marsbot.rules.tracks import icon_at, tracks
from rywal.marsbot.state import Mars, MarsState


class CorrectCell(Correction):
    kind: Literal["correct_cell"] = "correct_cell"
    track: str
    space: int = Field(ge=1)
    icon: Icon | None = None


class CorrectHex(Correction):
    """Correct what is printed on a hex. It keeps its name and its special reward."""

    kind: Literal["correct_hex"] = "correct_hex"
    hex: HexId
    printed: Hex | None = None


class CorrectCard(Correction):
    """With no `card`, add one that the catalogue lacks. Facts that `printed` leaves unknown stay as they were."""

    kind: Literal["correct_card"] = "correct_card"
    card: str | None = None
    printed: Card | None = None


@event_kind("mars.cell_learned", "screen", icon="edit")
def cell_learned(*, track: str, space: int, icon: str, section: str, key: str) -> None:
    """Like all that is learned, it names its entry of `Components` by `section` and `key`."""


@BASE.handles(CorrectCell)
def _correct_cell(table: Mars, fix: CorrectCell) -> None:
    state = table.state
    track = tracks(state).get(fix.track)
    if track is None or fix.space > track.end:
        raise Refused("mars.not_in_play")
    key = f"{track.board}:{track.id}:{fix.space}"
    state.components.cells.pop(key, None)
    if fix.icon is not None:
        state.components.cells[key] = fix.icon
    icon = icon_at(state, track.id, fix.space)
    table.tell(cell_learned(track=track.id, space=fix.space, icon=icon, section="cells", key=key))


@event_kind("mars.hex_learned", "screen", icon="edit")
def hex_learned(*, hex: int, section: str, key: str) -> None: ...


@BASE.handles(CorrectHex)
def _correct_hex(table: Mars, fix: CorrectHex) -> None:
    state = table.state
    key, ours = f"{state.setup.map}:{fix.hex}", printed_hexes(state.setup.map)[fix.hex]
    state.components.hexes.pop(key, None)
    if fix.printed:
        kept = {"name": ours.name, "special": ours.special, "doubtful": False}
        state.components.hexes[key] = fix.printed.model_copy(update=kept)
    table.tell(hex_learned(hex=fix.hex, section="hexes", key=key))


@BASE.handles(CorrectCard)
def _correct_card(table: Mars, fix: CorrectCard) -> None:
    state = table.state
    if fix.card is None and fix.printed:
        card_id, card = entry_for(table, fix.printed)
        state.components.cards[card_id] = card
    elif fix.card is None or not state.knows_card(fix.card):
        raise Refused("mars.not_in_play")
    elif fix.printed:
        card_id = fix.card
        state.components.cards[card_id] = state.card(card_id).corrected_by(fix.printed)
    elif fix.card not in catalogue() and fix.card in (*state.played, *state.action_deck, *state.bonus_deck):
        raise Refused("mars.card_in_use")
    else:
        card_id = fix.card
        state.components.cards.pop(card_id, None)
    table.tell(card_learned(card=card_id, section="cards", key=card_id))


@event_kind("mars.extra_learned", "screen", icon="edit")
def extra_learned(*, section: str, key: str) -> None: ...


def learn_extra(table: Mars, key: str, entry: Json | None) -> None:
    """Remember a module's own component under `module:name`, or forget it."""
    table.state.components.extras.pop(key, None)
    if entry is not None:
        table.state.components.extras[key] = entry
    table.tell(extra_learned(section="extras", key=key))


class UseComponents(Correction):
    """Bring a game in progress up to date with the player's corrections. Nothing is learnt from it."""

    kind: Literal["use_components"] = "use_components"
    components: Components


@event_kind("mars.components_used", "screen", icon="edit")
def components_used() -> None: ...


def updated(state: MarsState, components: Components) -> Components:
    """A card that the catalogue lacks stays, as it may have been played."""
    carried = components.carried_into(state.setup)
    added = {card_id: card for card_id, card in state.components.cards.items() if card_id not in catalogue()}
    their_effects = {card_id: effects for card_id, effects in state.components.effects.items() if card_id in added}
    return carried.model_copy(update={"cards": added | carried.cards, "effects": their_effects | carried.effects})


@BASE.handles(UseComponents)
def _use_components(table: Mars, fix: UseComponents) -> None:
    table.state.components = updated(table.state, fix.components)
    table.tell(components_used())
