"""What the games share: steps and questions, chance, priority lists, history, saves and links."""
