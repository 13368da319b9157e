"""Paolo's screens."""
