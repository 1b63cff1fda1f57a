"""What the three card screens ask for."""
