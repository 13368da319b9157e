"""The search behind the thinking Paolo, the hint and the review of a game. It is imported only when one is wanted."""
