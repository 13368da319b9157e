"""A stand-in who plays by card: it names a corporation and preludes, then projects, and takes their actions."""

from rywal.core.position import Action
from rywal.marsbot import stand_in
from rywal.marsbot.player_cards.corrections import NameAll
from rywal.marsbot.player_cards.measures import unmet_needs
from rywal.marsbot.player_cards.moves import PlayerCard, UseAction
from rywal.marsbot.player_cards.search import in_the_box
from rywal.marsbot.player_cards.tableau import effects, owned_cards, ready_actions, tableau
from rywal.marsbot.plugins import in_play
from rywal.marsbot.printed.effects import Kind
from rywal.marsbot.rules.generation import Pass
from rywal.marsbot.rules.moves import PlaceTile, Raise
from rywal.marsbot.rules.projects import project_deck
from rywal.marsbot.state import MarsState

HAND = 30
"""How many cards it looks through for one that suits its move."""


class Player(stand_in.Player):
    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.openings = 0

    def act(self, state: MarsState) -> Action:
        if state.is_opening and (opening := self._open(state)):
            return opening
        action = super().act(state)
        is_move = state.phase == "action" and action.role == "player" and not isinstance(action, Pass)
        return self._by_card(state, action) if is_move else action

    def _open(self, state: MarsState) -> Action | None:
        if not tableau(state).names_all:
            return NameAll(names_all=True)
        wanted: list[Kind] = ["corporation", "prelude", "prelude"] if in_play(state, "prelude") else ["corporation"]
        if self.openings >= len(wanted):
            return None
        kind, self.openings = wanted[self.openings], self.openings + 1
        cards = {card_id: effects(state, card_id) for card_id in in_the_box(state) if card_id not in owned_cards(state)}
        allowed = [card_id for card_id, card in cards.items() if card.kind == kind and "banned" not in card.rules]
        return PlayerCard(card=self.random.choice(allowed))

    def _by_card(self, state: MarsState, move: Action) -> Action:
        """A card that does what the move does, or else an action or any card. Some moves are still made by hand."""
        ready = ready_actions(state)
        if ready and (tableau(state).due or self.random.random() < 0.2):
            return UseAction(card=ready[0])
        deck = sorted(project_deck(state))
        hand = [card for card in self.random.sample(deck, min(HAND, len(deck))) if not unmet_needs(state, card)]
        if not hand or self.random.random() < 0.3:
            return move
        wanted = move.tile if isinstance(move, PlaceTile) else move.parameter if isinstance(move, Raise) else None
        alike = [card for card in hand if wanted in (None, *(step.do for step in effects(state, card).play))]
        return PlayerCard(card=alike[0]) if alike else move
