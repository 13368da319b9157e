"""The cards that the player names. The module is switched on by the first of them. See docs/player-cards.md."""
