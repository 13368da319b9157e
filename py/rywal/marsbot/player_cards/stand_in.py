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
from rywal.marsbot.rules.projects import project_deck
from rywal.marsbot.state import MarsState

HAND = 4


class Player(stand_in.Player):
    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.openings = 0

    def act(self, state: MarsState) -> Action:
        return (state.is_opening and self._open(state)) or super().act(state)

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

    def _move(self, state: MarsState) -> Action | None:
        """Of a few cards it prefers one that touches the shared game. Now and then it makes a move by hand."""
        ready = ready_actions(state)
        if ready and (tableau(state).due or self.random.random() < 0.3):
            return UseAction(card=ready[0])
        deck = sorted(project_deck(state))
        hand = [card for card in self.random.sample(deck, min(HAND, len(deck))) if not unmet_needs(state, card)]
        if not hand or self.random.random() < 0.3:
            return super()._move(state)
        return PlayerCard(card=max(hand, key=lambda card_id: bool(effects(state, card_id).play)))
