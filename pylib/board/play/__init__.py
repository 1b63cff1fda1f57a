"""What the playing screen needs: the record of a game, and what to say about it."""
