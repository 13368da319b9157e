from tests.evening.naming import NamingPlayer
from tests.evening.player import BOT, OWN_CARDS, UPKEEP, Player


def test_the_first_generation_can_be_tapped_and_only_mars_is_kept_twice():
    player = Player(0, on_screen=["committee", "colonies"]).play(last_generation=1)

    assert player.state.generation == 2
    # Five actions take three turns, so MarsBot has two before the pass. Then come one tap to pass and one of upkeep.
    assert (player.taps[BOT], player.taps[UPKEEP]) == (2, 2)
    assert player.made_twice["map"] >= 4  # Two oceans, a city and a special tile are the player's.
    assert player.made_twice["committee"] == player.made_twice["colonies"] == 0


def test_a_cards_name_costs_at_most_three_taps():
    player = NamingPlayer(0, on_screen=["committee", "colonies"]).play(last_generation=0)

    assert player.state.parts["player_cards"].cards == ["P14", "P29"]
    assert player.taps[OWN_CARDS] <= 2 * 3
