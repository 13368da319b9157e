"""Colonies: the tiles, MarsBot's storage areas and B17 to B20."""
