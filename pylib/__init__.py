"""Both Ends: a number game, a chunked deque and a card game, written to be read."""
