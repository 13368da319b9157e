"""Turmoil: the committee, B21 and the Turmoil phase."""
