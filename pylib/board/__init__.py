"""The number game."""
