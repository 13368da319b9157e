"""Rywal runs the solo opponent of a board game."""
