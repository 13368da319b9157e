"""MarsBot's screens. See docs/marsbot-screens.md."""
