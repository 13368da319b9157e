"""MarsBot, the solo opponent of Terraforming Mars: Automa."""
