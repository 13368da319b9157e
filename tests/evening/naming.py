"""The same evening for a player who names all their cards."""

from rywal.marsbot.player_cards.tableau import tableau
from tests.evening.player import OTHER, OWN, OWN_CARDS, Player


class NamingPlayer(Player):
    def take(self, action):
        if card_id := action.get("action_of"):
            if card_id not in tableau(self.state).cards:  # The list has its action, but never plays it.
                self.play_card(card_id)
            self.open_cards()
            self.press(OWN, self.find(card=card_id, inside="actions"))
            self.answer_all(OWN)
        elif "card" in action:
            self.play_card(action["card"])
        else:
            super().take(action)

    def open_cards(self):
        if tableau(self.state).names_all:
            self.press(OWN, self.find(testid="own-cards"))
            return
        self.press(OTHER, self.find(testid="moves"))
        self.press(OTHER, self.find(testid="name-card"))
        self.press(OTHER, self.offering("action", {"kind": "player_cards.name_all"}))

    def play_card(self, card_id):
        """Digits of its number are typed until it shows. Its requirements are overruled, as the list ignores them."""
        self.open_cards()
        for digit in card_id.lstrip("CPTX")[-2 if card_id[0] == "0" else 0 :]:
            if not self.find(card=card_id, inside="matches"):
                self.press(OWN_CARDS, self.find(key=digit))
        self.press(OWN_CARDS, self.find(card=card_id, inside="matches"))
        self.answer_all(OWN)
