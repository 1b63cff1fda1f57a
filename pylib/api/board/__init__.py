"""The number game's screens."""
